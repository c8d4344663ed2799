// The -o files of `new` and `export`: their flags, the check before any work, and the writing.
#ifndef HOSTS_CLI_OUTPUT_H
#define HOSTS_CLI_OUTPUT_H

#include "hosts/cli/options.h"
#include "lair/model.h"

typedef struct output {
    char **paths;   ///< NULL-ended. A path that ends in a slash, or no list, is a game night.
    gboolean force; ///< --force: an existing .lair may be replaced.
    /// The files that are being read, which no export may replace; or NULL.
    const char *lair_source, *theme_source;
} output;

/// Adds the two tables of look and export settings to a command's flags. Call it before
/// options_parse, with at most one table already there.
void output_offer(options *call);

/// Refuses an unknown extension, a missing folder, a .lair in the way, and a flag that none of
/// the files could meet.
bool output_check(const output *wanted, const options *call, ucr_error *error);

/// Writes every file, each atomically, and lists them on standard output. It writes nothing
/// unless the settings suit this lair in all of them.
bool output_write(const output *wanted, const options *call, const ucr_lair *lair,
                  ucr_error *error);

#endif
