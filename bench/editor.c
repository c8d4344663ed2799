// The editor through the script host: an event, the controls that follow it, and a painted frame of
// 1280 by 800.
#include <glib.h>
#include <stdlib.h>

#include "base/grid.h"
#include "bench/bench.h"
#include "hosts/script/script.h"

enum { FRAMES = 900, TAKES = 3, FRAME_MS = 17 };

static void say(script *run, const char *line) {
    ucr_error error = {0};
    bench_require(script_line(run, line, &error), error.message);
}

static void paint(script *run) {
    session_controls(script_session(run));
    script_frame(run);
}

static script *start(const char *size) {
    arena memory = {0};
    ucr_error error = {0};
    value *options = value_add(&memory, NULL, NULL, VALUE_OBJECT);
    value_add_string(&memory, options, "theme", "kobold");
    value_add_string(&memory, options, "seed", "1");
    value_add_string(&memory, options, "size", size);
    script *run = script_start(app_find("edit"), options, NULL, 1, &error);
    bench_require(run, error.message);
    arena_free(&memory);
    paint(run);
    return run;
}

static void finish(script *run) {
    say(run, "close");
    if (!script_recorded(run)->quit)
        say(run, "do discard");
    script_stop(run);
}

static void roll(void *run, int round G_GNUC_UNUSED) {
    say(run, "do roll");
    paint(run);
}

static void select_room(void *run, int round G_GNUC_UNUSED) {
    say(run, "do select next");
    paint(run);
}

static void reroll_room(void *run, int round G_GNUC_UNUSED) {
    say(run, "do reroll");
    paint(run);
}

static void send_event(script *run, app_event event) {
    ucr_error error = {0};
    bench_require(script_send(run, event, &error), error.message);
}

// A brisk drag along a wide curve, at 24 pixels a cell.
static void pan(script *run, int frame) {
    if (frame % 30 == 0) {
        send_event(run, (app_event){.kind = APP_POINTER_UP});
        send_event(run,
                   (app_event){.kind = APP_POINTER_DOWN, .x = 640, .y = 350, .button = APP_MIDDLE});
    }
    float way = (float)(frame - frame % 30) / 110, far = 16 * (float)(frame % 30 + 1);
    send_event(run, (app_event){.kind = APP_POINTER_MOVE,
                                .x = 640 + far * cosf(way),
                                .y = 350 + far * sinf(way)});
}

// Four notches of the wheel and a pause, in and then out again over the whole range.
static void zoom(script *run, int frame) {
    if (frame % 50 < 12 && frame % 50 % 3 == 0)
        send_event(run, (app_event){.kind = APP_WHEEL,
                                    .x = (float)(500 + frame % 300),
                                    .y = 330,
                                    .dy = frame / 250 % 2 ? 1 : -1});
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Each frame counts at its best of three identical takes, which leaves out other programs' work.
static double slow_frame_ms(const char *size, void (*move)(script *run, int frame)) {
    static double times[FRAMES];
    for (int take = 0; take < TAKES; take++) {
        script *run = start(size);
        while (move == pan && value_as_real(value_get(script_state(run), "zoom"), 0) < 24)
            say(run, "do zoom in");
        for (int frame = move == pan ? -30 : 0; frame < FRAMES; frame++) {
            double began = bench_now_ms();
            if (frame >= 0)
                move(run, frame);
            send_event(run, (app_event){.kind = APP_TICK, .ms = FRAME_MS});
            paint(run);
            double took = bench_now_ms() - began;
            if (frame >= 0 && (!take || took < times[frame]))
                times[frame] = took;
        }
        finish(run);
    }
    qsort(times, FRAMES, sizeof *times, compare);
    return times[FRAMES * 99 / 100];
}

static void undo_or_redo(void *run, int round) {
    say(run, round % 2 ? "do undo" : "do redo");
    paint(run);
}

// No time passes, so no draft falls due: the window makes those on another thread.
static void time_huge_edits(void) {
    script *run = start("512x512");
    bench_row("editor: room re-roll on screen, 512x512",
              bench_time((bench_job){.prepare = select_room, .run = reroll_room, .context = run}),
              "a tenth of a second", 100, 1);
    say(run, "do undo");
    bench_row("editor: undo on screen, 512x512",
              bench_time((bench_job){.run = undo_or_redo, .context = run}), "a tenth of a second",
              100, 1);
    finish(run);
}

int main(void) {
    static const char *const sizes[][2] = {{"auto", "default warren"}, {"512x512", "512x512"}};
    script *run = start("auto");
    bench_row("editor: new warren on screen", bench_time((bench_job){.run = roll, .context = run}),
              "two 60 Hz frames", 2 * BENCH_FRAME_MS, 1);
    bench_row("editor: room re-roll on screen",
              bench_time((bench_job){.prepare = select_room, .run = reroll_room, .context = run}),
              "two 60 Hz frames", 2 * BENCH_FRAME_MS, 1);
    finish(run);
    time_huge_edits();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        g_autofree char *panning = g_strdup_printf("editor: pan, 99th percentile, %s", sizes[i][1]);
        g_autofree char *zooming =
            g_strdup_printf("editor: zoom, 99th percentile, %s", sizes[i][1]);
        bench_row(panning, slow_frame_ms(sizes[i][0], pan), BENCH_FRAME_PEER, BENCH_FRAME_MS, 1);
        bench_row(zooming, slow_frame_ms(sizes[i][0], zoom), BENCH_FRAME_PEER, BENCH_FRAME_MS, 1);
    }
    return 0;
}
