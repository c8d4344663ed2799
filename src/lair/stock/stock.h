// The passes that fill a lair, and the parts of them that a re-roll calls for one area.
// A false return means that something asked for does not fit.
#ifndef LAIR_STOCK_STOCK_H
#define LAIR_STOCK_STOCK_H

#include "lair/stock/canvas.h"

/// Terrain, treasure, creatures, traps, keys and the theme's features. Only `set->job` need be
/// filled in.
bool stock_lair(canvas_set *set);
/// Furniture, lights, skulls and crystals.
bool dress_lair(canvas_set *set, ucr_error *error);

/// `gold` is its worth in all.
void stock_treasure(room_canvas *room, int gold);
/// The boss and the large creatures take their places; the rest wait for stock_seat_creatures.
bool stock_creatures(room_canvas *room);
bool stock_seat_creatures(room_canvas *room);
/// Keeps furniture off the floor that a fight already in the room needs.
void stock_leave_floor(room_canvas *room);
void stock_trap(room_canvas *room);
bool dress_room(room_canvas *room);

void stock_share_treasure(canvas_set *set);
bool stock_wants_trap(const lair_job *job, int node);
void features_place(canvas_set *set);
void features_hide_keys(canvas_set *set);
void terrain_lay(room_canvas *room);
bool scatter_signs(canvas_set *set, ucr_error *error);
void scatter_lights(room_canvas *passage);

#endif
