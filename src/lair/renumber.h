// New ids for the records of a lair, with every reference to them kept true.
#ifndef LAIR_RENUMBER_H
#define LAIR_RENUMBER_H

#include "lair/model.h"

/// The largest id, room number or sum of gold that a file may hold.
enum { LAIR_MAX_COUNT = 1000000000 };

/// Makes each keyed area's id its number on the map, so that a user needs to know only one.
/// The numbers must run from 1 with no gaps.
void lair_match_ids_to_numbers(ucr_lair *lair, arena *scratch);

/// A new record takes the next id, so a list whose ids are past half their limit starts again from
/// 1, in the same order. The lair must be well formed.
void lair_leave_room_for_ids(ucr_lair *lair);

#endif
