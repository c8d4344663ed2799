// What moves on the board, drawn from the top left of the player's cell.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "art/crawl/tiles.h"

#define HERO_SIZE 50.0f

static draw_point shifted(draw_point at, direction way, float by) {
    point step = point_step((point){0, 0}, way);
    return (draw_point){at.x + (float)step.x * by, at.y + (float)step.y * by};
}

/// From 0 to 1 of the way between the middles of a cell and the next, from the first's corner.
static draw_point between(const crawl_board *board, int cell, direction way, float part) {
    if (part < 0.5f)
        return crawl_tile_path(board->cells[cell].doors, way, 2 * part);
    unsigned doors = board->cells[crawl_beside(board, cell, way)].doors;
    return shifted(crawl_tile_path(doors, direction_turn(way, 2), 2 - 2 * part), way, CRAWL_TILE);
}

draw_point crawl_hero_offset(const crawl_ui *ui) {
    const crawl_show *show = &ui->show;
    float left = 1 - crawl_ui_progress(ui, show->stepped_at, CRAWL_STEP_MS);
    float bump = sinf(DRAW_PI * crawl_ui_progress(ui, show->bumped_at, CRAWL_STEP_MS));
    draw_point at = between(&ui->game->board, ui->game->player, direction_turn(show->step_way, 2),
                            ease_smooth(left));
    at.y -= 5 * fabsf(sinf(DRAW_TAU * left));
    return shifted(at, show->bump_way, 8 * bump);
}

static float finale_of(const crawl_ui *ui) {
    if (crawl_ui_playing(ui))
        return 0;
    return crawl_ui_progress(ui, ui->show.ended_at + CRAWL_STEP_MS,
                             CRAWL_FINALE_MS - CRAWL_STEP_MS);
}

static void draw_hero(const crawl_ui *ui, draw_list *list) {
    ucr_crawl_status status = ui->game->status;
    draw_point at = crawl_hero_offset(ui);
    float finale = finale_of(ui);
    bool lost = status == UCR_CRAWL_EATEN || status == UCR_CRAWL_FELL;
    float size = lost ? 1 - ease_smooth(ease_part(finale, 0.1f, 0.6f)) : 1;
    if (status == UCR_CRAWL_WON)
        at.y -= 12 * fabsf(sinf(3 * DRAW_PI * finale)) - 12 * finale;
    if (size <= 0.01f)
        return;
    draw_save(list);
    draw_translate(list, at.x, at.y - 9 * size);
    if (ui->show.faces_left)
        draw_scale(list, -1, 1);
    if (size == 1)
        crawl_draw_figure(list, CRAWL_FIGURE_HERO, 0, 0, HERO_SIZE);
    draw_scale(list, size * HERO_SIZE / 100, size * HERO_SIZE / 100);
    if (size < 1) {
        draw_rotate(list, (1 - size) * 7);
        crawl_draw_live_figure(list, CRAWL_FIGURE_HERO);
    }
    crawl_draw_flame(list, crawl_ui_seconds(ui, 1));
    draw_restore(list);
}

static void draw_feast(const crawl_ui *ui, draw_list *list) {
    float finale = finale_of(ui);
    if (ui->game->status != UCR_CRAWL_EATEN || finale <= 0 || finale >= 1)
        return;
    float size = 0.72f + 0.9f * float_min(1, 2 * sinf(DRAW_PI * finale));
    bool wounded = ui->game->board.cells[ui->game->player].otyugh == UCR_CRAWL_WOUNDED;
    draw_save(list);
    // At the board's edge it rears inwards, where there is room.
    point at = crawl_point(&ui->game->board, ui->game->player);
    float lean = float_max(0, size - 0.95f) * 50;
    draw_translate(list, 50 + lean * (float)(!at.x - (at.x == ui->game->board.width - 1)),
                   48 + lean * (float)(!at.y - (at.y == ui->game->board.height - 1)));
    draw_scale(list, size, size * (1 - 0.14f * fabsf(sinf(5 * DRAW_PI * finale))));
    crawl_draw_live_figure(list, wounded ? CRAWL_FIGURE_WOUNDED : CRAWL_FIGURE_OTYUGH);
    draw_restore(list);
}

/// Where the arrow is after some cells of its flight. Beyond what was seen it holds its line.
static draw_point flight_point(const crawl_ui *ui, float flown) {
    const crawl_board *board = &ui->game->board;
    crawl_arrow arrow = ui->show.shot;
    draw_point corner = {0, 0};
    int whole = int_min((int)flown, ui->show.flight_cells - 1);
    for (int i = 0; i < whole; i++) {
        corner = shifted(corner, arrow.way, CRAWL_TILE);
        crawl_arrow_advance(board, &arrow);
    }
    float part = flown - (float)whole;
    draw_point at = between(board, arrow.cell, arrow.way, float_min(part, 1));
    if (part > 0.5f && !ui->game->notes[crawl_beside(board, arrow.cell, arrow.way)].visited)
        at = shifted((draw_point){50, 50}, arrow.way, part * CRAWL_TILE);
    return (draw_point){corner.x + at.x, corner.y + at.y};
}

