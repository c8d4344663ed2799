// Bit grids, the automaton, regions and walks, against cell-by-cell versions.
#include "tests/support/testing.h"

#include "algo/automaton.h"
#include "algo/regions.h"
#include "algo/walk.h"

enum { ROUNDS = 150 };

/// Widths cluster round the ends of words.
static bitgrid some_grid(arena *memory, rng *random) {
    static const int widths[] = {1, 2, 7, 30, 63, 64, 65, 127, 128, 129, 260};
    int width = widths[rng_below(random, COUNT_OF(widths))];
    bitgrid grid = bitgrid_new(memory, width, rng_range(random, 1, 16));
    bitgrid_randomize(&grid, random, rng_range(random, -5, 105));
    return grid;
}

static rect some_box(rng *random, const bitgrid *grid) {
    rect box;
    box.x = rng_range(random, -3, grid->width);
    box.y = rng_range(random, -3, grid->height);
    box.w = rng_range(random, 0, grid->width + 4);
    box.h = rng_range(random, 0, grid->height + 4);
    return box;
}

static int neighbours(const bitgrid *grid, int x, int y) {
    int count = 0;
    for (int i = 0; i < 9; i++)
        count += i != 4 && bitgrid_get(grid, x + i % 3 - 1, y + i / 3 - 1);
    return count;
}

static void assert_same(const bitgrid *a, const bitgrid *b) {
    assert_memory_equal(a->words, b->words, (size_t)(a->stride * a->height) * sizeof *a->words);
}

/// Numbers the regions from 1 by flooding, and returns how many there are.
static int flood_labels(arena *memory, const bitgrid *grid, int **labels) {
    int *label = *labels = ARENA_NEW(memory, int, grid->width * grid->height), count = 0;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            point_vec waiting = {0};
            if (bitgrid_get(grid, x, y) && !label[y * grid->width + x]) {
                count++;
                VEC_PUSH(memory, waiting, (point){x, y});
            }
            while (waiting.count) {
                point at = waiting.items[--waiting.count];
                if (!bitgrid_get(grid, at.x, at.y) || label[at.y * grid->width + at.x])
                    continue;
                label[at.y * grid->width + at.x] = count;
                for (direction way = NORTH; way <= WEST; way++)
                    VEC_PUSH(memory, waiting, point_step(at, way));
            }
        }
    return count;
}

static int count_regions(arena *memory, const bitgrid *grid) {
    int *labels;
    return flood_labels(memory, grid, &labels);
}

static void for_many_grids(void (*check)(arena *, rng *, bitgrid)) {
    arena memory = {0};
    rng random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        check(&memory, &random, some_grid(&memory, &random));
        arena_reset(&memory);
    }
    arena_free(&memory);
}

static void check_boxes(arena *memory, rng *random, bitgrid grid) {
    rect box = some_box(random, &grid);
    bool on = rng_percent(random, 50), any = false;
    bitgrid filled = bitgrid_copy(memory, &grid), cropped = bitgrid_copy(memory, &grid);
    bitgrid_fill(&filled, box, on);
    bitgrid_crop(&cropped, box);
    int count = 0;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            bool inside = rect_contains(box, (point){x, y}), was = bitgrid_get(&grid, x, y);
            assert_int_equal(bitgrid_get(&filled, x, y), inside ? on : was);
            assert_int_equal(bitgrid_get(&cropped, x, y), inside && was);
            any |= inside && was;
            count += was;
        }
    assert_int_equal(bitgrid_any(&grid, box), any);
    assert_int_equal(bitgrid_count(&grid), count);
}

static void check_runs(arena *memory, rng *random __attribute__((unused)), bitgrid grid) {
    bitgrid rebuilt = bitgrid_new(memory, grid.width, grid.height);
    bitgrid_run_vec runs = bitgrid_runs(memory, &grid);
    VEC_EACH (const bitgrid_run, run, runs) {
        assert_false(bitgrid_get(&grid, run->x - 1, run->y));
        assert_false(bitgrid_get(&grid, run->x + run->length, run->y));
        for (int i = 0; i < run->length; i++)
            bitgrid_set(&rebuilt, run->x + i, run->y, true);
    }
    assert_same(&rebuilt, &grid);
}

static void check_automaton(arena *memory, rng *random, bitgrid grid) {
    automaton_rule rule;
    rule.birth = rng_range(random, 0, 9);
    rule.survival = rng_range(random, 0, 9);
    int steps = rng_range(random, 0, 3);
    bitgrid expected = bitgrid_copy(memory, &grid);
    for (int step = 0; step < steps; step++) {
        bitgrid before = bitgrid_copy(memory, &expected);
        for (int y = 0; y < grid.height; y++)
            for (int x = 0; x < grid.width; x++) {
                int needed = bitgrid_get(&before, x, y) ? rule.survival : rule.birth;
                bitgrid_set(&expected, x, y, neighbours(&before, x, y) >= needed);
            }
    }
    automaton_run(memory, &grid, rule, steps);
    assert_same(&grid, &expected);
}

