// The title, and the pages that lead from it to a game.
#include "apps/primes/ui.h"
#include "art/primes/burst.h"
#include "art/primes/tile.h"

static void draw_logo(const primes_ui *ui, draw_box box) {
    static const char *const words[] = {"PRIME", "FACTOR", "ATTACK"};
    float side = floorf(float_min(box.w / 6.2f, box.h / 3.2f));
    draw_point middle = box_centre(box);
    for (int row = 0; row < COUNT_OF(words); row++)
        for (int i = 0, count = (int)strlen(words[row]); i < count; i++) {
            float landed = primes_ui_entrance(ui, (float)(2 - row) * 220 + (float)i * 45, 500);
            float wave =
                ui->still ? 0
                          : 1.6f * sinf((float)ui->state->page_age / 500 - (float)(i + row) * 0.7f);
            draw_box tile = {middle.x + side * ((float)i - (float)count / 2),
                             middle.y + side * 1.04f * ((float)row - 1.5f) + wave -
                                 (1 - landed) * (box.y + box.h),
                             side - 1, side};
            draw_colour colour =
                row == 1 ? primes_styles[0].face : primes_colour(primes_buttons[(i + row * 3) % 8]);
            draw_box face = primes_tile(ui->list, &primes_styles[0], tile, colour);
            primes_label(ui->list, (char[]){words[row][i], '\0'}, box_grow(face, 4), side * 0.74f,
                         PRIMES_INK);
        }
}

/// A number falls beside the logo and bursts, to show the game before a word is read.
static void draw_demonstration(const primes_ui *ui, float x, int offset_ms) {
    enum { ROUND_MS = 4200, FALL_MS = 2900 };
    static const int numbers[] = {15, 49, 22, 35, 39, 25, 77, 21};
    int clock = ui->still ? FALL_MS + 600 : ui->state->page_age + offset_ms, age = clock % ROUND_MS;
    int round = (clock / ROUND_MS * 2 + (offset_ms > 0)) % COUNT_OF(numbers);
    const primes_style *style = &primes_styles[round % primes_style_count];
    primes_factors factors = primes_factor(numbers[round]);
    float y = float_mix(-30, ui->frame.all.h * 0.42f, ease_part((float)age, 0, FALL_MS));
    if (age < FALL_MS)
        primes_number_tile(ui->list, style, (draw_box){x - 46, y - 21, 92, 42}, style->face,
                           numbers[round]);
    else
        primes_burst_draw(ui->list,
                          (primes_burst){round, factors.primes[1], 84,
                                         (float)(age - FALL_MS) / (ROUND_MS - FALL_MS), ui->still},
                          (draw_point){x, y});
}

void primes_view_title(primes_ui *ui) {
    draw_box all = ui->frame.all,
             rest = primes_centred(box_grow(all, -12), 400, ui->frame.upright ? 520 : 440);
    if (!ui->frame.upright) {
        draw_demonstration(ui, (all.w - rest.w) / 4 + 8, 0);
        draw_demonstration(ui, all.w - (all.w - rest.w) / 4 - 8, 2100);
    }
    draw_box links = box_cut_bottom(&rest, ui->frame.upright ? 156 : 46, 10);
    draw_box play =
        primes_centred(box_cut_bottom(&rest, 58, 8), ui->frame.upright ? rest.w : 240, 58);
    draw_box motto = box_cut_bottom(&rest, 34, 2);
    draw_logo(ui, rest);
    if (*ui->state->message)
        primes_ui_message(ui, motto);
    else
        primes_shout(ui->list, "Blast numbers into primes!", box_centre(motto), 20, PRIMES_PAPER);
    const primes_button buttons[] = {{"How to play", "page", "help", .icon = PRIMES_ICON_BOOK},
                                     {"Settings", "page", "settings", .icon = PRIMES_ICON_SLIDERS},
                                     {"Teachers", "page", "class", .icon = PRIMES_ICON_CHART}};
    primes_ui_button(ui, play,
                     (primes_button){"Play", "page", "players", PRIMES_ICON_PLAY, .primary = true});
    for (int i = 0; i < COUNT_OF(buttons); i++)
        primes_ui_button(
            ui, primes_grid_cell(links, ui->frame.upright ? 1 : 3, ui->frame.upright ? 3 : 1, i, 8),
            buttons[i]);
}

