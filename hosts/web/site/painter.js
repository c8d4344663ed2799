// The Canvas 2D calls behind canvas.c, and the store of rasterised pictures.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {{context: OffscreenCanvasRenderingContext2D, rows: number, used: number}} Kept */

const EM = 100;
const PIXELS_KEPT = 40e6;
const FRAMES_KEPT = 600;
/** The files in fonts/, in the order of font_variant. A slant that has none is made up. */
const FONT_FILES = ["sans", "", "sans-bold", "", "serif", "serif-italic", "serif-bold",
    "serif-bold-italic", "friendly", "", "friendly-bold", ""];
/** @type {CanvasLineCap[]} */
const CAPS = ["round", "butt", "square"];
/** @type {CanvasLineJoin[]} */
const JOINS = ["round", "miter", "bevel"];

/** @param {number} width @param {number} height */
export function offscreen(width, height, alpha = true) {
    const context = new OffscreenCanvas(width, height).getContext("2d", { alpha });
    if (!context) throw new Error(`this browser cannot draw ${width}x${height} pixels`);
    return context;
}

/** @param {number} colour */
const css = (colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

/**
 * A context, with what it was last set to, as each setting costs a parse.
 * @typedef {{context: Context, fill?: unknown, stroke?: unknown, alpha?: number, font?: string, pen?: number}} Surface
 */

/** @param {Context} context @returns {Surface} */
const surfaceOf = (context) => ({ context: Object.assign(context, { miterLimit: 4, textRendering: "geometricPrecision" }) });

export class Painter {
    #ruler = surfaceOf(offscreen(1, 1));
    #on = this.#ruler;
    #loose = offscreen(1, 1);
    /** @type {Surface[]} */ #below = [];
    /** @type {OffscreenCanvasRenderingContext2D[]} */ #sheets = [];
    /** The least lately used first. @type {Map<number, Kept>} */ #kept = new Map();
    /** @type {string[]} */ #fonts = [];
    /** @type {number | CanvasGradient | CanvasPattern} */ #paint = 0;
    #pixelsKept = 0;
    #frame = 0;

    /** @param {import("./runtime.js").Runtime} runtime */
    constructor(runtime) {
        this.runtime = runtime;
    }

    /** @param {FontFaceSet} fonts */
    async loadFonts(fonts) {
        await Promise.all(FONT_FILES.map(async (file, variant) => {
            const family = this.runtime.string(this.runtime.c.fontFamily(variant >> 2));
            const weight = variant & 2 ? "bold" : "normal";
            const style = variant & 1 ? "italic" : "normal";
            this.#fonts[variant] = `${style} ${weight} ${EM}px "${family}", sans-serif`;
            const source = `url("${new URL(`fonts/${file}.woff2`, import.meta.url)}")`;
            if (file) fonts.add(await new FontFace(family, source, { weight, style }).load());
        }));
    }

    /** Sends what the C paints to `context`, until `leave`. @param {Context} context */
    enter(context) {
        this.#below.push(this.#on);
        this.#on = context === this.#on.context ? { ...this.#on } : surfaceOf(context);
        context.save();
    }

    leave() {
        const { context } = this.#on;
        context.restore();
        this.#on = this.#below.pop() ?? this.#ruler;
        return context;
    }

    /** @template Result @param {Context} context @param {() => Result} draw */
    paint(context, draw) {
        this.enter(context);
        const result = draw();
        this.leave();
        this.#frame++;
        for (const [key, { context: { canvas }, used }] of this.#kept) {
            if (this.#pixelsKept < PIXELS_KEPT && this.#frame - used < FRAMES_KEPT) break;
            this.#pixelsKept -= canvas.width * canvas.height;
            this.#kept.delete(key);
        }
        return result;
    }

    /** Drops all that was painted, so that the next frame starts afresh. */
    forget() {
        this.#kept.clear();
        this.#pixelsKept = 0;
        this.runtime.c.forgetFrame();
    }

    /** @param {number} key */
    #find(key) {
        const kept = this.#kept.get(key);
        if (kept && kept.used !== this.#frame) {
            kept.used = this.#frame;
            this.#kept.delete(key);
            this.#kept.set(key, kept);
        }
        return kept;
    }

    /** @param {number} alpha */
    #setAlpha(alpha) {
        const on = this.#on;
        if (on.alpha !== alpha) on.context.globalAlpha = on.alpha = alpha;
    }

    #filler() {
        const on = this.#on, paint = this.#paint;
        if (on.fill !== paint) on.context.fillStyle = typeof paint === "number" ? css(paint) : paint;
        on.fill = paint;
        return on.context;
    }

    /** @param {number} width */
    #stroker(width, cap = 0, join = 0, dash = 0, gap = 0, offset = 0) {
        const on = this.#on, { context } = on, paint = this.#paint;
        if (on.stroke !== paint) context.strokeStyle = typeof paint === "number" ? css(paint) : paint;
        on.stroke = paint;
        context.lineWidth = width;
        const pen = gap > 0 ? NaN : cap * JOINS.length + join;
        if (on.pen !== pen) {
            Object.assign(context, { lineCap: CAPS[cap], lineJoin: JOINS[join], lineDashOffset: offset });
            context.setLineDash(gap > 0 ? [dash, gap] : []);
        }
        on.pen = pen;
        return context;
    }

    /** @param {Surface} surface @param {number} variant */
    #setFont(surface, variant) {
        if (surface.font !== this.#fonts[variant]) surface.context.font = surface.font = this.#fonts[variant];
    }

    /** @returns {import("./runtime.js").Imports} */
    imports() {
        return { ...this.#shapes(), ...this.#paints(), ...this.#letters(), ...this.#layers() };
    }

    /** @returns {import("./runtime.js").Imports} */
    #shapes() {
        return {
            place: (a, b, c, d, e, f, alpha) => {
                this.#on.context.setTransform(a, b, c, d, e, f);
                this.#setAlpha(alpha);
            },
            trace: (verbsAt, count, pointsAt, pointCount, closed) => {
                const { context } = this.#on;
                const verbs = this.runtime.bytes(verbsAt, count);
                const p = this.runtime.floats(pointsAt, 2 * pointCount);
                context.beginPath();
                for (let i = 0, k = 0; i < count; i++) {
                    if (verbs[i] === 0) context.moveTo(p[k++], p[k++]);
                    else if (verbs[i] === 1) context.lineTo(p[k++], p[k++]);
                    else if (verbs[i] === 2) context.bezierCurveTo(p[k++], p[k++], p[k++], p[k++], p[k++], p[k++]);
                    else if (closed || verbs[i + 1]) context.closePath();
                }
            },
            box: (x, y, w, h) => {
                this.#on.context.beginPath();
                this.#on.context.rect(x, y, w, h);
            },
            fill: (evenOdd) => (evenOdd ? this.#filler().fill("evenodd") : this.#filler().fill()),
            fillBox: (x, y, w, h) => this.#filler().fillRect(x, y, w, h),
            stroke: (width, ...pen) => this.#stroker(width, ...pen).stroke(),
            clip: (evenOdd) => {
                this.enter(this.#on.context);
                this.#on.context.clip(evenOdd ? "evenodd" : "nonzero");
            },
            unclip: () => void this.leave(),
        };
    }

    /** @returns {import("./runtime.js").Imports} */
    #paints() {
        return {
            colour: (colour) => void (this.#paint = colour),
            gradient: (radial, x, y, near, far, stopsAt, count) => {
                const { context } = this.#on;
                const gradient = radial
                    ? context.createRadialGradient(x, y, Math.max(near, 0), x, y, Math.max(far, 0))
                    : context.createLinearGradient(x, y, near, far);
                const places = this.runtime.floats(stopsAt, 2 * count);
                const colours = this.runtime.words(stopsAt, 2 * count);
                for (let i = 0; i < 2 * count; i += 2)
                    gradient.addColorStop(Math.min(Math.max(places[i] || 0, 0), 1), css(colours[i + 1]));
                this.#paint = gradient;
            },
            tile: (key, transformAt) => {
                const kept = this.#find(key);
                const pattern = kept && this.#on.context.createPattern(kept.context.canvas, "repeat");
                pattern?.setTransform(new DOMMatrix([...this.runtime.floats(transformAt, 6)]));
                this.#paint = pattern ?? 0;
            },
            pixels: (at, width, height, smooth) => {
                const image = new ImageData(width, height);
                image.data.set(this.runtime.bytes(at, 4 * width * height));
                const source = this.#loose, { context } = this.#on;
                if (source.canvas.width !== width || source.canvas.height !== height) Object.assign(source.canvas, { width, height });
                source.putImageData(image, 0, 0);
                context.imageSmoothingEnabled = Boolean(smooth);
                context.drawImage(source.canvas, 0, 0);
                context.imageSmoothingEnabled = true;
            },
        };
    }

    /** @returns {import("./runtime.js").Imports} */
    #letters() {
        return {
            text: (at, variant, haloWidth) => {
                this.#setFont(this.#on, variant);
                if (haloWidth) this.#stroker(2 * haloWidth).strokeText(this.runtime.string(at), 0, 0);
                else this.#filler().fillText(this.runtime.string(at), 0, 0);
            },
            measure: (at, length, variant) => {
                this.#setFont(this.#ruler, variant);
                return this.#ruler.context.measureText(this.runtime.string(at, length)).width;
            },
        };
    }

    /** @returns {import("./runtime.js").Imports} */
    #layers() {
        return {
            beginGroup: (width, height) => {
                const depth = this.#below.length, old = this.#sheets[depth]?.canvas;
                // Reusing a far larger sheet would have the browser copy all of it.
                const spare = old && old.width >= width && old.height >= height && old.width * old.height < 4 * width * height;
                if (spare) this.#sheets[depth].clearRect(0, 0, old.width, old.height);
                else this.#sheets[depth] = offscreen(width + 8, height + 8);
                this.enter(this.#sheets[depth]);
            },
            endGroup: (x, y, width, height, alpha) => {
                const { canvas } = this.leave();
                this.#on.context.resetTransform();
                this.#setAlpha(alpha);
                this.#on.context.drawImage(canvas, 0, 0, width, height, x, y, width, height);
            },
            rowsKept: (key) => this.#find(key)?.rows ?? 0,
            beginPicture: (key, width, height, opaque, untilRow) => {
                let kept = this.#find(key);
                if (!kept) {
                    kept = { context: offscreen(width, height, !opaque), rows: 0, used: this.#frame };
                    this.#kept.set(key, kept);
                    this.#pixelsKept += width * height;
                }
                this.enter(kept.context);
                kept.rows = untilRow;
            },
            endPicture: () => void this.leave(),
            picture: (key) => {
                const kept = this.#kept.get(key);
                if (kept) this.#on.context.drawImage(kept.context.canvas, 0, 0);
            },
        };
    }
}
