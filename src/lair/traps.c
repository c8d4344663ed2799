#include "lair/traps.h"

#include "base/text.h"
#include "lair/bestiary.h"

#define ROOF(dc, dice)                                                                             \
    {                                                                                              \
        TRAP_DEADLY, 0,                                                                            \
            "Dex save DC " #dc " for all beneath: " dice                                           \
            " bludgeoning, half on a success, and the rubble is difficult terrain"                 \
    }
#define NET(dc)                                                                                    \
    {                                                                                              \
        TRAP_NUISANCE, 0,                                                                          \
            "Dex save DC " #dc " or Restrained under a 10-ft net until a DC " #dc                  \
            " Athletics check frees it"                                                            \
    }
#define STATUE(feet, dice)                                                                         \
    {                                                                                              \
        TRAP_DEADLY, 0,                                                                            \
            "Dex save DC 15 in a " #feet "-ft cone: " dice                                         \
            " fire, half on a success, and it resets each turn"                                    \
    }
#define PIT(feet, dice)                                                                            \
    { TRAP_NUISANCE, feet, "no save, a " #feet "-ft fall for " dice " bludgeoning" }
#define DARTS(dice)                                                                                \
    {                                                                                              \
        TRAP_DEADLY, 0,                                                                            \
            "Dex save DC 13 or be hit by 1d3 darts, each for " dice " poison, up to three volleys" \
    }
#define NEEDLE(dc, dice)                                                                           \
    {                                                                                              \
        TRAP_NUISANCE, 0,                                                                          \
            "Con save DC " #dc ": " dice                                                           \
            " poison and Poisoned for 1 hour, or just half damage on a success"                    \
    }
#define STONE(severity)                                                                            \
    {                                                                                              \
        severity, 0,                                                                               \
            "a 10-ft stone (initiative +8, AC 17, 100 HP, damage threshold 10) rolls 60 ft a "     \
            "turn, Dex save DC 15 or 10d10 bludgeoning and Prone"                                  \
    }
#define SPIKES(feet, fall, spikes)                                                                 \
    {                                                                                              \
        TRAP_DEADLY, feet,                                                                         \
            "no save, a " #feet "-ft fall for " fall " bludgeoning and " spikes " piercing"        \
    }
// Gear does not scale, so it stops being worth a place above level 10.
#define GEAR(effect)                                                                               \
    {                                                                                              \
        {TRAP_NUISANCE, 0, effect}, {TRAP_NUISANCE, 0, effect}, {TRAP_UNSUITED, 0, effect}, {      \
            TRAP_UNSUITED, 0, effect                                                               \
        }                                                                                          \
    }

const trap_kind trap_kinds[] = {
    {"Collapsing Roof",
     TRIGGER_WIRE,
     "a trip wire pulls out the roof props",
     "Perception DC 11",
     "cut the wire while it is held taut",
     {ROOF(13, "2d10"), ROOF(15, "4d10"), ROOF(17, "10d10"), ROOF(19, "18d10")}},
    {"Falling Net",
     TRIGGER_WIRE,
     "a trip wire drops the net",
     "Perception DC 11",
     "cut the wire while it is held taut",
     {NET(10), NET(12), NET(14), NET(16)}},
    {"Fire-Casting Statue",
     TRIGGER_PLATE,
     "a pressure plate wakes the statue",
     "Perception DC 15 for the plate, or DC 10 for the glyph (Arcana DC 15 explains it)",
     "wedge the plate, or deface the glyph",
     {STATUE(15, "2d10"), STATUE(30, "4d10"), STATUE(60, "10d10"), STATUE(120, "18d10")}},
    {"Hidden Pit",
     TRIGGER_LID,
     "the lid swings open underfoot",
     "Investigation DC 15",
     "wedge the lid with a spike",
     {PIT(10, "1d6"), PIT(30, "3d6"), PIT(60, "6d6"), PIT(120, "12d6")}},
    {"Poisoned Darts",
     TRIGGER_PLATE,
     "a pressure plate fires the tubes",
     "Perception DC 15",
     "wedge the plate, or plug the holes",
     {DARTS("1d6"), DARTS("2d6"), DARTS("4d6"), DARTS("7d6")}},
    {"Poisoned Needle",
     TRIGGER_LOCK,
     "opening the lock the wrong way springs it",
     "Perception DC 15",
     "Sleight of Hand DC 15",
     {NEEDLE(11, "1d10"), NEEDLE(13, "2d10"), NEEDLE(15, "4d10"), NEEDLE(17, "10d10")}},
    {"Rolling Stone",
     TRIGGER_PLATE,
     "a pressure plate frees the stone",
     "Investigation DC 15",
     "wedge the plate, or slow the stone by 15 ft with Athletics DC 20",
     {STONE(TRAP_UNSUITED), STONE(TRAP_UNSUITED), STONE(TRAP_DEADLY), STONE(TRAP_NUISANCE)}},
    {"Spiked Pit",
     TRIGGER_LID,
     "the lid swings open underfoot",
     "Investigation DC 15",
     "wedge the lid with a spike",
     {SPIKES(10, "1d6", "2d8"), SPIKES(30, "3d6", "3d8"), SPIKES(60, "6d6", "8d8"),
      SPIKES(120, "12d6", "13d8")}},
    {"Caltrops", TRIGGER_STEP, "entering the 5-ft square", "Perception DC 10", "sweep them aside",
     GEAR("Dex save DC 15 or 1 piercing and Speed 0 until its next turn")},
    {"Ball Bearings", TRIGGER_STEP, "entering the 10-ft square", "Perception DC 10",
     "sweep them aside", GEAR("Dex save DC 10 or fall Prone")},
    {"Hunting Trap", TRIGGER_STEP, "a foot on the pan", "Perception DC 10", "spring it with a pole",
     GEAR("Dex save DC 13 or 1d4 piercing and held until a DC 13 Athletics check")},
    {"Burning Oil", TRIGGER_WIRE, "a trip wire tips a lamp into the oil", "Perception DC 10",
     "lift the lamp clear",
     GEAR("the 5-ft square burns for 2 rounds: 5 fire to whoever enters it or ends a turn there")},
    {0},
};

const trap_kind *trap_find(const char *name) {
    for (const trap_kind *kind = trap_kinds; kind->name; kind++)
        if (text_same_word(kind->name, name))
            return kind;
    return NULL;
}

const trap_tier *trap_numbers(const trap_kind *kind, int level) {
    return &kind->tiers[(level >= 5) + (level >= 11) + (level >= 17)];
}

bool trap_suits(const trap_kind *kind, int level) {
    return trap_numbers(kind, level)->severity != TRAP_UNSUITED;
}

int trap_danger(const trap_kind *kind, int level) {
    int share = bestiary_budget(level, 1, GRADE_LOW);
    bool deadly = kind && trap_numbers(kind, level)->severity == TRAP_DEADLY;
    return deadly ? share : share / 3;
}
