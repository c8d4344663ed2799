#include "crawl/words.h"

#include "crawl/game.h"

const char *const crawl_way_names[] = {"north", "east", "south", "west", NULL};
const char *const crawl_way_letters[] = {"n", "e", "s", "w", NULL};
const char *const crawl_item_names[] = {"arrow", "ruby", "diamond", "sapphire", "all", NULL};
const char *const crawl_item_plurals[] = {"arrows", "rubies", "diamonds", "sapphires", NULL};
const char *const crawl_status_names[] = {"playing", "won", "eaten", "fell", "quit", NULL};
const char *const crawl_smell_names[] = {"none", "faint", "strong", NULL};

static const char *join(arena *memory, const char *const *parts, int count) {
    text list = {.memory = memory};
    for (int i = 0; i < count; i++)
        text_printf(&list, "%s%s", !i ? "" : i == count - 1 ? " and " : ", ", parts[i]);
    return count ? text_string(&list) : "nothing";
}

static const char *counted(arena *memory, int count, const char *one, const char *several) {
    return text_format(memory, "%d %s", count, count == 1 ? one : several);
}

const char *crawl_words_items(arena *memory, const int counts[UCR_CRAWL_ITEMS]) {
    const char *parts[UCR_CRAWL_ITEMS];
    int count = 0;
    for (int item = 0; item < UCR_CRAWL_ITEMS; item++)
        if (counts[item])
            parts[count++] =
                counted(memory, counts[item], crawl_item_names[item], crawl_item_plurals[item]);
    return join(memory, parts, count);
}

const char *crawl_words_doors(arena *memory, unsigned doors) {
    const char *parts[4];
    int count = 0;
    CRAWL_EACH_DOOR (way, doors)
        parts[count++] = crawl_way_names[way];
    return join(memory, parts, count);
}

const char *crawl_words_command(arena *memory, ucr_crawl_command command) {
    const char *way = crawl_way_names[command.way];
    switch (command.verb) {
    case UCR_CRAWL_MOVE: return text_format(memory, "move %s", way);
    case UCR_CRAWL_SHOOT: return text_format(memory, "shoot %s %d", way, command.distance);
    case UCR_CRAWL_PICK: return text_format(memory, "pick %s", crawl_item_names[command.item]);
    case UCR_CRAWL_QUIT: break;
    }
    return "quit";
}

static void say(crawl_remarks *said, crawl_tone tone, const char *words) {
    said->items[said->count++] = (crawl_remark){words, tone};
}

crawl_remarks crawl_words_outcome(arena *memory, ucr_crawl_command command,
                                  ucr_crawl_outcome outcome, const ucr_crawl_view *view) {
    crawl_remarks said = {0};
    const char *taken = crawl_words_items(memory, outcome.taken);
    if (outcome.events & UCR_CRAWL_REFUSED)
        say(&said, CRAWL_PLAIN, outcome.refusal);
    else if (command.verb == UCR_CRAWL_PICK)
        say(&said, CRAWL_GOOD, text_format(memory, "You pick up %s.", taken));
    if (outcome.events & UCR_CRAWL_MISS)
        say(&said, CRAWL_PLAIN, "Your arrow clatters on stone: a miss.");
    if (outcome.events & UCR_CRAWL_WOUND)
        say(&said, CRAWL_WARNING, "A great howl! You have wounded an Otyugh.");
    if (outcome.events & UCR_CRAWL_KILL)
        say(&said, CRAWL_GOOD, "A gurgle, then silence. You have killed an Otyugh.");
    if (outcome.events & (UCR_CRAWL_MISS | UCR_CRAWL_WOUND | UCR_CRAWL_KILL) &&
        !view->pack[UCR_CRAWL_ARROWS])
        say(&said, CRAWL_WARNING, "That was your last arrow.");
    if (outcome.events & UCR_CRAWL_SURVIVED)
        say(&said, CRAWL_WARNING, "A wounded Otyugh lunges at you and misses. You survive!");
    if (outcome.events & UCR_CRAWL_ROBBED && crawl_gem_count(outcome.taken))
        say(&said, CRAWL_BAD, text_format(memory, "A thief robs you of %s.", taken));
    else if (outcome.events & UCR_CRAWL_ROBBED)
        say(&said, CRAWL_WARNING, "A thief searches your pack, but finds no gems.");
    return said;
}

crawl_remarks crawl_words_place(arena *memory, const ucr_crawl_view *view) {
    crawl_remarks said = {0};
    say(&said, CRAWL_PLAIN,
        text_format(memory, "You are in a %s. %s %s.", view->tunnel ? "tunnel" : "cave",
                    crawl_door_count(view->doors) == 1 ? "A door leads" : "Doors lead",
                    crawl_words_doors(memory, view->doors)));
    if (view->smell == UCR_CRAWL_STRONG)
        say(&said, CRAWL_BAD, "There is a strong smell: something terrible is nearby.");
    if (view->smell == UCR_CRAWL_FAINT)
        say(&said, CRAWL_WARNING, "There is a faint smell.");
    if (view->mud)
        say(&said, CRAWL_WARNING, "The ground is muddy: a pit is next door.");
    if (crawl_has_items(view->floor))
        say(&said, CRAWL_GOOD,
            text_format(memory, "You see %s.", crawl_words_items(memory, view->floor)));
    return said;
}

crawl_remark crawl_words_ending(ucr_crawl_status status) {
    static const crawl_remark endings[] = {
        [UCR_CRAWL_WON] = {"You win! You made it to the end.", CRAWL_GOOD},
        [UCR_CRAWL_EATEN] = {"Chomp, chomp, chomp. You are eaten by an Otyugh.", CRAWL_BAD},
        [UCR_CRAWL_FELL] = {"The floor gives way. You fell into a pit.", CRAWL_BAD},
        [UCR_CRAWL_GAVE_UP] = {"You quit the dungeon.", CRAWL_PLAIN},
    };
    return endings[status];
}

const char *crawl_words_summary(arena *memory, const ucr_crawl_view *view) {
    int gems[UCR_CRAWL_ITEMS];
    memcpy(gems, view->pack, sizeof gems);
    gems[UCR_CRAWL_ARROWS] = 0;
    return text_format(memory, "Gems: %s. Moves: %d. Arrows: %d shot, %d left.",
                       crawl_gem_count(gems) ? crawl_words_items(memory, gems) : "none",
                       view->moves, view->shots, view->pack[UCR_CRAWL_ARROWS]);
}
