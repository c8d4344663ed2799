// How to play, in three leaves of three pictures.
#include "apps/primes/ui.h"
#include "art/primes/tile.h"

typedef struct tip {
    const char *heading, *words, *key;
    primes_icon icon;
    void (*picture)(const primes_ui *ui, draw_point at);
} tip;

static void show_primes(const primes_ui *ui, draw_point at) {
    for (int i = 0; i < 4; i++)
        primes_bead(ui->list, primes_buttons[i],
                    (draw_point){at.x + (i & 1 ? 21.f : -21.f), at.y + (i & 2 ? 21.f : -21.f)}, 18);
}

static void show_tree(const primes_ui *ui, draw_point at) {
    primes_ui_tree(ui, (draw_box){at.x - 46, at.y - 42, 92, 84}, 15);
}

static void show_pile(const primes_ui *ui, draw_point at) {
    primes_dead_tile(ui->list, primes_styles, (draw_box){at.x - 48, at.y, 84, 40}, 21);
    primes_dead_tile(ui->list, primes_styles, (draw_box){at.x - 36, at.y - 40, 84, 40}, 10);
}

static void show_balloon(const primes_ui *ui, draw_point at) {
    primes_balloon(ui->list, 2, (draw_point){at.x - 17, at.y - 27}, 15,
                   (draw_point){at.x - 8, at.y + 6});
    primes_balloon(ui->list, 0, (draw_point){at.x + 17, at.y - 27}, 15,
                   (draw_point){at.x + 8, at.y + 6});
    primes_number_tile(ui->list, primes_styles, (draw_box){at.x - 44, at.y + 2, 88, 40},
                       primes_styles->face, 14);
}

static const tip tips[] = {
    {"Primes are your shots", "A prime has just two factors: 1 and itself. 1 is not a prime.",
     .picture = show_primes},
    {"Break each block", "Fire a prime that divides it. 15 is 3 × 5, so fire 3 and then 5.",
     .picture = show_tree},
    {"Don't let them pile up", "Wrong primes slam blocks down. If the pile hits the top, you lose.",
     .picture = show_pile},
    {"Hint", "Stuck? A hint shows you a trick for finding a factor.", "?",
     .icon = PRIMES_ICON_HINT},
    {"Time-Turner", "Lifts the block and holds it until you fire. Win one every 5,000 points.",
     "Space", .icon = PRIMES_ICON_TURNER},
    {"Smash", "Clears a landed block, but costs points and your next bonus game.", "D",
     .icon = PRIMES_ICON_REMOVE},
    {"Balloon blocks", "The number stays the same. Work out what is left in your head.",
     .picture = show_balloon},
    {"Ten in a row", "Break ten with none landing, and the whole pile blows up!",
     .icon = PRIMES_ICON_STAR},
    {"Score big", "Big primes first score most. Smallest first, in a long streak, clears the pile.",
     .icon = PRIMES_ICON_CHART},
};

void primes_view_help(primes_ui *ui) {
    enum { PER_LEAF = 3 };
    bool upright = ui->frame.upright;
    draw_box rest = primes_ui_sheet(ui, 700, upright ? 580 : 390, "How to play", "title");
    int leaf = primes_ui_leaves(ui, box_cut_bottom(&rest, 44, 8), COUNT_OF(tips), PER_LEAF);
    ui->primary = ui->stops.count - 1;
    for (int i = 0; i < PER_LEAF; i++) {
        const tip *shown = &tips[leaf * PER_LEAF + i];
        draw_box cell =
            primes_grid_cell(rest, upright ? 1 : PER_LEAF, upright ? PER_LEAF : 1, i, 8);
        draw_round_box(ui->list, cell, 10, colour_mix(PRIMES_PANEL, PRIMES_RAISED, 0.5f));
        cell = box_grow(cell, -8);
        draw_point at = box_centre(upright ? box_cut_left(&cell, 98, 6)
                                           : box_cut_top(&cell, cell.h * 0.45f, 2));
        if (shown->picture)
            shown->picture(ui, at);
        else
            primes_icon_draw(ui->list, shown->icon, at, 60, PRIMES_GOLD);
        const char *heading =
            shown->key && !ui->state->host->touch
                ? text_format(draw_memory(ui->list), "%s (%s)", shown->heading, shown->key)
                : shown->heading;
        primes_label(ui->list, heading, box_cut_top(&cell, 26, 0), 18, PRIMES_GOLD);
        draw_text_style style = primes_plain(17, PRIMES_PAPER);
        style.align = DRAW_CENTRE;
        primes_ui_words(ui, shown->words, cell, style);
    }
}
