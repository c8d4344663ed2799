// node pauses.js: prints the longest that each job on a huge lair holds up the page's main thread.
// Chromium's trace gives each task's CPU time, which other programs' work does not add to.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { download, openSite, started, stateOf, until, upload } from "../../tests/web/browser.js";
import { row } from "./row.js";

const FILE = "build/pauses.lair";
const site = await openSite();
const page = await site.open("edit.html#theme=kobold&seed=3");
const send = (event) => page.evaluate((sent) => window.undercroft.send(sent), event);
const act = (name, text) => send({ kind: "action", name, text });
const set = (name, text) => send({ kind: "field", name, text, settled: true });

/** Until no job runs, no draft is due and every tile is painted. */
const rest = () =>
    until(() =>
        page.evaluate(() => !window.undercroft.ask("state").busy && window.undercroft.runtime.c.nextTick() >= 0),
    );

async function measure(name, work) {
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ["toplevel"] });
    const result = await work();
    await rest();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const threads = traceEvents.filter((event) => event.args?.name === "CrRendererMain");
    const tasks = traceEvents.filter((event) => event.tdur && threads.some(({ tid }) => tid === event.tid));
    assert.ok(tasks.length, "the trace holds the page's tasks");
    const longest = tasks.reduce((most, task) => Math.max(most, task.tdur), 0) / 1000;
    row(`browser: longest pause, 512x512, ${name}`, longest, ["a tenth of a second", 100], 1);
    return result;
}

/** Measures work that must leave another lair showing. */
async function measureChange(name, work) {
    const { hash } = await stateOf(page);
    await measure(name, async () => {
        await work();
        await until(async () => (await stateOf(page)).hash !== hash, `${name} to change the lair`);
    });
}

async function dig() {
    await act("select", "area 9");
    await act("zoom", "selection");
    await act("tool", "dig");
    const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2 - 50);
    await page.mouse.down();
    await page.mouse.move(x + 10, y + height / 2, { steps: 4 });
    await page.mouse.up();
}

async function exportMap() {
    await act("export");
    await set("export.format", ".svg");
    await page.getByRole("dialog").getByRole("button", { name: "Export" }).click();
}

try {
    await rest();
    await measureChange("roll", () => set("size", "512x512"));
    await measureChange("re-roll a room, and keep a draft", () => act("select", "next").then(() => act("reroll")));
    await measureChange("dig, and keep a draft", dig);
    await measureChange("undo", () => act("undo"));
    await measureChange("re-roll every room", () => act("select").then(() => act("reroll-all")));
    const { buffer } = await measure("save", () => download(page, () => act("save")));
    // Playwright would unpack bytes on the page's own thread, but hands over a path as a user does.
    writeFileSync(FILE, buffer);
    await measure("export", () => download(page, exportMap));
    await act("undo");
    await rest();
    await measureChange("open", () => upload(page, () => page.keyboard.press("Control+o"), FILE));
    // The drafts that were timed are whole.
    await act("reroll-all");
    await rest();
    const { hash } = await stateOf(page);
    page.once("dialog", (question) => question.accept());
    await page.reload();
    await started(page);
    await until(async () => (await stateOf(page)).hash === hash, "the draft to come back");
    assert.deepEqual(site.faults, []);
} finally {
    await site.close();
}
