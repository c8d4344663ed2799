// Files in by picker or drop, out as downloads, and pages to the printer.
import { make } from "./dom.js";

/** As FILE_SIZE_LIMIT in src/base/ports.h. */
const SIZE_LIMIT = 256 * 1024 * 1024;

export class Files {
    /** The file being opened. @type {{name: string, size: number, bytes?: Uint8Array} | undefined} */
    #offered;
    /** @type {HTMLElement[]} */ #pages = [];

    /** @param {import("./session.js").Session} session */
    constructor(session) {
        this.session = session;
    }

    /** @param {string} action @param {File[]} files */
    async open(action, files) {
        for (const file of files) {
            const contents = file.size > SIZE_LIMIT ? undefined : await file.arrayBuffer().catch(() => undefined);
            this.#offered = { name: file.name, size: file.size, bytes: contents && new Uint8Array(contents) };
            this.session.send({ kind: "action", name: action, text: file.name });
        }
    }

    /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
    #download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        make("a", { href, download: name.slice(name.lastIndexOf("/") + 1) }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    }

    /** Each page has a shadow root, as all number their ids alike. @param {string} svg */
    #addPage(svg) {
        const page = make("div");
        page.attachShadow({ mode: "open" }).append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
        this.#pages.push(page);
    }

    /** @param {number} width @param {number} height In points. */
    #print(width, height) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 } #paper > div { height: ${height}pt }`);
        document.adoptedStyleSheets = [sheet];
        document.getElementById("paper")?.remove();
        document.body.append(make("div", { id: "paper" }, ...this.#pages.splice(0)));
        setTimeout(() => print());
    }

    /** @returns {import("./runtime.js").Imports} */
    imports() {
        const { session } = this, { runtime } = session;
        return {
            choose: (actionAt, suggestedAt, extensions, several) => {
                const name = runtime.string(actionAt), text = runtime.string(suggestedAt);
                if (suggestedAt) return queueMicrotask(() => session.send({ kind: "action", name, text }));
                const accept = runtime.string(extensions).replaceAll(" ", ",");
                const picker = make("input", { type: "file", accept, multiple: Boolean(several) });
                picker.onchange = () => this.open(name, [...(picker.files ?? [])]);
                picker.click();
            },
            read: (path, limit, out, error) =>
                runtime.attempt(error, () => {
                    const name = runtime.string(path), file = this.#offered;
                    if (file?.name !== name) throw new Error(`cannot read ${name}: open it again`);
                    if (file.size > limit) throw new Error(`${name} is over the limit of ${limit >> 10} KB`);
                    if (!file.bytes) throw new Error(`cannot read ${name}`);
                    runtime.append(out, file.bytes);
                }),
            write: (path, at, length) => this.#download(runtime.string(path), runtime.bytes(at, length)),
            addPage: (at, length) => this.#addPage(runtime.string(at, length)),
            print: (width, height) => this.#print(width, height),
        };
    }
}
