// The bonus games: their rules and their play.
#include "apps/primes/ui.h"
#include "art/primes/burst.h"
#include "art/primes/tile.h"

static const struct bonus_look {
    const char *title, *goal, *keys, *touch;
    const char *captions[2]; ///< Under a prime and a composite.
    primes_creature creature;
    draw_colour top, bottom;
} looks[PRIMES_BONUS_KINDS] = {
    {"Bubbles",
     "Pop the primes. Leave the rest!",
     "Click a bubble, or steer with W A S D or the arrows and press Space.",
     "Tap a bubble to pop it.",
     {"Prime: pop it", "3 × 3: leave it"},
     PRIMES_BUBBLE,
     RGB(0x2a2f78),
     RGB(0x1d6a8c)},
    {"Monsters",
     "Shoot the composites. Let the primes reach you!",
     "Move with W A S D or the arrows. Space shoots the marked monster, or click one.",
     "Tap a monster to shoot it. Touch anywhere else to fly there.",
     {"Prime: let it come", "3 × 3: shoot it"},
     PRIMES_MONSTER,
     RGB(0x140f33),
     RGB(0x4a2568)},
    {"Fish",
     "Eat the composite fish. Keep away from the primes!",
     "Swim with W A S D or the arrows, or hold the mouse down.",
     "Touch or drag to swim there.",
     {"Prime: swim away", "3 × 3: eat it"},
     PRIMES_FISH_RIGHT,
     RGB(0x14708f),
     RGB(0x0c2a52)},
    {"Factor pairs",
     "Build every rectangle that uses all the tiles.",
     "The arrows, or A and D, change the rows. Space builds.",
     "Tap − and + to change the rows, then tap Build.",
     {"One left over", "2 × 3 = 6: build it"},
     PRIMES_BUBBLE,
     RGB(0x1b1a3d),
     RGB(0x2b2a5e)},
};

const char *primes_bonus_title(primes_bonus_kind kind) {
    return looks[kind].title;
}

/// Tiles in columns of `rows`. Those of a last, short column are hollow.
static void draw_tiles(const primes_ui *ui, draw_box box, int tiles, int rows, float largest) {
    int columns = (tiles + rows - 1) / rows, whole = tiles / rows * rows;
    float side = float_min(largest, float_min(box.w / (float)columns, box.h / (float)rows));
    box = primes_centred(box, side * (float)columns, side * (float)rows);
    for (int i = 0; i < tiles; i++) {
        draw_box tile =
            primes_grid_cell(box, columns, rows, i % rows * columns + i / rows, side / 9);
        draw_round_box(ui->list, tile, side / 6, i < whole ? PRIMES_GOLD : PRIMES_BAD);
        if (i >= whole)
            draw_round_box(ui->list, box_grow(tile, -side / 9), side / 10, PRIMES_PANEL);
    }
}

void primes_view_bonus_rules(primes_ui *ui) {
    primes_bonus_kind kind = ui->state->bonus.kind;
    const struct bonus_look *look = &looks[kind];
    draw_box rest = primes_ui_sheet(ui, 520, ui->frame.upright ? 440 : 344, look->title, NULL);
    draw_box buttons = primes_centred(box_cut_bottom(&rest, 50, 6), 380, 50);
    draw_text_style small = primes_plain(15, PRIMES_MIST);
    small.align = DRAW_CENTRE;
    primes_ui_words(ui, look->goal, box_cut_top(&rest, ui->frame.upright ? 58 : 30, 4),
                    primes_bold(20, PRIMES_PAPER));
    primes_ui_words(ui, ui->state->host->touch ? look->touch : look->keys,
                    box_cut_bottom(&rest, 44, 2), small);
    rest = primes_centred(rest, 400, 150);
    for (int i = 0; i < 2; i++) {
        draw_box cell = primes_grid_cell(rest, 2, 1, i, 10);
        primes_label(ui->list, look->captions[i], box_cut_bottom(&cell, 24, 2), 17, PRIMES_PAPER);
        if (kind == PRIMES_PAIRS)
            draw_tiles(ui, cell, i ? 6 : 7, 2, 30);
        else
            primes_creature_draw(ui->list, look->creature, 1, i ? 9 : 7, box_centre(cell), 40);
    }
    primes_ui_button(ui, box_cut_left(&buttons, 110, 8),
                     (primes_button){"Skip", "continue", .back = true});
    primes_ui_button(ui, buttons,
                     (primes_button){"Go!", "go", .icon = PRIMES_ICON_PLAY, .primary = true});
}

typedef struct pond {
    primes_bonus_kind kind;
    float width, height;
} pond;

