// Tile layers make the picture, and object layers carry the facts. Tile layers are streamed, as a
// large floor's would not fit in memory as a tree.
#include "formats/tiled.h"

typedef struct map_writer {
    const export_job *job;
    arena *memory;
    const ucr_lair *lair;
    int floor, width, height, px;
    tiled_tileset set;
    int32_t *tiles; ///< The layer being made: a tile's number plus 1, or 0.
    int layers, objects;
} map_writer;

static void set_tile(const map_writer *map, point cell, int tile) {
    map->tiles[cell.y * map->width + cell.x] = tile + 1;
}

static bool on_floor(const map_writer *map, int area) {
    return area && lair_area_by_id(map->lair, area)->floor == map->floor;
}

static void fill_ground(const map_writer *map) {
    for (int i = 0; i < map->width * map->height; i++)
        map->tiles[i] = TILE_ROCK + 1;
    VEC_EACH (const lair_area, area, map->lair->areas)
        if (area->floor == map->floor)
            AREA_EACH_CELL (cell, area)
                set_tile(map, cell, TILE_GROUND + (int)area->ground);
}

static void fill_terrain(const map_writer *map) {
    VEC_EACH (const lair_terrain, terrain, map->lair->terrain)
        if (terrain->floor == map->floor)
            AREA_EACH_CELL (cell, terrain)
                set_tile(map, cell, TILE_TERRAIN + (int)terrain->type);
}

static int wall_mask(const map_writer *map, point cell, int area) {
    int mask = 0;
    for (direction side = NORTH; side <= WEST; side++)
        if (index_owner(map->job->shown, map->floor, point_step(cell, side)) != area &&
            !index_link_at(map->job->shown, map->floor, cell, side))
            mask |= 1 << side;
    return mask;
}

static void fill_walls(const map_writer *map) {
    VEC_EACH (const lair_area, area, map->lair->areas)
        if (area->floor == map->floor)
            AREA_EACH_CELL (cell, area) {
                int mask = wall_mask(map, cell, area->id);
                set_tile(map, cell, mask ? TILE_WALLS + mask : -1);
            }
}

static void fill_things(const map_writer *map, bool flat, bool creatures) {
    VEC_EACH (const lair_thing, thing, map->lair->things) {
        int look = map->set.look_of[thing - map->lair->things.items];
        bool creature = thing->type == THING_MONSTER;
        if (look < 0 || creature != creatures || (!creature && thing->flat != flat) ||
            !on_floor(map, thing->area))
            continue;
        point corner = map->set.corners.items[look];
        for (int y = 0; y < thing->box.h; y++)
            for (int x = 0; x < thing->box.w; x++)
                set_tile(map, (point){thing->box.x + x, thing->box.y + y},
                         (corner.y + y) * TILESET_COLUMNS + corner.x + x);
    }
}

static void fill_clutter(const map_writer *map) {
    fill_things(map, true, false);
}

static void fill_props(const map_writer *map) {
    fill_things(map, false, false);
}

static void fill_creatures(const map_writer *map) {
    fill_things(map, false, true);
}

static value *new_layer(map_writer *map, const char *type, const char *name, bool visible) {
    value *layer = value_add(map->memory, NULL, NULL, VALUE_OBJECT);
    value_add_int(map->memory, layer, "id", ++map->layers);
    value_add_string(map->memory, layer, "type", type);
    value_add_string(map->memory, layer, "name", name);
    value_add_int(map->memory, layer, "x", 0);
    value_add_int(map->memory, layer, "y", 0);
    value_add_int(map->memory, layer, "opacity", 1);
    value_add_bool(map->memory, layer, "visible", visible);
    return layer;
}

static bool write_tile_layer(map_writer *map, const char *name, void (*fill)(const map_writer *)) {
    memset(map->tiles, 0, (size_t)map->width * (size_t)map->height * sizeof *map->tiles);
    fill(map);
    value *layer = new_layer(map, "tilelayer", name, true);
    value_add_int(map->memory, layer, "width", map->width);
    value_add_int(map->memory, layer, "height", map->height);
    text row = {.memory = map->memory};
    export_open_json(map->job, layer, &row);
    text_add(&row, ", \"data\": [");
    for (int i = 0; i < map->width * map->height; i++) {
        text_add(&row, !i ? "\n" : i % map->width ? "," : ",\n");
        text_add_decimal(&row, map->tiles[i], 0);
        if (row.length < 1 << 16)
            continue;
        if (!export_send(map->job, &row))
            return false;
        row.length = 0;
    }
    text_add(&row, "]},\n");
    return export_send(map->job, &row);
}

static value *add_property(arena *memory, value *properties, const char *name, const char *type) {
    value *property = value_add(memory, properties, NULL, VALUE_OBJECT);
    value_add_string(memory, property, "name", name);
    value_add_string(memory, property, "type", type);
    return property;
}

/// Each of these three leaves out what is 0, false or NULL.
static void add_number(arena *memory, value *properties, const char *name, int number) {
    if (number)
        value_add_int(memory, add_property(memory, properties, name, "int"), "value", number);
}

