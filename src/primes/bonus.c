#include "primes/bonus.h"

enum {
    SECONDS = 40,
    PAIRS_SECONDS = 60,
    HERO_SPEED = 70,
    DART_SPEED = 330,
    TOUCH_RADIUS = PRIMES_CRITTER_RADIUS * 5 / 4,
    MEETING = PRIMES_CRITTER_RADIUS + PRIMES_HERO_RADIUS - 100,
    FISH_SIGHT = 2600,
    FISH_PATIENCE = 7 * PRIMES_TICKS_PER_SECOND,
    BUBBLE_LIFE = 12 * PRIMES_TICKS_PER_SECOND,
    MONSTERS = 5,
    FISHES = 8,
    PRIZE = 100,
    FINE = 50,
    HARDEST_STAGE = 7,
    MOST_ROWS = 12,
    BUBBLE_INTERVAL = PRIMES_TICKS_PER_SECOND / 4,
    CHASER_INTERVAL = PRIMES_TICKS_PER_SECOND * 3 / 4,
};

static const int tile_counts[] = {12, 16, 18, 20, 15, 24, 28, 30, 36, 32, 40, 42, 48};

primes_bonus_kind primes_bonus_after(int stage) {
    return (primes_bonus_kind)(stage % PRIMES_BONUS_KINDS);
}

static void settle(primes_bonus *bonus, primes_bonus_event event) {
    bonus->right += event.points > 0;
    bonus->wrong += event.points < 0;
    bonus->score = int_max(0, bonus->score + event.points);
    if (bonus->event_count < COUNT_OF(bonus->events))
        bonus->events[bonus->event_count++] = event;
}

/// Takes a critter out of play: a prize if it was of the wanted sort, or else a fine.
static void take(primes_bonus *bonus, primes_critter *critter, bool wants_prime) {
    bool right = primes_is_prime(critter->number) == wants_prime;
    settle(bonus, (primes_bonus_event){critter->number, 0, right ? PRIZE : -FINE, critter->at});
    *critter = (primes_critter){0};
}

static int distance(point a, point b) {
    return int_sqrt(point_distance_squared(a, b));
}

/// A step of at most `length` from one point to another.
static point step_towards(point from, point to, int length) {
    int far = int_max(distance(from, to), length);
    return (point){(to.x - from.x) * length / far, (to.y - from.y) * length / far};
}

static point plus(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}

static point inside(const primes_bonus *bonus, point at, int margin) {
    return (point){int_clamp(at.x, margin, bonus->size.x - margin),
                   int_clamp(at.y, margin, bonus->size.y - margin)};
}

static int draw_number(primes_bonus *bonus) {
    bool prime = rng_percent(&bonus->random, bonus->kind == PRIMES_BUBBLES ? 50 : 35);
    int number;
    do
        number = rng_range(&bonus->random, 2, bonus->largest_number);
    while (primes_is_prime(number) != prime);
    return number;
}

static bool is_crowded(const primes_bonus *bonus, point at) {
    for (const primes_critter *other = bonus->critters; other < bonus->critters + PRIMES_CRITTERS;
         other++)
        if (other->number && distance(other->at, at) < PRIMES_CRITTER_RADIUS * 5 / 2)
            return true;
    return bonus->kind != PRIMES_BUBBLES && distance(bonus->hero, at) < 5 * PRIMES_CRITTER_RADIUS;
}

static void try_spawn(primes_bonus *bonus, primes_critter *critter) {
    rng *random = &bonus->random;
    int edge = PRIMES_CRITTER_RADIUS;
    point at, speed;
    at.x = rng_range(random, edge, bonus->size.x - edge);
    at.y = rng_range(random, edge, bonus->size.y - edge);
    speed.x = rng_range(random, -bonus->speed, bonus->speed);
    speed.y = rng_range(random, -bonus->speed, bonus->speed);
    bool far_side = rng_percent(random, 50);
    bool from_top_or_bottom = bonus->kind == PRIMES_SHOOTER && rng_percent(random, 50);
    if (from_top_or_bottom)
        at.y = far_side ? bonus->size.y + edge : -edge;
    else if (bonus->kind != PRIMES_BUBBLES)
        at.x = far_side ? bonus->size.x + edge : -edge;
    if (bonus->kind == PRIMES_FISH)
        speed = (point){(far_side ? -1 : 1) * (bonus->speed + int_abs(speed.x) / 2), 0};
    if (!is_crowded(bonus, at))
        *critter = (primes_critter){.number = draw_number(bonus), .at = at, .speed = speed};
}

static void spawn(primes_bonus *bonus) {
    int most = bonus->kind == PRIMES_SHOOTER ? MONSTERS
               : bonus->kind == PRIMES_FISH  ? FISHES
                                             : PRIMES_CRITTERS;
    for (int i = 0; i < most; i++)
        if (!bonus->critters[i].number) {
            try_spawn(bonus, &bonus->critters[i]);
            return;
        }
}