static void check_gap_filling(arena *memory, rng *random, bitgrid grid) {
    bitgrid_crop(&grid, some_box(random, &grid));
    int needed = rng_range(random, 1, 8);
    rect box = {0};
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            box = rect_union(box, (rect){x, y, bitgrid_get(&grid, x, y), 1});
    bitgrid expected = bitgrid_copy(memory, &grid);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            bool touches = bitgrid_get(&grid, x - 1, y) || bitgrid_get(&grid, x + 1, y) ||
                           bitgrid_get(&grid, x, y - 1) || bitgrid_get(&grid, x, y + 1);
            if (touches && rect_contains(box, (point){x, y}) && neighbours(&grid, x, y) >= needed)
                bitgrid_set(&expected, x, y, true);
        }
    automaton_fill_gaps(memory, &grid, needed, 1);
    assert_same(&grid, &expected);
}

static void check_regions(arena *memory, rng *random __attribute__((unused)), bitgrid grid) {
    int *labels, count = flood_labels(memory, &grid, &labels), largest = 0;
    regions all = regions_label(memory, &grid);
    assert_int_equal(all.count, count);
    int *sizes = ARENA_NEW(memory, int, count + 1);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            assert_int_equal(regions_at(&all, (point){x, y}) + 1, labels[y * grid.width + x]);
            sizes[labels[y * grid.width + x]] += bitgrid_get(&grid, x, y);
        }
    for (int i = 1; i <= count; i++) {
        assert_int_equal(all.sizes[i - 1], sizes[i]);
        largest = sizes[i] > sizes[largest] ? i : largest;
    }
    bitgrid kept = bitgrid_copy(memory, &grid), big = bitgrid_copy(memory, &grid);
    assert_int_equal(regions_keep_largest(memory, &kept), sizes[largest]);
    regions_drop_small(memory, &big, 3);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            int label = labels[y * grid.width + x];
            assert_int_equal(bitgrid_get(&kept, x, y), label && label == largest);
            assert_int_equal(bitgrid_get(&big, x, y), sizes[label] >= 3);
        }
}

static void check_joining(arena *memory, rng *random __attribute__((unused)), bitgrid grid) {
    bitgrid joined = bitgrid_copy(memory, &grid);
    regions_join(memory, &joined);
    assert_int_equal(count_regions(memory, &joined), bitgrid_count(&grid) > 0);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            assert_true(bitgrid_get(&joined, x, y) || !bitgrid_get(&grid, x, y));
}

static void check_blob(arena *memory, rng *random, bitgrid shape) {
    rect bounds = {2, 3, shape.width, shape.height};
    bitgrid grid = bitgrid_new(memory, bounds.w + 5, bounds.h + 5);
    walk_bias bias = {0};
    for (int way = 0; way < 4; way++)
        bias.lean[way] = rng_range(random, -1, 2) * 100;
    int cells = rng_range(random, 1, bounds.w * bounds.h + 5);
    point start = rect_centre(bounds);
    walk_blob(memory, &grid, random, bounds, start, cells, &bias);
    assert_true(bitgrid_get(&grid, start.x, start.y));
    assert_int_equal(count_regions(memory, &grid), 1);
    assert_int_equal(bitgrid_count(&grid), int_min(cells, bounds.w * bounds.h));
    bitgrid_fill(&grid, bounds, false);
    assert_int_equal(bitgrid_count(&grid), 0);
}

TEST(boxes_touch_only_their_cells) {
    for_many_grids(check_boxes);
}

TEST(runs_are_whole_and_cover_the_grid) {
    for_many_grids(check_runs);
}

TEST(the_automaton_follows_any_rule) {
    for_many_grids(check_automaton);
}

TEST(gaps_fill_by_their_neighbours) {
    for_many_grids(check_gap_filling);
}

TEST(regions_match_a_flood_fill) {
    for_many_grids(check_regions);
}

TEST(joining_leaves_one_region) {
    for_many_grids(check_joining);
}

TEST(a_blob_is_connected_and_of_its_size) {
    for_many_grids(check_blob);
}

TEST(noise_has_the_density_asked) {
    arena memory = {0};
    rng random = {2};
    bitgrid grid = bitgrid_new(&memory, 500, 200);
    for (int percent = 1; percent < 100; percent++) {
        bitgrid_randomize(&grid, &random, percent);
        assert_true(int_abs(bitgrid_count(&grid) - percent * 1000) < 800);
    }
    arena_free(&memory);
}

TEST(a_walk_leans_as_told) {
    rng random = {3};
    walk_bias bias = {.lean = {[NORTH] = -100, [EAST] = 100}};
    int steps[4] = {0};
    for (int i = 0; i < 4000; i++)
        steps[walk_choose(&random, &bias, NORTH)]++;
    assert_int_equal(steps[NORTH], 0);
    assert_in_range(steps[EAST], 1850, 2150);
    assert_in_range(steps[WEST], 880, 1120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_touch_only_their_cells),
        cmocka_unit_test(runs_are_whole_and_cover_the_grid),
        cmocka_unit_test(the_automaton_follows_any_rule),
        cmocka_unit_test(gaps_fill_by_their_neighbours),
        cmocka_unit_test(regions_match_a_flood_fill),
        cmocka_unit_test(joining_leaves_one_region),
        cmocka_unit_test(a_blob_is_connected_and_of_its_size),
        cmocka_unit_test(noise_has_the_density_asked),
        cmocka_unit_test(a_walk_leans_as_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