void primes_view_players(primes_ui *ui) {
    const primes_roster *roster = &ui->state->school.roster;
    int count = roster->players.count, columns = ui->frame.upright ? 2 : 4;
    int rows_needed = (count + columns - 1) / columns;
    draw_box rest =
        primes_ui_sheet(ui, count ? 640 : 440, count ? 140 + 50 * (float)rows_needed : 190,
                        "Who is playing?", "title");
    draw_box buttons = primes_centred(box_cut_bottom(&rest, 50, 12), 420, 50);
    int rows = (int)((rest.h + 6) / 48);
    bool long_list = rows < rows_needed;
    draw_box arrows = box_cut_bottom(&rest, long_list ? 38 : 0, long_list ? 6 : 0);
    rows = int_max(1, long_list ? rows - 1 : rows_needed);
    int first = primes_ui_leaves(ui, arrows, count, rows * columns) * rows * columns;
    if (!count)
        primes_label(ui->list, "With a name, your levels are saved.", rest, 17, PRIMES_PAPER);
    for (int i = 0; i < rows * columns && first + i < count; i++) {
        const char *label = roster->players.items[first + i].label;
        primes_ui_button(ui,
                         primes_grid_cell(rest, int_min(columns, int_max(count, 2)), rows, i, 6),
                         (primes_button){label, "player", .argument = label});
    }
    primes_ui_button(
        ui, box_cut_left(&buttons, buttons.w * 0.58f, 8),
        (primes_button){"New player", "page", "name", PRIMES_ICON_PLUS, .primary = true});
    primes_ui_button(ui, buttons, (primes_button){"Guest", "player", .icon = PRIMES_ICON_PLAYER});
}

/// A row of buttons for one setting, with a tick on the chosen one.
static void draw_choice(primes_ui *ui, draw_box box, const char *key,
                        const char *const labels[PRIMES_PACES]) {
    int count = 0;
    while (count < PRIMES_PACES && labels[count])
        count++;
    const setting *row = settings_find(&primes_settings, key);
    int chosen = setting_get(row, &ui->state->choices);
    draw_box caption = box_cut_top(&box, 20, 2);
    draw_text(ui->list, row->label, caption.x + 2, caption.y + 10, primes_plain(15, PRIMES_MIST));
    for (int i = 0; i < count; i++) {
        const char *word = row->choices ? row->choices[i] : i ? "on" : "off";
        primes_ui_button(ui, primes_grid_cell(box, count, 1, i, 5),
                         (primes_button){labels[i], "keep",
                                         text_format(draw_memory(ui->list), "%s %s", key, word),
                                         i == chosen ? PRIMES_ICON_TICK : PRIMES_NO_ICON,
                                         .chosen = i == chosen});
    }
}

void primes_view_ready(primes_ui *ui) {
    const primes_state *state = ui->state;
    arena *memory = draw_memory(ui->list);
    const char *name = state->school.sitting.name;
    int done = state->school.total.levels_done[state->choices.course];
    bool upright = ui->frame.upright;
    draw_box rest =
        primes_ui_sheet(ui, 540, upright ? (done ? 420 : 360) : 340,
                        *name ? text_format(memory, "Hi, %s!", name) : "Hi there!", "players");
    draw_box buttons = box_cut_bottom(&rest, upright && done ? 112 : 52, 12);
    draw_box record = box_cut_top(&rest, 46, 2);
    if (*name)
        primes_ui_button(ui, box_cut_right(&record, upright ? 86 : 150, 6),
                         (primes_button){"My chart", "chart", .icon = PRIMES_ICON_CHART});
    primes_ui_figure(
        ui, primes_grid_cell(record, 2, 1, 0, 6), "High score",
        primes_ui_thousands(ui, state->school.total.high_score[state->choices.course]));
    primes_ui_figure(
        ui, primes_grid_cell(record, 2, 1, 1, 6), "Numbers mastered",
        text_format(memory, "%d of 74", primes_progress_mastered(&state->school.total)));
    draw_choice(ui, primes_grid_cell(rest, 1, 2, 0, 6), "pace",
                (const char *[]){"No timer", "Gentle", "Normal", "Fast"});
    draw_choice(ui, primes_grid_cell(rest, 1, 2, 1, 6), "course",
                (const char *[]){"Up to 1,000", "Up to 100",
                                 state->list.count ? "Class list" : NULL, NULL});
    int columns = done && !upright ? 2 : 1, rows = done && upright ? 2 : 1;
    primes_ui_button(ui, primes_grid_cell(buttons, columns, rows, 0, 8),
                     (primes_button){done ? "New game" : "Start", "start", .icon = PRIMES_ICON_PLAY,
                                     .primary = !done});
    if (done)
        primes_ui_button(ui, primes_grid_cell(buttons, columns, rows, 1, 8),
                         (primes_button){text_format(memory, "Go to level %d", done + 1), "start",
                                         primes_digits(ui->list, done + 1), PRIMES_ICON_PLAY,
                                         .primary = true});
}

void primes_view_settings(primes_ui *ui) {
    static const char *const keys[] = {"sound", "reduced-motion", "cheats"};
    int count = ui->state->cheats_locked ? COUNT_OF(keys) - 1 : COUNT_OF(keys);
    draw_box rest = primes_ui_sheet(ui, 420, 70 + 76 * (float)count, "Settings", "title");
    for (int i = 0; i < count; i++)
        draw_choice(ui, primes_grid_cell(rest, 1, count, i, 6), keys[i],
                    (const char *[PRIMES_PACES]){"Off", "On"});
}
