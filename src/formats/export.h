// Every way out of a lair. A file's name picks its format. Planning checks the settings and says
// which files they come to, and then each is written to a sink.
//
//     export_settings settings = export_settings_default();
//     export_files files = {0};
//     if (export_plan(&memory, ports, lair, &settings, "keep.dd2vtt", &files, error))
//         VEC_EACH (const export_file, file, files)
//             export_write(ports, lair, file, (progress){0}, sink_for(file->name), error);
#ifndef FORMATS_EXPORT_H
#define FORMATS_EXPORT_H

#include "art/map/map.h"
#include "draw/codec_port.h"

typedef enum export_preset { PRESET_NONE, PRESET_ROLL20, PRESET_OWLBEAR } export_preset;
typedef enum export_paper { PAPER_LETTER, PAPER_A4 } export_paper;
typedef enum export_battle { BATTLE_FIGHTS, BATTLE_ALL, BATTLE_NONE } export_battle;
typedef enum foundry_version { FOUNDRY_12, FOUNDRY_13, FOUNDRY_14 } foundry_version;

/// `look` is the subject of map_look_settings, and the whole that of export_settings_table.
typedef struct export_settings {
    map_look look;
    int floor; ///< From 1; SETTING_AUTO for all.
    int px;    ///< Or SETTING_AUTO.
    int quality, preset, paper;
    int battle; ///< Or SETTING_AUTO.
    int lights, picture, foundry;
    /// In no table. Set it if the user named no style: a game night then paints its tabletops.
    int style_is_open;
} export_settings;

extern const settings_table export_settings_table;

export_settings export_settings_default(void);

typedef struct export_job export_job;

typedef enum export_trait {
    EXPORT_ONE_FLOOR = 1 << 0, ///< A file holds one floor.
    EXPORT_RASTER = 1 << 1,    ///< It is or holds a picture of the map, in pixels.
    EXPORT_WALLS = 1 << 2,     ///< For a tabletop: walls over a picture that players see.
    EXPORT_KEY = 1 << 3,       ///< It has no players' version.
} export_trait;

typedef struct export_format {
    const char *extension; ///< With its dot, in lower case.
    const char *label;     ///< "Universal VTT"
    const char *media_type;
    const char *keys; ///< The settings that it heeds, each between spaces.
    unsigned traits;
    bool (*write)(const export_job *job);
} export_format;

/// Ended by a NULL extension.
extern const export_format export_formats[];

/// By a name's extension, in any letter case. NULL, with a refusal that lists them, if unknown.
const export_format *export_format_of(const char *name, ucr_error *error);

/// Whether a setting of either table has a bearing on a format. Planning sets the others aside,
/// so a host must refuse, or not offer, a setting that none of the user's files heeds.
bool export_heeds(const export_format *format, const char *key);

/// Refuses what a format could not meet for any lair. Planning does this too.
bool export_check(const export_format *format, const export_settings *settings, ucr_error *error);

typedef struct export_file {
    const char *name;
    const char *about;  ///< A few words for a listing.
    const char *advice; ///< What the user should know about it; or NULL.
    const export_format *format;
    export_settings settings; ///< As decided for this file.
    bool px_may_shrink;       ///< The user left it open.
    const char *partner;      ///< The picture beside it that it names, without a folder; or NULL.
    const char *contents;     ///< For a file that planning has written already; or NULL.
    /// For each floor, a PNG that several files hold, once the first has made it; or NULL. Files
    /// that share it must not be written at the same time.
    text *shared_pictures;
} export_file;

typedef VEC(export_file) export_files;

/// Appends the files for one name: NAME-1.EXT, NAME-2.EXT... where a format holds one floor and
/// the lair several, and any picture that goes beside them. Refuses settings that it cannot meet.
bool export_plan(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                 const export_settings *settings, const char *name, export_files *files,
                 ucr_error *error);

/// Appends all that a game night needs, named without a folder, the page on loading it first.
bool export_plan_game_night(arena *memory, const ucr_ports *ports, const ucr_lair *lair,
                            const export_settings *settings, export_files *files, ucr_error *error);
bool export_game_night_heeds(const char *key);

/// Up to 40 of a-z, 0-9 and dashes, to name files by; "lair" for a name with no such letters.
const char *export_slug(arena *memory, const char *name);

/// Writes a file that was planned for this lair. After a failure, discard what the sink got.
bool export_write(const ucr_ports *ports, const ucr_lair *lair, const export_file *file,
                  progress watcher, sink out, ucr_error *error);

#endif
