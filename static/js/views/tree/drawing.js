// The tree as a list of strokes and words, which a canvas and an SVG file can both show.
import { cellAt, NOTE, python, RETURN } from "../../run/events.js";
import { callText } from "../../run/narrate.js";
import { COLUMN, LEVEL } from "./camera.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Trace } from "../../run/trace.js" */
/** @import { Palette } from "../theme.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sighting } from "./survey.js" */

/**
 * @typedef {keyof Palette} Colour
 * @typedef {{path: string, stroke?: Colour, fill?: Colour, width?: number, dashed?: boolean}} Stroke
 * @typedef {{text: string, x: number, y: number, size: number, fill: Colour, room: number}} Words
 */

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number} x @param {number} y */
const xy = (x, y) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export class Drawing {
  /** Strokes of one style share one path. @type {Map<string, Stroke>} */
  #strokes = new Map();
  /** @type {Words[]} */
  words = [];

  /** @param {Moment} moment @param {Camera} camera @param {boolean} folding @param {Sighting[]} seen @param {number} lit */
  constructor(moment, camera, folding, seen, lit) {
    this.moment = moment;
    this.camera = camera;
    this.folding = folding;
    this.trace = moment.cursor.trace;
    this.zoom = Math.min(camera.zoomX, camera.zoomY);
    for (const sighting of seen) this.#edge(sighting);
    this.#currentPath();
    this.#memoArrow();
    for (const sighting of seen) this.#node(sighting);
    if (moment.call >= 0) this.#ring(moment.call, moment.tone);
    if (lit >= 0 && this.trace.calls.start.items[lit] <= moment.step) this.#ring(lit, "ink");
  }

  get strokes() {
    return [...this.#strokes.values()];
  }

  /** @param {string} path @param {Omit<Stroke, "path">} style */
  #add(path, style) {
    const key = `${style.stroke} ${style.fill} ${style.width} ${style.dashed}`;
    const stroke = this.#strokes.get(key);
    if (stroke) stroke.path += path;
    else this.#strokes.set(key, { path, ...style });
  }

  /** @param {number} call */
  #place(call) {
    const { folded, unfolded, depth } = this.trace.calls;
    return [
      this.camera.screenX((this.folding ? folded : unfolded).x.items[call]),
      this.camera.screenY(depth.items[call] - 1),
    ];
  }

  /** The call itself, or the fold that hides it. @param {number} call */
  #standIn(call) {
    const { calls } = this.trace;
    let standIn = call;
    for (let above = call; this.folding && above >= 0; above = calls.parent.items[above]) {
      if (calls.end.items[above] > this.moment.step) break;
      if (calls.folds(above)) standIn = above;
    }
    return standIn;
  }

  /** An elbow from the caller. @param {number} call @param {number} x @param {number} y */
  #elbow(call, x, y) {
    const [fromX, fromY] = this.#place(this.trace.calls.parent.items[call]);
    const turn = Math.min(12 * this.zoom, x - fromX);
    return `M${xy(Math.max(fromX, -99), fromY)}L${xy(x - turn, fromY)}Q${xy(x, fromY)} ${xy(x, fromY + turn)}L${xy(x, y)}`;
  }

  /** @param {Sighting} sighting */
  #edge({ call, x, y, shape }) {
    const { parent, fruitful } = this.trace.calls;
    if (shape === "open" || parent.items[call] < 0) return;
    this.#add(this.#elbow(call, x, y), {
      stroke: fruitful.items[call] ? "solution" : "dead",
      width: 1.25,
    });
  }

  /** Of a deep stack, only the levels in view, and no more than one to a few pixels. */
  #currentPath() {
    const [{ stack }, { camera }] = [this.moment, this];
    const stride = Math.ceil(3 / (LEVEL * camera.zoomY));
    const last = Math.min(stack.length - 1, Math.ceil(camera.y + camera.span.y + 2 * stride + 1));
    const style = /** @type {const} */ ({ stroke: "path", width: 3 });
    for (let level = last; level >= Math.max(1, camera.y - 1); level -= stride) {
      const [x, y] = this.#place(stack[level]);
      const [fromX, fromY] = this.#place(stack[Math.max(0, level - stride)]);
      this.#add(
        stride > 1 ? `M${xy(fromX, fromY)}L${xy(x, y)}` : this.#elbow(stack[level], x, y),
        style,
      );
    }
  }

  /** From a memo hit to the call that first saw the cell; it stays for the return that follows. */
  #memoArrow() {
    const { step, event } = this.moment;
    const { memo } = this.trace.landmarks;
    const hit = memo.countUpTo(step) - 1;
    const isFresh = memo.items[hit] === (event?.kind === RETURN ? step - 1 : step);
    const source = isFresh ? this.trace.memoSource.items[hit] : -1;
    if (source < 0) return;
    const target = this.#standIn(source);
    const [[fromX, fromY], [x, y]] = [this.#place(this.moment.call), this.#place(target)];
    // It arrives from below, where a fold shows what it hides.
    const isFold = this.folding && target !== source;
    const [drop, bulge] = [14 * this.zoom, 22 * this.zoom + 6];
    const tip = y + (isFold ? 32 * this.zoom : drop);
    const path = `M${xy(fromX - 22 * this.zoom, fromY)}C${xy(fromX - 22 * this.zoom - bulge, fromY)} ${xy(x - (x === fromX ? 2 * bulge : 0), tip + 2 * bulge)} ${xy(x, tip + 8)}`;
    this.#add(path, { stroke: "memo", width: 2, dashed: true });
    this.#add(`M${xy(x, tip)}l5 9h-10z`, { fill: "memo" });
    this.#ring(target, "memo");
  }

  /** @param {number} x @param {number} y @param {number} grow */
  #pill(x, y, grow) {
    const [radius, half] = [Math.max(1.5, 11 * this.zoom) + grow, 9 * this.zoom];
    return `M${xy(x - half, y - radius)}h${2 * half}a${radius} ${radius} 0 0 1 0 ${2 * radius}h${-2 * half}a${radius} ${radius} 0 0 1 0 ${-2 * radius}z`;
  }

  /** @param {number} call @param {Colour} colour */
  #ring(call, colour) {
    const [x, y] = this.#place(this.#standIn(call));
    this.#add(this.#pill(x, y, 2.5), { stroke: colour, width: 2.75 });
  }

  /** @param {Sighting} sighting */
  #node({ call, x, y, right, bottom, shape }) {
    const { trace, zoom } = this;
    const tone = shape === "open" ? "path" : outcome(trace, call);
    const style = /** @type {const} */ ({ stroke: tone, fill: `${tone}-tint`, width: 1.2 });
    if (shape === "wedge")
      return this.#add(`M${xy(x, y)}L${xy(right + 1, bottom + 2)}H${x - 1}z`, style);
    const size = trace.calls.size.items[call];
    if (shape === "fold") {
      const [half, drop] = [Math.min(24, 17 + 2 * Math.log10(size)) * zoom, 31 * zoom];
      this.#add(
        `M${xy(x - 8 * zoom, y + 11 * zoom)}L${xy(x - half, y + drop)}H${x + half}L${xy(x + 8 * zoom, y + 11 * zoom)}z`,
        style,
      );
    }
    this.#add(this.#pill(x, y, 0), style);
    if (zoom < 0.6) return;
    const room = (COLUMN - 14) * zoom;
    this.words.push({ text: label(trace, call), x, y, size: 13 * zoom, fill: "ink", room });
    if (shape === "fold")
      this.words.push({
        text: COMPACT.format(size),
        x,
        y: y + 22 * zoom,
        size: 12 * zoom,
        fill: "ink",
        room,
      });
    if (shape !== "open") {
      const value = python(trace.event(trace.calls.end.items[call]).value).replace(
        /^(T)rue$|^(F)alse$/,
        "$1$2",
      );
      const text = `↑${value.length > 4 ? `${value.slice(0, 3)}…` : value}`;
      this.words.push({
        text,
        x: x + 15 * zoom,
        y: y - 19 * zoom,
        size: 12 * zoom,
        fill: tone,
        room: 26 * zoom,
      });
    }
  }
}

