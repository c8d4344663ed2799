// The board, in layers: ground, what lies on it, the dark beyond the torch, actors and labels.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "art/crawl/tiles.h"

#define GLOOM 0x07061478u
#define TAG_HEIGHT 1.4f
#define TORCH_REACH (2.6f * CRAWL_TILE)

typedef struct scene {
    const crawl_ui *ui;
    const ucr_crawl *game;
    draw_list *list;
    const crawl_lens *lens;
    rect cells;   ///< In view, on the endless plane.
    float ripple; ///< How many cells from the player the reveal has spread.
} scene;

typedef void cell_layer(const scene *stage, int cell);

static bool is_shown(const scene *stage, int cell) {
    const crawl_board *board = &stage->game->board;
    return stage->game->notes[cell].visited ||
           (stage->ripple > 0 &&
            (float)point_distance_squared(crawl_point(board, cell),
                                          crawl_point(board, stage->game->player)) <
                stage->ripple * stage->ripple);
}

static void draw_ground(const scene *stage, int cell) {
    const ucr_crawl *game = stage->game;
    const crawl_show *show = &stage->ui->show;
    float light = is_shown(stage, cell);
    if (cell == game->player && show->step_discovers)
        light = crawl_ui_progress(stage->ui, show->stepped_at, CRAWL_STEP_MS);
    CRAWL_EACH_DOOR (way, light < 1 ? game->board.cells[cell].doors : 0)
        if (is_shown(stage, crawl_beside(&game->board, cell, way)))
            crawl_draw_threshold(stage->list, way);
    draw_fade(stage->list, light);
    if (light > 0)
        crawl_draw_tile(stage->list, game->board.cells[cell].doors, cell);
}

static void draw_treasure(draw_list *list, const ucr_crawl_cell *cell) {
    int kinds = 0;
    for (int gem = UCR_CRAWL_RUBIES; gem < UCR_CRAWL_ITEMS; gem++) {
        if (!cell->items[gem])
            continue;
        if (!kinds++)
            crawl_draw_figure(list, CRAWL_FIGURE_CHEST, 72, 29, 29);
        crawl_draw_figure(list, (crawl_figure)gem, 48 + 12 * (float)gem, 45, 13);
    }
}

static void draw_dwellers(const scene *stage, int index, draw_point middle) {
    const ucr_crawl_cell *cell = &stage->game->board.cells[index];
    bool crowded = index == stage->game->player, tunnel = crawl_is_tunnel(cell->doors);
    bool is_exit = index == stage->game->board.end && !crawl_ui_playing(stage->ui);
    if (is_exit)
        crawl_draw_figure(stage->list, CRAWL_FIGURE_STAIRS, 50, 27, 52);
    if (cell->pit)
        crawl_draw_figure(stage->list, CRAWL_FIGURE_PIT, middle.x, middle.y, tunnel ? 54 : 66);
    if (cell->otyugh == UCR_CRAWL_DEAD)
        crawl_draw_figure(stage->list, CRAWL_FIGURE_SKULL, crowded ? 75 : 50, crowded ? 62 : 50,
                          30);
    else if (cell->otyugh)
        crawl_draw_figure(stage->list,
                          cell->otyugh == UCR_CRAWL_WOUNDED ? CRAWL_FIGURE_WOUNDED
                                                            : CRAWL_FIGURE_OTYUGH,
                          50, is_exit ? 58 : 48, is_exit ? 58 : 72);
    if (cell->thief)
        crawl_draw_figure(stage->list, CRAWL_FIGURE_THIEF,
                          middle.x - (crowded || cell->pit || cell->otyugh ? 23.f : 0),
                          middle.y - 6, 42);
}

static void draw_contents(const scene *stage, int index) {
    if (!is_shown(stage, index))
        return;
    const ucr_crawl_cell *cell = &stage->game->board.cells[index];
    const crawl_note *note = &stage->game->notes[index];
    draw_point middle = crawl_tile_middle(cell->doors), aside = {25, 30};
    bool tunnel = crawl_is_tunnel(cell->doors);
    if (tunnel)
        aside = crawl_tile_path(cell->doors, (direction)__builtin_ctz(cell->doors), 0.7f);
    if (note->mud)
        crawl_draw_figure(stage->list, CRAWL_FIGURE_MUD, middle.x, middle.y + (tunnel ? 0.f : 8),
                          tunnel ? 44 : 70);
    if (note->smell && !note->stale && !stage->ui->show.revealed)
        crawl_draw_figure(
            stage->list, note->smell == UCR_CRAWL_STRONG ? CRAWL_FIGURE_STENCH : CRAWL_FIGURE_WHIFF,
            middle.x, middle.y, tunnel ? 72 : 94);
    draw_dwellers(stage, index, middle);
    draw_treasure(stage->list, cell);
    if (cell->items[UCR_CRAWL_ARROWS])
        crawl_draw_figure(stage->list, CRAWL_FIGURE_ARROW, aside.x, aside.y, 27);
    CRAWL_EACH_DOOR (way, note->wounds) {
        draw_point door = crawl_tile_path(cell->doors, way, 0.85f);
        crawl_draw_figure(stage->list, CRAWL_FIGURE_BLOOD, door.x, door.y, 24);
    }
}

