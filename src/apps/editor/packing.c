// One walk over the lair both writes and reads it, so that the two cannot disagree. Each `move`
// function copies its subject to the bytes, or fills it from them.
#include "apps/editor/packing.h"

#include "formats/lair_fields.h"

typedef struct mover {
    arena *memory;
    const char *source; ///< The next byte to read; NULL when writing.
    VEC(char) written;
} mover;

static void move_bytes(mover *job, void *subject, size_t size) {
    for (char *byte = subject; size--; byte++)
        if (job->source)
            *byte = *job->source++;
        else
            VEC_PUSH(job->memory, job->written, *byte);
}

// Most numbers are small and take one byte.
static void move_int(mover *job, int *number) {
    uint8_t first = *number >= 0 && *number < UINT8_MAX ? (uint8_t)*number : UINT8_MAX;
    move_bytes(job, &first, 1);
    if (first == UINT8_MAX)
        move_bytes(job, number, sizeof *number);
    else if (job->source)
        *number = first;
}

// A string that is read stays where it lies, in the lair's own copy of the bytes.
static void move_string(mover *job, const char **string) {
    int size = *string ? (int)strlen(*string) + 1 : 0;
    move_int(job, &size);
    if (job->source) {
        *string = size ? job->source : NULL;
        job->source += size;
    } else if (*string) {
        move_bytes(job, (char *)*string, (size_t)size);
    }
}

static value *move_value(mover *job, value *parent, value *node) {
    int kind = node ? (int)node->kind : 0, count = value_count(node);
    const char *key = node && value_is(parent, VALUE_OBJECT) ? node->key : NULL;
    move_int(job, &kind);
    move_int(job, &count);
    move_string(job, &key);
    node = node ? node : value_add(job->memory, parent, key, (value_kind)kind);
    if (kind == VALUE_STRING)
        move_string(job, &node->string);
    else if (kind == VALUE_BOOL)
        move_bytes(job, &node->flag, sizeof node->flag);
    else if (kind == VALUE_INT || kind == VALUE_REAL)
        move_bytes(job, &node->integer, sizeof node->integer);
    for (value *child = (value *)value_first(node); count--; child = child ? child->next : NULL)
        move_value(job, node, child);
    return node;
}

static void move_tree(mover *job, const value **tree) {
    bool present = *tree != NULL;
    move_bytes(job, &present, sizeof present);
    value *root = present ? move_value(job, NULL, (value *)*tree) : NULL;
    if (job->source)
        *tree = root;
}

static void move_fields(mover *job, const field *fields, void *record, const value **extra) {
    move_bytes(job, &(char){'\n'}, 1);
    for (const field *spec = fields; spec->key; spec++) {
        void *member = (char *)record + spec->offset;
        if (spec->kind == FIELD_INT || spec->kind == FIELD_WORD)
            move_int(job, member);
        else if (spec->kind == FIELD_TEXT)
            move_string(job, member);
        else if (spec->kind != FIELD_OWN)
            move_bytes(job, member, sizeof(bool));
    }
    move_tree(job, extra);
}

/// Moves a vector's count, and then walks its items, which start zeroed when reading.
#define MOVE_EACH(job, type, item, vec)                                                            \
    move_int(job, &(vec).count);                                                                   \
    if ((job)->source) {                                                                           \
        (vec).capacity = (vec).count;                                                              \
        (vec).items = ARENA_NEW((job)->memory, type, (vec).count);                                 \
    }                                                                                              \
    VEC_EACH (type, item, vec)

static void move_runs(mover *job, run_vec *runs) {
    MOVE_EACH(job, cell_run, run, *runs) {
        move_int(job, &run->x);
        move_int(job, &run->y);
        move_int(job, &run->length);
    }
}

static void move_notes(mover *job, note_vec *notes) {
    MOVE_EACH(job, lair_note, note, *notes) {
        move_fields(job, note_fields, note, &note->extra);
    }
}

static void move_places(mover *job, ucr_lair *lair) {
    MOVE_EACH(job, lair_floor, floor, lair->floors) {
        move_fields(job, floor_fields, floor, &floor->extra);
    }
    MOVE_EACH(job, lair_area, area, lair->areas) {
        move_fields(job, area_fields, area, &area->extra);
        if (area->kind == AREA_ROOM)
            move_bytes(job, &area->role, sizeof area->role);
        move_runs(job, &area->cells);
        move_notes(job, &area->notes);
    }
    MOVE_EACH(job, lair_terrain, terrain, lair->terrain) {
        move_fields(job, terrain_fields, terrain, &terrain->extra);
        move_runs(job, &terrain->cells);
    }
}

static void move_contents(mover *job, ucr_lair *lair) {
    MOVE_EACH(job, lair_link, link, lair->links) {
        move_fields(job, link_fields, link, &link->extra);
        if (link_is_vertical(link))
            move_bytes(job, &link->at, sizeof link->at);
        MOVE_EACH(job, cell_edge, edge, link->edges) {
            move_int(job, &edge->x);
            move_int(job, &edge->y);
            move_bytes(job, &edge->south, sizeof edge->south);
        }
    }
    MOVE_EACH(job, lair_thing, thing, lair->things) {
        move_fields(job, thing_fields, thing, &thing->extra);
    }
    MOVE_EACH(job, lair_route, route, lair->routes) {
        move_fields(job, route_fields, route, &route->extra);
        move_bytes(job, &route->safe, sizeof route->safe);
        MOVE_EACH(job, int, area, route->areas) {
            move_int(job, area);
        }
    }
}

static void move_lair(mover *job, ucr_lair *lair) {
    move_fields(job, lair_fields, lair, &lair->extra);
    move_bytes(job, &lair->seed, sizeof lair->seed);
    move_int(job, &lair->level);
    move_int(job, &lair->party);
    move_tree(job, &lair->settings);
    move_tree(job, &lair->theme_data);
    move_notes(job, &lair->notes);
    move_places(job, lair);
    move_contents(job, lair);
}

void packing_write(const ucr_lair *lair, text *out) {
    arena scratch = {0};
    mover job = {.memory = &scratch};
    move_lair(&job, (ucr_lair *)lair);
    text_append(out, job.written.items, (size_t)job.written.count);
    arena_free(&scratch);
}

ucr_lair *packing_read(const char *bytes, size_t length) {
    ucr_lair *lair = lair_new();
    move_lair(&(mover){&lair->memory, arena_copy(&lair->memory, bytes, length, 1), {0}}, lair);
    return lair;
}
