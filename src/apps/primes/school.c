#include "apps/primes/school.h"

#include <inttypes.h>

#include "base/storage_port.h"
#include "formats/primes_profile.h"
#include "formats/primes_report.h"
#include "primes/course.h"

#define FOLDER "primes/players"

static const char *file_of(arena *memory, const primes_sitting *sitting) {
    return text_format(memory, FOLDER "/%" PRIx64 "-%" PRIx64 ".json", sitting->player,
                       sitting->id);
}

void primes_school_free(primes_school *school) {
    primes_roster_free(&school->roster);
    primes_roster_free(&school->removed);
    arena_free(&school->memory);
}

static const primes_removal *removal_of(const primes_school *school, uint64_t player) {
    VEC_EACH (const primes_removal, removal, school->removals)
        if (removal->player == player)
            return removal;
    return NULL;
}

int primes_school_days_left(const primes_school *school, uint64_t player) {
    return removal_of(school, player)->day + PRIMES_DAYS_TO_PUT_BACK - school->today;
}

/// Moves removed players' sittings out of the roster, and erases those whose time has run out.
static bool set_removed_aside(primes_school *school, arena *scratch, ucr_error *error) {
    primes_roster_free(&school->removed);
    school->removals = (primes_removals){0};
    bool done =
        primes_removals_read(school->ports, &school->removed.memory, &school->removals, error);
    int kept = 0;
    VEC_EACH (const primes_sitting, sitting, school->roster.sittings) {
        if (!removal_of(school, sitting->player))
            school->roster.sittings.items[kept++] = *sitting;
        else if (primes_school_days_left(school, sitting->player) >= 0)
            primes_roster_add(&school->removed, sitting);
        else
            done = done && school->ports->storage->remove(file_of(scratch, sitting), error);
    }
    school->roster.sittings.count = kept;
    primes_roster_settle(&school->removed);
    VEC_EACH (const primes_removal, removal, school->removals)
        if (done && primes_school_days_left(school, removal->player) < 0)
            done = primes_removal_clear(school->ports, removal->player, error);
    return done;
}

bool primes_school_load(primes_school *school, ucr_error *error) {
    const struct storage_port *storage = school->ports->storage;
    arena scratch = {0};
    storage_names names = {0};
    bool listed = storage->list(FOLDER, &scratch, &names, error);
    primes_roster_free(&school->roster);
    school->damage = (ucr_error){0};
    for (int i = 0; listed && i < names.count; i++) {
        arena_mark mark = arena_save(&scratch);
        text file = {.memory = &scratch};
        bool found = false;
        if (!storage->read(names.items[i], &file, &found, &school->damage) ||
            (found && !primes_profile_read(school->ports, text_string(&file), file.length,
                                           &school->roster, &school->damage)))
            error_locate(&school->damage, "%s was left out", names.items[i]);
        arena_release(&scratch, mark);
    }
    bool done = listed && set_removed_aside(school, &scratch, error);
    primes_roster_settle(&school->roster);
    arena_free(&scratch);
    return done;
}

static bool store(const primes_school *school, const primes_sitting *sitting, ucr_error *error) {
    arena scratch = {0};
    text file = {.memory = &scratch};
    primes_profile_write(school->ports, sitting, 1, &file);
    bool done =
        school->ports->storage->write(file_of(&scratch, sitting), file.bytes, file.length, error);
    arena_free(&scratch);
    return done;
}

bool primes_school_save(primes_school *school, ucr_error *error) {
    if (!*school->sitting.name)
        return true;
    school->sitting.revision++;
    return store(school, &school->sitting, error);
}

bool primes_school_seat(primes_school *school, const char *name, ucr_error *error) {
    primes_sitting sitting = {.pace = PRIMES_NORMAL};
    const primes_player *known = name ? primes_roster_named(&school->roster, name) : NULL;
    if (name && !primes_name_read(known ? known->name : name, sitting.name, error))
        return false;
    if (name && !known)
        known = primes_roster_named(&school->roster, sitting.name);
    rng ids = rng_stream(school->entropy++, sitting.name, school->roster.sittings.count, 0);
    sitting.id = rng_next(&ids);
    sitting.player = known ? known->id : rng_next(&ids);
    arena_reset(&school->memory);
    school->total = (primes_progress){0};
    if (known) {
        sitting.order = primes_tally_add(known->last_order, 1);
        sitting.pace = known->pace;
        primes_progress_add(&school->memory, &school->total, &known->progress);
    }
    school->sitting = sitting;
    return known || primes_school_save(school, error);
}

bool primes_school_import(primes_school *school, const char *bytes, size_t length, int *players,
                          ucr_error *error) {
    primes_roster given = {0};
    bool done = primes_profile_read(school->ports, bytes, length, &given, error);
    primes_roster_settle(&given);
    VEC_EACH (const primes_player, player, given.players)
        done = done && primes_removal_clear(school->ports, player->id, error);
    done = done && primes_school_load(school, error);
    *players = given.players.count;
    VEC_EACH (const primes_sitting, sitting, given.sittings) {
        const primes_sitting *own =
            primes_roster_sitting(&school->roster, sitting->player, sitting->id);
        if (done && (!own || own->revision < sitting->revision))
            done = store(school, sitting, error);
    }
    primes_roster_free(&given);
    return done && primes_school_load(school, error);
}

void primes_school_export(const primes_school *school, const primes_player *player, text *out) {
    const primes_sitting *first = NULL;
    int count = 0;
    // A settled roster keeps each player's sittings together.
    VEC_EACH (const primes_sitting, sitting, school->roster.sittings)
        if ((!player || sitting->player == player->id) && !count++)
            first = sitting;
    primes_profile_write(school->ports, first, count, out);
}

bool primes_school_remove(primes_school *school, uint64_t player, ucr_error *error) {
    return (school->sitting.player != player || primes_school_seat(school, NULL, error)) &&
           primes_removal_store(school->ports, (primes_removal){player, school->today}, error) &&
           primes_school_load(school, error);
}

bool primes_school_put_back(primes_school *school, uint64_t player, ucr_error *error) {
    return primes_removal_clear(school->ports, player, error) && primes_school_load(school, error);
}

bool primes_school_report(const primes_school *school, const char *path, text *out,
                          ucr_error *error) {
    static const char *const extensions[] = {".csv", ".html", ".htm", NULL};
    const char *extension = strrchr(path, '.');
    int form = extension ? text_find_word(extensions, extension) : -1;
    if (form < 0)
        return error_refuse(error, "a report's name ends in .html or .csv, unlike \"%s\"", path);
    (form ? primes_report_html : primes_report_csv)(&school->roster, out);
    return true;
}
