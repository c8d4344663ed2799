// Reads into a lair on the side, which is handed over only once all of it has been checked.
#include "base/rng.h"
#include "base/sort.h"
#include "formats/lair_fields.h"
#include "formats/lair_file.h"
#include "formats/lair_pieces.h"
#include "lair/faults.h"
#include "lair/renumber.h"

enum { USUAL_CEILING = 10 };

typedef struct reader {
    ucr_lair *lair;
    arena scratch;
    ucr_error *error;
    note_vec *notes; ///< Where read_note puts what it reads.
} reader;

typedef bool record_reader(reader *state, const value *object);

static bool read_list(reader *state, const value *parent, const char *key, bool required,
                      record_reader *read) {
    const value *list = NULL;
    if (!value_read_group(parent, key, required, VALUE_ARRAY, &list, state->error))
        return false;
    int position = 1;
    VALUE_EACH (item, list) {
        if (!read(state, item)) {
            error_locate(state->error, "\"%s\", entry %d", key, position);
            return false;
        }
        position++;
    }
    return true;
}

static bool read_point(const value *list, int length, point *at) {
    *at = (point){value_as_int(value_at(list, 0), -1), value_as_int(value_at(list, 1), -1)};
    return value_is(list, VALUE_ARRAY) && list->count == length &&
           rect_contains((rect){0, 0, LAIR_MAX_SIDE, LAIR_MAX_SIDE}, *at);
}

// Puts records in order of their keys, in place.
static void reorder(arena *scratch, void *records, int count, size_t size, const int32_t *keys) {
    const int *order = sort_order(scratch, keys, count);
    const char *old = arena_copy(scratch, records, (size_t)count, size);
    for (int i = 0; i < count; i++)
        memcpy((char *)records + (size_t)i * size, old + (size_t)order[i] * size, size);
}

static bool read_run(reader *state, const value *triple, run_vec *runs) {
    point start;
    int length = value_as_int(value_at(triple, 2), 0);
    if (!read_point(triple, 3, &start) || length < 1 || length > LAIR_MAX_SIDE)
        return error_fail(state->error, "each of \"cells\" must be [x, y, length] on the map");
    VEC_PUSH(&state->lair->memory, *runs, (cell_run){start.x, start.y, length});
    return true;
}

static bool read_runs(reader *state, const value *object, run_vec *runs) {
    const value *list = NULL;
    if (!value_read_group(object, "cells", true, VALUE_ARRAY, &list, state->error))
        return false;
    VALUE_EACH (triple, list)
        if (!read_run(state, triple, runs))
            return false;
    if (!runs->count)
        return error_fail(state->error, "\"cells\" is empty");
    int32_t *keys = ARENA_RAW(&state->scratch, int32_t, runs->count);
    for (int i = 0; i < runs->count; i++)
        keys[i] = runs->items[i].y * LAIR_MAX_SIDE + runs->items[i].x;
    reorder(&state->scratch, runs->items, runs->count, sizeof(cell_run), keys);
    arena_reset(&state->scratch);
    return true;
}

static bool read_note(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    lair_note *note = VEC_PUSH(memory, *state->notes, (lair_note){.topic = "", .text = ""});
    return fields_read(note_fields, object, memory, note, &note->extra, state->error);
}

static bool read_floor(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    if (state->lair->floors.count == LAIR_MAX_FLOORS)
        return error_fail(state->error, "a lair has at most %d floors", LAIR_MAX_FLOORS);
    lair_floor *floor = VEC_PUSH(memory, state->lair->floors, (lair_floor){.name = ""});
    return fields_read(floor_fields, object, memory, floor, &floor->extra, state->error);
}

