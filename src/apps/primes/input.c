// Keys and the pointer, turned into actions.
#include "apps/primes/ui.h"

/// A finger that lands this far outside the pond still pops or shoots.
enum { POND_RIM = 8 };

static const char *const steering_keys[] = {"Up", "Right", "Down", "Left", "w",
                                            "d",  "s",     "a",    NULL};

static void steer(primes_state *self, const app_event *event) {
    int key = text_find_word(steering_keys, event->name);
    if (key < 0)
        return;
    self->held_keys &= ~(1u << key);
    self->held_keys |= (unsigned)(event->kind == APP_KEY_DOWN) << key;
    unsigned ways = self->held_keys | self->held_keys >> 4;
    self->bonus.steer = (point){(int)(ways >> EAST & 1) - (int)(ways >> WEST & 1),
                                (int)(ways >> SOUTH & 1) - (int)(ways >> NORTH & 1)};
}

static bool play_key(primes_state *self, const char *key, ucr_error *error) {
    static const char *const bindings[][3] = {{"Space", "time-turner"},
                                              {"?", "hint"},
                                              {"/", "hint"},
                                              {"d", "remove-block"},
                                              {"t", "cheat-turner"},
                                              {"h", "cheat-factor"},
                                              {"Escape", "pause"},
                                              {"Enter", "fire", "prime"}};
    if (*key >= '0' && *key <= '9')
        primes_game_type(&self->game, *key - '0');
    for (int i = 0; i < COUNT_OF(bindings); i++)
        if (text_equal(bindings[i][0], key))
            return primes_act(self, bindings[i][1], bindings[i][2], error);
    return true;
}

static bool is_confirm(const char *key) {
    return text_equal(key, "Enter") || text_equal(key, "Space");
}

static bool bonus_key(primes_state *self, const app_event *event, ucr_error *error) {
    int way = text_find_word(steering_keys, event->name);
    if (way >= 0)
        primes_bonus_change_rows(&self->bonus, way % 4 == NORTH || way % 4 == EAST ? 1 : -1);
    if (event->repeat)
        return true;
    if (is_confirm(event->name))
        primes_bonus_act(&self->bonus);
    return (!text_equal(event->name, "Escape") && !text_equal(event->name, "p")) ||
           primes_pause(self, error);
}

/// The nearest button in a direction, with those straight ahead preferred.
static int button_towards(const primes_ui *ui, int from, direction way) {
    draw_point start = box_centre(ui->stops.items[from].box);
    point step = point_step((point){0, 0}, way);
    float least = 1e9f;
    int found = from;
    for (int i = 0; i < ui->stops.count; i++) {
        draw_point to = box_centre(ui->stops.items[i].box);
        float ahead = (to.x - start.x) * (float)step.x + (to.y - start.y) * (float)step.y;
        float cost =
            ahead + 2 * fabsf((to.x - start.x) * (float)step.y + (to.y - start.y) * (float)step.x);
        if (ahead > 8 && cost < least) {
            least = cost;
            found = i;
        }
    }
    return found;
}

static bool menu_key(primes_state *self, const app_event *event, ucr_error *error) {
    arena scratch = {0};
    app_view view = {draw_new(&scratch, self->host->ports->font), self->host->width,
                     self->host->height, .scale = 1};
    primes_ui ui = primes_draw_page(self, &view);
    int count = ui.stops.count, way = text_find_word(steering_keys, event->name);
    int at = self->focus >= 0 && self->focus < count ? self->focus : ui.primary;
    int pressed = is_confirm(event->name) ? at : text_equal(event->name, "Escape") ? ui.back : -1;
    bool deaf = event->repeat || primes_is_deaf(self);
    if (count && text_equal(event->name, "Tab"))
        self->focus = (at + (event->modifiers & APP_SHIFT ? count - 1 : 1)) % count;
    else if (count && way >= 0 && way < 4)
        self->focus = at < 0 ? 0 : button_towards(&ui, at, (direction)way);
    bool done =
        pressed < 0 || deaf ||
        primes_act(self, ui.stops.items[pressed].action, ui.stops.items[pressed].argument, error);
    arena_free(&scratch);
    return done;
}

bool primes_take_key(primes_state *self, const app_event *event, ucr_error *error) {
    const char *key = event->name;
    steer(self, event);
    if (event->kind == APP_KEY_UP || event->modifiers & (APP_CTRL | APP_ALT))
        return true;
    if (self->page == PRIMES_PAGE_BONUS)
        return bonus_key(self, event, error);
    if (self->page == PRIMES_PAGE_NAME && (event->text || text_equal(key, "Backspace"))) {
        self->focus = -1;
        return primes_do_letter(self, event->text, error);
    }
    if (text_equal(key, "p") || text_equal(key, "s"))
        return event->repeat || primes_act(self, *key == 'p' ? "pause" : "sound", NULL, error);
    if (self->page == PRIMES_PAGE_PLAY)
        return event->repeat || play_key(self, key, error);
    return menu_key(self, event, error);
}

void primes_take_pointer(primes_state *self, const app_event *event) {
    primes_bonus *bonus = &self->bonus;
    if (self->page != PRIMES_PAGE_BONUS)
        return;
    primes_frame frame = primes_frame_of(self->host->width, self->host->height);
    draw_box pond = primes_bonus_frame_of(&frame, bonus).pond;
    float across = float_clamp((event->x / frame.zoom - pond.x) / pond.w, 0, 1);
    float down = float_clamp((event->y / frame.zoom - pond.y) / pond.h, 0, 1);
    point at = {(int)(across * (float)bonus->size.x), (int)(down * (float)bonus->size.y)};
    bool in_pond =
        box_contains(box_grow(pond, POND_RIM), event->x / frame.zoom, event->y / frame.zoom);
    if (event->kind == APP_POINTER_DOWN && in_pond)
        primes_bonus_touch(bonus, at);
    else if (event->kind == APP_POINTER_DOWN || (event->button && bonus->seeking))
        primes_bonus_lead(bonus, at);
}
