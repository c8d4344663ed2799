// What makes a lair good, measured on the finished map, whoever made it. docs/key.md lists them.
// The contract's structural faults are apart, in lair/faults.h.
#ifndef LAIR_MEASURES_H
#define LAIR_MEASURES_H

#include "lair/bestiary.h"
#include "lair/goals.h"

typedef struct measure {
    const char *id;    ///< "loops", "boss-depth": the name that a condition uses.
    const char *label; ///< "Loops".
    const char *goal;  ///< What it takes to meet it, in words.
    const char *unit;  ///< Follows the value: "%", " rooms"; or "".
    int value;
    bool met;
    bool hard; ///< A generated lair never misses it.
    int area;  ///< If it is missed, an area to look at; or 0.
} measure;

typedef VEC(measure) measure_vec;

/// The general measures; then a warren's, if the theme is "kobold"; a building's, if a floor is
/// one; and a vampire's, for that theme. One that does not apply is left out, such as the
/// boss's depth where there is no boss. The time is close to linear in the lair's size.
measure_vec measures_take(arena *memory, const lair_index *index, const bestiary *monsters);

/// NULL if there is none by that id.
const measure *measures_find(const measure_vec *measures, const char *id);

/// Every id that a measure can have, NULL-ended.
const char *const *measures_ids(arena *memory);

#endif
