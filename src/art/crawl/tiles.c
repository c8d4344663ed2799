// A tile's floor is a blob and some passages. Boulders are thrown at random and kept if their
// distance from that floor puts them on its rim, so one routine walls every shape.
#include "art/crawl/tiles.h"

#include "base/rng.h"
#include "crawl/board.h"

enum { VARIANTS = 3, DOOR_SETS = 16, PATH_STEPS = 6, MOST_STONES = 110 };
#define HALF (CRAWL_TILE / 2)
#define PASSAGE 14.5f
#define FLOOR RGB(0xb99468)

typedef struct tile {
    unsigned doors;
    int variant;
} tile;

typedef struct stone {
    float x, y, radius;
} stone;

static draw_point door_offset(direction door) {
    point step = point_step((point){0, 0}, door);
    return (draw_point){(float)step.x * HALF, (float)step.y * HALF};
}

draw_point crawl_tile_middle(unsigned doors) {
    draw_point middle = {HALF, HALF};
    CRAWL_EACH_DOOR (way, crawl_is_tunnel(doors) ? doors : 0) {
        middle.x += door_offset(way).x / 4;
        middle.y += door_offset(way).y / 4;
    }
    return middle;
}

draw_point crawl_tile_path(unsigned doors, direction door, float part) {
    draw_point from = crawl_tile_middle(doors), to = door_offset(door);
    float a = (1 - part) * (1 - part), b = part * (1 - part) + part * part;
    return (draw_point){HALF + a * (from.x - HALF) + b * to.x,
                        HALF + a * (from.y - HALF) + b * to.y};
}

static float cave_radius(tile shape, float angle) {
    float phase = (float)shape.variant * 2.1f + (float)shape.doors;
    return 39.5f - 2.6f * cosf(4 * angle) + 1.5f * sinf(3 * angle + phase) +
           sinf(7 * angle + 2 * phase);
}

/// How far a point is outside the floor; negative inside.
static float clearance(tile shape, float x, float y) {
    float nearest = CRAWL_TILE;
    if (shape.doors && !crawl_is_tunnel(shape.doors))
        nearest = hypotf(x - HALF, y - HALF) - cave_radius(shape, atan2f(y - HALF, x - HALF));
    CRAWL_EACH_DOOR (way, shape.doors)
        for (int step = 0; step <= PATH_STEPS; step++) {
            draw_point on = crawl_tile_path(shape.doors, way, (float)step / PATH_STEPS);
            nearest = float_min(nearest,
                                sqrtf((x - on.x) * (x - on.x) + (y - on.y) * (y - on.y)) - PASSAGE);
        }
    return nearest;
}

static void fill_floor(draw_list *list, tile shape, float grow, draw_paint paint) {
    draw_path *passages = draw_shape(list), *cave = draw_shape(list);
    CRAWL_EACH_DOOR (way, shape.doors) {
        for (int step = 0; step <= PATH_STEPS; step++) {
            draw_point on = crawl_tile_path(shape.doors, way, (float)step / PATH_STEPS);
            (step ? path_line : path_move)(passages, on.x, on.y);
        }
        path_line(passages, HALF + 2 * door_offset(way).x, HALF + 2 * door_offset(way).y);
    }
    draw_stroke(list, passages, paint, (draw_pen){.width = 2 * (PASSAGE + grow)});
    if (crawl_is_tunnel(shape.doors))
        return;
    for (int step = 0; step < 40; step++) {
        float angle = DRAW_TAU * (float)step / 40, radius = cave_radius(shape, angle) + grow;
        path_line(cave, HALF + radius * cosf(angle), HALF + radius * sinf(angle));
    }
    draw_fill(list, path_close(cave), paint);
}

