// The teacher's pages: the class at a glance, and one child's chart.
#include "apps/primes/ui.h"
#include "formats/primes_report.h"

enum { ROW_HEIGHT = 41, CELLS = 5 };

static void draw_row(const primes_ui *ui, draw_box row, const char *const cells[CELLS], float size,
                     draw_colour colour) {
    static const float shares[2][CELLS] = {{0.24f, 0.12f, 0.12f, 0.14f, 0.38f},
                                           {0.37f, 0.19f, 0.22f, 0.22f, 0}};
    float width = row.w - 16;
    row.x += 10;
    for (int i = 0; i < CELLS && shares[ui->frame.upright][i] > 0; i++) {
        draw_box cell = box_cut_left(&row, width * shares[ui->frame.upright][i], 0);
        draw_text_style style = primes_plain(size, colour);
        style.font.bold = i == 0;
        style.max_width = cell.w - 6;
        draw_text(ui->list, cells[i], cell.x, cell.y + cell.h / 2 - 1, style);
    }
}

static void draw_player(primes_ui *ui, draw_box row, const primes_player *player) {
    static const int columns[] = {PRIMES_REPORT_MINUTES, PRIMES_REPORT_ACCURACY,
                                  PRIMES_REPORT_MASTERED, PRIMES_REPORT_WORK};
    const char *cells[CELLS] = {player->label};
    for (int column = 0; column < COUNT_OF(columns); column++)
        cells[column + 1] =
            primes_report_cell(draw_memory(ui->list), &player->progress, columns[column]);
    primes_ui_button(ui, row, (primes_button){"", "chart", .argument = player->label});
    draw_row(ui, row, cells, 15, PRIMES_PAPER);
}

static void draw_removed(primes_ui *ui, draw_box row, const primes_player *player) {
    int days = primes_school_days_left(&ui->state->school, player->id) + 1;
    days = int_min(days, PRIMES_DAYS_TO_PUT_BACK);
    primes_ui_button(ui, box_cut_right(&row, 100, 6),
                     (primes_button){"Put back", "put-back", .argument = player->label});
    draw_text_style style = primes_plain(15, PRIMES_MIST);
    style.max_width = row.w - 10;
    draw_text(ui->list,
              text_format(draw_memory(ui->list), "%s: gone in %d day%s", player->label, days,
                          days == 1 ? "" : "s"),
              row.x + 10, row.y + row.h / 2 - 1, style);
}

/// The class, and after it the players who were removed.
static void draw_roster(primes_ui *ui, draw_box box) {
    const primes_school *school = &ui->state->school;
    draw_row(ui, box_cut_top(&box, 16, 2),
             (const char *[]){"Name", "Minutes", "Accuracy", "Mastered", "Numbers to work on"}, 12,
             PRIMES_MIST);
    int present = school->roster.players.count, count = present + school->removed.players.count;
    int rows = (int)(box.h / ROW_HEIGHT), first = 0;
    if (rows < count) {
        rows = int_max(1, rows - 1);
        first = rows * primes_ui_leaves(ui, box_cut_bottom(&box, ROW_HEIGHT, 0), count, rows);
    }
    for (int i = first; i < first + rows && i < count; i++) {
        draw_box row = box_cut_top(&box, ROW_HEIGHT - 3, 3);
        if (i < present)
            draw_player(ui, row, &school->roster.players.items[i]);
        else
            draw_removed(ui, row, &school->removed.players.items[i - present]);
    }
}

void primes_view_class(primes_ui *ui) {
    static const primes_button buttons[] = {{"Save report", "report", .argument = "html"},
                                            {"Save as CSV", "report", .argument = "csv"},
                                            {"Import", .action = "import"},
                                            {"Export all", .action = "export"},
                                            {"Number list", .action = "numbers"}};
    bool upright = ui->frame.upright;
    draw_box rest = primes_ui_sheet(ui, 780, 900, "Class report", "title");
    draw_box bar = box_cut_bottom(&rest, upright ? 90 : 42, 8);
    if (ui->state->school.roster.players.count || ui->state->school.removed.players.count)
        draw_roster(ui, rest);
    else
        primes_ui_words(
            ui,
            "Nobody has played under a name here yet.\nImport gathers players from other devices.",
            rest, primes_bold(17, PRIMES_PAPER));
    for (int i = 0; i < COUNT_OF(buttons); i++)
        primes_ui_button(ui,
                         !upright ? primes_grid_cell(bar, 5, 1, i, 6)
                         : i < 2  ? primes_grid_cell(bar, 2, 2, i, 6)
                                  : primes_grid_cell(bar, 3, 2, i + 1, 6),
                         buttons[i]);
}

