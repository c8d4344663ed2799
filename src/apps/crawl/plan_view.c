// The board as a small image: the minimap, and the stage from afar.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "art/crawl/tiles.h"

enum { FINEST_DETAIL = 11 };
#define OTYUGH RGB(0xf04434)
#define PIT RGB(0x38b8e8)
#define THIEF RGB(0xa060e8)
#define HERO RGB(0x2a6cf0)

typedef struct plan {
    const crawl_ui *ui;
    int detail; ///< Pixels to a cell's side.
} plan;

static draw_colour colour_of(const crawl_ui *ui, int index) {
    const ucr_crawl_cell *cell = &ui->game->board.cells[index];
    const crawl_note *note = &ui->game->notes[index];
    if (crawl_is_alive(cell) || cell->pit)
        return cell->pit ? PIT : OTYUGH;
    if (cell->thief)
        return THIEF;
    if (note->smell && note->stale && !ui->show.revealed)
        return RGB(0x9aa088);
    if (note->smell && !ui->show.revealed)
        return note->smell == UCR_CRAWL_STRONG ? RGB(0x58d040) : RGB(0xc4cc70);
    if (note->mud && !ui->show.revealed)
        return RGB(0x8a5226);
    return note->visited ? RGB(0xd8b888) : RGB(0x544a4c);
}

static void fill(draw_colour *corner, int stride, rect area, draw_colour colour) {
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            corner[y * stride + x] = colour;
}

static void plot_cell(const plan *map, int cell, draw_colour *corner, int stride) {
    int side = map->detail, lane = int_max(1, side / 3), edge = (side - lane) / 2;
    unsigned doors = map->ui->game->board.cells[cell].doors;
    rect crossing = {edge, edge, lane, lane};
    CRAWL_EACH_DOOR (way, doors) {
        rect mouth = crossing;
        *(way == NORTH || way == SOUTH ? &mouth.y : &mouth.x) =
            way == NORTH || way == WEST ? 0 : side - lane;
        fill(corner, stride, rect_union(crossing, mouth),
             map->ui->game->notes[cell].visited ? RGB(0xa88c68) : RGB(0x463e42));
    }
    draw_colour colour = colour_of(map->ui, cell);
    bool roomy = side >= 5 && (!crawl_is_tunnel(doors) || map->ui->game->board.cells[cell].pit);
    fill(corner, stride, roomy ? rect_grow(crossing, int_max(1, edge / 2)) : crossing, colour);
}

static void build_plan(draw_list *list, const void *context) {
    const plan *map = context;
    const crawl_board *board = &map->ui->game->board;
    int width = board->width * map->detail, height = board->height * map->detail;
    draw_colour *pixels = ARENA_RAW(draw_memory(list), draw_colour, width * height);
    fill(pixels, width, (rect){0, 0, width, height}, CRAWL_BEDROCK);
    for (int cell = 0; cell < board->size; cell++) {
        if (!map->ui->show.revealed && !map->ui->game->notes[cell].visited)
            continue;
        point at = crawl_point(board, cell);
        plot_cell(map, cell, pixels + (at.y * width + at.x) * map->detail, width);
    }
    draw_image(list, (draw_pixels){pixels, width, height, false},
               (draw_box){0, 0, (float)board->width, (float)board->height});
}

static void draw_pin(draw_list *list, const crawl_board *board, draw_box box, int cell,
                     draw_colour colour) {
    point at = crawl_point(board, cell);
    float pitch = box.w / (float)board->width, radius = float_clamp(pitch * 0.8f, 3, 7);
    float x = box.x + ((float)at.x + 0.5f) * pitch, y = box.y + ((float)at.y + 0.5f) * pitch;
    draw_circle(list, x, y, radius + 1.5f, RGB(0xffffff));
    draw_circle(list, x, y, radius, colour);
}

void crawl_draw_plan(const crawl_ui *ui, const app_view *view, draw_box box) {
    const crawl_board *board = &ui->game->board;
    float pitch = box.w / (float)board->width;
    plan map = {ui, int_max(1, (int)(pitch * view->scale))};
    if (map.detail > FINEST_DETAIL)
        map.detail /= (map.detail + FINEST_DETAIL - 1) / FINEST_DETAIL;
    if (map.detail == 2)
        map.detail = 1;
    uint64_t key = draw_key("crawl plan", ui->game->seed, (uint64_t)ui->turn);
    draw_save(view->list);
    draw_translate(view->list, box.x, box.y);
    draw_scale(view->list, pitch, pitch);
    draw_place(view->list,
               &(draw_picture){draw_key("detail", key, (uint64_t)map.detail),
                               {0, 0, (float)board->width, (float)board->height},
                               .build = build_plan,
                               .context = &map,
                               .context_size = sizeof map,
                               .opaque = true},
               0, 0);
    draw_restore(view->list);
    if (ui->show.revealed)
        draw_pin(view->list, board, box, board->end, CRAWL_GOLD);
    draw_pin(view->list, board, box, ui->game->player, HERO);
}

void crawl_draw_plan_legend(draw_list *list, draw_box stage) {
    static const struct {
        const char *name;
        draw_colour colour;
    } keys[] = {
        {"You", HERO}, {"End", CRAWL_GOLD}, {"Otyugh", OTYUGH}, {"Pit", PIT}, {"Thief", THIEF}};
    draw_point at = {box_centre(stage).x - 152, stage.y + stage.h - 16};
    draw_round_box(list, (draw_box){at.x - 16, at.y - 13, 336, 26}, 13, CRAWL_PANEL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        draw_circle(list, at.x + 4, at.y, 5, keys[i].colour);
        at.x += 32 + draw_text(list, keys[i].name, at.x + 14, at.y,
                               crawl_body(16, CRAWL_INK, DRAW_LEFT));
    }
}
