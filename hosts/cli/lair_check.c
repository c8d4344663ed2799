// `check`: a lair's measures and faults. A fault or a missed hard measure fails the command.
#include <stdio.h>

#include "formats/one_line.h"
#include "hosts/cli/commands.h"
#include "hosts/cli/input.h"
#include "hosts/cli/options.h"
#include "lair/faults.h"
#include "lair/measures.h"

static int report(const ucr_lair *lair, arena *memory) {
    const lair_index *index = lair_index_build(memory, lair);
    fault_vec faults = lair_find_faults(index, memory);
    measure_vec measures = measures_take(memory, index, bestiary_load(memory));
    int broken = faults.count, met = 0;
    VEC_EACH (const measure, each, measures) {
        const lair_area *area = lair_area_by_id(lair, each->area);
        printf("%-6s %-26s %s",
               each->met    ? "ok"
               : each->hard ? "FAULT"
                            : "short",
               each->label, text_format(memory, "%d%s", each->value, each->unit));
        if (!each->met)
            printf(". Goal: %s%s", each->goal,
                   area && area->number ? text_format(memory, " (see room %d)", area->number) : "");
        putchar('\n');
        met += each->met;
        broken += !each->met && each->hard;
    }
    VEC_EACH (const lair_fault, fault, faults)
        printf("FAULT  %s\n", one_line_of(memory, fault->message));
    printf("%d of %d measures met; faults: %d\n", met, measures.count, broken);
    return broken;
}

bool command_check(int argc, char **argv, ucr_error *error) {
    arena memory = {0};
    options call = {.arguments = "FILE",
                    .summary = "Measures how well a lair plays, and lists its faults.",
                    .memory = &memory};
    bool done = options_parse(&call, &argc, &argv, error) &&
                (argc == 2 || error_refuse(error, "name one file: undercroft check FILE"));
    ucr_lair *lair = done ? input_lair(argv[1], error) : NULL;
    done = lair &&
           (!report(lair, &memory) || error_fail(error, "%s has faults, listed above", argv[1]));
    lair_free(lair);
    arena_free(&memory);
    return done;
}