/** How a call that has returned came out. @param {Trace} trace @param {number} call */
function outcome(trace, call) {
  const before =
    trace.calls.size.items[call] === 1 ? trace.event(trace.calls.end.items[call] - 1) : null;
  const isMemoHit =
    before?.kind === NOTE &&
    !before.other &&
    trace.picture.topics[before.topic ?? ""]?.role === "memo";
  return isMemoHit ? "memo" : trace.calls.fruitful.items[call] ? "solution" : "dead";
}

/** A call's position, the value whose placing led to it, or its first argument.
 * @param {Trace} trace @param {number} call */
function label(trace, call) {
  const [cell, cause] = [trace.calls.cell.items[call], trace.calls.cause.items[call]];
  const placed = cause && trace.event(cause).value;
  if (typeof placed === "string") return placed;
  if (cell >= 0) return cellAt(trace.picture.scene, cell).join(",");
  const visit = trace.event(trace.calls.start.items[call]);
  if (visit.cell) return visit.cell.join(",");
  if (trace.cells && trace.calls.parent.items[call] < 0) return "first";
  const text =
    callText(visit)
      .replace(/^.*?\((.*)\)$/, "$1")
      .replaceAll(", ", ",") ||
    (visit.name ?? "");
  return text.length > 7 ? `${text.slice(0, 6)}…` : text;
}
