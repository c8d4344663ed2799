// What a room's creatures look like, what they are doing, and how they fight.
#include "lair/key/facts.h"
#include "lair/key/scribe.h"

/// The lists about one group, most particular first.
typedef struct subject {
    const char *part, *name, *family, *type;
} subject;

static pen_lists lists_of(const char *family, const subject *who, bool by_part) {
    return (pen_lists){family, {by_part ? who->part : NULL, who->name, who->family, who->type, ""}};
}

static bool thinks(const monster_kind *kind) {
    static const char *const types[] = {"Humanoid", "Dragon", "Giant", "Fey", "Celestial", NULL};
    static const char *const names[] = {"Vampire",  "Vampire Spawn", "Lich",       "Mummy Lord",
                                        "Wight",    "Werewolf",      "Oni",        "Night Hag",
                                        "Succubus", "Chain Devil",   "Bone Devil", "Erinyes",
                                        "Rakshasa", "Medusa",        NULL};
    return text_find_word(names, kind->name) >= 0 ||
           (text_find_word(types, kind->type) >= 0 && !text_equal(kind->name, "Wyvern"));
}

/// "dragon" for a young black dragon, and "kobolds" for kobold warriors.
static const char *short_noun(char *name) {
    char *rank = strstr(name, " warrior");
    if (rank)
        memmove(rank, rank + strlen(" warrior"), strlen(rank) - strlen(" warrior") + 1);
    const char *last = strrchr(name, ' ');
    return last && strstr(name, " dragon") ? last + 1 : name;
}

/// Makes a group the subject of the next sentences. The caller drops the facts afterwards.
static subject introduce(scribe *job, const creature_group *group) {
    pen *writer = job->writer;
    const lair_thing *first = group->first;
    const monster_kind *kind = bestiary_find(job->monsters, first->name);
    writer->many = group->count > 1;
    const char *noun =
        short_noun(scribe_lower(job, kind && writer->many ? kind->plural : first->name));
    text some = {.memory = writer->scratch}, type = {.memory = writer->scratch};
    text_add(&some, writer->many ? "" : *noun && strchr("aeiou", *noun) ? "an " : "a ");
    text_add(&some, noun);
    text_add(&type, "type-");
    text_add(&type, kind ? kind->type : "");
    writer->variables[VARIABLE_CREATURE] = noun;
    writer->variables[VARIABLE_SOME] = some.bytes;
    subject who = {first->boss ? "boss" : first->tag, first->name, scribe_family(first->name),
                   type.bytes};
    const char *const facts[] = {who.part, who.name, who.family, who.type};
    for (int i = 0; i < COUNT_OF(facts); i++)
        pen_fact(writer, "creature", facts[i]);
    if (writer->many)
        pen_fact(writer, "many", "");
    if (kind && thinks(kind))
        pen_fact(writer, "thinks", "");
    return who;
}

static bool is_in_sight(const lair_thing *creature) {
    return !creature->hidden && !thing_has_tag(creature, "ambusher") &&
           !thing_has_tag(creature, "lookout");
}

static const char *fragment(scribe *job, pen_lists lists) {
    pen_say(job->writer, lists, PEN_FRAGMENT);
    return pen_take(job->writer, job->writer->scratch);
}

/// Writes the group's note, and leaves what it is doing in {doing}.
static void write_note(scribe *job, lair_thing *first, const subject *who) {
    pen *writer = job->writer;
    pen_lists doings = lists_of("doing", who, true);
    if (first->peaceful)
        doings = (pen_lists){"doing", {who->part, "peaceful"}};
    const char *doing = writer->variables[VARIABLE_DOING] = fragment(job, doings);
    if (doing && !first->peaceful) {
        text sentence = {.memory = writer->scratch};
        text_add(&sentence, doing);
        text_add(&sentence, ".");
        sentence.bytes[0] = text_upper(*doing);
        pen_add(writer, sentence.bytes);
    }
    if (first->peaceful)
        pen_say(writer, (pen_lists){"tag", {who->part, "talk"}}, PEN_REQUIRED);
    else if (first->boss)
        pen_say(writer, lists_of("parley", who, false), PEN_OPTIONAL);
    first->note = pen_take(writer, &job->lair->memory);
}

