// From a mended sketch to a lair: areas, links, numbers, notes, water and pillars.
#include "algo/regions.h"
#include "base/sort.h"
#include "formats/import_sketch.h"
#include "lair/renumber.h"

typedef struct builder {
    sketch *map;
    ucr_lair *lair;
    int *owner;        ///< By cell: an area's id.
    int *link_at;      ///< Two for each cell, east and south: a link's id.
    int *area_of_room; ///< The largest piece of each of the sketch's rooms.
} builder;

static int place_of(const builder *build, point cell) {
    return cell.y * build->map->width + cell.x;
}

/// 0 for rock.
static int owner_of(const builder *build, point cell) {
    return sketch_at(build->map, cell) ? build->owner[place_of(build, cell)] : 0;
}

static lair_area *area_at(const builder *build, point cell) {
    return lair_area_by_id(build->lair, owner_of(build, cell));
}

static int *link_slot(const builder *build, point cell, direction side) {
    cell_edge edge = edge_toward(cell, side);
    return &build->link_at[2 * place_of(build, edge_before(edge)) + edge.south];
}

/// The floor that can be walked to from an entrance with no secret door.
static bitgrid find_open_floor(const sketch *map) {
    bitgrid floor = bitgrid_new(map->scratch, map->width, map->height);
    for (int i = 0; i < map->width * map->height; i++)
        bitgrid_set(&floor, i % map->width, i / map->width, map->cells[i]);
    VEC_EACH (const sketch_way, door, map->doors)
        bitgrid_set(&floor, door->cell.x, door->cell.y, door->link.type != LINK_SECRET);
    regions pieces = regions_label(map->scratch, &floor);
    bool *entered = ARENA_NEW(map->scratch, bool, pieces.count + 1);
    VEC_EACH (const sketch_way, exit, map->exits)
        entered[regions_at(&pieces, exit->cell) + 1] |= !exit->link.no_entry;
    for (int i = 0; i < pieces.runs.count; i++) {
        bitgrid_run run = pieces.runs.items[i];
        bitgrid_fill(&floor, (rect){run.x, run.y, run.length, 1},
                     entered[pieces.region_of_run[i] + 1]);
    }
    return floor;
}

/// Whether a door's cell would show as a niche from the cell on one side of it.
static bool shows_as_niche(const sketch *map, point door, direction side) {
    point outside = point_step(door, side);
    return sketch_at(map, point_step(outside, direction_turn(side, 1))) ||
           sketch_at(map, point_step(outside, direction_turn(side, -1)));
}

static int as_leaf_side(const sketch *map, const bitgrid *open, const sketch_way *door,
                        direction side) {
    point beyond = point_step(door->cell, side);
    bool seen = door->link.type == LINK_SECRET && bitgrid_get(open, beyond.x, beyond.y);
    return 8 * (sketch_at(map, beyond) != SKETCH_ROCK) + 4 * seen +
           2 * (seen && shows_as_niche(map, door->cell, side)) + (sketch_at(map, beyond) > 0);
}

/// A leaf stands flush with a room, and a secret one flush with the wall that players see. Where
/// they see both walls, it takes two leaves to give nothing away.
static void turn_doors(sketch *map) {
    bitgrid open = find_open_floor(map);
    for (int i = 0, count = map->doors.count; i < count; i++) {
        sketch_way *door = &map->doors.items[i];
        direction other = direction_turn(door->side, 2);
        if (as_leaf_side(map, &open, door, other) > as_leaf_side(map, &open, door, door->side))
            door->side = other;
        sketch_way second = {door->cell, direction_turn(door->side, 2), .link = door->link};
        point behind = point_step(door->cell, second.side);
        // With a label of its own, a door's cell parts two stretches of passage.
        bool parts = sketch_at(map, point_step(door->cell, door->side)) < 0;
        bool twice = door->link.type == LINK_SECRET && bitgrid_get(&open, behind.x, behind.y) &&
                     shows_as_niche(map, door->cell, second.side);
        sketch_set(map, door->cell, parts || twice ? SKETCH_PASSAGE - 1 - i : SKETCH_PASSAGE);
        if (twice)
            VEC_PUSH(map->scratch, map->doors, second);
    }
}

/// Gives an area the cells of one label that are joined to `start`, and counts them.
static int flood_area(builder *build, point start, int area, point *queue) {
    int count = 0, label = sketch_at(build->map, start);
    build->owner[place_of(build, queue[count++] = start)] = area;
    for (int next = 0; next < count; next++)
        for (direction way = NORTH; way <= WEST; way++) {
            point near = point_step(queue[next], way);
            if (sketch_at(build->map, near) == label && !owner_of(build, near))
                build->owner[place_of(build, queue[count++] = near)] = area;
        }
    return count;
}

