// The settings screen, which is the title screen too.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "art/crawl/tiles.h"
#include "crawl/settings.h"
#include "draw/paragraph.h"

/// The least height at which one column has room for a finger on every row.
#define SHORTEST_FORM 490.0f

/// An Otyugh in its lair and the hero at its mouth, in a box of 400 by 300 about the origin.
static void build_poster(draw_list *list, const void *context) {
    (void)context;
    draw_fill(list, path_circle(draw_shape(list), 55, 0, 145),
              draw_radial(list, 55, 0, 20, 145, 0x62a83070, 0x30601800));
    draw_fill(list, path_circle(draw_shape(list), -100, 30, 100),
              draw_radial(list, -100, 30, 5, 100, 0xffa04070, 0xff802000));
    draw_save(list);
    draw_translate(list, 0, 104);
    draw_scale(list, 1, 0.22f);
    draw_fill(list, path_circle(draw_shape(list), 0, 0, 200),
              draw_radial(list, 0, 0, 110, 200, RGB(0x7a5c40), 0x3a2a2400));
    draw_restore(list);
    static const struct {
        crawl_figure figure;
        float x, y, size;
    } cast[] = {
        {CRAWL_FIGURE_OTYUGH, 62, -8, 2.3f},    {CRAWL_FIGURE_HERO, -132, 58, 1.15f},
        {CRAWL_FIGURE_SKULL, -38, 104, 0.42f},  {CRAWL_FIGURE_CHEST, 160, 100, 0.58f},
        {CRAWL_FIGURE_RUBY, 112, 124, 0.22f},   {CRAWL_FIGURE_DIAMOND, 86, 129, 0.2f},
        {CRAWL_FIGURE_SAPPHIRE, 62, 126, 0.2f},
    };
    for (int i = 0; i < COUNT_OF(cast); i++) {
        draw_save(list);
        draw_translate(list, cast[i].x, cast[i].y);
        draw_scale(list, cast[i].size, cast[i].size);
        crawl_draw_live_figure(list, cast[i].figure);
        if (cast[i].figure == CRAWL_FIGURE_HERO)
            crawl_draw_flame(list, 1);
        draw_restore(list);
    }
}

static void draw_title(draw_list *list, draw_box box) {
    static const draw_box poster = {-200, -150, 400, 300};
    bool tall = box.h > 260;
    draw_box art = box, words;
    if (tall) {
        float height = float_min(box.h, box.w * 1.05f);
        art = (draw_box){box.x, box.y + (box.h - height) / 2, box.w, height};
        words = box_cut_top(&art, height * 0.3f, 0);
    } else {
        art.w = float_min(box.w * 0.42f, box.h * 4 / 3);
        words = (draw_box){box.x + art.w, box.y, box.w - art.w, box.h};
    }
    draw_save(list);
    draw_transform(list, widget_fit(poster, art));
    draw_place(list, &(draw_picture){draw_key("crawl poster", 0, 0), poster, .build = build_poster},
               0, 0);
    draw_restore(list);
    float size = roundf(float_min(words.w / 4.2f, words.h * 0.56f));
    draw_point middle = box_centre(words);
    draw_text(list, "Hunt the", middle.x, middle.y - size * 0.56f,
              crawl_heading(size * 0.42f, CRAWL_INK, DRAW_CENTRE));
    draw_text_style style = crawl_heading(size, CRAWL_GOLD, DRAW_CENTRE);
    style.halo = RGB(0x3a2008);
    style.halo_width = size / 24;
    draw_text(list, "Otyugh", middle.x, middle.y + size * 0.14f, style);
}

static void draw_backdrop(const app_view *view) {
    draw_list *list = view->list;
    for (int y = 0; (float)y * 2 * CRAWL_TILE < view->height; y++)
        for (int x = 0; (float)x * 2 * CRAWL_TILE < view->width; x++) {
            draw_save(list);
            draw_scale(list, 2, 2);
            draw_translate(list, (float)x * CRAWL_TILE, (float)y * CRAWL_TILE);
            crawl_draw_tile(list, 0, y * 64 + x);
            draw_restore(list);
        }
}

static void draw_row(const crawl_setup *setup, const app_view *view, draw_box box, int index) {
    const setting *row = &crawl_settings_table.rows[index];
    draw_list *list = view->list;
    const char *shown = setting_show(row, &setup->settings, draw_memory(list));
    float middle = box_centre(box).y, width = float_min(172, box.w * 0.54f);
    float height = float_min(46, box.h - 6);
    draw_box control = {box.x + box.w - width, roundf(middle - height / 2), width, height};
    bool explained = box.h >= 50 && box.w - width >= 260;
    draw_text_style style =
        crawl_heading(18, setup->focus == index ? CRAWL_GOLD : CRAWL_INK, DRAW_LEFT);
    style.max_width = box.w - width - 8;
    draw_text(list, row->label, box.x, middle - (explained ? 9.f : 0), style);
    style.font = (draw_font){FONT_SERIF, .size = 14};
    style.colour = CRAWL_DIM;
    if (explained)
        draw_text(list, row->help, box.x, middle + 11, style);
    if (row->type == SETTING_CHOICE) {
        crawl_button(view, control, shown, "more", row->key, CRAWL_USUAL);
        return;
    }
    draw_round_box(list, control, 8, RGB(0x110f17));
    draw_box step = {control.x, control.y, 46, control.h};
    app_add_hotspot(view, (app_hotspot){control, .action = "type"});
    crawl_button(view, step, "−", "less", row->key, CRAWL_USUAL);
    step.x += control.w - step.w;
    crawl_button(view, step, "+", "more", row->key, CRAWL_USUAL);
    if (row->offset == offsetof(ucr_crawl_settings, treasure))
        shown = text_format(draw_memory(list), "%s%%", shown);
    style = crawl_heading(22, CRAWL_GOLD, DRAW_CENTRE);
    style.max_width = control.w - 2 * step.w - 6;
    draw_text(list, shown, box_centre(control).x, middle, style);
}

