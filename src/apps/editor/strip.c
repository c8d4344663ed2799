// The strip below the map: six candidates, or the lairs of the history.
#include "apps/editor/parts.h"
#include "apps/widgets.h"

enum { EDGE = 8, HEADING_HEIGHT = 36, CAPTION_HEIGHT = 20, WIDEST = 190 };

typedef struct thumbnail {
    const sprite_set *sprites;
    const snapshot *state;
    map_look look;
    draw_box box;
    float density;
} thumbnail;

// The ground floor, whose rooms stand out against the rock at any size.
static void build_thumbnail(draw_list *list, const void *context) {
    const thumbnail *what = context;
    ucr_lair *lair = snapshot_lair(what->state);
    draw_rect(list, 0, 0, what->box.w, what->box.h, map_backdrop(&what->look));
    if (snapshot_is_large(what->state)) {
        preview_draw_overview(lair, 0, &what->look, list, what->box);
    } else {
        const map_plan *plan =
            map_prepare_with(draw_memory(list), what->sprites, lair, 0, &what->look, NULL);
        draw_matrix fit = widget_fit(map_bounds(plan), what->box);
        draw_transform(list, fit);
        map_draw(plan, list, map_bounds(plan), fit.a * what->density);
    }
    lair_free(lair);
}

static void draw_thumbnail(const editor *self, const app_view *view, const snapshot *state,
                           draw_box box) {
    thumbnail what = {self->sprites, state, self->look, {0, 0, box.w, box.h}, view->scale};
    what.look.view = MAP_DM;
    what.look.numbers = what.look.grid = false;
    draw_picture picture = {
        .key = draw_key("thumbnail", state->hash, (uint64_t)box.w << 8 | (uint64_t)what.look.style),
        .box = what.box,
        .build = build_thumbnail,
        .context = &what,
        .context_size = sizeof what,
        .opaque = true};
    draw_place(view->list, &picture, box.x, box.y);
}

static void draw_card(const editor *self, const app_view *view, int slot, const snapshot *state,
                      const char *caption, app_hotspot spot, bool chosen) {
    canvas_colours colours = canvas_palette(self);
    float each = floorf(float_min((view->width - EDGE) / CANDIDATE_COUNT, WIDEST));
    draw_box box = {EDGE + each * (float)slot, view->height - STRIP_HEIGHT + HEADING_HEIGHT + 2,
                    each - EDGE, STRIP_HEIGHT - HEADING_HEIGHT - CAPTION_HEIGHT - 4};
    spot.box = (draw_box){box.x, box.y, box.w, box.h + CAPTION_HEIGHT};
    bool touched = state && app_add_hotspot(view, spot);
    draw_round_box(view->list, box_grow(box, chosen || touched ? 3 : 1), chosen || touched ? 4 : 1,
                   chosen    ? colours.accent
                   : touched ? colour_fade(colours.accent, 0.55f)
                             : colours.edge);
    draw_rect(view->list, box.x, box.y, box.w, box.h, colours.desk);
    if (state && box.w > 8)
        draw_thumbnail(self, view, state, box);
    // On a phone there is no room for names.
    if (box.w >= 70)
        draw_text(view->list, caption, box.x + box.w / 2, box.y + box.h + 15,
                  (draw_text_style){.font = {FONT_SANS, 11, false, false},
                                    .colour = chosen ? colours.ink : colours.faint,
                                    .align = DRAW_CENTRE,
                                    .max_width = box.w - 2});
}

static void draw_history(const editor *self, const app_view *view) {
    const document *doc = &self->doc;
    arena *memory = draw_memory(view->list);
    int end = int_max(doc->history.count - self->candidates.page * CANDIDATE_COUNT, 1);
    int first = int_max(end - CANDIDATE_COUNT, 0);
    for (int i = first; i < end; i++) {
        const history_entry *entry = &doc->history.items[i];
        draw_card(self, view, i - first, entry->latest,
                  text_format(memory, "%s%s", history_is_unsaved(entry) ? "✎ " : "", entry->name),
                  (app_hotspot){.action = "recall", .argument = text_format(memory, "%d", i + 1)},
                  i == document_entry_index(doc));
    }
    float y = view->height - STRIP_HEIGHT + 5;
    canvas_chip(self, view, view->width - 152, y, "‹ Older",
                (app_hotspot){.action = first ? "strip" : NULL, .argument = "older"}, false);
    canvas_chip(
        self, view, view->width - 82, y, "Newer ›",
        (app_hotspot){.action = self->candidates.page ? "strip" : NULL, .argument = "newer"},
        false);
}

static void draw_candidates(const editor *self, const app_view *view) {
    const editor_candidates *set = &self->candidates;
    int dealt = 0;
    for (int i = 0; i < CANDIDATE_COUNT; i++)
        dealt += set->lairs[i] || set->jobs[i];
    if (!dealt)
        draw_text(view->list, "Candidates this large take a while. Ask for them with Six more.",
                  view->width / 2, view->height - STRIP_HEIGHT / 2.f + 16,
                  (draw_text_style){.font = {FONT_SANS, 13, false, false},
                                    .colour = canvas_palette(self).faint,
                                    .align = DRAW_CENTRE,
                                    .max_width = view->width - 2 * EDGE});
    for (int i = 0; dealt && i < CANDIDATE_COUNT; i++)
        draw_card(self, view, i, set->lairs[i],
                  set->lairs[i]  ? set->names[i]
                  : set->jobs[i] ? "Digging…"
                                 : "",
                  (app_hotspot){.action = "pick",
                                .argument = text_format(draw_memory(view->list), "%d", i + 1)},
                  snapshot_equal(set->lairs[i], document_entry(&self->doc)->latest));
    canvas_chip(self, view, view->width - 86, view->height - STRIP_HEIGHT + 5, "Six more",
                (app_hotspot){.action = "more"}, false);
}

void strip_draw(editor *self, const app_view *view) {
    canvas_colours colours = canvas_palette(self);
    bool history = self->candidates.history_shown;
    float top = view->height - STRIP_HEIGHT, x = EDGE;
    draw_rect(view->list, 0, top, view->width, STRIP_HEIGHT, colours.bar);
    draw_rect(view->list, 0, top, view->width, 1, colours.edge);
    x += canvas_chip(self, view, x, top + 5, "Candidates",
                     (app_hotspot){.action = "strip", .argument = "candidates"}, !history);
    canvas_chip(self, view, x + 4, top + 5,
                text_format(draw_memory(view->list), "History (%d)", self->doc.history.count),
                (app_hotspot){.action = "strip", .argument = "history"}, history);
    (history ? draw_history : draw_candidates)(self, view);
}
