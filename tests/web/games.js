// Both games on a phone, by touch alone, and what they keep.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import {
    PHONE,
    chooseFromMenu,
    download,
    openSite,
    press,
    pressButton,
    smallestFactor,
    started,
    stateOf,
    until,
    upload,
} from "./browser.js";

const site = await openSite();
after(() => site.close());
afterEach(() => assert.deepEqual(site.faults.splice(0), []));

const DEAL = "crawl.html#seed=7&play=true";
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const winningCommands = readFileSync("win.txt", "utf8").trim().split("\n");
const phone = () => site.visitor({ ...PHONE, reducedMotion: "reduce" });

/** The 6x6 board fills the phone's width. The hero's blue cloak tells how far down it stands. */
async function findBoard(page) {
    const { row, col } = await stateOf(page),
        cell = PHONE.viewport.width / 6;
    const hero = await until(() =>
        page.evaluate(
            ([left, width]) => {
                const canvas = document.querySelector(".stage canvas"),
                    scale = devicePixelRatio;
                const { data } = canvas
                    .getContext("2d")
                    .getImageData(left * scale, 0, width * scale, canvas.height * 0.7);
                const rows = [];
                for (let i = 0; i < data.length; i += 4)
                    if (data[i + 2] > 150 && data[i + 2] > 2 * data[i]) rows.push(i / 4 / (width * scale));
                return rows[rows.length >> 1] / scale;
            },
            [col * cell, cell],
        ),
    );
    return (x, y) => ({ x: (x + 0.5) * cell, y: hero + (y - row) * cell });
}

async function playByTouch(page, commands) {
    const locate = await findBoard(page);
    for (const command of commands) {
        const [verb, what, distance] = command.split(" "),
            { row, col } = await stateOf(page);
        if (verb === "shoot") await pressButton(page, "aim 1");
        if (distance > 1) await pressButton(page, `aim ${distance}`);
        if (verb === "pick") await pressButton(page, "pick all");
        else await press(page, locate(col + STEPS[what][0], row + STEPS[what][1]));
    }
}

test("a link deals the command line's crawl, which is won by touch and read aloud", async () => {
    const page = await site.open(DEAL, await phone());
    const dealt = execFileSync("undercroft", ["crawl", "--seed", "7", "--json"], {
        input: "",
        encoding: "utf8",
        stdio: "pipe",
    });
    assert.deepEqual(await stateOf(page), JSON.parse(dealt.split("\n")[0]));
    await playByTouch(page, winningCommands);
    assert.equal((await stateOf(page)).status, "won");
    assert.match(await page.getByRole("log").textContent(), /smell|arrow/i);
    await page.close();
});

test("a crawl goes from the browser to the desktop and back", async () => {
    const page = await site.open(DEAL);
    await page.keyboard.press("Space");
    const file = await download(page, () => chooseFromMenu(page, "Game", "Save to a file"));
    writeFileSync("out.json", file.buffer);
    const input = "do import out.json\nkey Up\ndo export back.json\nstate\n";
    const desktop = JSON.parse(execFileSync("undercroft", ["crawl", "--script", "-"], { input, stdio: "pipe" }));
    assert.deepEqual(desktop.pack, (await stateOf(page)).pack);
    assert.notEqual(desktop.row, (await stateOf(page)).row);
    await upload(page, () => chooseFromMenu(page, "Game", "Open a file"), "back.json");
    await until(async () => (await stateOf(page)).row === desktop.row);
    await page.close();
});

test("a level of primes is cleared by touch, and the player reaches the desktop's report", async () => {
    const page = await site.open("primes.html", await phone());
    for (const button of ["page players", "page name", "letter a", "letter d", "letter a", "player Ada"])
        await pressButton(page, button);
    await pressButton(page, "start");
    assert.equal((await stateOf(page)).player, "Ada");
    await until(async () => {
        const { screen, level, block } = await stateOf(page);
        if (block > 1) await pressButton(page, `fire ${smallestFactor(block)}`);
        return level > 1 || screen !== "play";
    });
    assert.notEqual((await stateOf(page)).screen, "over");

    await page.reload();
    await started(page);
    for (const button of ["page title", "page class"]) await pressButton(page, button);
    const players = await download(page, () => pressButton(page, "export"));
    writeFileSync("players.json", players.buffer);
    execFileSync("undercroft", ["primes", "--script", "-"], {
        input: "do import players.json\ndo report class.csv\n",
        stdio: "pipe",
    });
    assert.match(readFileSync("class.csv", "utf8"), /Ada/);
    await page.close();

    const teacher = await site.open("primes.html");
    await pressButton(teacher, "page class");
    await upload(teacher, () => pressButton(teacher, "import"), players);
    await until(async () => /Imported 1 player/.test((await stateOf(teacher)).message));
    assert.match(
        (await download(teacher, () => pressButton(teacher, "report csv"))).buffer.toString(),
        /Ada/,
    );
    await teacher.close();
});

