#include "formats/import.h"

#include "formats/import_sketch.h"
#include "formats/lair_file.h"

static const struct importer {
    const char *source, *keys[2];
    bool (*read)(const value *root, sketch *map, ucr_error *error);
} importers[] = {
    {"Watabou", {"rects", "doors"}, sketch_read_watabou},
    {"donjon", {"cells", "cell_bit"}, sketch_read_donjon},
};

static ucr_lair *run_importer(const struct importer *importer, const value *root, arena *memory,
                              import_report *report, ucr_error *error) {
    arena scratch = {0};
    sketch map = {
        .lair = lair_new(), .scratch = &scratch, .report = report, .report_memory = memory};
    map.lair->theme = "classic";
    report->source = importer->source;
    if (importer->read(root, &map, error) && sketch_mend(&map, error)) {
        sketch_build(&map);
    } else {
        error_locate(error, "as a %s dungeon", importer->source);
        lair_free(map.lair);
        map.lair = NULL;
    }
    arena_free(&scratch);
    return map.lair;
}

ucr_lair *import_lair(const value *root, arena *memory, import_report *report, ucr_error *error) {
    *report = (import_report){0};
    if (value_get(root, "format"))
        return lair_file_adopt(root, error);
    for (int i = 0; i < COUNT_OF(importers); i++)
        if (value_get(root, importers[i].keys[0]) && value_get(root, importers[i].keys[1]))
            return run_importer(&importers[i], root, memory, report, error);
    error_set(error, UCR_FAILED,
              "this is not a lair file, nor the JSON export of a Watabou One Page Dungeon or of a "
              "donjon dungeon");
    return NULL;
}

ucr_lair *import_read(const ucr_ports *ports, const char *bytes, size_t length, arena *memory,
                      import_report *report, ucr_error *error) {
    *report = (import_report){0};
    if (lair_file_is_as_written(bytes, length))
        return lair_file_read(ports, bytes, length, error);
    arena scratch = {0};
    const value *root = ports->json->parse(&scratch, bytes, length, error);
    ucr_lair *lair = root ? import_lair(root, memory, report, error) : NULL;
    arena_free(&scratch);
    return lair;
}