static bool read_area(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    lair_area *area =
        VEC_PUSH(memory, state->lair->areas, (lair_area){.name = "", .ceiling = USUAL_CEILING});
    int role = ROLE_EMPTY;
    state->notes = &area->notes;
    if (!fields_read(area_fields, object, memory, area, &area->extra, state->error))
        return false;
    if (area->kind == AREA_ROOM &&
        !value_read_word(object, "role", false, area_role_names, &role, state->error))
        return false;
    area->role = (area_role)role;
    if (area->kind == AREA_ROOM && !value_get(object, "number"))
        area->number = area->id;
    return read_runs(state, object, &area->cells) &&
           read_list(state, object, "notes", false, read_note);
}

static bool read_edges(reader *state, const value *object, lair_link *link) {
    VALUE_EACH (triple, value_get(object, "edges")) {
        point at;
        const char *side = value_as_string(value_at(triple, 2), "");
        bool south = text_same_word(side, "s");
        if (!read_point(triple, 3, &at) || (!south && !text_same_word(side, "e")))
            return error_fail(state->error, "each of \"edges\" must be [x, y, \"e\" or \"s\"]");
        VEC_PUSH(&state->lair->memory, link->edges, (cell_edge){at.x, at.y, south});
    }
    return link->edges.count || error_fail(state->error, "\"edges\" is missing or empty");
}

static bool read_link(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    lair_link *link = VEC_PUSH(memory, state->lair->links, (lair_link){0});
    if (!fields_read(link_fields, object, memory, link, &link->extra, state->error))
        return false;
    if (!link_is_vertical(link))
        return read_edges(state, object, link);
    return read_point(value_get(object, "at"), 2, &link->at) ||
           error_fail(state->error, "\"at\" must be [x, y] on the map");
}

static bool read_thing(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    lair_thing *thing =
        VEC_PUSH(memory, state->lair->things, (lair_thing){.name = "", .facing = SOUTH});
    return fields_read(thing_fields, object, memory, thing, &thing->extra, state->error);
}

static bool read_terrain(reader *state, const value *object) {
    arena *memory = &state->lair->memory;
    lair_terrain *terrain = VEC_PUSH(memory, state->lair->terrain, (lair_terrain){0});
    return fields_read(terrain_fields, object, memory, terrain, &terrain->extra, state->error) &&
           read_runs(state, object, &terrain->cells);
}

static bool read_route(reader *state, const value *object) {
    static const char *const labels[] = {"dangerous", "safe", NULL};
    arena *memory = &state->lair->memory;
    lair_route *route = VEC_PUSH(memory, state->lair->routes, (lair_route){0});
    int label = 0;
    if (!fields_read(route_fields, object, memory, route, &route->extra, state->error) ||
        !value_read_word(object, "label", true, labels, &label, state->error))
        return false;
    route->safe = label;
    VALUE_EACH (area, value_get(object, "areas"))
        VEC_PUSH(memory, route->areas, value_as_int(area, 0));
    return route->areas.count || error_fail(state->error, "\"areas\" is missing or empty");
}

// Each kind of record starts with its id.
static bool sort_by_id(reader *state, void *records, int count, size_t size, const char *kind) {
    int32_t *ids = ARENA_RAW(&state->scratch, int32_t, count);
    for (int i = 0; i < count; i++)
        memcpy(&ids[i], (char *)records + (size_t)i * size, sizeof *ids);
    reorder(&state->scratch, records, count, size, ids);
    for (int i = 0; i < count; i++) {
        memcpy(&ids[i], (char *)records + (size_t)i * size, sizeof *ids);
        if (i && ids[i] == ids[i - 1])
            return error_fail(state->error, "two %s have the id %d", kind, ids[i]);
    }
    arena_reset(&state->scratch);
    return true;
}

// The file marks its main entrance by position, and the model by the lowest id.
static void keep_main_entrance_first(ucr_lair *lair) {
    lair_link *first = NULL;
    VEC_EACH (lair_link, link, lair->links) {
        if (link->from)
            continue;
        first = first ? first : link;
        int id = link->id;
        link->id = int_max(id, first->id);
        first->id = int_min(id, first->id);
    }
}