/** In the page: plays some frames, and returns how many bytes a frame painted afresh changes, at most. */
function staleBytes(events) {
    const { undercroft } = window,
        canvas = document.querySelector(".stage canvas"),
        context = canvas.getContext("2d");
    const frame = () => {
        undercroft.draw(context, devicePixelRatio);
        return context.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    let most = 0;
    for (const event of events) {
        undercroft.send(event);
        for (let i = 0; i < 7; i++) {
            undercroft.send({ kind: "tick", ms: 33 });
            undercroft.draw(context, devicePixelRatio);
        }
        const patched = frame();
        canvas.dispatchEvent(new Event("contextrestored"));
        context.clearRect(0, 0, canvas.width, canvas.height);
        most = Math.max(most, frame().reduce((count, byte, i) => count + (Math.abs(byte - patched[i]) > 96), 0));
    }
    return most;
}

test("frames that repaint only what changed look as whole ones do", async () => {
    const keys = ["Up", "Left", "Down", "Right", "2", "Escape", "?"].map((name) => ({ kind: "keyDown", name }));
    const shots = ["2", "3", "2", "5", "2", "3"].map((text) => ({ kind: "action", name: "fire", text }));
    for (const [link, events] of [
        [`${DEAL}&width=30&height=30`, keys],
        ["primes.html#seed=1", [{ kind: "action", name: "start" }, ...shots, { kind: "action", name: "pause" }]],
    ]) {
        const page = await site.open(link, await site.visitor({ ...PHONE, deviceScaleFactor: 1.5 }));
        assert.ok((await page.evaluate(staleBytes, events)) < 10, link);
        await page.close();
    }
});

test("a bad link is told as text, and one from another version says so", async () => {
    const bad = await site.open(`crawl.html#seed=${encodeURIComponent("<img src=x>")}`);
    assert.match(await bad.getByRole("alert").textContent(), /could not be followed.*<img src=x>/);
    assert.equal((await stateOf(bad)).status, "settings");
    await bad.close();
    const old = await site.open(`${DEAL}&version=0.0.1`);
    assert.match(await old.getByRole("alert").textContent(), /made by version 0\.0\.1/);
    await old.close();
});

test("full and blocked storage are reported", async () => {
    const full = await site.open(DEAL);
    await full.evaluate(() => {
        localStorage.clear();
        for (let size = 1 << 22, key = 0; size;) {
            try {
                localStorage.setItem(key++, "x".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    await full.keyboard.press("Control+s");
    assert.match(await full.getByRole("alert").textContent(), /storage is full/);
    await full.close();

    const context = await site.visitor();
    await context.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
            get: () => {
                throw new DOMException("denied", "SecurityError");
            },
        }),
    );
    const blocked = await site.open("primes.html", context);
    assert.match(await blocked.getByRole("alert").textContent(), /blocks storage/);
    await blocked.close();
});

test("it can be installed, and reloads with no server and nothing lost", async () => {
    const context = await phone(),
        page = await site.open(DEAL, context);
    await playByTouch(page, winningCommands.slice(0, 4));
    const before = await stateOf(page);
    await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    const { installabilityErrors } = await (
        await context.newCDPSession(page)
    ).send("Page.getInstallabilityErrors");
    assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
    );
    site.stopServing();
    await page.reload();
    await started(page);
    assert.deepEqual({ ...(await stateOf(page)), events: [] }, { ...before, events: [] });
    assert.equal((await stateOf(await site.open("primes.html", context))).screen, "title");
});