static draw_path *stone_outline(draw_list *list, rng *random, stone rock) {
    draw_path *outline = draw_shape(list);
    float turn = rng_unit(random) * DRAW_TAU;
    for (int corner = 0; corner < 6; corner++) {
        float angle = turn + DRAW_TAU * ((float)corner + 0.5f * rng_unit(random)) / 6;
        float radius = rock.radius * (0.85f + 0.22f * rng_unit(random));
        path_line(outline, rock.x + radius * cosf(angle), rock.y + radius * sinf(angle));
    }
    return path_close(outline);
}

static void draw_stone(draw_list *list, rng *random, stone rock, draw_colour colour) {
    rng same = *random;
    draw_path *body = stone_outline(list, random, rock);
    colour = colour_shade(colour, 0.16f * rng_unit(random) - 0.12f);
    draw_stroke(list, body, draw_solid(0x0b0a1099), (draw_pen){.width = rock.radius * 0.22f});
    draw_fill(list, body, draw_solid(colour_shade(colour, -0.36f)));
    stone top = {rock.x - rock.radius * 0.08f, rock.y - rock.radius * 0.22f, rock.radius * 0.74f};
    draw_fill(list, stone_outline(list, &same, top), draw_solid(colour));
}

/// Where stones of one kind may lie, by their clearance from the floor.
typedef struct scatter {
    float nearest, farthest, least, most, spacing;
    int throws;
    draw_colour colour;
} scatter;

static void scatter_stones(draw_list *list, rng *random, tile shape, scatter kind) {
    stone placed[MOST_STONES];
    int count = 0;
    for (int i = 0; i < kind.throws && count < MOST_STONES; i++) {
        stone rock = {.radius = float_mix(kind.most, kind.least, (float)i / (float)kind.throws)};
        rock.x = float_mix(rock.radius * 0.8f, CRAWL_TILE - rock.radius * 0.8f, rng_unit(random));
        rock.y = float_mix(rock.radius * 0.8f, CRAWL_TILE - rock.radius * 0.8f, rng_unit(random));
        bool fits = true;
        for (const stone *other = placed; other < placed + count && fits; other++) {
            float dx = rock.x - other->x, dy = rock.y - other->y;
            float apart = (rock.radius + other->radius) * kind.spacing;
            fits = dx * dx + dy * dy > apart * apart;
        }
        float clear = fits ? clearance(shape, rock.x, rock.y) : 0;
        if (fits && clear >= kind.nearest && clear <= kind.farthest)
            placed[count++] = rock;
    }
    while (count--)
        draw_stone(list, random, placed[count], kind.colour);
}

static void draw_floor(draw_list *list, rng *random, tile shape) {
    fill_floor(list, shape, 7, draw_solid(RGB(0x25222e)));
    for (int band = 0; band < 6; band++)
        fill_floor(list, shape, 2 - 2 * (float)band,
                   draw_solid(colour_mix(RGB(0x45322c), FLOOR, sqrtf((float)band / 5))));
    for (int i = 0; i < 46; i++) {
        stone slab = {.radius = 2.5f + 5 * rng_unit(random)};
        slab.x = float_mix(6, 94, rng_unit(random));
        slab.y = float_mix(6, 94, rng_unit(random));
        if (clearance(shape, slab.x, slab.y) < -slab.radius)
            draw_fill(list, stone_outline(list, random, slab),
                      draw_solid(i % 2 ? 0xffe9c01c : 0x40281818));
    }
    // A sill across each door lets the player count the cells of a long tunnel.
    CRAWL_EACH_DOOR (way, shape.doors) {
        draw_point to = door_offset(way), across = {to.y * PASSAGE / HALF, to.x * PASSAGE / HALF};
        for (int band = 0; band < 2; band++)
            draw_line(list, HALF + to.x - across.x, HALF + to.y - across.y, HALF + to.x + across.x,
                      HALF + to.y + across.y, band ? 5 : 7.4f, band ? 0xf0dcc058 : 0x30201c60);
    }
    scatter_stones(list, random, shape, (scatter){-11, -3, 0.9f, 2, 3, 44, RGB(0xa08a72)});
    scatter_stones(list, random, shape, (scatter){8, 15, 4, 8, 0.8f, 260, RGB(0x363345)});
    scatter_stones(list, random, shape, (scatter){2, 5, 3, 6.8f, 0.7f, 1300, RGB(0x7d7480)});
}

