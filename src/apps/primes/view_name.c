// A keyboard for typing a new player's name by touch.
#include "apps/primes/ui.h"

enum { KEY_GAP = 5 };

/// Its letter is larger than a button's, so that one accent can be told from another.
static void draw_key_cap(primes_ui *ui, draw_box box, const char *shown, primes_button key) {
    key.label = "";
    primes_ui_button(ui, box, key);
    box.h -= 3;
    primes_label(ui->list, shown, box_grow(box, -5), 26, key.chosen ? PRIMES_INK : PRIMES_PAPER);
}

static void draw_letters(primes_ui *ui, draw_box box, int columns, int rows) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz-' ";
    arena *memory = draw_memory(ui->list);
    for (int i = 0; letters[i]; i++) {
        char letter = letters[i];
        const char *label = letter == ' ' ? "space" : text_format(memory, "%c", text_upper(letter));
        draw_key_cap(
            ui, primes_grid_cell(box, columns, rows, i, KEY_GAP), label,
            (primes_button){NULL, "letter", .argument = text_format(memory, "%c", letter)});
    }
    primes_ui_button(ui, primes_grid_cell(box, columns, rows, columns * rows - 1, KEY_GAP),
                     (primes_button){NULL, "letter", .icon = PRIMES_ICON_ERASE});
}

/// The accented forms of the letter just typed or, if it has none, the digits.
static void draw_extras(primes_ui *ui, draw_box box, int rows) {
    const char *accents = primes_name_accents(ui->state->name);
    const char *keys = *accents ? accents : "1234567890";
    int bytes = *accents ? PRIMES_ACCENT_BYTES : 1;
    for (int i = 0; *keys; i++, keys += bytes) {
        const char *key = text_format(draw_memory(ui->list), "%.*s", bytes, keys);
        draw_key_cap(
            ui, primes_grid_cell(box, PRIMES_MOST_ACCENTS / rows, rows, i, KEY_GAP), key,
            (primes_button){NULL, *accents ? "accent" : "letter", key, .chosen = *accents != '\0'});
    }
}

void primes_view_name(primes_ui *ui) {
    arena *memory = draw_memory(ui->list);
    const char *name = ui->state->name;
    bool upright = ui->frame.upright;
    int columns = upright ? 6 : 10, rows = upright ? 5 : 3, extra_rows = upright ? 2 : 1;
    draw_box rest = primes_ui_sheet(ui, 600, upright ? 590 : 370, "What is your name?", "players");
    draw_box line = box_cut_top(&rest, 52, 10);
    draw_box done = upright ? box_cut_bottom(&rest, 52, 10) : box_cut_right(&line, 140, 8);
    draw_round_box(ui->list, line, 10, PRIMES_PAPER);
    primes_label(ui->list, text_format(memory, "%s_", name), box_grow(line, -8), 28, PRIMES_INK);
    float pitch = rest.h / (float)(rows + extra_rows);
    draw_extras(ui, box_cut_top(&rest, pitch * (float)extra_rows - KEY_GAP, 2 * KEY_GAP),
                extra_rows);
    draw_letters(ui, rest, columns, rows);
    primes_ui_button(ui, done,
                     (primes_button){"Done", *name ? "player" : NULL, arena_string(memory, name),
                                     PRIMES_ICON_TICK, .primary = true});
}
