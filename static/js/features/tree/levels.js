// The lens that writes each level's calls and work beside the tree, level with its row of nodes.
import { briefly, clamp, commas } from "../../views/dom.js";
import { sketch } from "../../views/sketch.js";
import { LargeLayout } from "../../views/tree/large.js";
import { widthOf } from "../../views/tree/texts.js";
import { Totals } from "./totals.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Colour, TreeDrawing } from "../../views/tree/drawing.js" */
/** @import { Margin } from "../../views/tree/lenses.js" */
/** @import { Tree } from "../../views/tree/tree.js" */
/** One level, or several that there is no room to tell apart.
 * @typedef {{first: number, last: number, y: number, calls: number, work: number}} Row */

/** In the tree's own lengths: the middles of two columns, and where the bars begin and end. */
const [LEVEL, CALLS, BARS, WIDTH] = [24, 62, 84, 146];
const [ROW, TYPE] = [18, 13];
/** How long a frame may spend on reading a long run. */
const MILLISECONDS = 8;
const MOST_READ_OUT = 50;

/** They belong to a run's calls, and serve every tree of it. @type {WeakMap<object, Totals>} */
const known = new WeakMap();

/** @param {number} count */
const figure = (count) => (count < 10_000 ? commas(count) : briefly(count));

export class Lens {
  isBehind = false;
  /** @type {{calls: number, work: number}[]} */
  levels = [];
  /** "≥" once a very long run has stopped recording its statements. */
  #atLeast = "";

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.unit = tree.view.isRecording ? "work" : "steps";
  }

  /** @param {Moment} moment @param {Margin} margin */
  prepare({ step }, margin) {
    const { view, magnification, camera } = this.tree;
    const totals = known.get(view.index) ?? new Totals(view);
    known.set(view.index, totals);
    this.isBehind = !totals.readTo(step, MILLISECONDS);
    this.levels = this.isBehind ? [] : totals.at(step);
    this.#atLeast = view.end?.thinned && step > view.end.thinned ? "≥" : "";
    this.scale = clamp((0.34 * camera.size.width) / WIDTH, 0.8, magnification);
    margin.left += Math.round(WIDTH * this.scale);
    margin.top = ROW * this.scale;
  }

  /** @param {TreeDrawing} drawing */
  over(drawing) {
    const { scale = 1 } = this;
    /** @param {string} text @param {number} x @param {number} y @param {Colour} colour */
    const write = (text, x, y, colour = "ink") =>
      drawing.write(text, x * scale, y, colour, TYPE * scale);
    /** @param {string} text @param {number} y */
    const writeWork = (text, y) => write(text, BARS + 4 + widthOf(text) / 2, y);
    write("level", LEVEL, 10 * scale, "soft");
    write("calls", CALLS, 10 * scale, "soft");
    write(this.unit, BARS + 4 + widthOf(this.unit) / 2, 10 * scale, "soft");
    if (this.isBehind) return write("Counting…", WIDTH / 2, 2 * ROW * scale, "soft");
    const rows = this.#rows(drawing, ROW * scale);
    const most = Math.max(...rows.map(({ work }) => work));
    for (const { first, last, y, calls, work } of rows) {
      const length = Math.max(1.5, ((WIDTH - BARS - 4) * scale * work) / most);
      const bar = `M${BARS * scale} ${y - 8 * scale}h${length}v${16 * scale}h${-length}z`;
      drawing.add(bar, { fill: "path-tint" });
      const name = first === last ? String(first) : `${first}–${last}`;
      drawing.write(name, LEVEL * scale, y, "soft", TYPE * scale * Math.min(1, 44 / widthOf(name)));
      write(figure(calls), CALLS, y);
      writeWork(this.#atLeast + figure(work), y);
    }
    if (rows.length < 2) return;
    const [{ y }, all] = [rows[rows.length - 1], this.#sum];
    drawing.add(`M${6 * scale} ${y + 11 * scale}H${(WIDTH - 4) * scale}`, { stroke: "soft" });
    write("all", LEVEL, y + 21 * scale, "soft");
    write(figure(all.calls), CALLS, y + 21 * scale);
    writeWork(this.#atLeast + figure(all.work), y + 21 * scale);
  }

  forReaders() {
    /** @param {string} name @param {{calls: number, work: number}} totals */
    const row = (name, { calls, work }) =>
      sketch(
        "tr",
        {},
        sketch("th", { scope: "row" }, name),
        sketch("td", {}, commas(calls)),
        sketch("td", {}, this.#atLeast + commas(work)),
      );
    const heads = ["level", "calls", this.unit].map((name) => sketch("th", { scope: "col" }, name));
    const rows = this.levels.slice(0, MOST_READ_OUT).map((level, at) => row(String(at + 1), level));
    const body = [sketch("tr", {}, heads), ...rows, !this.isBehind && row("all", this.#sum)];
    return sketch("table", { "aria-label": "Totals of each level" }, sketch("tbody", {}, body));
  }

  get #sum() {
    const all = { calls: 0, work: 0 };
    for (const { calls, work } of this.levels)
      [all.calls, all.work] = [all.calls + calls, all.work + work];
    return all;
  }

  /** A level with no node in view follows the one above it, or shares a row with its neighbours.
   * @param {TreeDrawing} drawing @param {number} height of a row */
  #rows(drawing, height) {
    const [top, bottom] = [1.6 * height, drawing.camera.size.height - 1.75 * height];
    const ys = this.tree.view.settings.merge
      ? new Map()
      : heightsOfLevels(drawing, this.levels.length);
    const firstSeen = Math.min(...ys.keys());
    const lastSeen = Math.max(0, ...ys.keys());
    /** @type {Row[]} */
    const rows = [];
    let y = top - height;
    this.levels.forEach(({ calls, work }, at) => {
      const level = at + 1;
      const isBetween = level > firstSeen && ys.has(level - 1);
      y = ys.get(level) ?? (level > lastSeen || isBetween ? y + height : y);
      const [place, last] = [clamp(y, top, bottom), rows.at(-1)];
      if (last && place - last.y < 0.8 * height)
        Object.assign(last, { last: level, calls: last.calls + calls, work: last.work + work });
      else rows.push({ first: level, last: level, y: place, calls, work });
    });
    return rows;
  }
}

/** Where each level stands in the pane, as far as that is known. @param {TreeDrawing} drawing @param {number} count */
function heightsOfLevels({ seen, calls, layout, camera }, count) {
  if (!(layout instanceof LargeLayout))
    return new Map(seen.map(({ call, y }) => [calls.depth.items[call], y]));
  return new Map(
    Array.from({ length: count }, (_, at) => [at + 1, camera.toScreen(0, at * layout.level)[1]]),
  );
}
