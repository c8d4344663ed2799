// Starts the compiled C, moves bytes in and out of its memory, and lends it JSON.

/** @typedef {Record<string, (...numbers: number[]) => number>} Exports */
/** @typedef {Record<string, (...numbers: number[]) => number | boolean | void>} Imports */

const DEPTH_LIMIT = 64;
/** As value_kind in src/base/value.h. */
const [NULL, BOOL, INT, REAL, STRING, ARRAY, OBJECT] = [0, 1, 2, 3, 4, 5, 6];
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {unknown} fault */
export function messageOf(fault) {
    return fault instanceof Error ? fault.message : String(fault);
}

/** @param {Uint8Array} bytes UTF-8 or, after its byte-order mark, UTF-16. */
function decodeSaved(bytes) {
    const mark = (bytes[0] << 8) | bytes[1];
    const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
        const line = decoder.decode(bytes).split("\ufffd")[0].split("\n").length;
        throw new Error(`line ${line} is not UTF-8 text: save the file as UTF-8`);
    }
}

export class Runtime {
    /** @type {Exports} */
    c = {};
    memory = new WebAssembly.Memory({ initial: 0 });
    /** Takes what the C prints. @type {(words: string, descriptor: number) => void} */
    print = (words) => console.error(words);

    /**
     * @param {WebAssembly.Module} module
     * @param {Record<string, Imports>} parts Any import that these lack throws when it is called.
     */
    async start(module, parts) {
        /** @type {Record<string, Imports>} */
        const known = { runtime: this.#json(), wasi_snapshot_preview1: this.#system(), ...parts };
        /** @type {Record<string, Imports>} */
        const imports = {};
        for (const { module: part, name } of WebAssembly.Module.imports(module)) {
            const missing = () => {
                throw new Error(`${part}.${name} is not available here`);
            };
            (imports[part] ??= {})[name] = known[part]?.[name] ?? missing;
        }
        const { exports } = await WebAssembly.instantiate(module, imports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.c = /** @type {Exports} */ (exports);
        this.c._initialize?.();
    }

    /** A view, which lasts until the C next allocates. @param {number} at @param {number} length */
    bytes(at, length) {
        return new Uint8Array(this.memory.buffer, at >>> 0, length);
    }

    /** @param {number} at @param {number} count */
    words(at, count) {
        return new Uint32Array(this.memory.buffer, at >>> 0, count);
    }

    /** @param {number} at @param {number} count */
    floats(at, count) {
        return new Float32Array(this.memory.buffer, at >>> 0, count);
    }

    /** @param {number} at @param {number} [length] Up to the zero byte, if it is left out. */
    string(at, length) {
        if (!at) return "";
        const rest = new Uint8Array(this.memory.buffer, at >>> 0);
        return decoder.decode(rest.subarray(0, length ?? rest.indexOf(0)));
    }

    /**
     * Copies strings or bytes in, each with a zero byte after it, for the length of one call.
     * @template Result
     * @param {(string | Uint8Array | undefined)[]} items
     * @param {(addresses: number[], lengths: number[]) => Result} call
     */
    lend(items, call) {
        const lengths = items.map(() => 0);
        const addresses = items.map((item, i) => {
            if (item === undefined) return 0;
            const size = (typeof item === "string" ? 3 * item.length : item.length) + 1;
            const at = this.c.allocate(size), room = this.bytes(at, size);
            if (typeof item !== "string") room.set(item);
            lengths[i] = typeof item === "string" ? encoder.encodeInto(item, room).written : item.length;
            room[lengths[i]] = 0;
            return at;
        });
        try {
            return call(addresses, lengths);
        } finally {
            for (const at of addresses) if (at) this.c.release(at);
        }
    }

    /** @param {number} text A `text *`. @param {string | Uint8Array} more */
    append(text, more) {
        this.lend([more], ([at], [length]) => this.c.append(text, at, length));
    }

    /**
     * Turns what `work` throws into false and a message for the C.
     * @param {number} error A `ucr_error *`.
     * @param {() => number | void} work
     */
    attempt(error, work) {
        try {
            return work() ?? 1;
        } catch (fault) {
            if (fault instanceof WebAssembly.RuntimeError) throw fault;
            this.lend([messageOf(fault)], ([message]) => this.c.fail(error, message));
            return 0;
        }
    }

    /**
     * @param {number} arena @param {number} parent @param {string | undefined} key
     * @param {unknown} item @param {number} depth
     * @returns {number}
     */
    #adopt(arena, parent, key, item, depth) {
        const string = typeof item === "string" ? item : undefined;
        if (string?.includes("\0") || key?.includes("\0")) throw new Error("the JSON holds \\u0000");
        let kind = item === null ? NULL : Array.isArray(item) ? ARRAY : OBJECT;
        if (string !== undefined) kind = STRING;
        if (typeof item === "boolean") kind = BOOL;
        if (typeof item === "number") kind = Number.isSafeInteger(item) ? INT : REAL;
        const number = kind < STRING ? Number(item) : 0;
        if (!Number.isFinite(number)) throw new Error("a number in the JSON is too large");
        if (kind < STRING && key === undefined) return this.c.addValue(arena, parent, 0, kind, number, 0);
        const node = this.lend([key, string], ([name, words]) =>
            this.c.addValue(arena, parent, name, kind, number, words));
        if (kind < ARRAY) return node;
        if (depth === DEPTH_LIMIT) throw new Error(`the JSON nests more than ${DEPTH_LIMIT} deep`);
        const members = /** @type {Record<string, unknown>} */ (item);
        if (Array.isArray(item)) for (const child of item) this.#adopt(arena, node, undefined, child, depth + 1);
        else for (const name in members) this.#adopt(arena, node, name, members[name], depth + 1);
        return node;
    }

    /** @returns {Imports} */
    #json() {
        return {
            parse: (arena, at, length, error) =>
                this.attempt(error, () => {
                    const root = JSON.parse(decodeSaved(this.bytes(at, length)));
                    if (typeof root !== "object" || !root) throw new Error("this is not a JSON object");
                    return this.#adopt(arena, 0, undefined, root, 0);
                }),
            decode: (at, length, out, error) =>
                this.attempt(error, () => this.append(out, decodeSaved(this.bytes(at, length)))),
            quote: (at, out) => this.append(out, JSON.stringify(this.string(at))),
            real: (number, out) => {
                const rounded = Number(number.toPrecision(15)); // As DBL_DIG in ports/json.c.
                this.append(out, Number.isSafeInteger(rounded) ? rounded.toFixed(1) : String(rounded));
            },
        };
    }

    /** As much of WASI as printing needs. @returns {Imports} */
    #system() {
        const notSupported = () => 58;
        return {
            fd_write: (descriptor, pieces, count, written) => {
                let total = 0;
                for (let i = 0; i < count; i++) {
                    const [at, length] = this.words(pieces + 8 * i, 2);
                    if (length) this.print(this.string(at, length), descriptor);
                    total += length;
                }
                this.words(written, 1)[0] = total;
                return 0;
            },
            fd_close: notSupported,
            fd_seek: notSupported,
            fd_fdstat_get: notSupported,
        };
    }
}