typedef enum tag_kind { TAG_MUD, TAG_FAINT, TAG_STRONG, TAG_OLD } tag_kind;

typedef struct tag {
    tag_kind kind;
    float size; ///< Of its letters, which grow as the cell shrinks.
} tag;

static void build_tag(draw_list *list, const void *context) {
    static const char *const words[] = {"mud", "faint", "strong", "old smell"};
    static const draw_colour inks[] = {RGB(0xf5c898), RGB(0xeef5a8), RGB(0xa8ff84), RGB(0xb8c0b0)};
    const tag *label = context;
    draw_text_style style = {{FONT_SANS, label->size, .bold = true},
                             inks[label->kind],
                             DRAW_CENTRE,
                             .anchor = DRAW_MIDDLE};
    draw_box box = {.w = draw_text_width(list, words[label->kind], style.font) + label->size * 0.7f,
                    .h = label->size * TAG_HEIGHT};
    box.x = -box.w / 2;
    draw_round_box(list, box, box.h / 2, label->kind == TAG_MUD ? 0x40220ee8 : 0x162c10e8);
    draw_text(list, words[label->kind], box_centre(box).x, box.h * 0.46f, style);
}

/// Hangs a tag from a point, and moves the point below it.
static void draw_tag(draw_list *list, tag label, draw_point *at) {
    float height = label.size * TAG_HEIGHT;
    draw_place(list,
               &(draw_picture){draw_key("crawl tag", label.kind, (uint64_t)label.size),
                               {-3.5f * label.size, 0, 7 * label.size, height},
                               .build = build_tag,
                               .context = &label,
                               .context_size = sizeof label},
               at->x, at->y);
    at->y += height + 1;
}

static void draw_tags(const scene *stage, int cell) {
    const crawl_note *note = &stage->game->notes[cell];
    if (!note->smell && !note->mud)
        return;
    float size = roundf(float_clamp(9 * CRAWL_TILE / stage->lens->cell, 9, 22));
    draw_point at = crawl_tile_middle(note->doors);
    at.y =
        float_min(at.y + 17, CRAWL_TILE - size * TAG_HEIGHT * (note->smell && note->mud ? 2.f : 1));
    tag_kind smell = note->smell == UCR_CRAWL_STRONG ? TAG_STRONG : TAG_FAINT;
    if (note->smell)
        draw_tag(stage->list, (tag){note->stale ? TAG_OLD : smell, size}, &at);
    if (note->mud)
        draw_tag(stage->list, (tag){TAG_MUD, size}, &at);
}

static void draw_actors(const scene *stage, int cell) {
    if (cell == stage->game->player)
        crawl_draw_actors(stage->ui, stage->list);
}

static void draw_cells(const scene *stage, rect cells, cell_layer *layer) {
    const crawl_board *board = &stage->game->board;
    if (!stage->game->settings.wrapping) {
        point low = {int_max(cells.x, 0), int_max(cells.y, 0)};
        cells = (rect){low.x, low.y, int_min(cells.x + cells.w, board->width) - low.x,
                       int_min(cells.y + cells.h, board->height) - low.y};
    }
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            draw_save(stage->list);
            draw_translate(stage->list, (float)x * CRAWL_TILE, (float)y * CRAWL_TILE);
            layer(stage, crawl_wrap(y, board->height) * board->width + crawl_wrap(x, board->width));
            draw_restore(stage->list);
        }
}

/// Fills what is in `outer` but not in `inner`.
static void fill_around(draw_list *list, draw_box outer, draw_box inner, draw_colour colour) {
    inner = box_intersection(outer, inner);
    if (box_is_empty(inner))
        inner = (draw_box){outer.x, outer.y, 0, 0};
    float right = inner.x + inner.w, bottom = inner.y + inner.h;
    draw_box sides[] = {{outer.x, outer.y, outer.w, inner.y - outer.y},
                        {outer.x, bottom, outer.w, outer.y + outer.h - bottom},
                        {outer.x, inner.y, inner.x - outer.x, inner.h},
                        {right, inner.y, outer.x + outer.w - right, inner.h}};
    for (const draw_box *side = sides; side < sides + COUNT_OF(sides); side++)
        if (!box_is_empty(*side))
            draw_rect(list, side->x, side->y, side->w, side->h, colour);
}

static void build_torchlight(draw_list *list, const void *context) {
    static const draw_stop stops[] = {
        {0, 0xffc0603c}, {0.22f, 0xff983826}, {0.45f, 0x702c142c}, {0.72f, 0x140c1868}, {1, GLOOM}};
    float reach = *(const float *)context;
    draw_fill(list, path_rect(draw_shape(list), -reach, -reach, 2 * reach, 2 * reach),
              draw_shaded(list, (draw_gradient){.radial = true,
                                                .outer = reach,
                                                .stops = stops,
                                                .count = COUNT_OF(stops)}));
}

