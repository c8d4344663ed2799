// Turns the player's wishes into commands, and their outcomes into words, sounds and movement.
#include <stdio.h>

#include "apps/crawl/ui.h"

enum { CAMERA_HALF_LIFE_MS = 60, CAMERA_SLOWEST_CELL_MS = 550 };
enum { LONG_AGO = -1000000, WALK_MS = 130 };

static void sound_off(const crawl_ui *ui, crawl_sound effect) {
    if (!ui->muted)
        ui->host->play(ui->host, &crawl_sounds[effect]);
}

static void log_remarks(crawl_ui *ui, crawl_remarks remarks, text *spoken) {
    for (int i = 0; i < remarks.count; i++) {
        crawl_entry *entry = &ui->log[ui->logged++ % CRAWL_LOG_LINES];
        *entry = (crawl_entry){.tone = remarks.items[i].tone, .turn = ui->turn};
        snprintf(entry->words, sizeof entry->words, "%s", remarks.items[i].words);
        text_printf(spoken, "%s%s", spoken->length ? " " : "", entry->words);
    }
}

/// Logs and announces one turn: some news, and then the place if `with_place`.
static void report(crawl_ui *ui, crawl_remarks news, bool with_place) {
    arena memory = {0};
    text spoken = {.memory = &memory};
    ucr_crawl_view view = ucr_crawl_look(ui->game);
    ui->turn++;
    log_remarks(ui, news, &spoken);
    if (with_place && view.status == UCR_CRAWL_PLAYING) {
        log_remarks(ui, crawl_words_place(&memory, &view), &spoken);
    } else if (with_place) {
        log_remarks(ui, (crawl_remarks){{crawl_words_ending(view.status)}, 1}, &spoken);
        text_printf(&spoken, " %s", crawl_words_summary(&memory, &view));
    }
    ui->host->announce(ui->host, text_string(&spoken));
    arena_free(&memory);
}

void crawl_ui_say(crawl_ui *ui, crawl_tone tone, const char *words) {
    report(ui, (crawl_remarks){{{words, tone}}, 1}, false);
}

static void reveal(crawl_ui *ui) {
    ui->show.revealed = ui->camera.shows_all = true;
    ui->camera.zoom = 0;
    ui->turn++;
}

void crawl_ui_adopt(crawl_ui *ui, ucr_crawl *game, const char *greeting) {
    if (game != ui->game)
        ucr_crawl_free(ui->game);
    ui->game = game;
    ui->setup.settings = game->settings;
    ui->in_setup = ui->hinting = false;
    ui->overlay = CRAWL_NO_OVERLAY;
    ui->events = 0;
    ui->aim = ui->logged = 0;
    ui->destination = CRAWL_NOWHERE;
    ui->show = (crawl_show){.stepped_at = LONG_AGO,
                            .bumped_at = LONG_AGO,
                            .shot_at = LONG_AGO,
                            .ended_at = LONG_AGO,
                            .callout_at = LONG_AGO};
    ui->camera = (crawl_camera){0};
    ui->camera.centre = crawl_camera_goal(&ui->camera, game);
    if (game->status != UCR_CRAWL_PLAYING)
        reveal(ui);
    report(ui, (crawl_remarks){{{greeting, CRAWL_PLAIN}}, 1}, true);
}

static void call_out(crawl_ui *ui, crawl_tone tone, const char *words) {
    snprintf(ui->show.callout, sizeof ui->show.callout, "%s", words);
    ui->show.callout_tone = tone;
    ui->show.callout_at = ui->clock;
}

static void land_arrow(crawl_ui *ui) {
    unsigned news = ui->show.shot_news;
    ui->show.shot_news = 0;
    if (news == UCR_CRAWL_MISS) {
        call_out(ui, CRAWL_PLAIN, "Miss");
        sound_off(ui, CRAWL_SOUND_MISS);
    } else if (news) {
        bool killed = news == UCR_CRAWL_KILL;
        call_out(ui, killed ? CRAWL_GOOD : CRAWL_WARNING, killed ? "Killed!" : "Wounded!");
        sound_off(ui, killed ? CRAWL_SOUND_KILL : CRAWL_SOUND_WOUND);
    }
}

static void show_shot(crawl_ui *ui, ucr_crawl_command command, unsigned events) {
    crawl_show *show = &ui->show;
    crawl_arrow arrow = {ui->game->player, (direction)command.way, command.distance};
    show->shot = arrow;
    show->shot_at = ui->clock;
    show->shot_news = events;
    show->flight_cells = crawl_game_watch_arrow(ui->game, &arrow);
    sound_off(ui, CRAWL_SOUND_BOW);
}

