// Beside or below the board: the toolbar, the senses, the log, the pack and the buttons.
#include "apps/crawl/chrome.h"
#include "apps/crawl/ui.h"
#include "draw/paragraph.h"

#define GAP 8.0f

static void draw_toolbar(const crawl_ui *ui, const app_view *view, draw_box bar) {
#define LENS "M16 16l5 5M3 10.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M7.5 10.5h6"
#define HORN "M3 9h4l5-4v14l-5-4H3z"
    const struct {
        const char *icon, *action;
    } tools[] = {
        {"M9 9a3 3 0 1 1 4.5 2.6Q12 12.5 12 14M12 17.5v.1M2 12a10 10 0 1 0 20 0a10 10 0 1 "
         "0-20 0",
         "help"},
        {ui->muted ? HORN "M16 9l6 6M22 9l-6 6" : HORN "M16 9q2 3 0 6M19 6q4.5 6 0 12", "mute"},
        {LENS "M10.5 7.5v6", "zoom-in"},
        {LENS, "zoom-out"},
    };
    draw_rect(view->list, bar.x, bar.y, bar.w, bar.h, CRAWL_CARD);
    app_add_hotspot(view, (app_hotspot){.box = bar});
    crawl_icon_button(view, (draw_box){bar.x + 2, bar.y, 46, bar.h}, "M4 6h16M4 12h16M4 18h16",
                      "menu");
    for (int i = 0; i < COUNT_OF(tools); i++)
        crawl_icon_button(view, (draw_box){bar.x + bar.w - 46 - 44 * (float)i, bar.y, 44, bar.h},
                          tools[i].icon, tools[i].action);
    int moves = ui->game->moves;
    if (bar.w >= 320)
        draw_text(view->list,
                  text_format(draw_memory(view->list), "%d move%s", moves, moves == 1 ? "" : "s"),
                  bar.x + 52, bar.y + bar.h / 2, crawl_body(17, CRAWL_DIM, DRAW_LEFT));
}

static void draw_sense(draw_list *list, draw_box box, crawl_figure figure, crawl_tone tone,
                       const char *name, const char *meaning) {
    draw_round_box(list, box, 8,
                   tone ? colour_mix(CRAWL_CARD, crawl_tone_colour(tone), 0.13f) : CRAWL_CARD);
    draw_circle(list, box.x + 29, box.y + box.h / 2, 20, tone ? RGB(0x947654) : RGB(0x352e44));
    if (tone)
        crawl_draw_figure(list, figure, box.x + 29, box.y + box.h / 2, 42);
    else
        draw_stroke(list,
                    path_line(path_segment(draw_shape(list), box.x + 21, box.y + box.h / 2,
                                           box.x + 27, box.y + box.h / 2 + 6),
                              box.x + 37, box.y + box.h / 2 - 6),
                    draw_solid(crawl_tone_colour(CRAWL_GOOD)), (draw_pen){.width = 3});
    draw_text(list, name, box.x + 60, box.y + 19,
              crawl_heading(19, crawl_tone_colour(tone), DRAW_LEFT));
    draw_text_style small = crawl_body(15, CRAWL_DIM, DRAW_LEFT);
    small.max_width = box.w - 68;
    draw_text(list, meaning, box.x + 60, box.y + 39, small);
}

static void draw_senses(draw_list *list, draw_box *room, const ucr_crawl_view *seen) {
    static const char *const smells[][2] = {
        {"No smell", "No Otyugh within two moves"},
        {"Faint smell", "One Otyugh, two moves away"},
        {"Strong smell", "One next door, or several two away"},
    };
    static const crawl_tone tones[] = {CRAWL_PLAIN, CRAWL_WARNING, CRAWL_BAD};
    draw_sense(list, box_cut_top(room, 56, GAP),
               seen->smell == UCR_CRAWL_STRONG ? CRAWL_FIGURE_STENCH : CRAWL_FIGURE_WHIFF,
               tones[seen->smell], smells[seen->smell][0], smells[seen->smell][1]);
    draw_sense(list, box_cut_top(room, 56, GAP), CRAWL_FIGURE_MUD,
               seen->mud ? CRAWL_BAD : CRAWL_PLAIN, seen->mud ? "Muddy ground" : "Dry ground",
               seen->mud ? "A door leads straight to a pit" : "No pit next door");
}

