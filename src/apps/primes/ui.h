// What the pages are drawn with. They work in units of which the canvas has at least 360 by 640,
// or 640 by 360, so one layout serves a phone and a projector.
#ifndef APPS_PRIMES_UI_H
#define APPS_PRIMES_UI_H

#include "apps/primes/state.h"
#include "apps/widgets.h"
#include "art/primes/figures.h"
#include "art/primes/palette.h"

typedef struct primes_frame {
    float zoom; ///< Logical pixels to the unit.
    draw_box all;
    bool upright;
    // The parts of the playing page.
    draw_box scores, field, message, tools, buttons;
    draw_box card; ///< Empty if there is no room for the level's card beside the field.
    draw_point cell;
} primes_frame;

primes_frame primes_frame_of(float width, float height);

/// The parts of a bonus game's page.
typedef struct primes_bonus_frame {
    draw_box pond, scores, pause, message;
    bool beside; ///< On a phone held sideways, the pond has the whole height.
} primes_bonus_frame;

primes_bonus_frame primes_bonus_frame_of(const primes_frame *frame, const primes_bonus *bonus);

draw_box primes_block_box(const primes_frame *frame, const primes_block *block);
/// Button PRIMES_BUTTONS is "it is prime".
draw_box primes_button_box(const primes_frame *frame, const primes_plan *plan, int button);

/// One cell of an even grid, counted row by row.
draw_box primes_grid_cell(draw_box whole, int columns, int rows, int index, float gap);
/// At most this size, in the middle of `whole`.
draw_box primes_centred(draw_box whole, float width, float height);

typedef struct primes_ui {
    const primes_state *state;
    const app_view *view;
    draw_list *list;
    primes_frame frame;
    bool still;             ///< Reduced motion.
    VEC(app_hotspot) stops; ///< The buttons that keys can reach, in order.
    int primary, back;      ///< Those that Enter and Escape press; -1 if none.
} primes_ui;

typedef struct primes_button {
    const char *label, *action, *argument; ///< With no action it is dimmed.
    primes_icon icon;
    bool primary, back, chosen, instant;
} primes_button;

void primes_ui_button(primes_ui *ui, draw_box box, primes_button button);
void primes_ui_panel(const primes_ui *ui, draw_box box);
/// A panel of at most this size with a heading, and a way back if `back_page` is given. The
/// state's message shows in place of the heading. Returns the room that is left.
draw_box primes_ui_sheet(primes_ui *ui, float width, float height, const char *heading,
                         const char *back_page);
/// Wrapped text in the middle of a box, smaller if it would not fit.
void primes_ui_words(const primes_ui *ui, const char *words, draw_box box, draw_text_style style);
/// A small caption over a large figure.
void primes_ui_figure(const primes_ui *ui, draw_box box, const char *caption, const char *figure);
void primes_ui_meter(const primes_ui *ui, draw_box box, float part, draw_colour colour);
void primes_ui_message(const primes_ui *ui, draw_box box);
/// Arrows at both ends of `box` if there are several leaves. Returns the one to show.
int primes_ui_leaves(primes_ui *ui, draw_box box, int items, int per_leaf);
const char *primes_ui_thousands(const primes_ui *ui, int number);
/// How far an entrance that starts at `start_ms` on this page has come, 0 to 1.
float primes_ui_entrance(const primes_ui *ui, float start_ms, float length_ms);
/// A number split, prime by prime, into a tree.
void primes_ui_tree(const primes_ui *ui, draw_box box, int number);
/// The mathematician of a level: portrait, name and fact.
void primes_ui_card(const primes_ui *ui, draw_box box, int level);

primes_ui primes_draw_page(const primes_state *state, const app_view *view);

typedef void primes_view(primes_ui *ui);
primes_view primes_view_title, primes_view_players, primes_view_name, primes_view_ready,
    primes_view_help, primes_view_settings, primes_view_class, primes_view_chart, primes_view_play,
    primes_view_field, primes_view_bursts, primes_view_shots, primes_view_paused,
    primes_view_interlude, primes_view_bonus_rules, primes_view_bonus, primes_view_bonus_result,
    primes_view_over;
const char *primes_bonus_title(primes_bonus_kind kind);

#endif
