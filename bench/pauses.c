// How long the browser's editor holds up its page on a huge lair. pauses.js prints the rows.
#include <glib.h>
#include <stdio.h>

#include "bench/bench.h"

int main(void) {
    g_autofree char *rows = NULL;
    int status = 0;
    bool ran = g_spawn_command_line_sync("node bench/wasm/pauses.js", &rows, NULL, &status, NULL);
    bench_require(ran && status == 0, "the browser's benchmarks run (after make web)");
    fputs(rows, stdout);
    return 0;
}
