// Encoders for jobs. A browser encodes pictures only asynchronously, so a job that needs some is
// run twice: the first run paints them, and the second is handed their bytes.
import { gzipSync, strFromU8, zipSync } from "./fflate.js";
import { offscreen } from "./painter.js";

const TYPES = ["image/png", "image/jpeg", "image/webp"];
const TOO_LARGE = "the picture is too large for this browser: choose fewer pixels to a cell";

export class Codec {
    /** @type {Promise<Uint8Array>[]} */ #pending = [];
    /** @type {Uint8Array[]} */ #encoded = [];
    /** @type {import("./fflate.js").Zippable} */ #entries = {};
    /** @type {OffscreenCanvasRenderingContext2D | undefined} */ #picture;

    /** @param {import("./painter.js").Painter} painter */
    constructor(painter) {
        this.painter = painter;
    }

    /** @template Result @param {() => Result} job */
    async run(job) {
        const result = job();
        const pending = this.#pending.splice(0);
        if (!pending.length) return result;
        this.#encoded = await Promise.all(pending);
        try {
            return job();
        } finally {
            this.#encoded = [];
        }
    }

    /** @param {OffscreenCanvas} canvas @param {string} type @param {number} quality */
    async #encode(canvas, type, quality) {
        const blob = await canvas.convertToBlob({ type, quality }).catch(() => {
            throw new Error(TOO_LARGE);
        });
        if (blob.type !== type) throw new Error(`this browser cannot write ${type}: choose PNG or JPEG`);
        canvas.width = 0;
        return new Uint8Array(await blob.arrayBuffer());
    }

    /** @returns {import("./runtime.js").Imports} */
    imports() {
        const { painter } = this, { runtime } = painter;
        return {
            recall: (out) => {
                const bytes = this.#encoded.shift();
                if (bytes) runtime.append(out, bytes);
                return Boolean(bytes);
            },
            beginPicture: (width, height, transparent, error) =>
                runtime.attempt(error, () => {
                    const picture = (this.#picture = offscreen(width, height, Boolean(transparent)));
                    picture.fillStyle = "white";
                    picture.fillRect(0, 0, width, height);
                    // A canvas that is too large draws nothing, and says nothing.
                    if (picture.getImageData(0, 0, 1, 1).data[0] !== 255) throw new Error(TOO_LARGE);
                    if (transparent) picture.clearRect(0, 0, width, height);
                    painter.enter(picture);
                }),
            band: (top, rows) => {
                const picture = painter.leave();
                // Browsers put drawing off until its result is used.
                offscreen(1, 1).drawImage(picture.canvas, 0, 0);
                painter.enter(picture);
                picture.beginPath();
                picture.rect(0, top, picture.canvas.width, rows);
                picture.clip();
            },
            endPicture: (type, quality) => {
                painter.leave();
                if (this.#picture) this.#pending.push(this.#encode(this.#picture.canvas, TYPES[type], quality / 100));
            },
            addEntry: (path, at, length, packed) => {
                this.#entries[runtime.string(path)] = [runtime.bytes(at, length).slice(), { level: packed ? 0 : 6 }];
            },
            zip: (out, error) =>
                runtime.attempt(error, () => {
                    const entries = this.#entries;
                    this.#entries = {};
                    runtime.append(out, zipSync(entries, { mtime: new Date(2000, 0) }));
                }),
            forStorage: (at, length, out) => runtime.append(out, gzipSync(runtime.bytes(at, length))),
            base64: (at, length, out) => runtime.append(out, btoa(strFromU8(runtime.bytes(at, length), true))),
        };
    }
}