static void show_step(crawl_ui *ui, direction way, ucr_crawl_outcome outcome, bool discovers) {
    const crawl_note *note = &ui->game->notes[ui->game->player];
    ui->show.stepped_at = ui->clock;
    ui->show.step_way = way;
    ui->show.step_discovers = discovers;
    ui->show.callout_at = LONG_AGO;
    sound_off(ui, note->mud ? CRAWL_SOUND_SQUELCH : CRAWL_SOUND_STEP);
    if (ui->game->status != UCR_CRAWL_PLAYING)
        return;
    if (outcome.events & UCR_CRAWL_SURVIVED)
        call_out(ui, CRAWL_WARNING, "Survived!");
    if (outcome.events & UCR_CRAWL_ROBBED && crawl_gem_count(outcome.taken))
        call_out(ui, CRAWL_BAD, "Robbed!");
    if (outcome.events & UCR_CRAWL_ROBBED)
        sound_off(ui, CRAWL_SOUND_THIEF);
    else if (discovers && note->smell == UCR_CRAWL_STRONG)
        sound_off(ui, CRAWL_SOUND_GROWL);
}

static void show_ending(crawl_ui *ui) {
    ucr_crawl_status status = ui->game->status;
    crawl_ui_forget_put_by(ui);
    ui->show.ended_at = ui->clock;
    ui->aim = 0;
    if (status == UCR_CRAWL_GAVE_UP)
        ui->show.ended_at -= CRAWL_FINALE_MS;
    else
        sound_off(ui, status == UCR_CRAWL_WON    ? CRAWL_SOUND_WON
                      : status == UCR_CRAWL_FELL ? CRAWL_SOUND_FELL
                                                 : CRAWL_SOUND_EATEN);
    crawl_ui_tick(ui, 0);
}

static void show_outcome(crawl_ui *ui, ucr_crawl_command command, ucr_crawl_outcome outcome,
                         bool discovers, arena *memory) {
    bool aimed = command.verb == UCR_CRAWL_MOVE || command.verb == UCR_CRAWL_SHOOT;
    if (aimed && (command.way == UCR_CRAWL_EAST || command.way == UCR_CRAWL_WEST))
        ui->show.faces_left = command.way == UCR_CRAWL_WEST;
    if (outcome.events & UCR_CRAWL_REFUSED) {
        ui->show.bumped_at = aimed ? ui->clock : LONG_AGO;
        ui->show.bump_way = (direction)command.way;
        sound_off(ui, CRAWL_SOUND_BUMP);
    } else if (command.verb == UCR_CRAWL_MOVE) {
        show_step(ui, (direction)command.way, outcome, discovers);
    } else if (command.verb == UCR_CRAWL_SHOOT) {
        show_shot(ui, command, outcome.events);
    } else if (command.verb == UCR_CRAWL_PICK) {
        int gems = crawl_gem_count(outcome.taken);
        call_out(ui, CRAWL_GOOD,
                 gems ? text_format(memory, "+%d gem%s", gems, gems == 1 ? "" : "s") : "+1 arrow");
        sound_off(ui, gems ? CRAWL_SOUND_GEMS : CRAWL_SOUND_ARROW_FOUND);
    }
}

void crawl_ui_play(crawl_ui *ui, ucr_crawl_command command) {
    ucr_crawl *game = ui->game;
    if (!crawl_ui_playing(ui))
        return;
    land_arrow(ui);
    int ahead = crawl_beside(&game->board, game->player, (direction)command.way);
    bool discovers = !game->notes[ahead].visited;
    ucr_crawl_outcome outcome = ucr_crawl_play(game, command);
    ucr_crawl_view view = ucr_crawl_look(game);
    ui->events = outcome.events;
    ui->hinting = ui->camera.panned = false;
    ui->destination = CRAWL_NOWHERE;
    arena memory = {0};
    show_outcome(ui, command, outcome, discovers, &memory);
    bool changed = command.verb == UCR_CRAWL_MOVE || command.verb == UCR_CRAWL_QUIT ||
                   outcome.events & UCR_CRAWL_KILL;
    report(ui, crawl_words_outcome(&memory, command, outcome, &view),
           changed && !(outcome.events & UCR_CRAWL_REFUSED));
    arena_free(&memory);
    if (view.status != UCR_CRAWL_PLAYING)
        show_ending(ui);
}

void crawl_ui_go(crawl_ui *ui, direction way) {
    crawl_ui_play(ui, (ucr_crawl_command){ui->aim ? UCR_CRAWL_SHOOT : UCR_CRAWL_MOVE,
                                          (ucr_crawl_way)way, .distance = ui->aim});
    ui->shot_while_held = ui->digit_held;
    // After a refusal the bow stays drawn, so that the next key does not walk into the target.
    if (!ui->digit_held && !(ui->events & UCR_CRAWL_REFUSED))
        ui->aim = 0;
}

void crawl_ui_aim(crawl_ui *ui, int distance) {
    if (!crawl_ui_playing(ui) || distance == ui->aim)
        return;
    ui->aim = distance;
    ui->destination = CRAWL_NOWHERE;
    char words[64];
    snprintf(words, sizeof words, "Aiming at distance %d. Choose a door.", distance);
    ui->host->announce(ui->host, distance ? words : "You lower your bow.");
}

void crawl_ui_hint(crawl_ui *ui) {
    ucr_crawl_hint hint = ucr_crawl_advise(ui->game);
    crawl_ui_say(ui, hint.certain ? CRAWL_GOOD : CRAWL_WARNING, hint.reason);
    ui->hint = hint.command;
    ui->hinting = true;
    if (hint.command.verb != UCR_CRAWL_SHOOT)
        ui->aim = 0;
}

