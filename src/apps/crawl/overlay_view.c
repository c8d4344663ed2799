// What lies over a screen: the menu, the help and the ending's banner.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "draw/paragraph.h"

static const struct lesson {
    crawl_figure figure;
    const char *title, *words;
    const char *by_touch; ///< NULL if the words suit a finger too.
} lessons[] = {
    {CRAWL_FIGURE_STAIRS, "Reach the end",
     "It is not marked, and an Otyugh guards it. In a fair deal, care always wins.", NULL},
    {CRAWL_FIGURE_OTYUGH, "Otyughs",
     "Two hits kill. A healthy one eats you; a wounded one does so half the time.", NULL},
    {CRAWL_FIGURE_STENCH, "Smell",
     "Faint: one Otyugh two moves away. Strong: more, or one next door.", NULL},
    {CRAWL_FIGURE_PIT, "Pits", "A fall is fatal. The ground is muddy where a door leads to one.",
     NULL},
    {CRAWL_FIGURE_THIEF, "Thieves", "They take all your gems each time you meet, but no arrows.",
     NULL},
    {CRAWL_FIGURE_HERO, "Move",
     "Press an arrow key, or tap a neighbour. Tap any visited cell to walk back there.",
     "Tap a neighbour to step. Tap any visited cell to walk back there."},
    {CRAWL_FIGURE_ARROW, "Shoot",
     "Press 1 to 5, then an arrow key. Or tap Shoot, a distance and a door.",
     "Tap Shoot, a distance and then a door."},
    {CRAWL_FIGURE_SKULL, "Crooked arrows",
     "Distance counts caves. Tunnels bend an arrow; caves never do.", NULL},
    {CRAWL_FIGURE_CHEST, "Pick up",
     "A, R, D and S take arrows, rubies, diamonds and sapphires. Space takes all.",
     "Tap Take all, or tap one kind in your pack."},
    {CRAWL_FIGURE_DIAMOND, "Stuck?",
     "H gives a hint and its reason. Drag to look around; + and - zoom; M mutes.",
     "Hint gives a move and its reason. Drag to look around, and pinch to zoom."},
};

/// Dims the screen, which a tap then closes, and returns the inside of a centred card.
static draw_box open_card(const app_view *view, float width, float height, const char *title) {
    draw_box all = {0, 0, view->width, view->height};
    draw_rect(view->list, 0, 0, all.w, all.h, colour_fade(CRAWL_NIGHT, 0.72f));
    app_add_hotspot(view, (app_hotspot){all, .action = "back"});
    draw_box card = {roundf((all.w - width) / 2), roundf((all.h - height) / 2), width, height};
    crawl_card(view->list, card);
    app_add_hotspot(view, (app_hotspot){.box = card});
    draw_box inside = box_grow(card, -16);
    draw_point top = box_centre(box_cut_top(&inside, 32, 10));
    draw_text(view->list, title, top.x, top.y, crawl_heading(28, CRAWL_GOLD, DRAW_CENTRE));
    return inside;
}

static void draw_lesson(draw_list *list, const struct lesson *lesson, bool touch, draw_box box) {
    draw_circle(list, box.x + 28, box.y + 34, 28, RGB(0x54443a));
    crawl_draw_figure(list, lesson->figure, box.x + 28, box.y + 34, 44);
    draw_text(list, lesson->title, box.x + 68, box.y + 11,
              crawl_heading(18, CRAWL_GOLD, DRAW_LEFT));
    draw_paragraph(list, touch && lesson->by_touch ? lesson->by_touch : lesson->words, box.x + 68,
                   box.y + 22, box.w - 68,
                   crawl_body(box.w > 340 ? 16 : 14.5f, CRAWL_INK, DRAW_LEFT));
}

