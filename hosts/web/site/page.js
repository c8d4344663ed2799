// The page of one app: its frame, and the loop that keeps it in step.
import { Codec } from "./codec.js";
import { contextOf, make, setText } from "./dom.js";
import { Files } from "./files.js";
import { FormView } from "./forms.js";
import { listen } from "./input.js";
import { jobImports } from "./jobs.js";
import { Menus } from "./menus.js";
import { speakerImports } from "./speaker.js";
import { storageImports } from "./storage.js";
import { Table } from "./table.js";

/** As app_cursor in src/apps/controls.h. The app's own comes last. */
const CURSORS = ["default", "pointer", "crosshair", "grab", "move"];
const LOG_LINES = 20;
/** Browsers refuse to change the address very often. */
const LINK_DELAY_MS = 300;

export class Page {
    canvas = make("canvas", { tabIndex: 0, role: "application" });
    dialog = make("dialog");
    /** @type {import("./controls.js").Controls} */
    controls = { title: "", actions: [] };
    #context = contextOf(this.canvas, false);
    #status = make("footer", { role: "status" });
    #log = make("div", { role: "log", className: "spoken" });
    #complaint = make("span");
    #banner = make("div", { className: "banner", role: "alert", hidden: true }, this.#complaint,
        make("button", { onclick: () => (this.#banner.hidden = true) }, "Dismiss"));
    #cursors = [...CURSORS];
    #size = new DOMRectReadOnly();
    #frameAsked = false;
    #complainedAt = 0;
    #tickedAt = 0;
    #wakeTimer = 0;
    #linkTimer = 0;
    #version = "";
    #menus;
    #forms;
    #table;

    /** @param {import("./session.js").Session} session */
    constructor(session) {
        this.session = session;
        this.files = new Files(session);
        const act = this.act.bind(this);
        const [left, right] = [make("aside", { className: "left" }), make("aside", { className: "right" })];
        this.#menus = new Menus(act, this.canvas);
        this.#forms = [left, right, this.dialog].map((element) => new FormView(element, session, act));
        this.#table = new Table(this);
        const home = make("a", { href: "./", ariaLabel: "Undercroft home" }, make("img", { src: "icon.svg", alt: "" }));
        this.parts = [make("header", {}, home, this.#menus.bar), this.#menus.toolbar,
            make("main", {}, left, make("div", { className: "stage" }, this.canvas), right),
            this.#status, this.#banner, this.#log, this.dialog];
    }

    async start() {
        const { session } = this, { runtime } = session;
        await session.load({
            storage: storageImports(runtime, (message) => this.complain(message)),
            speaker: speakerImports(runtime),
            codec: new Codec(session.painter).imports(),
            files: this.files.imports(),
            jobs: jobImports(session),
            page: this.#imports(),
        });
        document.body.replaceChildren(...this.parts);
        this.#version = runtime.string(runtime.c.version());
        this.#size = this.canvas.getBoundingClientRect();
        this.#fitCanvas();
        this.#startFromLink();
        session.onevent = (event, complaint) => this.#afterEvent(event, complaint);
        this.#drawEmblems();
        listen(this);
        addEventListener("hashchange", () => location.reload());
        addEventListener("beforeunload", (event) => this.controls.unsaved && event.preventDefault());
        this.canvas.focus();
        this.#update();
        // The browser may take a canvas's pixels back when it is short of memory.
        this.canvas.addEventListener("contextrestored", () => {
            session.painter.forget();
            session.send({ kind: "tick" });
        });
        new ResizeObserver(([{ contentRect }]) => {
            this.#size = contentRect;
            this.#draw();
            session.send({ kind: "tick" });
        }).observe(this.canvas);
        this.#askFrame();
    }

    #startFromLink() {
        const { version, ...options } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
        if (history.state?.visited) options.reloaded = "true";
        else if (version && version !== this.#version)
            this.complain(`This link was made by version ${version}, and this is ${this.#version}: its seed may give something different.`);
        const refusal = this.session.start(options);
        if (!refusal) return;
        this.complain(`The link could not be followed: ${refusal}`);
        const again = this.session.start({});
        if (again) throw new Error(again);
    }

    /** @returns {import("./runtime.js").Imports} */
    #imports() {
        const { runtime } = this.session;
        return {
            announce: (words) => {
                this.#log.append(make("p", {}, runtime.string(words)));
                if (this.#log.children.length > LOG_LINES) this.#log.children[0].remove();
            },
            copy: (at) => {
                const words = runtime.string(at);
                Promise.resolve().then(() => navigator.clipboard.writeText(words))
                    .catch(() => this.complain(`The clipboard is blocked. Copy this by hand: ${words}`));
            },
            quit: () => {
                this.controls.unsaved = false;
                location.href = "./";
            },
        };
    }

    #drawEmblems() {
        const [icon, cursor] = [64, 32].map((side) => make("canvas", { width: side, height: side }));
        if (this.session.drawEmblem(contextOf(icon), false))
            document.querySelector("link[rel=icon]")?.setAttribute("href", icon.toDataURL());
        const tip = this.session.drawEmblem(contextOf(cursor), true);
        this.#cursors.push(tip ? `url(${cursor.toDataURL()}) ${tip.join(" ")}, default` : "default");
    }

    /** @param {string} message */
    complain(message) {
        setText(this.#complaint, message[0].toUpperCase() + message.slice(1));
        // All but a modal dialog is out of reach while it shows.
        (this.dialog.open ? this.dialog : document.body).append(this.#banner);
        this.#banner.hidden = false;
        this.#complainedAt = performance.now();
    }

    settle() {
        for (const form of this.#forms) form.settle();
    }

    /** @param {string} name @param {string} [text] */
    act(name, text) {
        this.settle();
        this.session.send({ kind: "action", name, text });
    }

    /** @param {import("./session.js").AppEvent} event @param {string} complaint */
    #afterEvent({ kind, settled }, complaint) {
        if (complaint && (kind !== "field" || settled)) this.complain(complaint);
        else if ((kind === "action" || kind === "field") && performance.now() - this.#complainedAt > 1000)
            this.#banner.hidden = true;
        this.#askFrame();
    }

    #askFrame() {
        if (!this.#frameAsked) requestAnimationFrame((now) => this.#onFrame(now));
        this.#frameAsked = true;
    }

    /** @param {number} now */
    #tick(now) {
        const ms = this.#tickedAt ? Math.max(Math.floor(now - this.#tickedAt), 0) : 0;
        this.#tickedAt = this.#tickedAt ? this.#tickedAt + ms : now;
        if (ms) this.session.send({ kind: "tick", ms });
    }

    /** @param {number} now */
    #onFrame(now) {
        const { nextTick } = this.session.runtime.c;
        if (nextTick() < 0) {
            if (this.#wakeTimer) this.#tickedAt = 0;
            clearTimeout(this.#wakeTimer);
            this.#wakeTimer = 0;
            this.#tick(now);
        }
        this.#frameAsked = false;
        this.#update();
        this.#draw();
        const wait = nextTick();
        if (wait < 0) return this.#askFrame();
        if (this.#wakeTimer) return;
        this.#tickedAt = wait ? performance.now() : 0;
        if (wait)
            this.#wakeTimer = setTimeout(() => {
                this.#wakeTimer = 0;
                this.#tick(performance.now() + 1);
            }, wait);
    }

    #update() {
        const fresh = this.session.controls();
        if (!fresh && !this.#forms.some((form) => form.edited)) return;
        const controls = (this.controls = fresh ?? this.controls);
        document.title = controls.title;
        document.documentElement.dataset.scheme = controls.scheme ?? "";
        this.canvas.ariaLabel = controls.canvasLabel ?? controls.title;
        setText(this.#status, controls.status);
        this.#menus.update(controls.actions);
        [controls.left, controls.right, controls.dialog].forEach((form, place) => this.#forms[place].update(form));
        if (!controls.dialog && this.#banner.parentNode === this.dialog) document.body.append(this.#banner);
        this.#table.update(controls);
        if (!this.#linkTimer) this.#linkTimer = setTimeout(() => this.#showLink(), LINK_DELAY_MS);
    }

    #showLink() {
        this.#linkTimer = 0;
        const { link } = this.controls;
        const entries = Object.entries({ ...link, version: this.#version }).map(([key, value]) => [key, String(value)]);
        const hash = link ? `#${new URLSearchParams(entries)}` : "";
        if (hash !== location.hash || !history.state) history.replaceState({ visited: true }, "", hash || location.pathname);
    }

    #fitCanvas() {
        const { canvas } = this, { width, height } = this.#size;
        const [across, down] = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
        if (canvas.width !== across || canvas.height !== down) {
            canvas.width = across;
            canvas.height = down;
        }
        this.session.resize(across / devicePixelRatio, down / devicePixelRatio);
    }

    #draw() {
        this.#fitCanvas();
        this.session.draw(this.#context, devicePixelRatio);
        this.#table.draw();
        const cursor = this.#cursors[this.session.runtime.c.cursor()];
        if (this.canvas.dataset.cursor !== cursor) this.canvas.style.cursor = this.canvas.dataset.cursor = cursor;
    }
}