static void draw_flight(const crawl_ui *ui, draw_list *list) {
    float cells = (float)ui->show.flight_cells;
    float flown = cells * crawl_ui_progress(ui, ui->show.shot_at,
                                            (ui->show.flight_cells + 1) * CRAWL_FLIGHT_MS_PER_CELL);
    if (!ui->show.shot_news || flown >= cells)
        return;
    draw_path *trail = draw_shape(list);
    for (int i = 8; i >= 0; i--) {
        draw_point on = flight_point(ui, float_max(0, flown - 0.08f * (float)i));
        path_line(trail, on.x, on.y);
    }
    draw_point at = flight_point(ui, flown), behind = flight_point(ui, float_max(0, flown - 0.03f));
    draw_point ahead = flight_point(ui, float_min(cells, flown + 0.03f));
    draw_save(list);
    draw_fade(list, float_min(1, (cells - flown) * 4));
    draw_stroke(list, trail, draw_solid(0xfff0c070), (draw_pen){.width = 3});
    draw_translate(list, at.x, at.y);
    draw_rotate(list, atan2f(ahead.y - behind.y, ahead.x - behind.x) + DRAW_PI / 4);
    draw_scale(list, 0.32f, 0.32f);
    crawl_draw_live_figure(list, CRAWL_FIGURE_ARROW);
    draw_restore(list);
}

static void draw_door_mark(const crawl_ui *ui, draw_list *list, direction way) {
    bool hinted = ui->hinting && ui->hint.verb != UCR_CRAWL_PICK && (direction)ui->hint.way == way;
    int distance = ui->aim ? ui->aim : hinted && ui->hint.verb == UCR_CRAWL_SHOOT;
    const ucr_crawl *game = ui->game;
    if (!hinted && !distance && game->notes[crawl_beside(&game->board, game->player, way)].visited)
        return;
    draw_point at = shifted((draw_point){50, 50}, way,
                            distance ? 78 : 76 + 2 * sinf(crawl_ui_seconds(ui, 1) * 4));
    draw_colour colour = hinted ? RGB(0x8cffc4) : distance ? RGB(0xff7a64) : 0xffe2a8b0;
    draw_save(list);
    draw_translate(list, at.x, at.y);
    if (distance || hinted)
        draw_circle(list, 0, 0, 16, 0x100c18d0);
    if (distance) {
        draw_path *sight = path_circle(draw_shape(list), 0, 0, 15);
        draw_stroke(list, path_data(sight, "M0-20v7M0 20v-7M-20 0h7M20 0h-7"), draw_solid(colour),
                    (draw_pen){.width = 2.5f});
        draw_text(list, (char[]){(char)('0' + distance), 0}, 0, 0,
                  crawl_heading(22, CRAWL_INK, DRAW_CENTRE));
    } else {
        draw_rotate(list, (float)way * DRAW_PI / 2);
        draw_stroke(list, path_data(draw_shape(list), "M-8 3L0-5L8 3"), draw_solid(colour),
                    (draw_pen){.width = hinted ? 5 : 3.5f});
    }
    draw_restore(list);
}

static void draw_callout(const crawl_ui *ui, draw_list *list) {
    float part = ease_part((float)(ui->clock - ui->show.callout_at), 0, CRAWL_CALLOUT_MS);
    if (part >= 1)
        return;
    draw_text_style style =
        crawl_heading(22, crawl_tone_colour(ui->show.callout_tone), DRAW_CENTRE);
    style.halo = CRAWL_NIGHT;
    style.halo_width = 3;
    style.max_width = CRAWL_TILE - 6;
    float rise = 12 * ease_out(crawl_ui_progress(ui, ui->show.callout_at, CRAWL_CALLOUT_MS));
    draw_save(list);
    draw_fade(list, float_min(1, (1 - part) * 4));
    draw_text(list, ui->show.callout, 50,
              (ui->game->player < ui->game->board.width ? 24.f : 10) - rise, style);
    draw_restore(list);
}

void crawl_draw_actors(const crawl_ui *ui, draw_list *list) {
    if (crawl_ui_playing(ui) && crawl_ui_progress(ui, ui->show.stepped_at, CRAWL_STEP_MS) >= 1)
        CRAWL_EACH_DOOR (way, ui->game->notes[ui->game->player].doors)
            draw_door_mark(ui, list, way);
    if (ui->show.revealed)
        draw_stroke(list, path_circle(draw_shape(list), 50, 50, 47),
                    draw_solid(crawl_tone_colour(crawl_words_ending(ui->game->status).tone)),
                    (draw_pen){.width = 3, .dash = 6, .gap = 7});
    draw_feast(ui, list);
    draw_hero(ui, list);
    draw_flight(ui, list);
    draw_callout(ui, list);
}