static void draw_help(const crawl_ui *ui, const app_view *view) {
    const float frame = 130, pitch = 86;
    int columns = view->width >= 620 ? 2 : 1;
    int rows = int_clamp((int)((view->height - frame - 16) / pitch), 1, 5), page = columns * rows;
    int pages = (COUNT_OF(lessons) + page - 1) / page, first = ui->help_page % pages * page;
    draw_box inside = open_card(view, float_min(view->width - 16, 430 * (float)columns),
                                frame + pitch * (float)rows, "How to play");
    draw_box buttons = box_cut_bottom(&inside, 46, 0);
    for (int i = 0; i < page && first + i < COUNT_OF(lessons); i++) {
        draw_box box = crawl_column(inside, i / rows, columns, 20);
        box.y += pitch * (float)(i % rows);
        draw_lesson(view->list, &lessons[first + i], ui->host->touch, box);
    }
    if (pages > 1)
        crawl_button(
            view, crawl_column(buttons, 0, 2, 8),
            text_format(draw_memory(view->list), "More (%d of %d)", first / page + 1, pages),
            "turn-page", NULL, CRAWL_USUAL);
    crawl_button(view, crawl_column(buttons, 1, pages > 1 ? 2 : 3, 8), "Close", "back", NULL,
                 CRAWL_PRIMARY);
}

static void draw_menu(const crawl_ui *ui, const app_view *view) {
    bool playing = crawl_ui_playing(ui);
    const char *const items[][2] = {
        {"Restart", "restart"},
        {"New game", "new"},
        {"Save", playing ? "save" : NULL},
        {"Open saved", ui->setup.has_save ? "resume" : NULL},
        {"Settings", "settings"},
        {"Copy seed", "share"},
        {"Give up", playing ? "give-up" : NULL},
        {"How to play", "help"},
    };
    const char *title =
        text_format(draw_memory(view->list), "Seed %llu", (unsigned long long)ui->game->seed);
    draw_box inside =
        open_card(view, float_min(view->width - 16, 380), 336, strlen(title) < 18 ? title : "Menu");
    draw_box row = {0};
    for (int i = 0; i < COUNT_OF(items); i++) {
        row = i % 2 ? row : box_cut_top(&inside, 46, 8);
        crawl_button(view, crawl_column(row, i % 2, 2, 8), items[i][0], items[i][1], NULL,
                     CRAWL_USUAL);
    }
    crawl_button(view, inside, "Back to the dungeon", "back", NULL, CRAWL_PRIMARY);
}

static void draw_banner(const crawl_ui *ui, draw_list *list, draw_box stage) {
    static const char *const verdicts[] = {"", "Victory!", "Eaten!", "Into the pit!", ""};
    float part = crawl_ui_progress(ui, ui->show.ended_at + CRAWL_FINALE_MS, CRAWL_BANNER_MS);
    if (part >= 1 || !*verdicts[ui->game->status])
        return;
    float size = roundf(float_min(76, stage.w / 8)), y = roundf(stage.y + stage.h / 2 - size);
    draw_colour colour =
        ui->game->status == UCR_CRAWL_WON ? CRAWL_GOLD : crawl_tone_colour(CRAWL_BAD);
    draw_save(list);
    draw_fade(list, float_min(1, 6 * float_min(part, 1 - part)));
    draw_rect(list, stage.x, y, stage.w, 2 * size, colour_fade(CRAWL_NIGHT, 0.86f));
    draw_rect(list, stage.x, y, stage.w, 2, colour);
    draw_rect(list, stage.x, y + 2 * size - 2, stage.w, 2, colour);
    draw_text(list, verdicts[ui->game->status], box_centre(stage).x, y + size,
              crawl_heading(size, colour, DRAW_CENTRE));
    draw_restore(list);
}

void crawl_draw_overlay(const crawl_ui *ui, const app_view *view, const crawl_layout *layout) {
    if (ui->overlay == CRAWL_HELP)
        draw_help(ui, view);
    else if (ui->overlay == CRAWL_MENU)
        draw_menu(ui, view);
    else if (!ui->in_setup && ui->show.revealed)
        draw_banner(ui, view->list, layout->stage);
}