/// A sentence on how a group looks, of at most `words` words; or NULL.
static const char *write_sight(scribe *job, const lair_thing *first, const subject *who, bool leads,
                               int words) {
    pen *writer = job->writer;
    // A look may be used again: it is the whole sentence that must be new.
    const char *look = fragment(job, (pen_lists){"look", {who->name, who->family}});
    writer->variables[VARIABLE_LOOK] = look ? look : fragment(job, lists_of("look", who, false));
    if (first->locked)
        writer->variables[VARIABLE_DOING] = "here";
    writer->word_limit = words;
    if (!pen_say(writer, scribe_lists(leads ? "sight" : "company", NULL), PEN_REWORDED)) {
        writer->variables[VARIABLE_LOOK] = writer->variables[VARIABLE_SOME];
        pen_say(writer, scribe_lists("company", NULL), PEN_REQUIRED);
    }
    writer->word_limit = 0;
    return pen_take(writer, writer->scratch);
}

static void write_tactics(scribe *job, lair_area *area, const creature_groups *groups) {
    enum { GROUPS_COACHED = 3 };
    pen *writer = job->writer;
    const creature_group *leader = NULL;
    int mark = writer->held.count, coached = 0;
    VEC_EACH (const creature_group, group, *groups) {
        if (group->first->peaceful || ++coached > GROUPS_COACHED)
            continue;
        subject who = introduce(job, group);
        pen_say(writer, lists_of("tactics", &who, true), leader ? PEN_OPTIONAL : PEN_REQUIRED);
        pen_drop_facts(writer, mark);
        leader = leader ? leader : group;
    }
    if (leader && is_in_sight(leader->first)) {
        subject who = introduce(job, leader);
        pen_say(writer, scribe_lists("battlefield", NULL), PEN_OPTIONAL);
        pen_say(writer, lists_of("morale", &who, true), PEN_OPTIONAL);
        pen_drop_facts(writer, mark);
    }
    scribe_note(job, &area->notes, "tactics");
}

const char *scribe_creatures(scribe *job, lair_area *area) {
    enum { GROUPS_SEEN = 3, SIGHT_WORDS = 29, SIGHT_WORDS_BY_HOARD = 23, SHORTEST_SIGHT = 3 };
    pen *writer = job->writer;
    const area_facts *facts = index_facts(job->index, area->id);
    VEC_EACH (lair_thing *, thing, facts->things)
        if ((*thing)->type == THING_MONSTER && !(*thing)->locked)
            (*thing)->note = NULL;
    creature_groups groups = facts_creatures(writer->scratch, job->monsters, facts);
    text seen = {.memory = writer->scratch};
    int mark = writer->held.count, shown = 0;
    VEC_EACH (const creature_group, group, groups) {
        subject who = introduce(job, group);
        if (!group->first->locked)
            write_note(job, group->first, &who);
        int words = (area->role == ROLE_BOSS ? SIGHT_WORDS_BY_HOARD : SIGHT_WORDS) -
                    pen_count_words(text_string(&seen));
        bool shows = is_in_sight(group->first) && ++shown <= GROUPS_SEEN && words >= SHORTEST_SIGHT;
        const char *sight = shows ? write_sight(job, group->first, &who, shown == 1, words) : NULL;
        if (sight) {
            text_add(&seen, seen.length ? " " : "");
            text_add(&seen, sight);
        }
        pen_drop_facts(writer, mark);
    }
    if (!scribe_clear(&area->notes, "tactics"))
        write_tactics(job, area, &groups);
    return seen.bytes;
}
