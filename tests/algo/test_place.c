// Each way of placing rooms keeps its promises, with space to spare and without.
#include "tests/support/testing.h"

#include "algo/place.h"

enum { SCATTER, SEPARATE, SPACED, WALK, BSP, METHOD_COUNT };
enum { DISTANCE = 9, SLACK = 3 };

static placement place_by(int method, arena *memory, rng *random, const place_request *request) {
    switch (method) {
    case SCATTER: return place_scatter(memory, random, request);
    case SEPARATE: return place_separate(memory, random, request);
    case SPACED: return place_spaced(memory, random, request, DISTANCE);
    case WALK:
        return place_along_walk(memory, random, request, rect_centre(request->bounds), SLACK,
                                &(walk_bias){.lean = {[EAST] = 150}});
    default: return place_bsp(memory, random, request);
    }
}

static place_request some_request(arena *memory, rng *random, rect bounds, int count) {
    point *sizes = ARENA_RAW(memory, point, count);
    for (int i = 0; i < count; i++) {
        sizes[i].x = rng_range(random, 1, 11);
        sizes[i].y = rng_range(random, 1, 11);
    }
    return (place_request){bounds, sizes, count, rng_range(random, 0, 3)};
}

static void check_rooms(int method, const place_request *request, placement plan) {
    int placed = 0;
    for (int i = 0; i < request->count; i++) {
        rect room = plan.rooms[i];
        if (!room.w)
            continue;
        placed++;
        assert_true(rect_contains(request->bounds, (point){room.x, room.y}));
        assert_true(
            rect_contains(request->bounds, (point){room.x + room.w - 1, room.y + room.h - 1}));
        point size = request->sizes[i];
        bool shrinks = method == SPACED || method == BSP;
        assert_in_range(room.w, shrinks ? int_min(size.x, 2) : size.x, size.x);
        assert_in_range(room.h, shrinks ? int_min(size.y, 2) : size.y, size.y);
        for (const rect *other = plan.rooms; other < plan.rooms + i; other++) {
            assert_false(other->w && rect_overlaps(rect_grow(room, request->gap), *other));
            int apart = point_distance_squared(rect_centre(room), rect_centre(*other));
            assert_false(other->w && method == SPACED && apart < DISTANCE * DISTANCE);
        }
    }
    assert_int_equal(plan.placed, placed);
}

static void check_walk(const place_request *request, placement plan) {
    int apart = 0;
    for (const rect *room = plan.rooms; room < plan.rooms + request->count; room++) {
        bool near = !room->w;
        for (const rect *other = plan.rooms; other < room; other++)
            near |= other->w && rect_overlaps(rect_grow(*room, request->gap + SLACK + 1), *other);
        apart += !near;
    }
    assert_int_equal(apart, plan.placed > 0);
}

TEST(rooms_keep_their_sizes_bounds_and_gaps) {
    arena memory = {0};
    rng random = {1};
    for (int round = 0; round < 750; round++) {
        rect bounds = {3, -2, 0, 0};
        bounds.w = rng_range(&random, 0, 80);
        bounds.h = rng_range(&random, 0, 50);
        place_request request = some_request(&memory, &random, bounds, round % 31);
        placement plan = place_by(round % METHOD_COUNT, &memory, &random, &request);
        check_rooms(round % METHOD_COUNT, &request, plan);
        if (round % METHOD_COUNT == WALK)
            check_walk(&request, plan);
        arena_reset(&memory);
    }
    arena_free(&memory);
}

TEST(the_largest_map_takes_ten_thousand_rooms) {
    arena memory = {0};
    rng random = {2};
    place_request request = some_request(&memory, &random, (rect){1, 1, 2046, 2046}, 10000);
    for (int method = 0; method < METHOD_COUNT; method++)
        assert_int_equal(place_by(method, &memory, &random, &request).placed, request.count);
    arena_free(&memory);
}

TEST(a_pile_stays_together) {
    arena memory = {0};
    rng random = {3};
    place_request request = some_request(&memory, &random, (rect){0, 0, 400, 400}, 30);
    placement plan = place_separate(&memory, &random, &request);
    for (int i = 0; i < request.count; i++)
        assert_true(rect_contains((rect){150, 150, 100, 100}, rect_centre(plan.rooms[i])));
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_keep_their_sizes_bounds_and_gaps),
        cmocka_unit_test(the_largest_map_takes_ten_thousand_rooms),
        cmocka_unit_test(a_pile_stays_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
