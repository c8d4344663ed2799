#include "art/primes/burst.h"

#include "art/primes/palette.h"
#include "base/grid.h"

enum { MOST_ARMS = 47, STAMP_FRAMES = 6 };
/// The age at which it stops growing and turning.
#define SETTLED 0.4f

/// A family draws within a radius of 100.
typedef struct figure {
    draw_list *list;
    int arms;
    float sector; ///< The angle from one arm to the next.
    float growth;
    draw_colour colour;
} figure;

static void outline(const figure *self, const draw_path *path, float width, float wash) {
    if (wash > 0)
        draw_fill(self->list, path, draw_solid(colour_fade(self->colour, wash)));
    draw_stroke(self->list, path, draw_solid(self->colour),
                (draw_pen){.width = self->arms > 11 ? width * 0.6f : width,
                           .cap = DRAW_CAP_BUTT,
                           .join = DRAW_JOIN_BEVEL});
}

static draw_path *line_to(draw_path *path, float radius, float angle) {
    draw_point at = primes_polar(radius, angle);
    return path_line(path, at.x, at.y);
}

static void rose(const figure *self) {
    float half = float_min(self->sector * 0.85f, 0.72f);
    for (int arm = 0; arm < self->arms; arm++)
        for (int layer = 0; layer < (self->arms > 11 ? 1 : 2); layer++) {
            float angle = self->sector * (float)arm, reach = (layer ? 83.f : 133.f) / cosf(half);
            draw_point left = primes_polar(reach, angle - half),
                       right = primes_polar(reach, angle + half);
            draw_path *petal = path_cubic(path_move(draw_shape(self->list), 0, 0), left.x, left.y,
                                          right.x, right.y, 0, 0);
            outline(self, petal, 2.6f, 0.35f);
        }
}

static void spiral(const figure *self) {
    float twist = (1.2f + 5 / (float)self->arms) * self->growth;
    float thickness = float_min(self->sector * 0.4f, 0.7f);
    for (int arm = 0; arm < self->arms; arm++) {
        draw_path *blade = draw_shape(self->list);
        for (int i = -16; i < 16; i++) {
            float out = 1 - fabsf((float)i) / 16;
            line_to(blade, 100 * out,
                    self->sector * (float)arm - twist * (1 - out) +
                        (i > 0 ? thickness * (1 - out * out) : 0));
        }
        draw_fill(self->list, blade, draw_solid(self->colour));
    }
}

static void star_polygon(const figure *self) {
    if (self->arms < 5) {
        for (int layer = 0; layer < 2; layer++)
            outline(self,
                    path_star(draw_shape(self->list), 0, 0, layer ? 66 : 100, layer ? 18 : 30,
                              self->arms, -DRAW_PI / 2),
                    3, 0.3f);
        return;
    }
    int skip = int_max(2, self->arms * 2 / 5);
    draw_path *star = draw_shape(self->list);
    for (int i = 0; i < self->arms; i++)
        line_to(star, 100, self->sector * (float)(i * skip % self->arms));
    outline(self, path_close(star), 3, 0.3f);
}

/// Joining each point to p + 1 times itself leaves a curve with p cusps.
static void times_table(const figure *self) {
    int points = self->arms * int_max(3, 56 / self->arms);
    for (int i = 1; i < points; i++) {
        float angle = DRAW_TAU * (float)i / (float)points;
        draw_path *chord = line_to(draw_shape(self->list), 92, angle);
        outline(self, line_to(chord, 92, angle * (float)(self->arms + 1)), 1.3f, 0);
    }
    outline(self, path_circle(draw_shape(self->list), 0, 0, 92), 2.6f, 0.12f);
}

static void spirograph(const figure *self) {
    int steps = int_max(12, 90 / self->arms);
    float loop = 20 + 60 / (float)(self->arms + 1);
    draw_path *curve = draw_shape(self->list);
    for (int i = 0; i < steps * self->arms; i++) {
        float angle = self->sector * (float)i / (float)steps;
        draw_point wheel = primes_polar(100 - loop, angle);
        draw_point pen = primes_polar(loop, angle * (float)(self->arms + 1));
        path_line(curve, wheel.x + pen.x, wheel.y + pen.y);
    }
    outline(self, path_close(curve), 3.2f, 0.2f);
}

static void snowflake(const figure *self) {
    float reach = float_min(self->sector * 0.42f, 0.5f);
    for (int arm = 0; arm < self->arms; arm++) {
        float angle = self->sector * (float)arm;
        outline(self, line_to(line_to(draw_shape(self->list), 18, angle), 100, angle), 4.5f, 0);
        for (int fork = self->arms > 11; fork < 3; fork++) {
            float out = 34 + 21 * (float)fork, spread = reach * (1 - 0.28f * (float)fork);
            draw_path *twig = line_to(draw_shape(self->list), out + 18, angle - spread);
            outline(self, line_to(line_to(twig, out, angle), out + 18, angle + spread), 3.4f, 0);
        }
    }
}

