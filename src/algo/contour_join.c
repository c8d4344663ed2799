// Idea: number the lines' ends through a hash table, list the ends at each point, and walk from
// line to line.
// Invariant: a line is `used` from when it enters a chain, so it is in exactly one.
// Cost: linear, as few ends meet at a point.
#include "algo/contour.h"

static int slot_of(const spot_table *table, spot at) {
    uint32_t bits[2];
    memcpy(bits, (float[]){at.x + 0.0f, at.y + 0.0f}, sizeof bits); // Adding 0 turns -0 into 0.
    uint32_t last = (uint32_t)table->capacity - 1;
    uint32_t slot = contour_hash((int)(bits[0] ^ bits[0] >> 13), (int)(bits[1] >> 1), bits[1]);
    for (slot &= last; table->slots[slot]; slot = (slot + 1) & last)
        if (spot_equal(table->spots.items[table->slots[slot] - 1], at))
            break;
    return (int)slot;
}

int spot_table_find(const spot_table *table, spot at) {
    return table->capacity ? table->slots[slot_of(table, at)] - 1 : -1;
}

int spot_table_add(arena *memory, spot_table *table, spot at) {
    if (table->spots.count * 2 >= table->capacity) {
        table->capacity = int_max(64, table->capacity * 4);
        table->slots = ARENA_NEW(memory, int, table->capacity);
        for (int i = 0; i < table->spots.count; i++)
            table->slots[slot_of(table, table->spots.items[i])] = i + 1;
    }
    int slot = slot_of(table, at);
    if (!table->slots[slot]) {
        VEC_PUSH(memory, table->spots, at);
        table->slots[slot] = table->spots.count;
    }
    return table->slots[slot] - 1;
}

/// End 2 * i is the start of line i, and 2 * i + 1 its finish.
typedef struct junctions {
    const contour *lines;
    contour_joining how;
    int *place;  ///< For each end, the number of its point.
    int *next;   ///< For each end, another at the same point, plus 1.
    int *first;  ///< For each point, an end there, plus 1.
    int *degree; ///< For each point, how many ends lie there.
    bool *used;
} junctions;

/// An end of an unused line that may be joined to `end`; -1 if there is none.
static int partner_of(const junctions *net, int end) {
    int place = net->place[end];
    if (net->how == JOIN_TO_FORKS && net->degree[place] != 2)
        return -1;
    for (int other = net->first[place] - 1; other >= 0; other = net->next[other] - 1)
        if (!net->used[other / 2] && net->lines[other / 2].tag == net->lines[end / 2].tag &&
            (net->how != JOIN_ONWARD || other % 2 != end % 2))
            return other;
    return -1;
}

/// Lists the ends by which each further line is entered, going on from `end`.
static void follow(junctions *net, int end, arena *scratch, int_vec *entered) {
    for (int other; (other = partner_of(net, end)) >= 0; end = other ^ 1) {
        net->used[other / 2] = true;
        VEC_PUSH(scratch, *entered, other);
    }
}

static contour chain_from(junctions *net, int line, arena *memory, arena *scratch, int_vec *ends) {
    net->used[line] = true;
    ends->count = 0;
    follow(net, 2 * line, scratch, ends);
    for (int i = 0, j = ends->count - 1; i <= j; i++, j--) {
        int early = ends->items[i] ^ 1, late = ends->items[j] ^ 1;
        ends->items[i] = late;
        ends->items[j] = early;
    }
    VEC_PUSH(scratch, *ends, 2 * line);
    follow(net, 2 * line + 1, scratch, ends);

    int total = 1;
    VEC_EACH (const int, end, *ends)
        total += net->lines[*end / 2].count - 1;
    contour chain = {ARENA_RAW(memory, spot, total), 0, net->lines[line].tag};
    VEC_EACH (const int, end, *ends) {
        contour part = net->lines[*end / 2];
        for (int i = chain.count > 0; i < part.count; i++)
            chain.points[chain.count++] = part.points[*end % 2 ? part.count - 1 - i : i];
    }
    contour_drop_straight(&chain);
    return chain;
}

contour_vec contour_join(arena *memory, const contour *lines, int count, contour_joining how) {
    arena scratch = {0};
    int *numbers = ARENA_NEW(&scratch, int, 8 * count);
    junctions net = {lines,
                     how,
                     numbers,
                     numbers + 2 * count,
                     numbers + 4 * count,
                     numbers + 6 * count,
                     ARENA_NEW(&scratch, bool, count)};
    spot_table table = {0};
    for (int end = 0; end < 2 * count; end++) {
        contour line = lines[end / 2];
        int place = spot_table_add(&scratch, &table, end % 2 ? contour_end(line) : line.points[0]);
        net.place[end] = place;
        net.next[end] = net.first[place];
        net.first[place] = end + 1;
        net.degree[place]++;
    }
    contour_vec joined = {0};
    int_vec ends = {0};
    for (int line = 0; line < count; line++) {
        if (net.used[line])
            continue;
        contour chain = chain_from(&net, line, memory, &scratch, &ends);
        VEC_PUSH(memory, joined, chain);
    }
    arena_free(&scratch);
    return joined;
}
