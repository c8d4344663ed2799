// The pages that break off play: the pause, the interlude, a bonus game's result and the end.
#include "apps/primes/ui.h"
#include "art/primes/burst.h"
#include "art/primes/people.h"
#include "primes/words.h"

/// Drawn last, as buttons come up just where a finger was tapping.
static void shield_if_deaf(const primes_ui *ui) {
    if (primes_is_deaf(ui->state))
        app_add_hotspot(ui->view, (app_hotspot){.box = ui->frame.all});
}

void primes_view_paused(primes_ui *ui) {
    bool upright = ui->frame.upright, audible = ui->state->choices.sound;
    draw_box rest = primes_ui_sheet(ui, 500, upright ? 440 : 270, "Paused", NULL);
    draw_box buttons = box_cut_bottom(&rest, upright ? 156 : 50, 8);
    int columns = upright ? 1 : 3, rows = upright ? 3 : 1;
    primes_ui_card(ui, primes_centred(rest, rest.w, 130), ui->state->game.level);
    primes_ui_button(ui, primes_grid_cell(buttons, columns, rows, 0, 8),
                     (primes_button){"Play on", "pause", .icon = PRIMES_ICON_PLAY, .primary = true,
                                     .back = true});
    primes_ui_button(ui, primes_grid_cell(buttons, columns, rows, 1, 8),
                     (primes_button){audible ? "Sound is on" : "Sound is off", "sound",
                                     .icon = audible ? PRIMES_ICON_SOUND : PRIMES_ICON_MUTED});
    primes_ui_button(ui, primes_grid_cell(buttons, columns, rows, 2, 8),
                     (primes_button){"End game", "end-game", .icon = PRIMES_ICON_CROSS});
}

static void draw_results(const primes_ui *ui, draw_box box, const char *caption, int figure) {
    const primes_game *game = &ui->state->game;
    int accuracy =
        primes_progress_accuracy(&(primes_progress){.hits = game->hits, .misses = game->misses});
    primes_ui_figure(ui, primes_grid_cell(box, 3, 1, 0, 8), "Score",
                     primes_ui_thousands(ui, game->score));
    primes_ui_figure(ui, primes_grid_cell(box, 3, 1, 1, 8), "Right shots",
                     accuracy < 0 ? "–" : text_format(draw_memory(ui->list), "%d%%", accuracy));
    primes_ui_figure(ui, primes_grid_cell(box, 3, 1, 2, 8), caption,
                     primes_ui_thousands(ui, figure));
}

static void draw_fireworks(const primes_ui *ui, int stage) {
    enum { ROCKETS = 6, FLIGHT_MS = 2100 };
    draw_box all = ui->frame.all;
    for (int rocket = 0; rocket < ROCKETS && !ui->still; rocket++) {
        int clock = ui->state->page_age + rocket * FLIGHT_MS / ROCKETS;
        rng random = rng_stream(0, "fireworks", rocket, clock / FLIGHT_MS);
        int lane = rocket / 2;
        float along = ((float)lane + 0.35f + 0.3f * rng_unit(&random)) / 3,
              edge = rocket % 2 ? 0.08f : 0.92f;
        draw_point at = ui->frame.upright ? (draw_point){all.w * along, all.h * edge}
                                          : (draw_point){all.w * edge, all.h * along};
        primes_burst burst = {stage < 0 ? rocket + clock / FLIGHT_MS : stage,
                              primes_buttons[rocket], 62, (float)(clock % FLIGHT_MS) / FLIGHT_MS,
                              false};
        primes_burst_draw(ui->list, burst, at);
    }
}

/// The mathematicians met so far rise into view, one after another.
static void draw_parade(const primes_ui *ui, draw_box box, int count) {
    bool named = count == PRIMES_LEVELS_PER_STAGE;
    int columns = named ? (ui->frame.upright ? 3 : 5) : (ui->frame.upright ? 5 : 10);
    int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        primes_who who = primes_host_of(ui->state->game.level - count + 1 + i);
        draw_box cell = primes_grid_cell(box, columns, rows, i, 4);
        float entrance = primes_ui_entrance(ui, 150 + 1100 * (float)i / (float)count, 450);
        cell.x += i / columns == rows - 1 ? (cell.w + 4) * (float)(rows * columns - count) / 2 : 0;
        cell.y += 26 * (1 - entrance);
        cell = primes_centred(cell, cell.w, cell.w + 32);
        draw_save(ui->list);
        draw_fade(ui->list, entrance);
        if (named)
            primes_ui_words(ui, primes_people[who].name, box_cut_bottom(&cell, 33, 0),
                            primes_bold(12, PRIMES_PAPER));
        if (entrance > 0)
            primes_medallion(ui->list, who, box_centre(cell), float_min(cell.w, cell.h) / 2 - 1);
        draw_restore(ui->list);
    }
}