static void draw_square(const primes_ui *ui, draw_box box, const primes_chart_key *key,
                        const char *digits) {
    draw_round_box(ui->list, box, 3, RGB(key->fill));
    float size = float_min(box.h, box.w) * 0.47f;
    if (*digits)
        primes_label(ui->list, digits, box_cut_top(&box, box.h * 0.62f, -2), size, RGB(key->ink));
    draw_text_style sign = primes_bold(*digits ? box.h * 0.85f : 12, RGB(key->ink));
    sign.font.face = FONT_SANS;
    draw_text(ui->list, key->sign, box.x + box.w / 2, box.y + box.h * 0.45f, sign);
}

static void draw_details(const primes_ui *ui, draw_box box, const primes_progress *progress) {
    arena *memory = draw_memory(ui->list);
    draw_box legend = box_cut_top(&box, 42, 4), work = box_cut_bottom(&box, 38, 0);
    for (int i = 0; i < PRIMES_CHART_ONE; i++) {
        draw_box entry = primes_grid_cell(legend, 3, 2, i, 4);
        draw_square(ui, box_cut_left(&entry, 19, 4), &primes_chart_keys[i], "");
        draw_text(ui->list, primes_chart_keys[i].words, entry.x, entry.y + entry.h / 2,
                  primes_plain(12, PRIMES_PAPER));
    }
    int columns = box.h > 150 ? 3 : 4;
    for (int i = 0; i < PRIMES_REPORT_WORK; i++) {
        const char *figure = primes_report_cell(memory, progress, i);
        primes_ui_figure(ui, primes_grid_cell(box, columns, columns == 3 ? 3 : 2, i, 8),
                         primes_report_headings[i], *figure ? figure : "–");
    }
    const char *numbers = primes_report_cell(memory, progress, PRIMES_REPORT_WORK);
    primes_ui_words(ui,
                    *numbers ? text_format(memory, "Work on: %s", numbers) : "Nothing to work on.",
                    work, primes_bold(16, PRIMES_GOLD));
}

static void draw_confirmation(primes_ui *ui, const primes_player *player) {
    draw_box rest = primes_ui_sheet(ui, 420, 210, "Remove this player?", NULL);
    draw_box buttons = box_cut_bottom(&rest, 48, 6);
    primes_ui_words(
        ui,
        text_format(draw_memory(ui->list),
                    "You can put %s back for %d days. After that, all their work here is erased.",
                    player->label, PRIMES_DAYS_TO_PUT_BACK),
        rest, primes_bold(17, PRIMES_PAPER));
    primes_ui_button(ui, primes_grid_cell(buttons, 2, 1, 0, 8),
                     (primes_button){"Remove", "remove-player", .argument = "yes"});
    primes_ui_button(ui, primes_grid_cell(buttons, 2, 1, 1, 8),
                     (primes_button){"Keep", "remove-player", "no", .primary = true, .back = true});
}

void primes_view_chart(primes_ui *ui) {
    const primes_state *state = ui->state;
    const primes_player *player = primes_roster_player(&state->school.roster, state->charted);
    if (player && state->confirming) {
        draw_confirmation(ui, player);
        return;
    }
    draw_box rest =
        primes_ui_sheet(ui, 740, ui->frame.upright ? 680 : 460, player ? player->label : "Removed",
                        state->chart_is_own ? "ready" : "class");
    if (!player)
        return;
    draw_box chart = ui->frame.upright ? box_cut_top(&rest, rest.h - 236, 6)
                                       : box_cut_left(&rest, rest.w * 0.5f, 12);
    for (int number = 1; number <= 100; number++)
        draw_square(ui, primes_grid_cell(chart, 10, 10, number - 1, 2),
                    primes_chart_square(&player->progress, number),
                    primes_digits(ui->list, number));
    draw_box buttons = box_cut_bottom(&rest, 42, 4);
    draw_details(ui, rest, &player->progress);
    int count = state->chart_is_own ? 1 : 2;
    primes_ui_button(ui, primes_grid_cell(buttons, count, 1, 0, 6),
                     (primes_button){state->chart_is_own ? "Export for my teacher" : "Export",
                                     .action = "export"});
    if (!state->chart_is_own)
        primes_ui_button(ui, primes_grid_cell(buttons, count, 1, 1, 6),
                         (primes_button){"Remove", .action = "remove-player"});
}
