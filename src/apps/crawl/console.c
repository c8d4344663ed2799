#include "apps/crawl/console.h"

#include "crawl/game.h"
#include "crawl/settings.h"
#include "crawl/words.h"
#include "formats/crawl_json.h"
#include "formats/crawl_map.h"
#include "formats/crawl_save.h"

static const char help[] =
    "Reach the end of the maze alive. It is not marked, and an Otyugh guards it.\n"
    "  move north      or m n: walk through a door, north, east, south or west.\n"
    "  shoot north 2   or s n 2: loose an arrow at the cave that many caves away, 1 to 5.\n"
    "  pick arrow      or p a: take the arrow, ruby, diamond or sapphire here, or all.\n"
    "  look, map, hint, save, restart, help, and quit or q.\n"
    "A strong smell means an Otyugh one move away, or several two moves away.\n"
    "A faint smell means exactly one, two moves away. Two hits kill an Otyugh.\n"
    "Tunnels bend an arrow and do not count. It leaves a cave only straight ahead.\n"
    "Mud means that a door leads straight to a pit. Thieves take gems, never arrows.\n";

static void say(const crawl_console *console, crawl_remark remark, text *out) {
    static const int ansi[] = {[CRAWL_GOOD] = 32, [CRAWL_WARNING] = 33, [CRAWL_BAD] = 31};
    if (console->colour && remark.tone != CRAWL_PLAIN)
        text_printf(out, "\x1b[%dm%s\x1b[0m\n", ansi[remark.tone], remark.words);
    else
        text_printf(out, "%s\n", remark.words);
}

static void say_all(const crawl_console *console, crawl_remarks remarks, text *out) {
    for (int i = 0; i < remarks.count; i++)
        say(console, remarks.items[i], out);
}

static void describe(const crawl_console *console, bool place, text *out) {
    ucr_crawl_view view = ucr_crawl_look(console->game);
    if (view.status != UCR_CRAWL_PLAYING) {
        say(console, crawl_words_ending(view.status), out);
        text_printf(out, "%s\n", crawl_words_summary(out->memory, &view));
        crawl_map_write(console->game, out);
        return;
    }
    if (place)
        say_all(console, crawl_words_place(out->memory, &view), out);
    text_printf(out, "You carry %s.\n", crawl_words_items(out->memory, view.pack));
}

static void tell_outcome(const crawl_console *console, ucr_crawl_command command,
                         ucr_crawl_outcome outcome, text *out) {
    ucr_crawl_view view = ucr_crawl_look(console->game);
    say_all(console, crawl_words_outcome(out->memory, command, outcome, &view), out);
    if (!(outcome.events & UCR_CRAWL_REFUSED))
        describe(console, command.verb == UCR_CRAWL_MOVE || outcome.events & UCR_CRAWL_KILL, out);
}

static unsigned play(crawl_console *console, ucr_crawl_command command, text *out) {
    bool was_over = console->game->status != UCR_CRAWL_PLAYING;
    ucr_crawl_outcome outcome = ucr_crawl_play(console->game, command);
    console->finished = command.verb == UCR_CRAWL_QUIT ||
                        (console->game->status != UCR_CRAWL_PLAYING && !console->lingers);
    if (console->json)
        text_add(out, outcome.refusal ? outcome.refusal : "");
    else if (!was_over || !console->finished)
        tell_outcome(console, command, outcome, out);
    return outcome.events;
}

static unsigned save(const crawl_console *console, text *out) {
    ucr_error error;
    if (!crawl_save_store(console->game, CRAWL_SAVED, console->ports, &error)) {
        text_printf(out, "The game is not saved: %s.\n", error.message);
        return UCR_CRAWL_REFUSED;
    }
    text_add(out, "Saved. To carry on later: undercroft crawl --text --resume\n");
    return 0;
}

/// Carries out the command that the parser holds, and returns its events.
static unsigned obey(crawl_console *console, text *out) {
    crawl_parser parsed = console->parser;
    console->parser = (crawl_parser){0};
    if (parsed.order == CRAWL_ORDER_RESTART)
        ucr_crawl_restart(console->game);
    switch (parsed.order) {
    case CRAWL_ORDER_PLAY: return play(console, parsed.command, out);
    case CRAWL_ORDER_SAVE: return save(console, out);
    case CRAWL_ORDER_MAP: crawl_map_write(console->game, out); break;
    case CRAWL_ORDER_HELP: text_add(out, help); break;
    case CRAWL_ORDER_HINT: {
        ucr_crawl_hint hint = ucr_crawl_advise(console->game);
        text_printf(out, "%s\n", hint.reason);
        break;
    }
    case CRAWL_ORDER_RESTART: text_add(out, "You are back at the start.\n"); // fall through
    default: describe(console, true, out);
    }
    return 0;
}

