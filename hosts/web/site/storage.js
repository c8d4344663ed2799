// The storage port, in local storage: gzipped, with a character for each byte.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "./fflate.js";

const PREFIX = "undercroft/";
/** A job may have done it already. No text starts as gzip does. @param {Uint8Array} bytes */
const zipped = (bytes) => (bytes[0] === 0x1f && bytes[1] === 0x8b ? bytes : gzipSync(bytes, { level: 1 }));

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @param {(message: string) => void} complain Hears of failures too, in case the app cannot tell.
 * @returns {import("./runtime.js").Imports}
 */
export function storageImports(runtime, complain) {
    /** @param {number} error @param {() => void} work */
    const attempt = (error, work) =>
        runtime.attempt(error, () => {
            try {
                work();
            } catch (fault) {
                const message = !(fault instanceof DOMException) ? "what this browser has stored is damaged"
                    : fault.name === "QuotaExceededError"
                        ? "this browser's storage is full, so nothing more can be kept: export your work to a file"
                    : "this browser blocks storage, so nothing can be kept: allow site data, or export your work to a file";
                complain(message);
                throw new Error(message, { cause: fault });
            }
        });
    /** @param {number} name */
    const keyOf = (name) => PREFIX + runtime.string(name);
    return {
        read: (name, out, error) =>
            attempt(error, () => {
                const stored = localStorage.getItem(keyOf(name));
                if (stored !== null) runtime.append(out, gunzipSync(strToU8(stored, true)));
            }),
        write: (name, at, length, error) =>
            attempt(error, () =>
                localStorage.setItem(keyOf(name), strFromU8(zipped(runtime.bytes(at, length)), true))),
        list: (name, out, error) =>
            attempt(error, () => {
                const folder = `${keyOf(name)}/`;
                for (const key of Object.keys(localStorage).sort())
                    if (key.startsWith(folder) && !key.includes("/", folder.length))
                        runtime.append(out, `${key.slice(PREFIX.length)}\0`);
            }),
        remove: (name, error) => attempt(error, () => localStorage.removeItem(keyOf(name))),
    };
}