static void draw_result(const crawl_ui *ui, draw_list *list, draw_box *room, bool roomy) {
    arena *memory = draw_memory(list);
    crawl_remark ending = crawl_words_ending(ui->game->status);
    draw_text_style style =
        crawl_heading(roomy ? 20 : 18, crawl_tone_colour(ending.tone), DRAW_CENTRE);
    box_cut_top(room, roomy ? 8 : 0, 0);
    box_cut_top(room, draw_paragraph(list, ending.words, room->x, room->y, room->w, style), 4);
    const ucr_crawl *game = ui->game;
    const char *tally = text_format(memory, "Gems %d  ·  Moves %d  ·  Arrows shot %d",
                                    crawl_gem_count(game->pack), game->moves, game->shots);
    style = crawl_body(17, CRAWL_INK, DRAW_CENTRE);
    style.max_width = room->w;
    draw_text(list, tally, box_centre(*room).x, box_centre(box_cut_top(room, 22, GAP)).y, style);
}

/// The newest entries lie lowest. Those of earlier turns are dimmed.
static void draw_log(const crawl_ui *ui, draw_list *list, draw_box box, float size) {
    if (box.h < 40)
        return;
    draw_round_box(list, box, 8, RGB(0x110f17));
    draw_box inner = {box.x + 10, box.y + 4, box.w - 20, box.h - 8};
    const crawl_entry *newest = &ui->log[(ui->logged - 1) % CRAWL_LOG_LINES];
    int oldest = int_max(0, ui->logged - CRAWL_LOG_LINES);
    for (int end = ui->logged; end > oldest;) {
        paragraph_span spans[CRAWL_LOG_LINES];
        int turn = ui->log[(end - 1) % CRAWL_LOG_LINES].turn, first = end - 1, count = 0;
        while (first > oldest && ui->log[(first - 1) % CRAWL_LOG_LINES].turn == turn)
            first--;
        for (int i = first; i < end; i++) {
            const crawl_entry *entry = &ui->log[i % CRAWL_LOG_LINES];
            spans[count++] = (paragraph_span){text_format(draw_memory(list), "%s ", entry->words),
                                              {FONT_SERIF, .size = size},
                                              colour_mix(crawl_tone_colour(entry->tone), CRAWL_CARD,
                                                         turn == newest->turn ? 0 : 0.45f)};
        }
        const struct font_port *font = ui->host->ports->font;
        paragraph lines = paragraph_wrap(draw_memory(list), font, spans, count, inner.w);
        // The latest news is never cut: it is set smaller until it fits.
        while (turn == newest->turn && (float)lines.lines * spans->font.size * 1.2f > inner.h &&
               spans->font.size > 9) {
            for (int i = 0; i < count; i++)
                spans[i].font.size--;
            lines = paragraph_wrap(draw_memory(list), font, spans, count, inner.w);
        }
        float leading = spans->font.size * 1.2f, height = (float)lines.lines * leading;
        if (height > inner.h)
            return;
        paragraph_draw(list, &lines, 0, lines.lines, inner.x, box_cut_bottom(&inner, height, 7).y,
                       leading, (draw_text_style){0});
        end = first;
    }
}

static void draw_pocket(const crawl_ui *ui, const app_view *view, draw_box box,
                        const ucr_crawl_view *seen, int item) {
    static const char *const keys[] = {"A", "R", "D", "S"};
    draw_list *list = view->list;
    arena *memory = draw_memory(list);
    bool offered = seen->floor[item] && crawl_ui_playing(ui);
    if (offered)
        crawl_button(view, box, "", "pick", crawl_item_names[item], CRAWL_CHOSEN);
    else
        draw_round_box(list, box, 8, CRAWL_CARD);
    float middle = box.y + box.h / 2 + (offered ? 3.f : 0), icon = float_min(30, box.w * 0.4f);
    crawl_draw_figure(list, (crawl_figure)item, box.x + 6 + icon / 2, middle, icon);
    draw_text_style style =
        crawl_heading(24, seen->pack[item] ? CRAWL_INK : CRAWL_DIM, DRAW_CENTRE);
    style.max_width = box.w - icon - 12;
    draw_text(list, text_format(memory, "%d", seen->pack[item]), box.x + (box.w + icon + 4) / 2,
              middle, style);
    if (!offered)
        return;
    const char *offer = text_format(memory, "%s%s+%d", ui->host->touch ? "" : keys[item],
                                    ui->host->touch ? "" : ": ", seen->floor[item]);
    draw_box badge = {box.x + box.w / 2 - 25, box.y - 7, 50, 17};
    draw_round_box(list, badge, 8.5f, CRAWL_GOLD);
    draw_text(
        list, offer, box_centre(badge).x, box_centre(badge).y,
        (draw_text_style){
            {FONT_SANS, 11, .bold = true}, RGB(0x2a1808), DRAW_CENTRE, .anchor = DRAW_MIDDLE});
}

