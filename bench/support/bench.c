#include "bench/bench.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LEAST_ROUNDS = 5, MOST_ROUNDS = 1000, BUDGET_MS = 500 };

double bench_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_round(bench_job job, int round) {
    if (job.prepare)
        job.prepare(job.context, round);
    double start = bench_now_ms();
    job.run(job.context, round);
    double taken = bench_now_ms() - start;
    if (job.check)
        job.check(job.context, round);
    return taken;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_time(bench_job job) {
    time_round(job, 0);
    double times[MOST_ROUNDS], end = bench_now_ms() + BUDGET_MS;
    int count = 0;
    for (; count < LEAST_ROUNDS || (count < MOST_ROUNDS && bench_now_ms() < end); count++)
        times[count] = time_round(job, count + 1);
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[count / 2];
}

double bench_peer_ms(const char *workload, int size) {
    g_autofree char *command = g_strdup_printf("node bench/peers/peers.js %s %d", workload, size);
    g_autofree char *printed = NULL;
    int status = 0;
    bool ran = g_spawn_command_line_sync(command, &printed, NULL, &status, NULL);
    bench_require(ran && status == 0, "the peer runs (start benchmarks with bench/run)");
    return g_ascii_strtod(printed, NULL);
}

double bench_cave_peer_ms(void) {
    return bench_peer_ms("connected-cave", 64);
}

void bench_row(const char *workload, double ours_ms, const char *peer, double peer_ms,
               double goal) {
    printf("%s\t%.4f\t%s\t%.4f\t%.2f\t%g\n", workload, ours_ms, peer, peer_ms, peer_ms / ours_ms,
           goal);
    fflush(stdout);
}

void bench_fail(const char *what) {
    fprintf(stderr, "The benchmark's check failed: %s\n", what);
    exit(EXIT_FAILURE);
}

void bench_relay_rows(const char *command) {
    g_autofree char *rows = NULL;
    int status = 0;
    bool ran = g_spawn_command_line_sync(command, &rows, NULL, &status, NULL);
    bench_require(ran && status == 0, "the browser's benchmarks run (after make web)");
    fputs(rows, stdout);
}
