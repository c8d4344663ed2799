#include "apps/primes/removals.h"

#include <inttypes.h>

#include "base/rng.h"
#include "base/storage_port.h"

#define FOLDER "primes/removed"
#define FORMAT "undercroft-primes-removal"
enum { VERSION = 1, LAST_DAY = 10000000 };

static const char *file_of(arena *memory, uint64_t player) {
    return text_format(memory, FOLDER "/%" PRIx64 ".json", player);
}

static bool read_one(const ucr_ports *ports, arena *memory, const char *name,
                     primes_removal *removal) {
    ucr_error ignored;
    text file = {.memory = memory};
    bool found = false;
    if (!ports->storage->read(name, &file, &found, &ignored))
        return false;
    const value *root = ports->json->parse(memory, text_string(&file), file.length, &ignored);
    return root && value_read_format(root, FORMAT, VERSION, &ignored) &&
           value_read_int(root, "day", true, 0, LAST_DAY, &removal->day, &ignored) &&
           rng_parse_seed(value_as_string(value_get(root, "player"), ""), &removal->player,
                          &ignored) &&
           text_equal(name, file_of(memory, removal->player));
}

bool primes_removals_read(const ucr_ports *ports, arena *memory, primes_removals *all,
                          ucr_error *error) {
    storage_names names = {0};
    if (!ports->storage->list(FOLDER, memory, &names, error))
        return false;
    for (int i = 0; i < names.count; i++) {
        primes_removal removal = {0};
        if (read_one(ports, memory, names.items[i], &removal))
            VEC_PUSH(memory, *all, removal);
    }
    return true;
}

bool primes_removal_store(const ucr_ports *ports, primes_removal removal, ucr_error *error) {
    arena scratch = {0};
    text file = {.memory = &scratch};
    value *root = value_add(&scratch, NULL, NULL, VALUE_OBJECT);
    value_add_string(&scratch, root, "format", FORMAT);
    value_add_int(&scratch, root, "version", VERSION);
    value_add_string(&scratch, root, "player", text_format(&scratch, "%" PRIu64, removal.player));
    value_add_int(&scratch, root, "day", removal.day);
    ports->json->write(root, JSON_READABLE, &file);
    bool done =
        ports->storage->write(file_of(&scratch, removal.player), file.bytes, file.length, error);
    arena_free(&scratch);
    return done;
}

bool primes_removal_clear(const ucr_ports *ports, uint64_t player, ucr_error *error) {
    arena scratch = {0};
    bool done = ports->storage->remove(file_of(&scratch, player), error);
    arena_free(&scratch);
    return done;
}