static void draw_buttons(const crawl_ui *ui, const app_view *view, draw_box row,
                         const ucr_crawl_view *seen) {
    static const char *const distances[] = {"1", "2", "3", "4", "5"};
    if (!crawl_ui_playing(ui)) {
        // Until the reveal, a hasty tap must not sweep the ending away.
        bool ready = ui->show.revealed;
        crawl_button(view, crawl_column(row, 0, 3, GAP), "Restart", ready ? "restart" : NULL, NULL,
                     CRAWL_USUAL);
        crawl_button(view, crawl_column(row, 1, 3, GAP), "Settings", ready ? "settings" : NULL,
                     NULL, CRAWL_USUAL);
        crawl_button(view, crawl_column(row, 2, 3, GAP), "New game", ready ? "new" : NULL, NULL,
                     CRAWL_PRIMARY);
    } else if (ui->aim) {
        // Cancel is far from Shoot, or a double tap would lower the bow and the next tap walk.
        for (int i = 0; i < COUNT_OF(distances); i++)
            crawl_button(view, crawl_column(row, i, 6, 5), distances[i], "aim", distances[i],
                         ui->aim == i + 1 ? CRAWL_PRIMARY : CRAWL_USUAL);
        crawl_button(view, crawl_column(row, 5, 6, 5), "×", "aim", "0", CRAWL_USUAL);
    } else {
        bool loot = crawl_has_items(seen->floor);
        crawl_button(view, crawl_column(row, 0, 3, GAP), "Shoot",
                     seen->pack[UCR_CRAWL_ARROWS] ? "aim" : NULL, "1", CRAWL_USUAL);
        crawl_button(view, crawl_column(row, 1, 3, GAP), "Take all", loot ? "pick" : NULL, "all",
                     loot ? CRAWL_PRIMARY : CRAWL_USUAL);
        crawl_button(view, crawl_column(row, 2, 3, GAP), "Hint", "hint", NULL, CRAWL_USUAL);
    }
}

void crawl_draw_panel(const crawl_ui *ui, const app_view *view, const crawl_layout *layout) {
    draw_list *list = view->list;
    ucr_crawl_view seen = ucr_crawl_look(ui->game);
    draw_box panel = layout->panel, room = box_grow(panel, layout->side ? -12 : -GAP);
    bool roomy = room.h > 380;
    draw_rect(list, panel.x, panel.y, panel.w, panel.h, CRAWL_PANEL);
    app_add_hotspot(view, (app_hotspot){.box = panel});
    draw_toolbar(ui, view, layout->toolbar);
    draw_rect(list, panel.x, layout->side ? 0 : panel.y, layout->side ? 1 : panel.w,
              layout->side ? view->height : 1, CRAWL_EDGE);
    draw_buttons(ui, view, box_cut_bottom(&room, 46, GAP), &seen);
    draw_box pack = box_cut_bottom(&room, roomy ? 56 : 46, GAP + 2);
    if (!crawl_ui_playing(ui))
        draw_result(ui, list, &room, roomy);
    else if (roomy)
        draw_senses(list, &room, &seen);
    if (ui->aim) {
        draw_box note = box_cut_bottom(&room, 20, 4);
        draw_text_style style = crawl_heading(16, CRAWL_GOLD, DRAW_CENTRE);
        style.max_width = note.w;
        draw_text(list, "Choose how many caves, then a door", box_centre(note).x,
                  box_centre(note).y, style);
    }
    if (roomy || crawl_ui_playing(ui))
        draw_log(ui, list, room, roomy ? 17 : 16);
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++)
        draw_pocket(ui, view, crawl_column(pack, item, UCR_CRAWL_ITEMS, GAP), &seen, item);
}
