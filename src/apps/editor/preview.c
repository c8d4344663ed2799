// What an export will look like: its map, two pages of its book, or the start of its text.
#include "apps/editor/parts.h"
#include "apps/widgets.h"
#include "draw/paragraph.h"

enum { WIDTH = PREVIEW_WIDTH, HEIGHT = PREVIEW_HEIGHT, MARGIN = 12 };

static const draw_box whole = {0, 0, WIDTH, HEIGHT};

void preview_draw_overview(const ucr_lair *lair, int floor, const map_look *look, draw_list *list,
                           draw_box frame) {
    const lair_floor *size = &lair->floors.items[floor];
    draw_save(list);
    draw_transform(list, widget_fit(map_cells_box((rect){0, 0, size->width, size->height}), frame));
    map_draw_overview(lair, floor, look, list);
    draw_restore(list);
}

static bool is_large(const editor *self) {
    return snapshot_is_large(document_entry(&self->doc)->latest);
}

static void draw_map(const editor *self, draw_list *list, const export_file *file, draw_box frame) {
    const ucr_lair *lair = self->doc.lair;
    int floor = file->settings.floor == SETTING_AUTO ? self->floor : file->settings.floor - 1;
    frame = box_grow(frame, -MARGIN / 2.f);
    if (is_large(self)) {
        preview_draw_overview(lair, floor, &file->settings.look, list, frame);
        return;
    }
    const map_plan *plan =
        map_prepare_with(draw_memory(list), self->sprites, lair, floor, &file->settings.look, NULL);
    draw_matrix fit = widget_fit(map_bounds(plan), frame);
    draw_save(list);
    draw_transform(list, fit);
    map_draw(plan, list, map_bounds(plan), tiles_detail(plan, fit.a * 2));
    if (file->format->traits & EXPORT_WALLS) {
        outline_tabletop shape = outline_for_tabletop(draw_memory(list), self->scene.index, floor);
        draw_path *walls = draw_shape(list), *doors = draw_shape(list);
        VEC_EACH (const contour, wall, shape.walls)
            for (int i = 0; i < wall->count; i++)
                (i ? path_line : path_move)(walls, wall->points[i].x, wall->points[i].y);
        VEC_EACH (const outline_portal, door, shape.portals)
            path_segment(doors, door->a.x, door->a.y, door->b.x, door->b.y);
        draw_stroke(list, walls, draw_solid(RGB(0xf08a24)), (draw_pen){.width = 1.2f / fit.a});
        draw_stroke(list, doors, draw_solid(RGB(0x1c9be6)), (draw_pen){.width = 3 / fit.a});
    }
    draw_restore(list);
}

static void draw_pages(const editor_export *job, draw_list *list) {
    draw_point size = book_paper_size((export_paper)job->settings.paper);
    draw_box paper = {0, 0, size.x, size.y};
    for (int i = 0; i < 2 && job->page + i < book_page_count(job->pages); i++) {
        draw_box half = {WIDTH / 2.f - 240 + 240 * (float)i, 0, 240, HEIGHT};
        draw_save(list);
        draw_transform(list, widget_fit(paper, box_grow(half, -MARGIN / 2.f)));
        draw_rect(list, 0, 0, size.x, size.y, RGB(0xffffff));
        draw_clip_box(list, paper);
        book_draw_page(job->pages, job->page + i, list);
        draw_restore(list);
    }
}

static void draw_key_start(const editor *self, draw_list *list) {
    const key_document *key = key_document_build(draw_memory(list), self->doc.lair);
    draw_text_style style = {.font = {FONT_SERIF, 22, true, false}, .colour = RGB(0x202020)};
    float y = 2 * MARGIN, x = 3 * MARGIN, width = WIDTH - 6 * MARGIN;
    draw_rect(list, MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT, RGB(0xffffff));
    y += draw_paragraph(list, key->title, x, y, width, style);
    style.font = (draw_font){FONT_SERIF, 13, false, true};
    y += draw_paragraph(list, key->subtitle, x, y, width, style) + 6;
    VEC_EACH (const key_block, block, key->sections.items[0].blocks) {
        style.font = (draw_font){FONT_SERIF, 13, block->kind == KEY_HEADING, false};
        if (y < HEIGHT && block->kind != KEY_TABLE)
            y += draw_paragraph(list, key_line_text(draw_memory(list), &block->line), x, y, width,
                                style) +
                 4;
    }
}

// Each character in a box of its own, as a terminal would set it.
static void draw_text_map(const editor *self, draw_list *list, const export_file *file) {
    enum { MOST_COLUMNS = 160, MOST_ROWS = 80 };
    text page = {.memory = draw_memory(list)};
    export_write(self->ports, self->doc.lair, file, (progress){0}, text_sink(&page),
                 &(ucr_error){0});
    const lair_floor *floor = &self->doc.lair->floors.items[int_max(file->settings.floor - 1, 0)];
    float rows = (float)int_min(floor->height + 4, MOST_ROWS), step = (HEIGHT - 3 * MARGIN) / rows;
    draw_text_style style = {.font = {FONT_SANS, step, true, false},
                             .colour = RGB(0x202020),
                             .align = DRAW_CENTRE,
                             .anchor = DRAW_TOP};
    draw_rect(list, MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT, RGB(0xffffff));
    point at = {0, 0};
    for (const char *each = text_string(&page); *each && at.y < MOST_ROWS; each++) {
        if (*each > ' ' && at.x < MOST_COLUMNS)
            draw_text(list, (char[]){*each, 0}, 3 * MARGIN + (float)at.x * step * 0.7f,
                      2 * MARGIN + (float)at.y * step, style);
        at = *each == '\n' ? (point){0, at.y + 1} : (point){at.x + 1, at.y};
    }
}

// The dungeon master's map and the players', side by side.
static void draw_game_night(const editor *self, draw_list *list) {
    for (int view = MAP_DM; view <= MAP_PLAYER; view++) {
        const export_file *shown = NULL;
        VEC_EACH (const export_file, file, self->export.files)
            if (!shown && text_equal(file->format->extension, ".png") &&
                file->settings.look.view == view)
                shown = file;
        if (shown)
            draw_map(self, list, shown,
                     (draw_box){WIDTH / 2.f * (float)view, 0, WIDTH / 2.f, HEIGHT});
    }
}

void preview_make(editor *self) {
    editor_export *job = &self->export;
    const export_file *file = &job->files.items[0];
    const char *extension = job->format ? job->format->extension : "";
    bool large = is_large(self);
    if (text_equal(extension, ".pdf") && !job->pages && (!large || self->dialog == DIALOG_PRINT))
        job->pages = book_lay_out(&job->memory, self->ports, self->doc.lair, &file->settings,
                                  (progress){0}, &(ucr_error){0});
    draw_list *list = draw_new(&job->memory, self->ports->font);
    draw_clip_box(list, whole);
    draw_round_box(list, whole, 6, RGB(0x77797d));
    if (job->pages)
        draw_pages(job, list);
    else if (!job->format)
        draw_game_night(self, list);
    else if (job->format->traits & EXPORT_KEY && !large)
        draw_key_start(self, list);
    else if (text_equal(extension, ".txt") && !large)
        draw_text_map(self, list, file);
    else
        draw_map(self, list, file, whole);
    job->preview = (draw_picture){
        .key = draw_key("preview", (uint64_t)++job->previews, 0), .box = whole, .list = list};
}
