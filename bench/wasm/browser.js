// node browser.js KOBOLD_US VAMPIRE_US: prints the browser's rows of build/bench.tsv.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DESKTOP, chooseFromMenu, download, openSite, until } from "../../tests/web/browser.js";
import { row } from "./row.js";

const FRAME = ["a 60 Hz frame", 1000 / 60];
const FRAMES = 400;
const GAMES = 3;
const SEEDS = 8;

const percentile = (times, part) => [...times].sort((a, b) => a - b)[Math.floor(times.length * part)];

function weigh(folder) {
    return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
        const path = `${folder}/${entry.name}`;
        return sum + (entry.isDirectory() ? weigh(path) : gzipSync(readFileSync(path)).length);
    }, 0);
}

async function timeGeneration(site) {
    // This page runs nothing of its own.
    const page = await (await site.visitor()).newPage();
    await page.goto(`${site.address}table.html`);
    const program = readFileSync("build/wasm/bin/bench_roll.wasm").toString("base64");
    for (const [which, theme] of ["kobold", "vampire"].entries()) {
        const times = await page.evaluate(
            async ([letters, number]) => {
                const runtime = new (await import("./runtime.js")).Runtime();
                await runtime.start(
                    await WebAssembly.compile(Uint8Array.from(atob(letters), (c) => c.charCodeAt(0))),
                    {},
                );
                return Array.from({ length: 21 }, () => {
                    const began = performance.now();
                    if (!runtime.c.roll(number)) throw new Error("no lair was made");
                    return performance.now() - began;
                });
            },
            [program, which],
        );
        row(
            `browser: a ${theme} lair`,
            percentile(times, 0.5) / SEEDS,
            ["the same, native", process.argv[2 + which] / 1000 / SEEDS],
            0.5,
        );
    }
    await page.close();
}

/** In the page: presses a key now and then, and times each frame until it has been rasterised. */
function playFrames([game, frames]) {
    const { undercroft } = window,
        times = [],
        channel = new MessageChannel();
    const move = (frame) => {
        const { block, doors, status, screen } = undercroft.ask("state");
        const fire = [2, 3, 5, 7, 11, 13].find((prime) => block % prime === 0);
        if (game === "primes")
            return screen === "play"
                ? { kind: "action", name: "fire", text: String(fire ?? 2) }
                : { kind: "action", name: "continue" };
        if (status !== "playing") return { kind: "action", name: "restart" };
        return {
            kind: "keyDown",
            name: { n: "Up", e: "Right", s: "Down", w: "Left" }[doors[((frame * frame) >> 9) % doors.length]],
        };
    };
    return new Promise((resolve) => {
        let began = 0,
            first = 0,
            event = move(0);
        // A message is heard only after the frame's callbacks, layout and paint.
        channel.port1.onmessage = () => {
            times.push(performance.now() - began);
            if (times.length === frames) resolve({ times, pace: (began - first) / (frames - 1) });
            // The player thinks between frames.
            if (times.length % 20 === 0) event = move(times.length);
        };
        const ask = requestAnimationFrame;
        const frame = (callback, now) => {
            began = performance.now();
            first ||= began;
            if (event) undercroft.send(event);
            if (event?.kind === "keyDown") undercroft.send({ ...event, kind: "keyUp" });
            event = undefined;
            callback(now);
            channel.port2.postMessage(0);
        };
        window.requestAnimationFrame = (callback) => ask((now) => frame(callback, now));
        // A game at rest asks for no frames.
        undercroft.send({ kind: "tick" });
    });
}

async function playSlowed(site, game, link) {
    const context = await site.visitor(DESKTOP),
        page = await site.open(`${game}.html#${link}`, context);
    if (game === "primes")
        await page.evaluate(() => window.undercroft.send({ kind: "action", name: "start" }));
    await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    // The player takes in the first screen.
    await page.waitForTimeout(1500);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const run = await page.evaluate(playFrames, [game, FRAMES]);
    await context.close();
    return run;
}

async function timeGame(site, game, link) {
    const runs = [];
    for (let seed = 1; seed <= GAMES; seed++) runs.push(await playSlowed(site, game, `seed=${seed}${link}`));
    const times = runs.flatMap((run) => run.times);
    const name = `browser: ${game} at 1280x800, CPU slowed 4 times`;
    row(`${name}, time between frames`, runs.reduce((sum, run) => sum + run.pace, 0) / GAMES, FRAME, 0.98);
    row(`${name}, median frame`, percentile(times, 0.5), FRAME, 1);
    row(`${name}, 95th percentile frame`, percentile(times, 0.95), FRAME, 1);
}

async function timeLargeExport(site) {
    const page = await site.open("edit.html#theme=kobold&seed=7");
    await chooseFromMenu(page, "File", "Export");
    await page.getByLabel("What to export").selectOption(".dd2vtt");
    await page.waitForTimeout(1500);
    await page.evaluate(() => {
        let last = performance.now();
        window.longestPause = 0;
        setInterval(() => {
            window.longestPause = Math.max(window.longestPause, performance.now() - last);
            last = performance.now();
        }, 4);
    });
    await download(page, () => page.getByRole("dialog").getByRole("button", { name: "Export" }).click());
    row(
        "browser: the page's longest pause while it exports a .dd2vtt",
        await page.evaluate(() => window.longestPause),
        ["a tenth of a second", 100],
        1,
    );
    await page.close();
}

row("browser: the whole site, gzipped, in KB", weigh("build/web") / 1000, ["1 MB, in KB", 1000], 1);
const site = await openSite();
try {
    await timeGeneration(site);
    await timeGame(site, "crawl", "&play=true&height=100&width=100&monsters=100");
    await timeGame(site, "primes", "");
    await timeLargeExport(site);
    assert.deepEqual(site.faults, []);
} finally {
    await site.close();
}