static void make_areas(builder *build) {
    const sketch *map = build->map;
    point *queue = ARENA_RAW(map->scratch, point, map->width * map->height);
    int *largest = ARENA_NEW(map->scratch, int, map->rooms.count);
    lair_area passage = {.kind = AREA_PASSAGE,
                         .name = map->cave ? "Tunnel" : "Passage",
                         .ceiling = 10,
                         .shape = map->cave ? SHAPE_CAVE : SHAPE_BUILT,
                         .ground = map->cave ? GROUND_EARTH : GROUND_FLAGS};
    for (int i = 0; i < map->width * map->height; i++) {
        point cell = {i % map->width, i / map->width};
        int label = map->cells[i];
        if (label && !build->owner[i]) {
            int area = lair_add_area(build->lair, passage)->id;
            int size = flood_area(build, cell, area, queue);
            if (label > 0 && size > largest[label - 1]) {
                largest[label - 1] = size;
                build->area_of_room[label - 1] = area;
            }
        }
        if (label)
            runs_add_cell(&build->lair->memory, &area_at(build, cell)->cells, cell);
    }
}

static void make_rooms(builder *build) {
    for (int i = 0; i < build->map->rooms.count; i++) {
        const sketch_room *room = &build->map->rooms.items[i];
        lair_area *area = lair_area_by_id(build->lair, build->area_of_room[i]);
        if (!area)
            continue;
        area->kind = AREA_ROOM;
        area->name = "";
        area->role = room->role;
        area->number = room->number;
        area->notes = room->notes;
        area->shape = room->disc.w ? SHAPE_ROUND : area->shape;
    }
}

static void add_link(builder *build, const sketch_way *way) {
    lair_link link = way->link;
    link.to = owner_of(build, way->cell);
    link.locked = link.note != NULL;
    if (link_is_vertical(&link)) {
        link.at = way->cell;
        lair_add_link(build->lair, link);
        return;
    }
    link.from = owner_of(build, point_step(way->cell, way->side));
    VEC_PUSH(&build->lair->memory, link.edges, edge_toward(way->cell, way->side));
    *link_slot(build, way->cell, way->side) = lair_add_link(build->lair, link)->id;
}

static void hang_door(builder *build, const sketch_way *door) {
    int beyond = owner_of(build, point_step(door->cell, door->side));
    if (beyond && beyond != owner_of(build, door->cell) &&
        !*link_slot(build, door->cell, door->side))
        add_link(build, door);
    if (door->trap)
        lair_add_thing(build->lair, (lair_thing){.area = owner_of(build, door->cell),
                                                 .type = THING_TRAP,
                                                 .box = {door->cell.x, door->cell.y, 1, 1},
                                                 .facing = SOUTH,
                                                 .name = door->trap,
                                                 .art = "trap-needle",
                                                 .note = door->trap_note,
                                                 .flat = true,
                                                 .locked = true});
}