static void draw_choices(const crawl_ui *ui, const app_view *view, draw_box box) {
    const crawl_setup *setup = &ui->setup;
    const char *seed = setup->seed_given ? text_format(draw_memory(view->list), "Seed %llu",
                                                       (unsigned long long)setup->seed)
                                         : "Seed…";
    crawl_button(view, crawl_column(box, 0, 3, 8), "Help", "help", NULL, CRAWL_USUAL);
    crawl_button(view, crawl_column(box, 1, 3, 8), seed, "type", NULL, CRAWL_USUAL);
    crawl_button(view, crawl_column(box, 2, 3, 8), ui->game ? "Continue" : "Open saved",
                 ui->game          ? "back"
                 : setup->has_save ? "resume"
                                   : NULL,
                 NULL, CRAWL_USUAL);
}

static void draw_presets(const crawl_setup *setup, const app_view *view, draw_box box) {
    for (int i = 0; i < CRAWL_PRESETS; i++)
        crawl_button(view, crawl_column(box, i, CRAWL_PRESETS, 5), crawl_presets[i].name, "preset",
                     crawl_presets[i].name,
                     crawl_setup_preset(setup) == i ? CRAWL_CHOSEN : CRAWL_USUAL);
}

static void draw_play(const app_view *view, draw_box box) {
    crawl_button(view, box, "Enter the dungeon", "start", NULL, CRAWL_PRIMARY);
}

static void draw_form(const crawl_ui *ui, const app_view *view, draw_box card) {
    crawl_card(view->list, card);
    draw_box room = box_grow(card, card.w > 420 ? -20 : -10);
    float button = card.h > 560 ? 46 : 40;
    draw_presets(&ui->setup, view, box_cut_top(&room, button, 6));
    draw_choices(ui, view, box_cut_bottom(&room, button, 8));
    draw_play(view, box_cut_bottom(&room, button + 8, 6));
    float pitch = floorf(room.h / (float)crawl_settings_table.count);
    for (int i = 0; i < crawl_settings_table.count; i++)
        draw_row(&ui->setup, view, box_cut_top(&room, pitch, 0), i);
}

static void draw_problem(const char *problem, draw_list *list, draw_box title) {
    draw_text_style style = crawl_heading(title.h > 260 ? 19 : 15, RGB(0xffe0d8), DRAW_CENTRE);
    float height = draw_paragraph_height(list, problem, title.w - 24, style.font) + 12;
    draw_box box = {title.x, title.y, title.w, float_max(height, title.h)};
    if (title.h > 260)
        box = box_cut_bottom(&title, height, 0);
    draw_round_box(list, box, 10, RGB(0x6c1e20));
    draw_paragraph(list, problem, box.x + 12, box_centre(box).y - height / 2 + 6, box.w - 24,
                   style);
}

/// On a phone held sideways, one column of rows would be too thin for a finger.
static void draw_in_two_columns(const crawl_ui *ui, const app_view *view, draw_box card) {
    enum { LINES = 6, ROWS = 4, GUTTER = 18 };
    crawl_card(view->list, card);
    draw_box room = {card.x + 12, card.y + 6, card.w - 24, card.h - 12};
    float pitch = floorf(room.h / LINES), button = float_min(46, pitch - 6);
    draw_box head = box_cut_top(&room, pitch, 0), foot = box_cut_bottom(&room, pitch, 0);
    for (int i = 0; i < crawl_settings_table.count; i++) {
        draw_box row = crawl_column(room, i / ROWS, 2, GUTTER);
        draw_row(&ui->setup, view,
                 (draw_box){row.x, row.y + pitch * (float)(i % ROWS), row.w, pitch}, i);
    }
    foot = (draw_box){foot.x, foot.y + 3, foot.w, button};
    draw_choices(ui, view, crawl_column(foot, 0, 2, GUTTER));
    draw_play(view, crawl_column(foot, 1, 2, GUTTER));
    if (*ui->setup.problem) {
        draw_problem(ui->setup.problem, view->list, head);
        return;
    }
    draw_title(view->list, crawl_column(head, 0, 2, GUTTER));
    draw_presets(&ui->setup, view,
                 crawl_column((draw_box){head.x, head.y + 3, head.w, button}, 1, 2, GUTTER));
}

void crawl_draw_setup(const crawl_ui *ui, const app_view *view) {
    draw_box title = box_grow((draw_box){0, 0, view->width, view->height}, -8), card;
    draw_backdrop(view);
    bool sideways = crawl_layout_for(view->width, view->height).side;
    if (sideways && title.h < SHORTEST_FORM) {
        draw_in_two_columns(ui, view, title);
        return;
    }
    if (sideways) {
        float width = float_min(title.w, 1180), height = float_min(title.h, 620);
        float form = roundf(float_clamp(width * 0.48f, 344, 550));
        title = (draw_box){roundf((view->width - width) / 2), roundf((view->height - height) / 2),
                           width - form - 16, height};
        card = (draw_box){title.x + width - form, title.y, form, height};
    } else {
        title =
            (draw_box){float_max(8, view->width / 2 - 280), 8, float_min(title.w, 560), title.h};
        card = box_cut_bottom(&title, roundf(float_clamp(title.h - 170, SHORTEST_FORM, 620)), 6);
    }
    if (title.h > 40)
        draw_title(view->list, title);
    draw_form(ui, view, card);
    if (*ui->setup.problem)
        draw_problem(ui->setup.problem, view->list, title);
}