static void build_weeds(draw_list *list, const pond *self, rng *random) {
    for (int i = 0; i < 16; i++) {
        float x = self->width * rng_unit(random), tall = 30 + 70 * rng_unit(random),
              y = self->height;
        draw_path *weed = path_move(draw_shape(list), x, y);
        path_cubic(weed, x - 16, y - tall * 0.4f, x + 16, y - tall * 0.6f, x, y - tall);
        draw_stroke(list, weed, draw_solid(i % 2 ? RGB(0x17605f) : RGB(0x134a5c)),
                    (draw_pen){.width = 7});
    }
    for (int i = 0; i < 12; i++)
        draw_circle(list, self->width * (float)i / 11, self->height + 26,
                    36 + 12 * rng_unit(random), RGB(0x203a5c));
}

static void build_pond(draw_list *list, const void *context) {
    const pond *self = context;
    rng random = rng_stream(0, "pond", (int)self->kind, 0);
    draw_fill(
        list, path_rect(draw_shape(list), 0, 0, self->width, self->height),
        draw_linear(list, 0, 0, 0, self->height, looks[self->kind].top, looks[self->kind].bottom));
    for (int i = 0; i < 60 && self->kind != PRIMES_PAIRS; i++) {
        float x = rng_unit(&random), y = rng_unit(&random), size = rng_unit(&random);
        bool star = self->kind == PRIMES_SHOOTER;
        draw_circle(list, x * self->width, y * self->height,
                    star ? 0.5f + size : 2 + 7 * size * size,
                    colour_fade(PRIMES_PAPER, star ? 0.6f : 0.07f));
    }
    if (self->kind == PRIMES_FISH)
        build_weeds(list, self, &random);
}

static draw_picture pond_picture(const pond *wanted) {
    return (draw_picture){.key = draw_key("primes pond", wanted->kind,
                                          (uint64_t)wanted->width << 32 | (uint64_t)wanted->height),
                          .box = {0, 0, wanted->width, wanted->height},
                          .build = build_pond,
                          .context = wanted,
                          .context_size = sizeof *wanted,
                          .opaque = true};
}

static draw_point in_pond(draw_box box, const primes_bonus *bonus, point at) {
    float scale = box.w / (float)bonus->size.x;
    return (draw_point){box.x + scale * (float)at.x, box.y + scale * (float)at.y};
}

static void draw_pops(const primes_ui *ui, draw_box box, float radius) {
    const primes_state *state = ui->state;
    for (const primes_pop *pop = state->pops; pop < state->pops + state->pop_count; pop++) {
        draw_point at = in_pond(box, &state->bonus, pop->event.at);
        float part = (float)pop->age / PRIMES_EFFECT_MS;
        bool won = pop->event.points > 0;
        if (won)
            primes_burst_stamp(ui->list,
                               (primes_burst){primes_stage(state->game.level),
                                              primes_lowest_factor(pop->event.number), radius * 2,
                                              part, ui->still},
                               at);
        else
            primes_icon_draw(ui->list, PRIMES_ICON_CROSS, at, radius * 2,
                             colour_fade(PRIMES_BAD, 1 - part));
        at.y -= radius * (1 + (ui->still ? 0 : part));
        primes_shout(
            ui->list,
            text_format(draw_memory(ui->list), "%s%d", won ? "+" : "−", int_abs(pop->event.points)),
            at, 16, won ? PRIMES_GOLD : PRIMES_BAD);
    }
}

static void draw_chase(const primes_ui *ui, draw_box box) {
    const primes_bonus *bonus = &ui->state->bonus;
    draw_list *list = ui->list;
    float radius = PRIMES_CRITTER_RADIUS * box.w / (float)bonus->size.x;
    draw_point hero = in_pond(box, bonus, bonus->hero);
    bool has_keys = !ui->state->host->touch;
    draw_pops(ui, box, radius);
    for (int i = 0; i < PRIMES_CRITTERS; i++) {
        const primes_critter *critter = &bonus->critters[i];
        draw_point at = in_pond(box, bonus, critter->at), dart = in_pond(box, bonus, critter->dart);
        if (!critter->number)
            continue;
        bool leftwards = bonus->kind == PRIMES_FISH && critter->speed.x < 0;
        draw_save(list);
        draw_fade(list, ease_part((float)primes_critter_presence(bonus, i), 0, 20));
        primes_creature_draw(list, leftwards ? PRIMES_FISH_LEFT : looks[bonus->kind].creature, i,
                             critter->number, at, radius);
        draw_restore(list);
        if (has_keys && i == primes_bonus_target(bonus))
            primes_icon_draw(list, PRIMES_ICON_SIGHT, at, radius * 2.9f, PRIMES_GOLD);
        if (critter->targeted)
            primes_icon_draw(list, PRIMES_ICON_STAR, dart, radius * 0.8f, PRIMES_GOLD);
    }
    radius *= (float)PRIMES_HERO_RADIUS / PRIMES_CRITTER_RADIUS;
    if (bonus->kind == PRIMES_SHOOTER)
        primes_creature_draw(list, PRIMES_SAUCER, 0, 0, hero, radius);
    else if (bonus->kind == PRIMES_FISH)
        primes_creature_draw(list, bonus->heading.x < 0 ? PRIMES_DIVER_LEFT : PRIMES_DIVER_RIGHT, 0,
                             0, hero, radius);
    else if (has_keys)
        primes_pin(list, hero, radius * 2.4f);
}