static void add_flag(arena *memory, value *properties, const char *name, bool flag) {
    if (flag)
        value_add_bool(memory, add_property(memory, properties, name, "bool"), "value", true);
}

static void add_words(arena *memory, value *properties, const char *name, const char *words) {
    if (words)
        value_add_string(memory, add_property(memory, properties, name, "string"), "value", words);
}

/// Gaps in the ids would tell players what was left out.
static void add_id(const map_writer *map, value *properties, const char *name, int id) {
    add_number(map->memory, properties, name, map->job->for_players ? 0 : id);
}

/// `box` is in half cells. Returns the object's properties.
static value *add_object(map_writer *map, value *objects, const char *type, const char *name,
                         rect box, int tile) {
    arena *memory = map->memory;
    value *object = value_add(memory, objects, NULL, VALUE_OBJECT);
    value_add_int(memory, object, "id", ++map->objects);
    value_add_string(memory, object, "name", name);
    value_add_string(memory, object, "type", type);
    if (tile)
        value_add_int(memory, object, "gid", tile + 1);
    // An object that shows a tile hangs from its bottom left.
    value_add_real(memory, object, "x", box.x * map->px / 2.0);
    value_add_real(memory, object, "y", (box.y + (tile ? box.h : 0)) * map->px / 2.0);
    value_add_int(memory, object, "width", box.w * map->px / 2);
    value_add_int(memory, object, "height", box.h * map->px / 2);
    value_add_int(memory, object, "rotation", 0);
    value_add_bool(memory, object, "visible", true);
    return value_add(memory, object, "properties", VALUE_ARRAY);
}

static rect in_halves(rect box) {
    return (rect){2 * box.x, 2 * box.y, 2 * box.w, 2 * box.h};
}

static void add_link_object(map_writer *map, value *objects, const lair_link *link, point corner,
                            bool turned) {
    arena *memory = map->memory;
    value *properties =
        add_object(map, objects, link_type_names[link->type], link->label ? link->label : "",
                   (rect){corner.x, corner.y, 2, 2}, TILE_LINKS + 2 * (int)link->type + turned);
    add_id(map, properties, "from", link->from);
    add_id(map, properties, "to", link->to);
    add_id(map, properties, "key", link->key);
    add_flag(memory, properties, "hidden", link_is_secret(link));
    add_flag(memory, properties, "entrance", (!link->from || !link->to) && link_is_way(link));
}

static void add_links(map_writer *map, value *objects) {
    VEC_EACH (const lair_link, link, map->lair->links) {
        if ((!on_floor(map, link->from) && !on_floor(map, link->to)) ||
            (link->type == LINK_OPEN && link->from && link->to))
            continue;
        if (link_is_vertical(link))
            add_link_object(map, objects, link, (point){2 * link->at.x, 2 * link->at.y},
                            link_rise(map->lair, link, map->floor) < 0);
        VEC_EACH (const cell_edge, edge, link->edges)
            add_link_object(map, objects, link,
                            (point){2 * edge->x + !edge->south, 2 * edge->y + edge->south},
                            edge->south);
    }
}

static void add_things(map_writer *map, value *objects) {
    arena *memory = map->memory;
    VEC_EACH (const lair_thing, thing, map->lair->things) {
        if (!on_floor(map, thing->area))
            continue;
        value *properties = add_object(map, objects, thing_type_names[thing->type], thing->name,
                                       in_halves(thing->box), 0);
        add_id(map, properties, "thing", thing->id);
        add_id(map, properties, "area", thing->area);
        add_words(memory, properties, "art", thing->art);
        add_words(memory, properties, "label", thing->label);
        add_words(memory, properties, "facing", direction_names[thing->facing]);
        add_number(memory, properties, "gold", thing->gold);
        add_number(memory, properties, "bright", thing->bright);
        add_number(memory, properties, "dim", thing->dim);
        add_flag(memory, properties, "solid", !thing->flat);
        add_flag(memory, properties, "hostile", thing_is_foe(thing));
        add_flag(memory, properties, "boss", thing->boss);
        add_flag(memory, properties, "hidden", thing->hidden);
    }
}

static void add_areas(map_writer *map, value *objects) {
    VEC_EACH (const lair_area, area, map->lair->areas) {
        if (area->floor != map->floor)
            continue;
        value *properties = add_object(map, objects, area_kind_names[area->kind], area->name,
                                       in_halves(runs_bounds(&area->cells)), 0);
        add_id(map, properties, "area", area->id);
        add_number(map->memory, properties, "number", area->number);
        if (area->kind == AREA_ROOM && !map->job->for_players)
            add_words(map->memory, properties, "role", area_role_names[area->role]);
    }
}

static bool write_object_layer(map_writer *map, const char *name, bool visible,
                               void (*add)(map_writer *, value *)) {
    arena_mark mark = arena_save(map->memory);
    value *layer = new_layer(map, "objectgroup", name, visible);
    value_add_string(map->memory, layer, "draworder", "index");
    add(map, value_add(map->memory, layer, "objects", VALUE_ARRAY));
    text json = {.memory = map->memory};
    text_add(&json, add == add_links ? "" : ",");
    map->job->ports->json->write(layer, JSON_READABLE, &json);
    bool sent = export_send(map->job, &json);
    arena_release(map->memory, mark);
    return sent;
}