static bool read_heading(reader *state, const value *root) {
    ucr_lair *lair = state->lair;
    ucr_error *error = state->error;
    const char *seed = "0";
    const value *settings = NULL, *theme = NULL;
    if (!value_read_format(root, LAIR_FILE_FORMAT, LAIR_FILE_VERSION, error) ||
        !fields_read(lair_fields, root, &lair->memory, lair, &lair->extra, error) ||
        !value_read_string(root, "seed", false, &seed, error) ||
        !rng_parse_seed(seed, &lair->seed, error) ||
        !value_read_group(root, "settings", false, VALUE_OBJECT, &settings, error) ||
        !value_read_group(root, "theme-data", false, VALUE_OBJECT, &theme, error))
        return false;
    lair->settings = settings ? value_add_copy(&lair->memory, NULL, NULL, settings) : NULL;
    lair->theme_data = theme ? value_add_copy(&lair->memory, NULL, NULL, theme) : NULL;
    state->notes = &lair->notes;
    return value_read_int(settings, "level", false, 1, 20, &lair->level, error) &&
           value_read_int(settings, "party", false, 1, 8, &lair->party, error) &&
           read_list(state, root, "notes", false, read_note);
}

static bool read_lair(reader *state, const value *root) {
    ucr_lair *lair = state->lair;
    if (!read_heading(state, root) || !read_list(state, root, "floors", true, read_floor) ||
        !read_list(state, root, "areas", true, read_area) ||
        !read_list(state, root, "links", true, read_link) ||
        !read_list(state, root, "things", true, read_thing) ||
        !read_list(state, root, "terrain", false, read_terrain) ||
        !read_list(state, root, "routes", false, read_route))
        return false;
    keep_main_entrance_first(lair);
    return sort_by_id(state, lair->areas.items, lair->areas.count, sizeof(lair_area), "areas") &&
           sort_by_id(state, lair->links.items, lair->links.count, sizeof(lair_link), "links") &&
           sort_by_id(state, lair->things.items, lair->things.count, sizeof(lair_thing),
                      "things") &&
           lair_is_well_formed(lair, &state->scratch, state->error);
}

static ucr_lair *finish(reader *state, bool done) {
    arena_free(&state->scratch);
    if (done) {
        lair_leave_room_for_ids(state->lair);
        return state->lair;
    }
    state->error->status = UCR_FAILED;
    lair_free(state->lair);
    return NULL;
}

ucr_lair *lair_file_adopt(const value *root, ucr_error *error) {
    reader state = {.lair = lair_new(), .error = error};
    return finish(&state, read_lair(&state, root));
}

// A large map is nearly all runs of cells, whose tree takes fifteen times the memory of their text.
// So where areas have a line each, they are parsed one by one. NULL if that meets any fault.
static ucr_lair *read_in_pieces(const ucr_ports *ports, const char *bytes, size_t length) {
    lair_pieces pieces;
    reader state = {.lair = lair_new(), .error = &(ucr_error){0}};
    bool going = lair_pieces_open(&pieces, ports, bytes, length);
    for (const value *piece; going && (piece = lair_pieces_next(&pieces));)
        going = read_list(&state, piece, "areas", true, read_area);
    const value *rest = going ? lair_pieces_rest(&pieces) : NULL;
    going = rest && read_lair(&state, rest);
    lair_pieces_close(&pieces);
    return finish(&state, going);
}

ucr_lair *lair_file_read(const ucr_ports *ports, const char *bytes, size_t length,
                         ucr_error *error) {
    ucr_lair *lair = read_in_pieces(ports, bytes, length);
    if (lair)
        return lair;
    // Only a parse of the whole can say where a fault lies.
    arena scratch = {0};
    const value *root = ports->json->parse(&scratch, bytes, length, error);
    lair = root ? lair_file_adopt(root, error) : NULL;
    arena_free(&scratch);
    return lair;
}

bool lair_file_is_as_written(const char *bytes, size_t length) {
    static const char opening[] = "{\"format\": \"" LAIR_FILE_FORMAT "\"";
    return length >= strlen(opening) && memcmp(bytes, opening, strlen(opening)) == 0;
}
