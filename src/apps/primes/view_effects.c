// What follows a shot: its trail, the explosion and the points won.
#include "apps/primes/ui.h"
#include "art/primes/burst.h"
#include "art/primes/tile.h"

enum { TRAIL_MS = 170, SHARDS = 10 };

static float part_of(const primes_effect *effect) {
    return (float)effect->age / PRIMES_EFFECT_MS;
}

static void draw_shards(const primes_ui *ui, draw_box box, float part, draw_colour colour) {
    if (ui->still || part > 0.7f)
        return;
    draw_point middle = box_centre(box);
    float out = ease_out(part / 0.7f);
    for (int i = 0; i < SHARDS; i++) {
        draw_point way = primes_polar(0.6f + 0.2f * (float)(i % 3), 2.4f * (float)i);
        float x = middle.x + way.x * (box.w / 2 + 70 * out);
        float y = middle.y + way.y * (box.h / 2 + 50 * out) + 90 * part * part;
        draw_fill(ui->list,
                  path_star(draw_shape(ui->list), x, y, 8 * (1 - part / 0.7f), 0, 3 + i % 2,
                            9 * part + (float)i),
                  draw_solid(colour));
    }
}

/// Keeps a line of text inside the field.
static void float_text(const primes_ui *ui, const char *words, draw_point at, float size,
                       float part, draw_colour colour) {
    draw_box field = ui->frame.field;
    float half =
        float_min(field.w, draw_text_width(ui->list, words, primes_bold(size, colour).font)) / 2 +
        4;
    at.x = float_clamp(at.x, field.x + half, field.x + field.w - half);
    at.y = float_max(field.y + size / 2, at.y - (ui->still ? 0 : 16 * ease_out(part)));
    draw_save(ui->list);
    draw_fade(ui->list, 1 - ease_part(part, 0.7f, 0.3f));
    primes_shout(ui->list, words, at, size, colour);
    draw_restore(ui->list);
}

static void draw_points(const primes_ui *ui, const primes_effect *effect, draw_point at) {
    int points = effect->event.amount;
    float_text(ui,
               text_format(draw_memory(ui->list), "%s%d", points < 0 ? "−" : "+", int_abs(points)),
               at, 18, part_of(effect), points < 0 ? PRIMES_BAD : PRIMES_GOLD);
}

static void draw_burst(const primes_ui *ui, const primes_effect *effect) {
    const primes_event *event = &effect->event;
    int level = ui->state->game.level;
    draw_box box = primes_block_box(&ui->frame, &event->block);
    draw_point middle = box_centre(box);
    float unit = float_min(ui->frame.field.w, ui->frame.field.h);
    primes_burst burst = {primes_stage(level), event->prime, unit * 0.12f, part_of(effect),
                          ui->still};
    switch (event->kind) {
    case PRIMES_EVENT_KILL:
        burst.radius = unit * 0.27f;
        // It stays off the score and the tools.
        draw_box room = box_grow(ui->frame.field, -burst.radius);
        middle.x = float_clamp(middle.x, room.x, room.x + room.w);
        middle.y = float_max(middle.y, room.y - burst.radius * 0.2f);
        primes_burst_draw(ui->list, burst, middle);
        draw_shards(ui, box, burst.age, primes_style_of(level)->face);
        draw_points(ui, effect, (draw_point){middle.x, middle.y + burst.radius * 0.75f});
        break;
    case PRIMES_EVENT_HIT:
        draw_shards(ui, box, burst.age * 1.6f, primes_colour(event->prime));
        draw_points(
            ui, effect,
            (draw_point){middle.x + (event->block.found.count % 2 ? -1.f : 1.f) * box.w * 0.45f,
                         middle.y + box.h * 1.5f});
        break;
    case PRIMES_EVENT_LANDING: draw_shards(ui, box, burst.age * 1.6f, PRIMES_MIST); break;
    case PRIMES_EVENT_BLAST: primes_burst_stamp(ui->list, burst, middle); break;
    case PRIMES_EVENT_REWARD:
    case PRIMES_EVENT_REMOVAL:
        primes_burst_stamp(ui->list, burst, middle);
        draw_points(ui, effect, (draw_point){middle.x, box.y - 14});
        break;
    case PRIMES_EVENT_TURNER_EARNED:
        float_text(ui, "+1 Time-Turner",
                   (draw_point){1e4f, ui->frame.field.y + ui->frame.field.h * 0.62f}, 18, burst.age,
                   PRIMES_GOLD);
        break;
    default: break;
    }
}

void primes_view_bursts(primes_ui *ui) {
    const primes_state *state = ui->state;
    for (const primes_effect *each = state->effects; each < state->effects + state->effect_count;
         each++)
        if (each->age >= 0)
            draw_burst(ui, each);
}

/// A comet from the button to the block. The shot has already counted.
static void draw_trail(const primes_ui *ui, const primes_effect *effect) {
    const primes_plan *plan = &ui->state->game.setup.plan;
    int prime = effect->event.prime, button = primes_button_index(prime);
    if (button < 0 || button >= primes_live_buttons(plan, ui->state->game.level))
        button = PRIMES_BUTTONS;
    draw_point from = box_centre(primes_button_box(&ui->frame, plan, button));
    draw_box target = primes_block_box(&ui->frame, &effect->event.block);
    draw_point to = {target.x + target.w / 2, target.y + target.h};
    float part = (float)effect->age / TRAIL_MS, head = float_min(1, 0.45f + part * 1.6f);
    draw_point tail = {float_mix(from.x, to.x, part), float_mix(from.y, to.y, part)};
    draw_point tip = {float_mix(from.x, to.x, head), float_mix(from.y, to.y, head)};
    draw_point side = primes_polar(6, atan2f(to.y - from.y, to.x - from.x));
    draw_point comet[] = {tail, {tip.x + side.x, tip.y + side.y}, {tip.x - side.x, tip.y - side.y}};
    draw_fill(ui->list, path_polygon(draw_shape(ui->list), comet, 3),
              draw_solid(colour_fade(primes_colour(prime), 0.85f)));
    draw_circle(ui->list, tip.x, tip.y, 8, colour_shade(primes_colour(prime), 0.4f));
}

void primes_view_shots(primes_ui *ui) {
    const primes_state *state = ui->state;
    for (const primes_effect *each = state->effects; each < state->effects + state->effect_count;
         each++)
        if (!ui->still && each->event.kind <= PRIMES_EVENT_MISS && each->age < TRAIL_MS)
            draw_trail(ui, each);
}
