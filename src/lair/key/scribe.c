#include "lair/key/scribe.h"

#include "lair/key/facts.h"

enum { SMALL_CELLS = 20, LARGE_CELLS = 80, HIGH_FEET = 20 };

const char *scribe_family(const char *monster) {
    const char *space = strrchr(monster, ' ');
    return strstr(monster, " Dragon") ? "dragon" : space ? space + 1 : NULL;
}

char *scribe_lower(const scribe *job, const char *words) {
    char *lower = arena_string(job->writer->scratch, words);
    for (char *at = lower; *at; at++)
        *at = text_lower(*at);
    return lower;
}

void scribe_note(scribe *job, note_vec *notes, const char *topic) {
    const char *prose = pen_take(job->writer, &job->lair->memory);
    if (prose)
        VEC_PUSH(&job->lair->memory, *notes, (lair_note){.topic = topic, .text = prose});
}

int scribe_clear(note_vec *notes, const char *topic) {
    int kept = 0, locked = 0;
    for (int i = 0; i < notes->count; i++) {
        bool ours = text_equal(notes->items[i].topic, topic);
        locked += ours && notes->items[i].locked;
        if (!ours || notes->items[i].locked)
            notes->items[kept++] = notes->items[i];
    }
    notes->count = kept;
    return locked;
}

static void fact_if(pen *writer, bool holds, const char *fact) {
    if (holds)
        pen_fact(writer, fact, "");
}

void scribe_lair_facts(scribe *job) {
    pen *writer = job->writer;
    const lair_thing *boss = facts_boss(job->lair);
    pen_fact(writer, "variant", job->lair->variant);
    if (boss) {
        pen_fact(writer, "boss", "");
        pen_fact(writer, "boss", boss->name);
        pen_fact(writer, "boss", scribe_family(boss->name));
    }
    fact_if(writer, facts_tagged(job->lair, "quarrel"), "rebel");
    VEC_EACH (const lair_area, area, job->lair->areas)
        pen_fact(writer, "has", area->purpose);
    VEC_EACH (const lair_thing, thing, job->lair->things) {
        pen_fact(writer, "has", thing->tag);
        if (thing->type == THING_TRAP)
            pen_fact(writer, "has", "trap");
    }
    VEC_EACH (const lair_link, link, job->lair->links)
        if (link->type > LINK_ARCH)
            pen_fact(writer, "has", link_type_names[link->type]);
    if (pen_say_fixed(writer, "plot", "", 0))
        pen_fact(writer, "plot", pen_take(writer, writer->scratch));
}

static void thing_facts(pen *writer, const area_facts *facts) {
    bool lit = false, cover = false, creatures = false;
    VEC_EACH (lair_thing *, each, facts->things) {
        const lair_thing *thing = *each;
        creatures = creatures || thing->type == THING_MONSTER;
        pen_fact(writer, "tag", thing->tag);
        if (thing->hidden || (thing->type != THING_PROP && thing->type != THING_LIGHT))
            continue;
        lit = lit || thing->bright + thing->dim > 0;
        cover = cover || thing_is_cover(thing);
        if (!pen_fact(writer, "prop", thing->art))
            pen_fact(writer, "props", thing->art);
    }
    pen_fact(writer, lit ? "lit" : "dark", "");
    fact_if(writer, cover, "cover");
    fact_if(writer, creatures, "creatures");
    fact_if(writer, facts_has_foes(facts), "foes");
}

void scribe_area_facts(scribe *job, const lair_area *area) {
    pen *writer = job->writer;
    const area_facts *facts = index_facts(job->index, area->id);
    const lair_floor *floor = &job->lair->floors.items[area->floor];
    bool cave = shape_is_natural(area->shape);
    pen_fact(writer, cave ? "cave" : "built", "");
    pen_fact(writer, "room", area->purpose);
    pen_fact(writer, "role", area->kind == AREA_ROOM ? area_role_names[area->role] : "passage");
    pen_fact(writer, "ground", area_ground_names[area->ground]);
    fact_if(writer, area->shape == SHAPE_ROUND, "round");
    fact_if(writer, area->ceiling == 0, "sky");
    fact_if(writer, area->ceiling >= HIGH_FEET, "high");
    fact_if(writer, facts->cell_count <= SMALL_CELLS, "small");
    fact_if(writer, facts->cell_count >= LARGE_CELLS, "large");
    fact_if(writer, floor->storey > 0, "upstairs");
    fact_if(writer, !floor->building, "underground");
    thing_facts(writer, facts);
    VEC_EACH (lair_terrain *, terrain, facts->terrain)
        pen_fact(writer, "terrain", terrain_type_names[(*terrain)->type]);
    VEC_EACH (lair_link *, link, facts->links) {
        if (link_is_secret(*link))
            continue;
        pen_fact(writer, "link", link_type_names[(*link)->type]);
        fact_if(writer, link_is_way(*link) && !link_other_end(*link, area->id), "outside");
    }
}