/// The first step of the shortest walk to a visited cell that risks neither life nor gems.
static bool find_walk(const ucr_crawl *game, int goal, direction *first) {
    arena memory = {0};
    bool *reached = ARENA_NEW(&memory, bool, game->board.size), found = false;
    int *queue = ARENA_RAW(&memory, int, game->board.size), count = 0;
    reached[queue[count++] = goal] = true;
    for (int done = 0; done < count && !found; done++) {
        const ucr_crawl_cell *cell = &game->board.cells[queue[done]];
        bool risky = crawl_is_alive(cell) || (cell->thief && crawl_gem_count(game->pack));
        CRAWL_EACH_DOOR (way, risky ? 0 : game->notes[queue[done]].doors) {
            int next = crawl_beside(&game->board, queue[done], way);
            found |= next == game->player;
            if (next == game->player)
                *first = direction_turn(way, 2);
            if (!reached[next])
                reached[queue[count++] = next] = true;
        }
    }
    arena_free(&memory);
    return found;
}

static void walk_towards(crawl_ui *ui, int goal) {
    direction way;
    ui->destination = CRAWL_NOWHERE;
    if (!find_walk(ui->game, goal, &way)) {
        crawl_ui_say(ui, CRAWL_PLAIN, "A thief or an Otyugh is in the way: go a step at a time.");
        return;
    }
    crawl_ui_go(ui, way);
    if (ui->game->player != goal && crawl_ui_playing(ui))
        ui->destination = goal;
}

void crawl_ui_tap(crawl_ui *ui, int cell) {
    const ucr_crawl *game = ui->game;
    if (cell == game->player) {
        crawl_ui_play(ui, (ucr_crawl_command){UCR_CRAWL_PICK, .item = UCR_CRAWL_ITEMS});
        return;
    }
    // A hint to shoot puts a sight on its door, and a tap on a sight must never be a step.
    if (ui->hinting && ui->hint.verb == UCR_CRAWL_SHOOT && !ui->aim &&
        cell == crawl_beside(&game->board, game->player, (direction)ui->hint.way))
        ui->aim = ui->hint.distance;
    bool can_walk = game->notes[cell].visited && !ui->aim;
    for (direction way = NORTH; way <= WEST; way++)
        if (crawl_beside(&game->board, game->player, way) == cell &&
            (!can_walk || crawl_has_door(game->notes[game->player].doors, way))) {
            int aim = ui->aim;
            crawl_ui_go(ui, way);
            // A second tap means a second arrow, not a step into the wounded Otyugh.
            if (ui->events & UCR_CRAWL_WOUND && game->pack[UCR_CRAWL_ARROWS])
                ui->aim = aim;
            return;
        }
    if (can_walk)
        walk_towards(ui, cell);
}

static float camera_lag(const crawl_ui *ui) {
    draw_point goal = crawl_camera_goal(&ui->camera, ui->game), at = ui->camera.centre;
    return ui->camera.panned ? 0 : fabsf(goal.x - at.x) + fabsf(goal.y - at.y);
}

void crawl_ui_tick(crawl_ui *ui, int ms) {
    const crawl_show *show = &ui->show;
    ui->clock += int_min(ms, 1000);
    if (ui->in_setup)
        return;
    if (ui->destination != CRAWL_NOWHERE && ui->clock - show->stepped_at >= WALK_MS)
        walk_towards(ui, ui->destination);
    if (crawl_ui_progress(ui, show->shot_at, (show->flight_cells + 1) * CRAWL_FLIGHT_MS_PER_CELL) >=
        1)
        land_arrow(ui);
    if (!crawl_ui_playing(ui) && !show->revealed &&
        crawl_ui_progress(ui, show->ended_at, CRAWL_FINALE_MS) >= 1)
        reveal(ui);
    if (ui->camera.panned)
        return;
    draw_point goal = crawl_camera_goal(&ui->camera, ui->game), *at = &ui->camera.centre;
    // The least speed ends the glide with the step, where easing alone would creep on.
    float lag = camera_lag(ui), eased = ease_towards(lag, 0, (float)ms, CAMERA_HALF_LIFE_MS);
    float left = float_min(eased, lag - (float)ms / CAMERA_SLOWEST_CELL_MS);
    float part = left > 0 && !ui->host->reduced_motion ? left / lag : 0;
    *at = (draw_point){float_mix(goal.x, at->x, part), float_mix(goal.y, at->y, part)};
}

bool crawl_ui_is_animating(const crawl_ui *ui) {
    const crawl_show *show = &ui->show;
    int latest = int_max(int_max(show->stepped_at, show->bumped_at), show->callout_at);
    return !ui->in_setup &&
           (ui->clock - latest < CRAWL_CALLOUT_MS || show->shot_news || camera_lag(ui) > 0.001f ||
            ui->clock - show->ended_at < CRAWL_FINALE_MS + CRAWL_BANNER_MS);
}
