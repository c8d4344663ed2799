// How long the browser's editor holds up its page on a huge lair. pauses.js prints the rows.
#include "bench/bench.h"

int main(void) {
    bench_relay_rows("node bench/wasm/pauses.js");
    return 0;
}