/// In logical pixels, on a multiple of four, so that its edges meet the gloom's on whole pixels
/// at the usual scales of a display.
static void draw_torchlight(const scene *stage) {
    const crawl_lens *lens = stage->lens;
    draw_point hero = crawl_camera_goal(&(crawl_camera){.centre = lens->centre}, stage->game);
    draw_point offset = crawl_hero_offset(stage->ui);
    // It is large, so it flickers no faster in motion than at rest.
    float seconds = crawl_ui_seconds(stage->ui, CRAWL_FLICKER_MS), unit = lens->cell / CRAWL_TILE;
    float flicker = sinf(seconds * 9) + sinf(seconds * 23);
    float x = lens->origin.x + (hero.x - 0.5f) * lens->cell + (offset.x + 2 * flicker) * unit;
    float y = lens->origin.y + (hero.y - 0.5f) * lens->cell + offset.y * unit;
    float reach = 4 * roundf(TORCH_REACH * unit / 4);
    draw_box lit = {4 * roundf(x / 4) - reach, 4 * roundf(y / 4) - reach, 2 * reach, 2 * reach};
    fill_around(stage->list, lens->shown, lit, GLOOM);
    draw_place(stage->list,
               &(draw_picture){draw_key("crawl torchlight", (uint64_t)reach, 0),
                               {-reach, -reach, lit.w, lit.h},
                               .build = build_torchlight,
                               .context = &reach,
                               .context_size = sizeof reach},
               lit.x + reach, lit.y + reach);
}

/// Marks the board's edge, and dims the slivers of its far side.
static void draw_border(const scene *stage) {
    const crawl_lens *lens = stage->lens;
    draw_box edge = {lens->origin.x, lens->origin.y, lens->cell * (float)stage->game->board.width,
                     lens->cell * (float)stage->game->board.height};
    bool wraps = stage->game->settings.wrapping;
    if (wraps && lens->scrolls_x)
        edge = (draw_box){lens->stage.x - 9, edge.y, lens->stage.w + 18, edge.h};
    if (wraps && lens->scrolls_y)
        edge = (draw_box){edge.x, lens->stage.y - 9, edge.w, lens->stage.h + 18};
    fill_around(stage->list, lens->shown, edge, colour_fade(CRAWL_NIGHT, 0.55f));
    fill_around(stage->list, box_grow(edge, 1), edge, wraps ? 0xb0a0d040 : RGB(0x2c2638));
}

/// Saves the list's state, and goes into the units of tiles.
static void enter_board(const scene *stage) {
    draw_save(stage->list);
    draw_translate(stage->list, stage->lens->origin.x, stage->lens->origin.y);
    draw_scale(stage->list, stage->lens->cell / CRAWL_TILE, stage->lens->cell / CRAWL_TILE);
}

static void draw_rock(const scene *stage) {
    rect cells = stage->cells;
    for (int y = cells.y - crawl_wrap(cells.y, CRAWL_ROCK_CELLS); y < cells.y + cells.h;
         y += CRAWL_ROCK_CELLS)
        for (int x = cells.x - crawl_wrap(cells.x, CRAWL_ROCK_CELLS); x < cells.x + cells.w;
             x += CRAWL_ROCK_CELLS)
            crawl_draw_rock(stage->list, (float)x * CRAWL_TILE, (float)y * CRAWL_TILE);
}

void crawl_draw_stage(const crawl_ui *ui, draw_list *list, const crawl_lens *lens) {
    const crawl_board *board = &ui->game->board;
    draw_box shown = lens->shown;
    scene stage = {ui, ui->game, list, .lens = lens};
    stage.cells.x = (int)floorf((shown.x - lens->origin.x) / lens->cell);
    stage.cells.y = (int)floorf((shown.y - lens->origin.y) / lens->cell);
    stage.cells.w = (int)ceilf((shown.x + shown.w - lens->origin.x) / lens->cell) - stage.cells.x;
    stage.cells.h = (int)ceilf((shown.y + shown.h - lens->origin.y) / lens->cell) - stage.cells.y;
    if (ui->show.revealed)
        stage.ripple = (float)(board->width + board->height) *
                       crawl_ui_progress(ui, ui->show.ended_at + CRAWL_FINALE_MS, CRAWL_REVEAL_MS);
    draw_save(list);
    draw_clip_box(list, lens->stage);
    fill_around(list, lens->stage, shown, CRAWL_NIGHT);
    draw_save(list);
    draw_clip_box(list, shown);
    enter_board(&stage);
    draw_rock(&stage);
    draw_cells(&stage, stage.cells, draw_ground);
    draw_cells(&stage, stage.cells, draw_contents);
    // A tile is too costly to paint in the frame that steps on it.
    if (crawl_ui_playing(ui) && !crawl_ui_is_animating(ui))
        crawl_warm_tiles(list, ui->clock / CRAWL_FLICKER_MS);
    draw_restore(list);
    if (!ui->show.revealed)
        draw_torchlight(&stage);
    enter_board(&stage);
    if (!ui->show.revealed)
        draw_cells(&stage, stage.cells, draw_tags);
    draw_cells(&stage, rect_grow(stage.cells, 1), draw_actors);
    draw_restore(list);
    draw_restore(list);
    draw_border(&stage);
    draw_restore(list);
}
