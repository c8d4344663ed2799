// Chooses how the board is shown: as tiles or from afar, and with a minimap if it scrolls.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"

/// Tiles that are very small are illegible, and very many are slow.
static bool suits_tiles(const crawl_lens *lens) {
    return lens->cell >= 16 && lens->shown.w * lens->shown.h / (lens->cell * lens->cell) < 1600;
}

static void draw_from_afar(const crawl_ui *ui, const app_view *view, const crawl_lens *lens) {
    draw_box whole = {0, 0, lens->cell * (float)ui->game->board.width,
                      lens->cell * (float)ui->game->board.height};
    draw_rect(view->list, lens->stage.x, lens->stage.y, lens->stage.w, lens->stage.h, CRAWL_NIGHT);
    draw_save(view->list);
    draw_clip_box(view->list, lens->shown);
    float left = lens->shown.x - lens->origin.x, top = lens->shown.y - lens->origin.y;
    for (int y = (int)floorf(top / whole.h); (float)y * whole.h < top + lens->shown.h; y++)
        for (int x = (int)floorf(left / whole.w); (float)x * whole.w < left + lens->shown.w; x++) {
            whole.x = lens->origin.x + (float)x * whole.w;
            whole.y = lens->origin.y + (float)y * whole.h;
            crawl_draw_plan(ui, view, whole);
        }
    draw_restore(view->list);
    if (ui->show.revealed)
        crawl_draw_plan_legend(view->list, lens->stage);
}

/// The first corner of the stage in which a box hides none of the cells that the player may tap.
static draw_box free_corner(const crawl_ui *ui, draw_box stage, draw_point size) {
    // It goes by where the camera will come to rest, or it would hop at every step.
    crawl_camera resting = ui->camera;
    draw_point hero = crawl_camera_goal(&resting, ui->game);
    resting.centre = resting.panned ? resting.centre : hero;
    crawl_lens lens = crawl_camera_lens(&resting, ui->game, stage);
    float cell = lens.cell, x = lens.origin.x + hero.x * cell, y = lens.origin.y + hero.y * cell;
    draw_box across = {x - 1.5f * cell, y - cell / 2, 3 * cell, cell};
    draw_box down = {x - cell / 2, y - 1.5f * cell, cell, 3 * cell};
    draw_box room = box_grow(stage, -10), box = {0, 0, size.x, size.y};
    for (int corner = 0; corner < 4; corner++) {
        box.x = corner < 2 ? room.x + room.w - size.x : room.x;
        box.y = corner % 2 ? room.y + room.h - size.y : room.y;
        if (!box_overlaps(box, across) && !box_overlaps(box, down))
            break;
    }
    return box;
}

static void draw_minimap(const crawl_ui *ui, const app_view *view, const crawl_lens *lens) {
    draw_box stage = lens->stage;
    float columns = (float)ui->game->board.width, rows = (float)ui->game->board.height;
    float cell = float_min(200, float_min(stage.w, stage.h) * 0.28f) / float_max(columns, rows);
    cell = cell >= 1 ? floorf(cell) : cell;
    draw_box box = free_corner(ui, stage, (draw_point){columns * cell, rows * cell});
    app_add_hotspot(view, (app_hotspot){.box = box});
    draw_round_box(view->list, box_grow(box, 2), 3, CRAWL_EDGE);
    crawl_draw_plan(ui, view, box);
    draw_save(view->list);
    draw_clip_box(view->list, box);
    draw_point size = {stage.w / lens->cell * cell, stage.h / lens->cell * cell};
    float x = fmodf(fmodf(lens->centre.x, columns) + columns, columns) * cell - size.x / 2;
    float y = fmodf(fmodf(lens->centre.y, rows) + rows, rows) * cell - size.y / 2;
    draw_stroke(view->list, path_rect(draw_shape(view->list), box.x + x, box.y + y, size.x, size.y),
                draw_solid(0xffffff70), (draw_pen){.width = 1});
    draw_restore(view->list);
}

void crawl_draw_board(const crawl_ui *ui, const app_view *view, draw_box stage) {
    crawl_lens lens = crawl_camera_lens(&ui->camera, ui->game, stage);
    if (suits_tiles(&lens))
        crawl_draw_stage(ui, view->list, &lens);
    else
        draw_from_afar(ui, view, &lens);
    if (lens.scrolls_x || lens.scrolls_y)
        draw_minimap(ui, view, &lens);
}
