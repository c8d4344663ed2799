// Table mode: a second window that shows the players only the areas that have been revealed.
#include "apps/editor/parts.h"
#include "apps/widgets.h"

enum { LEAST_CELLS = 16 };

static int place_of(const int_vec *revealed, int area) {
    for (int i = 0; i < revealed->count; i++)
        if (revealed->items[i] == area)
            return i;
    return -1;
}

bool table_is_revealed(const editor *self, int area) {
    return place_of(&document_entry(&self->doc)->revealed, area) >= 0;
}

void table_reveal(editor *self, int area, bool revealed) {
    int_vec *list = &document_entry(&self->doc)->revealed;
    int place = place_of(list, area);
    if (revealed && place < 0)
        VEC_PUSH(&self->doc.memory, *list, area);
    if (!revealed && place >= 0)
        VEC_REMOVE(*list, place);
}

typedef struct table_picture {
    const map_plan *plan;
    draw_box region;
    float pixels;
} table_picture;

static void build_picture(draw_list *list, const void *context) {
    const table_picture *picture = context;
    map_draw(picture->plan, list, picture->region, picture->pixels);
}

// It shows the floor of the area that was revealed last.
void table_draw(editor *self, const app_view *view) {
    editor_scene *scene = &self->scene;
    const document *doc = &self->doc;
    const int_vec *revealed = &document_entry(doc)->revealed;
    const lair_area *last = revealed->count && !document_is_arriving(doc)
                                ? lair_area_by_id(doc->lair, revealed->items[revealed->count - 1])
                                : NULL;
    map_look look = self->look;
    look.view = MAP_PLAYER;
    draw_rect(view->list, 0, 0, view->width, view->height,
              last ? map_backdrop(&look) : RGB(0x15130f));
    if (!last) {
        draw_text(view->list, "All is dark.", view->width / 2, view->height / 2,
                  (draw_text_style){.font = {FONT_SERIF, 34, false, true},
                                    .colour = RGB(0x9a9283),
                                    .align = DRAW_CENTRE});
        return;
    }
    uint64_t stamp = draw_key(
        "table",
        snapshot_hash((const char *)revealed->items, sizeof(int) * (size_t)revealed->count),
        (uint64_t)doc->revision * 16 + (uint64_t)(look.style * 2 + !look.grid));
    if (stamp != scene->table_stamp) {
        arena_reset(&scene->table_memory);
        scene->table_plan = map_prepare_with(&scene->table_memory, self->sprites, doc->lair,
                                             last->floor, &look, revealed);
    }
    scene->table_stamp = stamp;
    draw_box seen = box_grow(camera_content(doc->lair, last->floor, revealed), 2);
    seen = box_grow(seen, float_max(LEAST_CELLS - float_max(seen.w, seen.h), 0) / 2);
    draw_box screen = {0, 0, view->width, view->height};
    draw_matrix fit = widget_fit(seen, screen);
    table_picture what = {scene->table_plan, matrix_box(matrix_invert(fit), screen),
                          fit.a * view->scale};
    draw_transform(view->list, fit);
    draw_place(
        view->list,
        &(draw_picture){
            .key = draw_key("table", stamp, (uint64_t)view->width << 32 | (uint64_t)view->height),
            .box = what.region,
            .build = build_picture,
            .context = &what,
            .context_size = sizeof what},
        0, 0);
}

static COMMAND(toggle_table) {
    self->table = !self->table;
    self->tool = self->table ? TOOL_REVEAL : TOOL_SELECT;
    if (self->table)
        editor_say(self, "Put the new window on the players' screen, then click the rooms that "
                         "they enter.");
    return true;
}

static COMMAND(hide_all) {
    document_entry(&self->doc)->revealed.count = 0;
    return true;
}

const editor_command table_commands[] = {{"table", toggle_table}, {"hide-all", hide_all}, {0}};