static value *add_tile(arena *memory, value *tiles, int id, const char *type) {
    value *tile = value_add(memory, tiles, NULL, VALUE_OBJECT);
    value_add_int(memory, tile, "id", id);
    value_add_string(memory, tile, "type", type);
    return tile;
}

static void describe_tiles(arena *memory, value *tiles) {
    add_tile(memory, tiles, TILE_ROCK, "rock");
    for (int i = 0; area_ground_names[i]; i++)
        add_tile(memory, tiles, TILE_GROUND + i, area_ground_names[i]);
    for (int i = 0; terrain_type_names[i]; i++)
        add_tile(memory, tiles, TILE_TERRAIN + i, terrain_type_names[i]);
    for (int mask = 1; mask < 16; mask++) {
        value *tile = add_tile(memory, tiles, TILE_WALLS + mask, "wall");
        value *properties = value_add(memory, tile, "properties", VALUE_ARRAY);
        for (int side = NORTH; side <= WEST; side++)
            add_flag(memory, properties, direction_names[side], mask >> side & 1);
    }
}

static void add_tileset(const map_writer *map, value *tilesets) {
    arena *memory = map->memory;
    value *set = value_add(memory, tilesets, NULL, VALUE_OBJECT);
    value_add_int(memory, set, "firstgid", 1);
    value_add_string(memory, set, "name", "undercroft");
    value_add_string(memory, set, "image", map->job->file->partner);
    value_add_int(memory, set, "imagewidth", TILESET_COLUMNS * map->px);
    value_add_int(memory, set, "imageheight", map->set.rows * map->px);
    value_add_int(memory, set, "tilewidth", map->px);
    value_add_int(memory, set, "tileheight", map->px);
    value_add_int(memory, set, "tilecount", TILESET_COLUMNS * map->set.rows);
    value_add_int(memory, set, "columns", TILESET_COLUMNS);
    value_add_int(memory, set, "margin", 0);
    value_add_int(memory, set, "spacing", 0);
    describe_tiles(memory, value_add(memory, set, "tiles", VALUE_ARRAY));
}

static bool write_head(const map_writer *map) {
    arena *memory = map->memory;
    value *root = value_add(memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(memory, root, "type", "map");
    value_add_string(memory, root, "version", "1.10");
    value_add_string(memory, root, "orientation", "orthogonal");
    value_add_string(memory, root, "renderorder", "right-down");
    value_add_bool(memory, root, "infinite", false);
    value_add_int(memory, root, "width", map->width);
    value_add_int(memory, root, "height", map->height);
    value_add_int(memory, root, "tilewidth", map->px);
    value_add_int(memory, root, "tileheight", map->px);
    value *properties = value_add(memory, root, "properties", VALUE_ARRAY);
    add_words(memory, properties, "name", map->lair->name);
    add_words(memory, properties, "floor", map->lair->floors.items[map->floor].name);
    add_tileset(map, value_add(memory, root, "tilesets", VALUE_ARRAY));
    text head = {.memory = memory};
    export_open_json(map->job, root, &head);
    text_add(&head, ",\n\"layers\": [\n");
    return export_send(map->job, &head);
}

bool tiled_write_map(const export_job *job) {
    static const struct {
        const char *name;
        void (*fill)(const map_writer *);
    } layers[] = {{"ground", fill_ground},   {"terrain", fill_terrain},
                  {"clutter", fill_clutter}, {"walls", fill_walls},
                  {"props", fill_props},     {"creatures", fill_creatures}};
    const ucr_lair *lair = job->shown->lair;
    const lair_floor *size = &lair->floors.items[job->settings->floor - 1];
    map_writer map = {.job = job,
                      .memory = job->memory,
                      .lair = lair,
                      .floor = job->settings->floor - 1,
                      .width = size->width,
                      .height = size->height,
                      .px = job->settings->px,
                      .set = tiled_tileset_build(job->memory, job->ports, lair)};
    map.tiles = ARENA_RAW(job->memory, int32_t, map.width * map.height);
    bool going = write_head(&map);
    for (int i = 0; going && i < COUNT_OF(layers); i++)
        going = write_tile_layer(&map, layers[i].name, layers[i].fill) &&
                progress_report(job->watcher, (float)(i + 1) / (COUNT_OF(layers) + 1), job->error);
    if (!going || !write_object_layer(&map, "links", true, add_links) ||
        !write_object_layer(&map, "things", false, add_things) ||
        !write_object_layer(&map, "areas", false, add_areas))
        return false;
    text tail = {.memory = job->memory};
    text_printf(&tail, "], \"nextlayerid\": %d, \"nextobjectid\": %d}\n", map.layers + 1,
                map.objects + 1);
    return export_send(job, &tail);
}
