#include "lair/key/words.h"

#include "lair/key/facts.h"
#include "lair/key/scribe.h"

/// The opening page: each topic's lists, and how many notes it takes.
static const struct {
    const char *topic, *sequel;
    int count;
} opening[] = {
    {"situation", "twist", 1}, {"wants", NULL, 1},     {"quarrel", NULL, 1},
    {"hook", NULL, 3},         {"rumour", NULL, 4},    {"false-rumour", NULL, 2},
    {"alarm", NULL, 1},        {"wandering", NULL, 5}, {"omen", NULL, 3},
};

/// A label that a "nickname" list is named for, such as "Chief", gives way to a phrase of that
/// list.
static void give_nickname(scribe *job, lair_thing *creature) {
    pen *writer = job->writer;
    const char *const unlabelled[] = {creature->name, scribe_family(creature->name), ""};
    int salt = creature->area * 2 + creature->boss;
    bool named = creature->label && *creature->label &&
                 pen_say_fixed(writer, "nickname", creature->label, salt);
    for (int i = 0; !creature->label && !named && i < COUNT_OF(unlabelled); i++)
        named = pen_say_fixed(writer, "nickname", unlabelled[i], salt);
    if (named)
        creature->label = pen_take(writer, &job->lair->memory);
}

/// Names the creatures of one area, or of all for area 0, and tells the pen the leading parts.
static void cast_parts(scribe *job, int area) {
    VEC_EACH (lair_thing, thing, job->lair->things)
        if (thing->type == THING_MONSTER && (thing->boss || thing->peaceful) && !thing->locked &&
            (!area || thing->area == area) && !lair_area_by_id(job->lair, thing->area)->locked)
            give_nickname(job, thing);
    const lair_thing *parts[] = {facts_boss(job->lair), facts_tagged(job->lair, "quarrel")};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            job->writer->variables[VARIABLE_BOSS + i] =
                parts[i]->label ? parts[i]->label
                                : text_format(job->writer->scratch, "the %s",
                                              scribe_lower(job, parts[i]->name));
}

static scribe start(arena *scratch, ucr_lair *lair, const phrase_book *phrases,
                    const bestiary *monsters, uint64_t seed, int area) {
    scribe job = {lair, lair_index_build(scratch, lair), monsters,
                  pen_new(scratch, phrases, lair->seed), seed};
    scribe_lair_facts(&job);
    cast_parts(&job, area);
    if (!area && !*lair->name && pen_say_fixed(job.writer, "name", "", 0) && job.writer->length)
        lair->name = pen_take(job.writer, &lair->memory);
    job.writer->variables[VARIABLE_LAIR] = lair->name;
    return job;
}

/// Tells the pen what will stay: all that is locked and, if only one area is rewritten, the rest.
static void avoid_what_stays(scribe *job, int only) {
    const ucr_lair *lair = job->lair;
    VEC_EACH (const lair_note, note, lair->notes)
        if (note->locked || only)
            pen_avoid(job->writer, note->text);
    VEC_EACH (const lair_link, link, lair->links)
        if (link->locked || only)
            pen_avoid(job->writer, link->note);
    VEC_EACH (const lair_area, area, lair->areas) {
        const area_facts *facts = &job->index->areas[area - lair->areas.items];
        bool stays = area->locked || (only && area->id != only);
        VEC_EACH (const lair_note, note, area->notes)
            if (stays || note->locked)
                pen_avoid(job->writer, note->text);
        VEC_EACH (lair_thing *, thing, facts->things)
            if (stays || (*thing)->locked)
                pen_avoid(job->writer, (*thing)->note);
    }
}

static void write_opening(scribe *job) {
    for (int i = 0; i < COUNT_OF(opening); i++) {
        job->writer->random = rng_stream(job->seed, opening[i].topic, 0, 0);
        for (int count = scribe_clear(&job->lair->notes, opening[i].topic);
             count < opening[i].count; count++) {
            pen_say(job->writer, scribe_lists(opening[i].topic, NULL), PEN_OPTIONAL);
            if (opening[i].sequel)
                pen_say(job->writer, scribe_lists(opening[i].sequel, NULL), PEN_OPTIONAL);
            scribe_note(job, &job->lair->notes, opening[i].topic);
        }
    }
}

static void write_link(scribe *job, lair_link *link) {
    bool special = link_is_secret(link) || link->type == LINK_LOCKED || link->label;
    if (link->locked || !special)
        return;
    pen *writer = job->writer;
    int mark = writer->held.count;
    writer->random = rng_stream(job->seed, "key-link", link->id, 0);
    const lair_area *area = lair_area_by_id(job->lair, link->from ? link->from : link->to);
    pen_fact(writer, shape_is_natural(area->shape) ? "cave" : "built", "");
    const char *kind = link->hidden && link_is_vertical(link) ? "hidden-stairs"
                       : link_is_secret(link)                 ? "secret"
                       : link->type == LINK_LOCKED            ? "locked"
                                                              : NULL;
    if (pen_say(writer, (pen_lists){"link", {kind, kind ? NULL : link->label}},
                kind ? PEN_REQUIRED : PEN_OPTIONAL))
        link->note = pen_take(writer, &job->lair->memory);
    pen_drop_facts(writer, mark);
}

void words_write_lair(ucr_lair *lair, const phrase_book *phrases, const bestiary *monsters,
                      uint64_t seed) {
    arena scratch = {0};
    scribe job = start(&scratch, lair, phrases, monsters, seed, 0);
    avoid_what_stays(&job, 0);
    write_opening(&job);
    VEC_EACH (lair_link, link, lair->links)
        write_link(&job, link);
    int entries = 0;
    VEC_EACH (lair_area, area, lair->areas) {
        scribe_area(&job, area);
        if (area->number && ++entries % WORDS_FRESH_ENTRIES == 0)
            pen_forget(job.writer);
    }
    arena_free(&scratch);
}

void words_write_area(ucr_lair *lair, const phrase_book *phrases, const bestiary *monsters,
                      int area, uint64_t seed) {
    lair_area *record = lair_area_by_id(lair, area);
    if (!record || record->locked)
        return;
    arena scratch = {0};
    scribe job = start(&scratch, lair, phrases, monsters, seed, area);
    if (words_entry_count(lair) <= WORDS_FRESH_ENTRIES)
        avoid_what_stays(&job, area);
    VEC_EACH (lair_link *, link, index_facts(job.index, area)->links)
        if (!(*link)->note)
            write_link(&job, *link);
    scribe_area(&job, record);
    arena_free(&scratch);
}

int words_entry_count(const ucr_lair *lair) {
    int count = 0;
    VEC_EACH (const lair_area, area, lair->areas)
        count += area->number != 0;
    return count;
}
