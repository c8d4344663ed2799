// The site in headless Chromium. browser.js prints its own rows, given the native times.
#include <glib.h>

#include "bench/bench.h"
#include "bench/wasm/roll.h"

static void roll(void *theme, int round) {
    (void)round;
    bench_require(roll_lairs(ucr_native_ports(), *(int *)theme) > 0, "the lairs are made");
}

int main(void) {
    g_autoptr(GString) command = g_string_new("node bench/wasm/browser.js");
    for (int theme = 0; theme < ROLL_THEMES; theme++)
        g_string_append_printf(command, " %.0f",
                               1000 * bench_time((bench_job){.run = roll, .context = &theme}));
    bench_relay_rows(command->str);
    return 0;
}