static void deal_tiles(primes_bonus *bonus) {
    bonus->tiles = tile_counts[bonus->round++ % COUNT_OF(tile_counts)];
    bonus->rows = 1;
    bonus->found_count = 0;
}

void primes_bonus_start(primes_bonus *bonus, uint64_t seed, int stage, primes_pace pace,
                        bool upright) {
    static const int speeds[PRIMES_PACES] = {10, 12, 16, 21};
    primes_bonus_kind kind = primes_bonus_after(stage);
    int ticks = (kind == PRIMES_PAIRS ? PAIRS_SECONDS : SECONDS) * PRIMES_TICKS_PER_SECOND;
    point size = upright ? (point){PRIMES_POND_SHORT, PRIMES_POND_LONG}
                         : (point){PRIMES_POND_LONG, PRIMES_POND_SHORT};
    *bonus = (primes_bonus){.kind = kind,
                            .random = rng_stream(seed, "bonus", stage, 0),
                            .size = size,
                            .largest_number = 30 + 10 * int_min(stage, HARDEST_STAGE),
                            .speed = speeds[pace] + int_min(stage, HARDEST_STAGE),
                            .ticks_left = ticks,
                            .ticks_in_all = ticks,
                            .hero = {size.x / 2, size.y / 2},
                            .heading = {1, 0}};
    if (kind == PRIMES_PAIRS) {
        bonus->round = rng_below(&bonus->random, 3) + (stage < PRIMES_BONUS_KINDS ? 0 : 5);
        deal_tiles(bonus);
    }
    for (int i = 0; i < PRIMES_CRITTERS && kind == PRIMES_BUBBLES; i++)
        spawn(bonus);
}

static point transposed(point at) {
    return (point){at.y, at.x};
}

bool primes_bonus_orient(primes_bonus *bonus, bool upright) {
    if (upright == (bonus->size.x < bonus->size.y))
        return false;
    bonus->size = transposed(bonus->size);
    bonus->hero = transposed(bonus->hero);
    bonus->seeking = false;
    for (primes_critter *each = bonus->critters; each < bonus->critters + PRIMES_CRITTERS; each++) {
        each->at = transposed(each->at);
        each->dart = transposed(each->dart);
    }
    return true;
}

static void move_hero(primes_bonus *bonus) {
    point aim = {bonus->steer.x * 1000, bonus->steer.y * 1000};
    bonus->seeking &= !aim.x && !aim.y;
    point step = step_towards(bonus->hero, bonus->seeking ? bonus->goal : plus(bonus->hero, aim),
                              HERO_SPEED);
    bonus->hero = inside(bonus, plus(bonus->hero, step), PRIMES_HERO_RADIUS);
    if (step.x)
        bonus->heading = step;
}

/// Critters shoulder each other aside, so that no number hides another.
static void keep_apart(primes_bonus *bonus, primes_critter *critter) {
    for (const primes_critter *other = bonus->critters; other < bonus->critters + PRIMES_CRITTERS;
         other++)
        if (other != critter && other->number &&
            distance(other->at, critter->at) < 2 * PRIMES_CRITTER_RADIUS)
            critter->at = plus(critter->at, step_towards(other->at, critter->at, 2 * bonus->speed));
}

int primes_critter_presence(const primes_bonus *bonus, int index) {
    // Composite bubbles are left alone, so they must make room in the end.
    int age = bonus->critters[index].age, life = BUBBLE_LIFE / 2 + index * BUBBLE_LIFE / 20;
    return bonus->kind == PRIMES_BUBBLES ? int_min(age, life - age) : age;
}

static void move_bubble(primes_bonus *bonus, primes_critter *bubble) {
    point wanted = plus(bubble->at, bubble->speed);
    bubble->at = inside(bonus, wanted, PRIMES_CRITTER_RADIUS);
    bubble->speed.x *= wanted.x == bubble->at.x ? 1 : -1;
    bubble->speed.y *= wanted.y == bubble->at.y ? 1 : -1;
    if (primes_critter_presence(bonus, (int)(bubble - bonus->critters)) <= 0)
        *bubble = (primes_critter){0};
}

static void move_monster(primes_bonus *bonus, primes_critter *monster) {
    monster->speed = step_towards(monster->at, bonus->hero, bonus->speed);
    monster->at = plus(monster->at, monster->speed);
    if (monster->targeted)
        monster->dart = plus(monster->dart, step_towards(monster->dart, monster->at, DART_SPEED));
    if (monster->targeted && distance(monster->dart, monster->at) < PRIMES_CRITTER_RADIUS)
        take(bonus, monster, false);
    else if (distance(monster->at, bonus->hero) < MEETING)
        take(bonus, monster, true);
}