void primes_view_interlude(primes_ui *ui) {
    const primes_game *game = &ui->state->game;
    arena *memory = draw_memory(ui->list);
    bool finale = game->level == PRIMES_FINAL_LEVEL;
    int stage = primes_stage(game->level);
    draw_fireworks(ui, finale ? -1 : stage);
    draw_box rest = primes_ui_sheet(ui, 520, ui->frame.upright ? 480 : 344,
                                    finale ? "You beat all 40 levels!"
                                           : text_format(memory, "Level %d complete!", game->level),
                                    NULL);
    draw_box button = primes_centred(box_cut_bottom(&rest, 50, 6), 320, 50);
    draw_results(ui, box_cut_bottom(&rest, 50, 4), "In a row", game->streak);
    primes_label(ui->list,
                 game->bonus_forfeited ? "You smashed a block, so no bonus game this time."
                 : finale              ? "The primes never run out, so you can play on."
                                       : "Congratulations! New blocks are on their way.",
                 box_cut_top(&rest, 18, 6), 16, PRIMES_PAPER);
    draw_parade(ui, rest, finale ? PRIMES_PEOPLE : PRIMES_LEVELS_PER_STAGE);
    const char *next =
        game->bonus_forfeited
            ? "Next level"
            : text_format(memory, "Bonus: %s", primes_bonus_title(primes_bonus_after(stage)));
    primes_ui_button(
        ui, button,
        (primes_button){next, "continue", .icon = PRIMES_ICON_PLAY, .primary = true, .back = true});
    shield_if_deaf(ui);
}

void primes_view_bonus_result(primes_ui *ui) {
    const primes_bonus *bonus = &ui->state->bonus;
    draw_box rest = primes_ui_sheet(ui, 420, 270, "Time's up!", NULL);
    draw_box button = primes_centred(box_cut_bottom(&rest, 50, 10), 280, 50);
    draw_box tally = primes_centred(box_cut_bottom(&rest, 50, 0), 240, 50);
    int counted = (int)((float)bonus->score * primes_ui_entrance(ui, 0, 900));
    primes_label(ui->list,
                 text_format(draw_memory(ui->list), "+%s points", primes_ui_thousands(ui, counted)),
                 rest, 44, PRIMES_PAPER);
    primes_ui_figure(ui, primes_grid_cell(tally, 2, 1, 0, 0), "Right",
                     primes_digits(ui->list, bonus->right));
    primes_ui_figure(ui, primes_grid_cell(tally, 2, 1, 1, 0), "Wrong",
                     primes_digits(ui->list, bonus->wrong));
    primes_ui_button(ui, button,
                     (primes_button){"Next level", "continue", .icon = PRIMES_ICON_PLAY,
                                     .primary = true, .back = true});
    shield_if_deaf(ui);
}

/// As a tree or, where its beads would be too small to read, as an equation.
static void draw_factoring(const primes_ui *ui, draw_box box, int number) {
    enum { LEAST_TIER = 24 };
    primes_factors factors = primes_factor(number);
    if (box.h >= (float)(LEAST_TIER * factors.count)) {
        primes_ui_tree(ui, box, number);
        return;
    }
    text words = {.memory = draw_memory(ui->list)};
    text_printf(&words, "%d =\n", number);
    primes_words_product(&words, &factors);
    primes_ui_words(ui, words.bytes, box, primes_bold(20, PRIMES_PAPER));
}

static void draw_review(primes_ui *ui, draw_box box) {
    const primes_game *game = &ui->state->game;
    if (!game->review_count) {
        primes_icon_draw(ui->list, PRIMES_ICON_STAR, box_centre(box_cut_top(&box, box.h * 0.6f, 0)),
                         64, PRIMES_GOLD);
        primes_label(ui->list, "You missed no numbers.", box_cut_top(&box, 24, 0), 18,
                     PRIMES_PAPER);
        return;
    }
    int per_leaf = 4, columns = int_min(game->review_count, ui->frame.upright ? 2 : 4);
    int rows = ui->frame.upright && game->review_count > 2 ? 2 : 1;
    draw_box head = box_cut_top(&box, game->review_count > per_leaf ? 40 : 22, 4);
    int leaf = game->review_count > per_leaf ? primes_ui_leaves(ui, box_cut_right(&head, 150, 4),
                                                                game->review_count, per_leaf)
                                             : 0;
    primes_label(ui->list, "Beat these next time", head, 16, PRIMES_PAPER);
    for (int i = 0; i < per_leaf && leaf * per_leaf + i < game->review_count; i++) {
        draw_box cell = primes_grid_cell(box, columns, rows, i, 6);
        draw_round_box(ui->list, cell, 10, colour_mix(PRIMES_PANEL, PRIMES_RAISED, 0.5f));
        draw_factoring(ui, box_grow(cell, -5), game->review[leaf * per_leaf + i]);
    }
}

void primes_view_over(primes_ui *ui) {
    const primes_state *state = ui->state;
    int best = state->school.total.high_score[state->game.setup.plan.course];
    bool record = best > state->best_before && !state->game.cheated;
    draw_box rest =
        primes_ui_sheet(ui, 640, ui->frame.upright ? 600 : 440,
                        record ? "Game over. New high score!" : "Game over. Good try!", NULL);
    draw_box buttons = primes_centred(box_cut_bottom(&rest, 50, 8), 440, 50);
    draw_results(ui, box_cut_top(&rest, 44, 4), "High score", best);
    draw_review(ui, rest);
    primes_ui_button(ui, box_cut_left(&buttons, buttons.w * 0.36f, 8),
                     (primes_button){"Menu", "page", "ready", PRIMES_ICON_LEFT, .back = true});
    primes_ui_button(
        ui, buttons,
        (primes_button){"New game", "start", .icon = PRIMES_ICON_PLAY, .primary = true});
    shield_if_deaf(ui);
}
