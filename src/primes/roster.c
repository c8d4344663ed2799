#include "primes/roster.h"

#include <stdlib.h>

#include "base/text.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void primes_roster_add(primes_roster *roster, const primes_sitting *sitting) {
    primes_sitting *copy = VEC_PUSH(&roster->memory, roster->sittings, *sitting);
    VEC_DETACH(&roster->memory, copy->progress.marks);
}

static int by_identity(const void *left, const void *right) {
    const primes_sitting *a = left, *b = right;
    return a->player != b->player ? COMPARE(a->player, b->player) : COMPARE(a->id, b->id);
}

static int by_newest_revision(const void *left, const void *right) {
    const primes_sitting *a = left, *b = right;
    int identity = by_identity(a, b);
    return identity ? identity : COMPARE(b->revision, a->revision);
}

static int by_history(const void *left, const void *right) {
    const primes_sitting *a = left, *b = right;
    bool by_order = a->player == b->player && a->order != b->order;
    return by_order ? COMPARE(a->order, b->order) : by_identity(a, b);
}

static int by_name(const void *left, const void *right) {
    const primes_player *a = left, *b = right;
    int order = primes_name_compare(a->name, b->name);
    return order ? order : COMPARE(a->id, b->id);
}

static void drop_old_revisions(primes_roster *roster) {
    primes_sitting *all = roster->sittings.items;
    qsort(all, (size_t)roster->sittings.count, sizeof *all, by_newest_revision);
    int kept = 1;
    for (int i = 1; i < roster->sittings.count; i++)
        if (by_identity(&all[kept - 1], &all[i]))
            all[kept++] = all[i];
    roster->sittings.count = kept;
}

static void add_up_players(primes_roster *roster) {
    arena *memory = &roster->memory;
    size_t count = (size_t)roster->sittings.count;
    primes_sitting *history = arena_copy(memory, roster->sittings.items, count, sizeof *history);
    qsort(history, count, sizeof *history, by_history);
    primes_player *player = NULL;
    for (const primes_sitting *sitting = history; sitting < history + count; sitting++) {
        if (!player || player->id != sitting->player)
            player = VEC_PUSH(memory, roster->players, (primes_player){.id = sitting->player});
        player->name = player->label = sitting->name;
        player->last_order = sitting->order;
        player->pace = sitting->pace;
        primes_progress_add(memory, &player->progress, &sitting->progress);
    }
}

void primes_roster_settle(primes_roster *roster) {
    roster->players.count = 0;
    if (!roster->sittings.count)
        return;
    drop_old_revisions(roster);
    add_up_players(roster);
    primes_player *players = roster->players.items;
    qsort(players, (size_t)roster->players.count, sizeof *players, by_name);
    for (int i = 1, namesakes = 1; i < roster->players.count; i++) {
        namesakes = primes_name_compare(players[i].name, players[i - 1].name) ? 1 : namesakes + 1;
        if (namesakes > 1)
            players[i].label = text_format(&roster->memory, "%s (%d)", players[i].name, namesakes);
    }
}

const primes_player *primes_roster_player(const primes_roster *roster, uint64_t id) {
    VEC_EACH (const primes_player, player, roster->players)
        if (player->id == id)
            return player;
    return NULL;
}

const primes_player *primes_roster_named(const primes_roster *roster, const char *name) {
    VEC_EACH (const primes_player, player, roster->players)
        if (!primes_name_compare(player->label, name))
            return player;
    return NULL;
}

const primes_sitting *primes_roster_sitting(const primes_roster *roster, uint64_t player,
                                            uint64_t id) {
    if (!roster->sittings.count)
        return NULL;
    primes_sitting wanted = {.id = id, .player = player};
    return bsearch(&wanted, roster->sittings.items, (size_t)roster->sittings.count, sizeof wanted,
                   by_identity);
}

void primes_roster_free(primes_roster *roster) {
    arena_free(&roster->memory);
    *roster = (primes_roster){0};
}