static void move_fish(primes_bonus *bonus, primes_critter *fish) {
    int far = distance(fish->at, bonus->hero), gone = 2 * PRIMES_CRITTER_RADIUS;
    fish->at = plus(fish->at, fish->speed);
    if (primes_is_prime(fish->number) && far < FISH_SIGHT && fish->age < FISH_PATIENCE)
        fish->at = plus(fish->at, step_towards(fish->at, bonus->hero, bonus->speed * 2 / 3));
    fish->at.y = inside(bonus, fish->at, PRIMES_CRITTER_RADIUS).y;
    if (far < MEETING)
        take(bonus, fish, false);
    else if (fish->at.x < -gone || fish->at.x > bonus->size.x + gone)
        *fish = (primes_critter){0};
}

void primes_bonus_tick(primes_bonus *bonus) {
    if (!bonus->ticks_left)
        return;
    bonus->ticks_left--;
    if (bonus->kind == PRIMES_PAIRS) {
        if (bonus->rest && --bonus->rest == 0)
            deal_tiles(bonus);
        return;
    }
    move_hero(bonus);
    if (bonus->ticks_left % (bonus->kind == PRIMES_BUBBLES ? BUBBLE_INTERVAL : CHASER_INTERVAL) ==
        BUBBLE_INTERVAL - 1)
        spawn(bonus);
    for (primes_critter *each = bonus->critters; each < bonus->critters + PRIMES_CRITTERS; each++) {
        if (!each->number)
            continue;
        each->age++;
        keep_apart(bonus, each);
        if (bonus->kind == PRIMES_BUBBLES)
            move_bubble(bonus, each);
        else if (bonus->kind == PRIMES_SHOOTER)
            move_monster(bonus, each);
        else
            move_fish(bonus, each);
    }
}

/// The index of the nearest critter within reach, or -1. `free_only` passes over those that are
/// out of sight or already shot at.
static int nearest(const primes_bonus *bonus, point to, int reach, bool free_only) {
    int found = -1;
    for (int i = 0; i < PRIMES_CRITTERS && bonus->kind != PRIMES_FISH; i++) {
        const primes_critter *each = &bonus->critters[i];
        bool is_free = !each->targeted && point_equal(each->at, inside(bonus, each->at, 0));
        if (each->number && (is_free || !free_only) && distance(each->at, to) < reach) {
            reach = distance(each->at, to);
            found = i;
        }
    }
    return found;
}

int primes_bonus_target(const primes_bonus *bonus) {
    return nearest(bonus, bonus->hero, bonus->kind == PRIMES_BUBBLES ? MEETING : PRIMES_POND_LONG,
                   true);
}

static void strike(primes_bonus *bonus, int index) {
    primes_critter *critter = &bonus->critters[index];
    if (bonus->kind == PRIMES_BUBBLES) {
        take(bonus, critter, true);
        return;
    }
    critter->targeted = true;
    critter->dart = bonus->hero;
}

int primes_pair_count(int number) {
    int count = 0;
    for (int side = 1; side * side <= number; side++)
        count += number % side == 0;
    return count;
}

static void build_rectangle(primes_bonus *bonus) {
    primes_bonus_event event = {bonus->tiles, bonus->rows, -FINE, bonus->hero};
    if (bonus->tiles % bonus->rows == 0) {
        int side = int_min(bonus->rows, bonus->tiles / bonus->rows);
        event.points = PRIZE;
        for (int i = 0; i < bonus->found_count; i++)
            event.points *= bonus->found[i] != side;
        if (event.points)
            bonus->found[bonus->found_count++] = side;
    }
    if (bonus->found_count == primes_pair_count(bonus->tiles))
        bonus->rest = PRIMES_TICKS_PER_SECOND * 3 / 2;
    settle(bonus, event);
}

void primes_bonus_act(primes_bonus *bonus) {
    if (!bonus->ticks_left || bonus->rest)
        return;
    int target = primes_bonus_target(bonus);
    if (bonus->kind == PRIMES_PAIRS)
        build_rectangle(bonus);
    else if (target >= 0)
        strike(bonus, target);
}

void primes_bonus_lead(primes_bonus *bonus, point to) {
    bonus->seeking = true;
    bonus->goal = inside(bonus, to, 0);
}

void primes_bonus_touch(primes_bonus *bonus, point at) {
    if (!bonus->ticks_left || bonus->kind == PRIMES_PAIRS)
        return;
    int touched = nearest(bonus, inside(bonus, at, 0), TOUCH_RADIUS, false);
    bonus->seeking = false;
    if (touched < 0)
        primes_bonus_lead(bonus, at);
    else if (!bonus->critters[touched].targeted)
        strike(bonus, touched);
}

void primes_bonus_change_rows(primes_bonus *bonus, int by) {
    if (bonus->ticks_left && bonus->kind == PRIMES_PAIRS && !bonus->rest)
        bonus->rows = int_clamp(bonus->rows + by, 1, int_min(bonus->tiles, MOST_ROWS));
}
