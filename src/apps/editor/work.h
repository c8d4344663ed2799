// The editor's jobs, which share no memory with the app. Each takes and gives a row of named parts,
// in which lairs are packed.
//
//     roll    a recipe, named by the seed                 the lair
//     replay  the same                                    the network, then each pass's lair
//     restock a recipe; a lair, named by the layers        the lair, with those re-rolled
//     open    a file, named by its name                   the lair, named by any tool that it is
//     from,
//                                                         then a part named by each notice
//     save    a lair                                      its file
//     draft   a heading; a lair                           both, ready for storage
//     export  settings, named by the file; the lair       each file, named by its path
#ifndef APPS_EDITOR_WORK_H
#define APPS_EDITOR_WORK_H

#include "apps/editor/snapshot.h"
#include "apps/host.h"
#include "formats/export.h"
#include "lair/theme.h"

typedef struct work_part {
    const char *name, *bytes;
    size_t length;
} work_part;

typedef struct work_row {
    const char *bytes;
    size_t length;
} work_row;

/// What "open" gives in place of a lair: this name, and the file again.
#define WORK_THEME "theme"

bool work_run(const app_job *job, text *out, ucr_error *error);

void work_add_part(text *out, work_part part);
void work_add_json(text *out, const ucr_ports *ports, const char *name, const value *root);
void work_add_lair(text *out, const char *name, const ucr_lair *lair);
void work_add_snapshot(text *out, const char *name, const snapshot *state);
/// Takes the next part off the front. The row must not be empty.
work_part work_take_part(work_row *row);

static inline ucr_lair *work_lair(work_part part) {
    return packing_read(part.bytes, part.length);
}

/// lair_reroll, with the routes brought up to date.
ucr_lair *work_reroll(const ucr_lair *lair, const ucr_theme *theme, int area, int layers,
                      uint64_t seed, ucr_error *error);

/// work_export.c. An empty name plans a game night.
bool work_plan_export(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                      const export_settings *settings, const char *name, export_files *files,
                      ucr_error *error);
bool work_export(const app_job *job, arena *scratch, work_row input, text *out, ucr_error *error);

/// replay.c
bool replay_work(const app_job *job, const ucr_theme *theme, const lair_settings *settings,
                 uint64_t seed, text *out, ucr_error *error);

#endif
