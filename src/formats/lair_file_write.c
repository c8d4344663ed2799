// Writes one record at a time, a line each, so that a huge lair never exists twice in memory.
#include "formats/lair_fields.h"
#include "formats/lair_file.h"

typedef struct writer {
    const ucr_ports *ports;
    const ucr_lair *lair;
    arena scratch;
    sink out;
    ucr_error *error;
} writer;

typedef bool record_writer(writer *state, int index);

static bool put(writer *state, const char *string) {
    return state->out.write(state->out.context, string, strlen(string), state->error);
}

// A value on one line. An object that stays `open` has no closing brace, so that more can follow.
static bool put_json(writer *state, const value *node, bool open) {
    text line = {.memory = &state->scratch};
    state->ports->json->write(node, JSON_ONE_LINE, &line);
    line.bytes[line.length - strlen(open ? "}\n" : "\n")] = '\0';
    bool done = put(state, line.bytes);
    arena_reset(&state->scratch);
    return done;
}

static bool put_record(writer *state, const value *object) {
    return put_json(state, object, false);
}

// A maze's one passage can have a million runs, which as a tree would take 400 bytes each.
static bool put_cells(writer *state, const run_vec *runs) {
    text line = {.memory = &state->scratch};
    text_add(&line, ", \"cells\": [");
    VEC_EACH (const cell_run, run, *runs)
        text_printf(&line, "%s[%d, %d, %d]", run == runs->items ? "" : ", ", run->x, run->y,
                    run->length);
    return put(state, line.bytes) && put(state, "]");
}

static void add_point(arena *memory, value *list, int x, int y) {
    value_add_int(memory, list, NULL, x);
    value_add_int(memory, list, NULL, y);
}

static bool put_floor(writer *state, int index) {
    const lair_floor *floor = &state->lair->floors.items[index];
    return put_record(state,
                      fields_write(floor_fields, floor, floor->extra, &state->scratch, NULL));
}

static bool put_area_notes(writer *state, const note_vec *notes) {
    value *list = value_add(&state->scratch, NULL, NULL, VALUE_ARRAY);
    VEC_EACH (const lair_note, note, *notes)
        fields_write(note_fields, note, note->extra, &state->scratch, list);
    return !notes->count || (put(state, ", \"notes\": ") && put_record(state, list));
}

static bool put_area(writer *state, int index) {
    arena *memory = &state->scratch;
    const lair_area *area = &state->lair->areas.items[index];
    value *object = fields_write(area_fields, area, area->extra, memory, NULL);
    // A room that states no number is read as having its id.
    if (area->kind == AREA_ROOM && !area->number)
        value_add_int(memory, object, "number", 0);
    if (area->kind == AREA_ROOM)
        value_add_string(memory, object, "role", area_role_names[area->role]);
    return put_json(state, object, true) && put_cells(state, &area->cells) &&
           put_area_notes(state, &area->notes) && put(state, "}");
}

static bool put_link(writer *state, int index) {
    arena *memory = &state->scratch;
    const lair_link *link = &state->lair->links.items[index];
    value *object = fields_write(link_fields, link, link->extra, memory, NULL);
    value *place = value_add(memory, object, link_is_vertical(link) ? "at" : "edges", VALUE_ARRAY);
    if (link_is_vertical(link))
        add_point(memory, place, link->at.x, link->at.y);
    VEC_EACH (const cell_edge, edge, link->edges) {
        value *triple = value_add(memory, place, NULL, VALUE_ARRAY);
        add_point(memory, triple, edge->x, edge->y);
        value_add_string(memory, triple, NULL, edge->south ? "s" : "e");
    }
    return put_record(state, object);
}

static bool put_thing(writer *state, int index) {
    const lair_thing *thing = &state->lair->things.items[index];
    return put_record(state,
                      fields_write(thing_fields, thing, thing->extra, &state->scratch, NULL));
}

static bool put_terrain(writer *state, int index) {
    const lair_terrain *terrain = &state->lair->terrain.items[index];
    value *object = fields_write(terrain_fields, terrain, terrain->extra, &state->scratch, NULL);
    return put_json(state, object, true) && put_cells(state, &terrain->cells) && put(state, "}");
}

static bool put_route(writer *state, int index) {
    arena *memory = &state->scratch;
    const lair_route *route = &state->lair->routes.items[index];
    value *object = fields_write(route_fields, route, route->extra, memory, NULL);
    value_add_string(memory, object, "label", route->safe ? "safe" : "dangerous");
    value *areas = value_add(memory, object, "areas", VALUE_ARRAY);
    VEC_EACH (const int, area, route->areas)
        value_add_int(memory, areas, NULL, *area);
    return put_record(state, object);
}

static bool put_note(writer *state, int index) {
    const lair_note *note = &state->lair->notes.items[index];
    return put_record(state, fields_write(note_fields, note, note->extra, &state->scratch, NULL));
}

static bool put_list(writer *state, const char *key, int count, record_writer *put_one) {
    bool done = put(state, ",\n \"") && put(state, key) && put(state, "\": [");
    for (int i = 0; done && i < count; i++)
        done = put(state, i ? ",\n  " : "\n  ") && put_one(state, i);
    return done && put(state, "]");
}

static bool put_heading(writer *state) {
    arena *memory = &state->scratch;
    const ucr_lair *lair = state->lair;
    value *root = value_add(memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(memory, root, "format", LAIR_FILE_FORMAT);
    value_add_int(memory, root, "version", LAIR_FILE_VERSION);
    value_add_string(memory, root, "seed",
                     text_format(memory, "%llu", (unsigned long long)lair->seed));
    const value *plain = fields_write(lair_fields, lair, lair->extra, memory, NULL);
    VALUE_EACH (member, plain)
        value_add_copy(memory, root, member->key, member);
    value *settings = value_add(memory, root, "settings", VALUE_OBJECT);
    value_add_int(memory, settings, "level", lair->level);
    value_add_int(memory, settings, "party", lair->party);
    VALUE_EACH (member, lair->settings)
        if (!text_equal(member->key, "level") && !text_equal(member->key, "party"))
            value_add_copy(memory, settings, member->key, member);
    if (lair->theme_data)
        value_add_copy(memory, root, "theme-data", lair->theme_data);
    return put_json(state, root, true);
}

bool lair_file_write(const ucr_ports *ports, const ucr_lair *lair, sink out, ucr_error *error) {
    writer state = {.ports = ports, .lair = lair, .out = out, .error = error};
    bool done = put_heading(&state) && put_list(&state, "floors", lair->floors.count, put_floor) &&
                put_list(&state, "notes", lair->notes.count, put_note) &&
                put_list(&state, "areas", lair->areas.count, put_area) &&
                put_list(&state, "links", lair->links.count, put_link) &&
                put_list(&state, "things", lair->things.count, put_thing) &&
                put_list(&state, "terrain", lair->terrain.count, put_terrain) &&
                put_list(&state, "routes", lair->routes.count, put_route) && put(&state, "}\n");
    arena_free(&state.scratch);
    return done;
}