static void ring_of_circles(const figure *self) {
    float radius = float_min(50, 12 + 150 / (float)self->arms);
    for (int arm = 0; arm < self->arms; arm++) {
        draw_point at = primes_polar(100 - radius, self->sector * (float)arm);
        outline(self, path_circle(draw_shape(self->list), at.x, at.y, radius), 2.8f, 0.25f);
        at = primes_polar((100 - radius) * 0.62f, self->sector * (float)arm);
        draw_circle(self->list, at.x, at.y, radius * 0.22f, self->colour);
    }
}

static void whirl(const figure *self) {
    float radius = 100, sag = self->arms > 5 ? 0.72f : 0.55f;
    for (int ring = 0; ring < 4; ring++) {
        float turn = 0.3f * (float)ring * self->growth;
        draw_path *web = line_to(draw_shape(self->list), radius, turn);
        for (int arm = 1; arm <= self->arms; arm++) {
            draw_point pull = primes_polar(radius * sag, turn + self->sector * ((float)arm - 0.5f));
            draw_point tip = primes_polar(radius, turn + self->sector * (float)arm);
            path_quad(web, pull.x, pull.y, tip.x, tip.y);
        }
        outline(self, path_close(web), 2.6f, ring % 2 ? 0 : 0.22f);
        radius *= 0.76f;
    }
}

static float opacity_at(float age) {
    return float_clamp((1 - age) * 2.4f, 0, 1);
}

static void draw_solid_burst(draw_list *list, primes_burst burst) {
    static void (*const families[PRIMES_BURST_FAMILIES])(const figure *) = {
        rose, spiral, star_polygon, times_table, spirograph, snowflake, ring_of_circles, whirl};
    int arms = int_min(burst.prime, MOST_ARMS);
    float left = burst.still ? 0 : float_max(0, 1 - burst.age / SETTLED);
    figure self = {list, arms, DRAW_TAU / (float)arms, 1 - left * left, primes_colour(burst.prime)};
    float scale = burst.radius / 118 * (0.25f + 0.75f * self.growth);
    draw_save(list);
    draw_scale(list, scale, scale);
    draw_rotate(list, -0.5f * left * left);
    if (arms <= 5)
        outline(&self, path_circle(draw_shape(list), 0, 0, 50 + 56 * self.growth), 1.6f, 0);
    families[burst.family % PRIMES_BURST_FAMILIES](&self);
    for (int arm = 0; arm < arms; arm++) {
        draw_point spark = primes_polar(100 + 12 * self.growth, self.sector * (float)arm);
        draw_circle(list, spark.x, spark.y, arms > 11 ? 3 : 5, colour_shade(self.colour, 0.55f));
    }
    draw_restore(list);
    primes_shout(list, primes_digits(list, burst.prime), (draw_point){0, 0}, burst.radius * 0.34f,
                 PRIMES_PAPER);
}

static void build_stamp(draw_list *list, const void *context) {
    draw_solid_burst(list, *(const primes_burst *)context);
}

void primes_burst_stamp(draw_list *list, primes_burst burst, draw_point centre) {
    // The frames cover its growth. The last one stays, and fades.
    float part = burst.still ? 1 : burst.age / SETTLED;
    int frame = int_min((int)(part * STAMP_FRAMES), STAMP_FRAMES - 1);
    draw_save(list);
    draw_fade(list, opacity_at(burst.age));
    burst.age = SETTLED * ((float)frame + 1) / STAMP_FRAMES;
    burst.radius = roundf(burst.radius);
    int look = burst.family % PRIMES_BURST_FAMILIES * STAMP_FRAMES + frame;
    draw_picture picture = {
        .key = draw_key("primes burst", (uint64_t)look,
                        (uint64_t)burst.prime << 32 | (uint64_t)burst.radius),
        .box = {-burst.radius, -burst.radius, 2 * burst.radius, 2 * burst.radius},
        .build = build_stamp,
        .context = &burst,
        .context_size = sizeof burst};
    draw_place(list, &picture, centre.x, centre.y);
    draw_restore(list);
}

void primes_burst_draw(draw_list *list, primes_burst burst, draw_point centre) {
    if (burst.still || burst.age >= SETTLED) {
        primes_burst_stamp(list, burst, centre);
        return;
    }
    draw_save(list);
    draw_translate(list, centre.x, centre.y);
    draw_solid_burst(list, burst);
    draw_restore(list);
}