/// Opens the other edges between areas. A border that goes on from the cell before is one link.
static void open_border(builder *build, point cell, direction side) {
    int here = owner_of(build, cell), there = owner_of(build, point_step(cell, side));
    if (!here || !there || here == there || *link_slot(build, cell, side))
        return;
    for (int i = 0; i < 2 * 5; i++) {
        static const point before[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        point near = {cell.x + before[i / 2].x, cell.y + before[i / 2].y};
        lair_link *link =
            lair_link_by_id(build->lair, *link_slot(build, near, i % 2 ? SOUTH : EAST));
        if (link && link->type == LINK_OPEN && !link->steps &&
            int_min(link->from, link->to) == int_min(here, there) &&
            int_max(link->from, link->to) == int_max(here, there)) {
            VEC_PUSH(&build->lair->memory, link->edges, edge_toward(cell, side));
            *link_slot(build, cell, side) = link->id;
            return;
        }
    }
    add_link(build, &(sketch_way){cell, side, .link = {.type = LINK_OPEN}});
}

static void make_links(builder *build) {
    const sketch *map = build->map;
    for (int entrances = 1; entrances >= 0; entrances--)
        VEC_EACH (const sketch_way, exit, map->exits)
            if (exit->link.no_entry != entrances)
                add_link(build, exit);
    VEC_EACH (const sketch_way, door, map->doors)
        hang_door(build, door);
    for (int i = 0; i < 2 * map->width * map->height; i++)
        open_border(build, (point){i / 2 % map->width, i / 2 / map->width}, i % 2 ? SOUTH : EAST);
}

/// A note that lies in the rock goes to an area beside it, or else to the whole lair.
static void place_notes(builder *build) {
    VEC_EACH (const sketch_note, mark, build->map->notes) {
        lair_area *area = area_at(build, mark->cell);
        for (direction way = NORTH; way <= WEST && !area; way++)
            area = area_at(build, point_step(mark->cell, way));
        note_vec *notes = area ? &area->notes : &build->lair->notes;
        VEC_PUSH(&build->lair->memory, *notes, mark->note);
        if (area && !area->number)
            area->number = mark->number;
    }
}

static bool is_keyed(const lair_area *area) {
    return area->kind == AREA_ROOM || area->notes.count;
}

/// The other tool's numbers stay, and the rooms that it left unnumbered fill the gaps.
static void number_areas(builder *build) {
    int count = 0;
    VEC_EACH (const lair_area, area, build->lair->areas)
        count += is_keyed(area);
    bool *used = ARENA_NEW(build->map->scratch, bool, count + 1);
    VEC_EACH (lair_area, area, build->lair->areas) {
        if (area->number < 1 || area->number > count || used[area->number])
            area->number = 0;
        used[area->number] = true;
    }
    for (int rooms = 1, next = 1; rooms >= 0; rooms--)
        VEC_EACH (lair_area, area, build->lair->areas)
            for (; is_keyed(area) && (area->kind == AREA_ROOM) == rooms && !area->number; next++)
                area->number = used[next] ? 0 : next;
}

static void add_water(builder *build) {
    const sketch *map = build->map;
    bitgrid wet = bitgrid_new(map->scratch, map->width, map->height);
    VEC_EACH (const point, cell, map->water)
        bitgrid_set(&wet, cell->x, cell->y, true);
    VEC_EACH (const lair_area, area, build->lair->areas) {
        lair_terrain pool = {.area = area->id, .type = TERRAIN_WATER};
        AREA_EACH_CELL (cell, area)
            if (bitgrid_get(&wet, cell.x, cell.y))
                runs_add_cell(&build->lair->memory, &pool.cells, cell);
        if (pool.cells.count)
            VEC_PUSH(&build->lair->memory, build->lair->terrain, pool);
    }
}

/// Whether a pillar there stands in no doorway, and the floor round it is one unbroken arc.
static bool suits_pillar(const builder *build, point cell, int area) {
    int arcs = 0, floor = 0;
    if (!area || owner_of(build, cell) != area)
        return false;
    for (direction side = NORTH; side <= WEST; side++) {
        direction next = direction_turn(side, 1);
        bool here = owner_of(build, point_step(cell, side)) == area;
        bool corner = owner_of(build, point_step(point_step(cell, side), next)) == area;
        arcs += here && !(corner && owner_of(build, point_step(cell, next)) == area);
        floor += here;
        if (*link_slot(build, cell, side))
            return false;
    }
    return arcs <= 1 && floor >= 2;
}

/// A column stands on a corner and a pillar fills a cell: each takes the cell toward the wall, the
/// outermost first, and none stands next to another.
static void add_pillars(builder *build) {
    const sketch *map = build->map;
    point *centres = ARENA_RAW(map->scratch, point, build->lair->areas.count + 1);
    centres[0] = (point){0, 0};
    VEC_EACH (const lair_area, area, build->lair->areas) {
        rect box = runs_bounds(&area->cells);
        centres[area->id] = (point){4 * box.x + 2 * box.w, 4 * box.y + 2 * box.h};
    }
    int32_t *keys = ARENA_RAW(map->scratch, int32_t, map->columns.count);
    for (int i = 0; i < map->columns.count; i++) {
        point at = map->columns.items[i];
        keys[i] = -point_steps(at, centres[owner_of(build, (point){at.x / 4, at.y / 4})]);
    }
    const int *order = sort_order(map->scratch, keys, map->columns.count);
    bitgrid taken = bitgrid_new(map->scratch, map->width, map->height);
    VEC_EACH (const sketch_way, exit, map->exits)
        bitgrid_set(&taken, exit->cell.x, exit->cell.y, true);
    for (int i = 0; i < map->columns.count; i++) {
        point at = map->columns.items[order[i]];
        int area = owner_of(build, (point){at.x / 4, at.y / 4});
        point inward = {at.x < centres[area].x ? 1 : -1, at.y < centres[area].y ? 1 : -1};
        rect box = {(at.x - (inward.x > 0)) / 4, (at.y - (inward.y > 0)) / 4, 1, 1};
        if (!suits_pillar(build, (point){box.x, box.y}, area) ||
            bitgrid_any(&taken, rect_grow(box, 1)))
            continue;
        bitgrid_fill(&taken, box, true);
        lair_add_thing(build->lair, (lair_thing){.area = area,
                                                 .type = THING_PROP,
                                                 .box = box,
                                                 .facing = SOUTH,
                                                 .name = "Pillar",
                                                 .art = "pillar",
                                                 .locked = true});
    }
}

void sketch_build(sketch *map) {
    int cells = map->width * map->height;
    builder build = {map, map->lair, ARENA_NEW(map->scratch, int, cells),
                     ARENA_NEW(map->scratch, int, 2 * cells),
                     ARENA_NEW(map->scratch, int, map->rooms.count)};
    VEC_PUSH(&map->lair->memory, map->lair->floors,
             (lair_floor){.name = map->cave ? "Caves" : "Dungeon",
                          .width = map->width,
                          .height = map->height});
    turn_doors(map);
    make_areas(&build);
    make_rooms(&build);
    make_links(&build);
    place_notes(&build);
    number_areas(&build);
    add_water(&build);
    add_pillars(&build);
    lair_match_ids_to_numbers(map->lair, map->scratch);
}