static void build_tile(draw_list *list, const void *context) {
    tile shape = *(const tile *)context;
    rng random = rng_stream(shape.doors, "crawl tile", shape.variant, 0);
    draw_rect(list, -2, -2, CRAWL_TILE + 4, CRAWL_TILE + 4, CRAWL_BEDROCK);
    scatter_stones(list, &random, shape,
                   (scatter){12, CRAWL_TILE, 5, 17, 0.92f, 150, RGB(0x1b1a26)});
    if (shape.doors)
        draw_floor(list, &random, shape);
}

static draw_picture picture_of(const tile *shape) {
    return (draw_picture){draw_key("crawl tile", shape->doors, (uint64_t)shape->variant),
                          {0, 0, CRAWL_TILE, CRAWL_TILE},
                          .build = build_tile,
                          .context = shape,
                          .context_size = sizeof *shape,
                          .opaque = true};
}

void crawl_draw_tile(draw_list *list, unsigned doors, int cell) {
    tile shape = {doors, (int)(rng_mix((uint64_t)cell + 1) % VARIANTS)};
    draw_picture picture = picture_of(&shape);
    draw_place(list, &picture, 0, 0);
}

void crawl_warm_tiles(draw_list *list, int turn) {
    for (int variant = 0; variant < VARIANTS; variant++) {
        tile shape = {(unsigned)(turn % DOOR_SETS), variant};
        draw_picture picture = picture_of(&shape);
        draw_warm(list, &picture);
    }
}

static void build_rock(draw_list *list, const void *context) {
    (void)context;
    for (int cell = 0; cell < CRAWL_ROCK_CELLS * CRAWL_ROCK_CELLS; cell++) {
        int column = cell % CRAWL_ROCK_CELLS, row = cell / CRAWL_ROCK_CELLS;
        draw_save(list);
        draw_translate(list, (float)column * CRAWL_TILE, (float)row * CRAWL_TILE);
        crawl_draw_tile(list, 0, cell);
        draw_restore(list);
    }
}

void crawl_draw_rock(draw_list *list, float x, float y) {
    float side = CRAWL_ROCK_CELLS * CRAWL_TILE;
    draw_place(
        list,
        &(draw_picture){
            draw_key("crawl rock", 0, 0), {0, 0, side, side}, .build = build_rock, .opaque = true},
        x, y);
}

static void build_threshold(draw_list *list, const void *context) {
    const direction *side = context;
    rng random = rng_stream(*side, "crawl threshold", 0, 0);
    draw_translate(list, HALF, HALF);
    draw_rotate(list, (float)*side * DRAW_PI / 2);
    draw_translate(list, 0, -HALF);
    for (int band = 0; band < 6; band++) {
        float half = PASSAGE + 2 - 2 * (float)band;
        draw_colour colour = colour_mix(RGB(0x45322c), FLOOR, sqrtf((float)band / 5));
        draw_fill(list, path_rect(draw_shape(list), -half, -1, 2 * half, 36),
                  draw_linear(list, 0, 0, 0, 30, colour, CRAWL_BEDROCK));
    }
    for (int i = 7; i >= 0; i--) {
        int row = i / 2;
        stone rock = {i % 2 ? -PASSAGE - 3.5f : PASSAGE + 3.5f, 4 + 8.5f * (float)row, 5.4f};
        draw_stone(list, &random, rock,
                   colour_mix(RGB(0x7d7480), RGB(0x1b1a26), 0.25f + 0.24f * (float)row));
    }
}

void crawl_draw_threshold(draw_list *list, direction side) {
    draw_place(list,
               &(draw_picture){draw_key("crawl threshold", side, 0),
                               {0, 0, CRAWL_TILE, CRAWL_TILE},
                               .build = build_threshold,
                               .context = &side,
                               .context_size = sizeof side},
               0, 0);
}
