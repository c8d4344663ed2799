// What every benchmark shares. Each bench/NAME.c is a program that prints rows with bench_row.
// bench/run builds it against the release library and starts it in the project's root.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>

/// The baseline of a workload that has no peer.
#define BENCH_FRAME_PEER "a 60 Hz frame"
#define BENCH_FRAME_MS (1000.0 / 60)

/// One workload. Rounds are numbered from 0: seed each one's input with its number.
typedef struct bench_job {
    void (*prepare)(void *context, int round); ///< Not timed; may be NULL.
    void (*run)(void *context, int round);
    void (*check)(void *context, int round); ///< Not timed; may be NULL.
    void *context;
} bench_job;

/// The median wall time of a round. After one round to warm up, it runs for about half a second,
/// but for 5 rounds at least and 1,000 at most.
double bench_time(bench_job job);

/// A monotonic clock, for a workload that times itself.
double bench_now_ms(void);

/// Times a workload of bench/peers/peers.js now, in the same way, on a square of `size` (or that
/// many points). "cave", "connected-cave", "rooms" and "maze" are rot.js; "delaunay" is Delaunator.
double bench_peer_ms(const char *workload, int size);

/// The baseline for whole lairs: `bench_peer_ms("connected-cave", 64)`.
#define BENCH_CAVE_PEER "rot.js, one bare connected 64x64 cave"
double bench_cave_peer_ms(void);

/// Prints one row of build/bench.tsv. `goal` is the ratio peer_ms / ours_ms to reach.
void bench_row(const char *workload, double ours_ms, const char *peer, double peer_ms, double goal);

/// Runs a benchmark of the built site, which prints its own rows.
void bench_relay_rows(const char *command);

/// Ends the program with a message unless a result is as it should be.
#define bench_require(holds, what) ((holds) ? (void)0 : bench_fail(what))
_Noreturn void bench_fail(const char *what);

#endif