static void draw_pairs(primes_ui *ui, draw_box box) {
    const primes_bonus *bonus = &ui->state->bonus;
    arena *memory = draw_memory(ui->list);
    int pairs = primes_pair_count(bonus->tiles);
    box = box_grow(box, -8);
    primes_label(ui->list,
                 bonus->rest ? text_format(memory, "You found every pair for %d!", bonus->tiles)
                             : text_format(memory, "%d tiles in %d row%s", bonus->tiles,
                                           bonus->rows, bonus->rows > 1 ? "s" : ""),
                 box_cut_top(&box, 28, 4), 24, PRIMES_PAPER);
    draw_box buttons = primes_centred(box_cut_bottom(&box, 48, 6), 340, 48);
    draw_box slots = primes_centred(box_cut_bottom(&box, 30, 6), 84 * (float)pairs, 30);
    draw_tiles(ui, box, bonus->tiles, bonus->rows, 38);
    for (int i = 0; i < pairs; i++) {
        draw_box slot = primes_grid_cell(slots, pairs, 1, i, 4);
        bool found = i < bonus->found_count;
        draw_round_box(ui->list, slot, 8, found ? PRIMES_GOOD : PRIMES_PANEL);
        primes_label(
            ui->list,
            found ? text_format(memory, "%d × %d", bonus->found[i], bonus->tiles / bonus->found[i])
                  : "? × ?",
            box_grow(slot, -3), 17, found ? PRIMES_INK : PRIMES_MIST);
    }
    primes_ui_button(ui, box_cut_left(&buttons, 76, 8),
                     (primes_button){"Rows", "rows", "-1", PRIMES_ICON_MINUS, .instant = true});
    primes_ui_button(ui, box_cut_right(&buttons, 76, 8),
                     (primes_button){"Rows", "rows", "1", PRIMES_ICON_PLUS, .instant = true});
    primes_ui_button(ui, buttons, (primes_button){"Build", "go", .primary = true, .instant = true});
}

static void draw_scores(const primes_ui *ui, draw_box box, bool in_row) {
    const primes_bonus *bonus = &ui->state->bonus;
    int seconds = (bonus->ticks_left + PRIMES_TICKS_PER_SECOND - 1) / PRIMES_TICKS_PER_SECOND;
    primes_ui_panel(ui, box);
    box = box_grow(box, in_row ? 0 : -8);
    primes_ui_figure(ui, in_row ? box_cut_left(&box, 84, 0) : box_cut_bottom(&box, 48, 0), "Bonus",
                     primes_ui_thousands(ui, bonus->score));
    primes_ui_figure(ui, in_row ? box_cut_right(&box, 72, 0) : box_cut_top(&box, 48, 0), "Seconds",
                     primes_digits(ui->list, seconds));
    primes_ui_meter(ui, primes_centred(box, box.w, 12),
                    (float)bonus->ticks_left / (float)bonus->ticks_in_all,
                    seconds > 5 ? PRIMES_GOOD : PRIMES_GOLD);
}

void primes_view_bonus(primes_ui *ui) {
    const primes_bonus *bonus = &ui->state->bonus;
    primes_bonus_frame parts = primes_bonus_frame_of(&ui->frame, bonus);
    draw_box box = parts.pond;
    pond wanted = {bonus->kind, floorf(box.w), floorf(box.h)};
    draw_picture picture = pond_picture(&wanted);
    draw_stroke(ui->list, path_box(draw_shape(ui->list), box, 3), draw_solid(PRIMES_RAISED),
                (draw_pen){.width = 4});
    draw_save(ui->list);
    draw_clip_box(ui->list, box);
    draw_place(ui->list, &picture, box.x, box.y);
    if (bonus->kind == PRIMES_PAIRS)
        draw_pairs(ui, box);
    else
        draw_chase(ui, box);
    draw_restore(ui->list);

    primes_ui_button(ui, parts.pause, (primes_button){NULL, "pause", .icon = PRIMES_ICON_PAUSE});
    draw_scores(ui, parts.scores, !parts.beside);
    primes_ui_message(ui, parts.message);
    if (!*ui->state->message)
        primes_ui_words(ui, looks[bonus->kind].goal,
                        primes_centred(parts.message, parts.message.w - 12, parts.message.h),
                        primes_bold(parts.beside ? 16 : 18, PRIMES_PAPER));
}