/// The next word, ended in place; NULL at the end of the line.
static char *next_word(char **rest) {
    static const char gaps[] = " \t\r\n,;";
    char *word = *rest + strspn(*rest, gaps);
    *rest = word + strcspn(word, gaps);
    if (**rest)
        *(*rest)++ = 0;
    return *word ? word : NULL;
}

static void print_state(const crawl_console *console, unsigned events, const text *message,
                        crawl_order order, text *out) {
    value *state = crawl_json_state(console->game, events, out->memory);
    if (message->length)
        value_add_string(out->memory, state, "message", text_string(message));
    if (order == CRAWL_ORDER_HINT)
        value_add_string(out->memory, state, "hint",
                         crawl_words_command(out->memory, ucr_crawl_advise(console->game).command));
    console->ports->json->write(state, JSON_ONE_LINE, out);
}

static void json_line(crawl_console *console, char *line, text *out) {
    crawl_parser *parser = &console->parser;
    *parser = (crawl_parser){0};
    bool fits = true;
    for (char *word; fits && (word = next_word(&line));)
        fits = (!parser->order || crawl_parser_question(parser)) && crawl_parser_take(parser, word);
    fits &= parser->order && !crawl_parser_question(parser);
    crawl_order order = fits ? parser->order : CRAWL_ORDER_NONE;
    text message = {.memory = out->memory};
    if (!fits)
        text_add(&message, "Send one whole command a line, such as: move n, shoot e 2, pick all.");
    print_state(console, fits ? obey(console, &message) : UCR_CRAWL_REFUSED, &message, order, out);
}

static void reject(crawl_console *console, char *word, bool answering, text *out) {
    // The word is echoed, and must not be able to steer the terminal.
    for (char *letter = word; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    const char *question = crawl_parser_question(&console->parser);
    if (!question)
        text_printf(out, "\"%.40s\" is not a command. Try move north, shoot east 1, or help.\n",
                    word);
    else if (answering)
        text_printf(out, "\"%.40s\" does not answer that.\n", word);
    else
        text_printf(out, "\"%.40s\" does not fit, so nothing was done. %s\n", word,
                    console->parser.needs_item ? "Pick arrow, ruby, diamond, sapphire or all."
                    : console->parser.needs_distance
                        ? "A shot takes north, east, south or west, and 1 to 5 caves."
                        : "Move north, east, south or west.");
    if (!answering)
        console->parser = (crawl_parser){0};
}

static void prompt(const crawl_console *console, text *out) {
    const char *question = crawl_parser_question(&console->parser);
    if (console->finished)
        return;
    if (question)
        text_printf(out, "%s\n", question);
    else if (console->game->status != UCR_CRAWL_PLAYING)
        text_add(out, "Restart or quit?\n");
    text_add(out, console->lingers ? "> " : "");
}

static void text_line(crawl_console *console, char *line, text *out) {
    bool answering = crawl_parser_question(&console->parser), stopped = false;
    for (char *word; !console->finished && (word = next_word(&line)); answering = false) {
        // What follows a mistake was meant for another place, where it could be fatal.
        if (stopped) {
            text_add(out, "The rest of that line was skipped.\n");
            break;
        }
        stopped = !crawl_parser_take(&console->parser, word);
        if (stopped) {
            reject(console, word, answering, out);
        } else if (!crawl_parser_question(&console->parser)) {
            bool harmless = console->parser.command.verb == UCR_CRAWL_PICK;
            stopped = obey(console, out) & UCR_CRAWL_REFUSED && !harmless;
        }
    }
    prompt(console, out);
}

void crawl_console_line(crawl_console *console, char *line, text *out) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (!strncmp(line, byte_order_mark, strlen(byte_order_mark)))
        line += strlen(byte_order_mark);
    (console->json ? json_line : text_line)(console, line, out);
}

void crawl_console_begin(crawl_console *console, text *out) {
    const ucr_crawl *game = console->game;
    console->finished = game->status != UCR_CRAWL_PLAYING && !console->lingers;
    if (console->json) {
        print_state(console, 0, &(text){0}, CRAWL_ORDER_NONE, out);
        return;
    }
    text_printf(out,
                "Hunt the Otyugh, and reach the end of the maze alive. Type help for commands.\n"
                "To share this dungeon: undercroft crawl %s\n\n",
                crawl_settings_line(&game->settings, game->seed, out->memory));
    describe(console, true, out);
    prompt(console, out);
}

void crawl_console_end_of_input(crawl_console *console, text *out) {
    if (console->json)
        return;
    text_add(out, console->lingers ? "\n" : "");
    play(console, (ucr_crawl_command){.verb = UCR_CRAWL_QUIT}, out);
}
