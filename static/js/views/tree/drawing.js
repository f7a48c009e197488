// The tree as a list of strokes and words, which a canvas and an SVG file can both show.
import { RETURN } from "../../run/events.js";
import { isLeaptOver, leapAt } from "../../run/reasons.js";
import { briefly, clamp } from "../dom.js";
import { CELL, faceOf } from "./faces.js";
import { NODE } from "./layouts.js";
import { FONT_SIZE, widthOf } from "./texts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Palette } from "../theme.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Extra, TreeLayout, VisibleCall } from "./layouts.js" */
/** @import { Face } from "./faces.js" */
/** @import { Lens } from "./lenses.js" */
/** @import { Texts } from "./texts.js" */

/**
 * @typedef {keyof Palette} Colour
 * @typedef {{path: string, stroke?: Colour, fill?: Colour, width?: number, dashed?: boolean}} Stroke
 * @typedef {{text: string, x: number, y: number, size: number, fill: Colour, room: number}} Words
 */
/**
 * What is shown besides the calls. `answer` is a first call's whole result, in lines.
 * @typedef {{lit: number, repeats: boolean, marks: Map<number, "right" | "wrong">,
 *   found: Found | null,
 *   lenses: Lens[], answer: {call: number, lines: string[], size: number} | null}} Extras
 */

/** Where a search has matches, up to a step. A span is a first call and the one after its last.
 * @typedef {{at: (call: number, step: number) => "here" | "within" | "",
 *   isAmong: (span: number[], step: number) => boolean}} Found */

/** A node in the pane's pixels. @typedef {{left: number, top: number, width: number, height: number, face: Face}} Box */

/** At a smaller zoom nodes have no words. */
const LEAST_READ = 0.5;

/** @param {number} number */
const short = (number) => Math.round(number * 10) / 10;
/** @param {number} x @param {number} y */
const xy = (x, y) => `${short(x)} ${short(y)}`;

export class TreeDrawing {
  /** Strokes of one style in one layer share one path. @type {Map<string, Stroke & {layer: number}>} */
  #strokes = new Map();
  #layer = 0;
  /** @type {Words[]} */
  words = [];

  /** @param {Moment} moment @param {Texts} texts @param {TreeLayout} layout @param {Camera} camera @param {Extras} extras */
  constructor(moment, texts, layout, camera, extras) {
    this.moment = moment;
    this.texts = texts;
    this.layout = layout;
    this.camera = camera;
    this.calls = texts.view.calls;
    this.scale = camera.scale;
    this.seen = layout.inView(moment, camera);
    const others = layout.extras(moment.step);
    for (const visible of this.seen) this.#edge(visible);
    for (const other of others) this.#edgeToExtra(other);
    for (const [from, to] of layout.openEdges(moment, camera))
      this.add(this.line(to, from), { stroke: "path", width: 3 });
    this.#wayBack();
    for (const lens of extras.lenses) lens.under?.(this);
    this.#layer++;
    for (const visible of this.seen) this.#node(visible);
    for (const other of others) this.#extra(other);
    this.#layer += 3; // past the folds' and the boards' own layers
    if (extras.repeats) this.#repeats(extras.lit >= 0 ? extras.lit : moment.call);
    this.#memoArrow();
    this.#leapArrow();
    if (moment.call >= 0) this.ring(moment.call, moment.tone);
    if (extras.lit >= 0 && this.calls.start.items[extras.lit] <= moment.step)
      this.ring(extras.lit, "ink");
    this.#layer++;
    for (const visible of extras.marks.size ? this.seen : [])
      this.#mark(visible, extras.marks.get(visible.call));
    if (extras.found) this.#found(extras.found, others);
    if (extras.answer) this.#answer(extras.answer);
    this.#clearMargin();
    for (const lens of extras.lenses) lens.over?.(this);
  }

  /** A tree that is panned slides under the margin. */
  #clearMargin() {
    const { margin, size } = this.camera;
    this.#layer += 2;
    if (!margin.left) return;
    this.words = this.words.filter(({ x, room }) => x - room / 2 > margin.left - 4);
    this.add(`M0 0H${margin.left}V${size.height}H0z`, { fill: "card" });
    this.#layer++;
  }

  get strokes() {
    return [...this.#strokes.values()].sort((a, b) => a.layer - b.layer);
  }

  /** @param {number} call */
  boxOf(call) {
    return this.box(this.layout.place(call), this.layout.face(call, this.moment.step));
  }

  /** @param {number[]} place @param {Face} whole @returns {Box} */
  box(place, whole) {
    const [{ scale }, [x, y]] = [this, this.camera.toScreen(place[0], place[1])];
    const face = scale < LEAST_READ ? faceOf("", "") : whole;
    const [width, height] = [face.width, face.height].map((side) => Math.max(3, side * scale));
    return { left: x - width / 2, top: y - (NODE.height * scale) / 2, width, height, face };
  }

  /** @param {number} call */
  #hasEnded = (call) => this.calls.end.items[call] <= this.moment.step;

  /** @param {string} path @param {Omit<Stroke, "path">} style @param {number} higher layers */
  add(path, style, higher = 0) {
    const layer = this.#layer + higher;
    const key = `${layer} ${style.stroke} ${style.fill} ${style.width} ${style.dashed}`;
    const stroke = this.#strokes.get(key);
    if (stroke) stroke.path += path;
    else this.#strokes.set(key, { path, ...style, layer });
  }

  /** @param {string} text @param {number} x @param {number} y @param {Colour} fill */
  write(text, x, y, fill, size = FONT_SIZE * this.scale) {
    this.words.push({ text, x, y, size, fill, room: (widthOf(text) + 6) * (size / FONT_SIZE) });
  }

  /** @param {number} call */
  #place(call) {
    const [x, y] = this.layout.place(call);
    return this.camera.toScreen(x, y);
  }

  /** @param {number} call */
  #standIn = (call) => this.layout.standIn(call, this.moment.step);

  /** The line to a call, from its caller. @param {number} call */
  line(call, caller = this.layout.above(call)) {
    if (this.layout.edges !== "elbows") return this.#link(this.boxOf(caller), this.boxOf(call));
    const [[fromX, fromY], [x, y]] = [this.#place(caller), this.#place(call)];
    if (caller !== this.layout.above(call)) return `M${xy(fromX, fromY)}L${xy(x, y)}`;
    const turn = Math.min((NODE.height * this.scale) / 2, x - fromX);
    return `M${xy(Math.max(fromX, -99), fromY)}L${xy(x - turn, fromY)}Q${xy(x, fromY)} ${xy(x, fromY + turn)}L${xy(x, y)}`;
  }

  /** @param {Box} from @param {Box} to */
  #link(from, to) {
    if (this.layout.edges === "down") {
      const foot = from.top + from.height - 2 * this.scale;
      return `M${xy(from.left + from.width / 2, foot)}L${xy(to.left + to.width / 2, to.top)}`;
    }
    const [fromY, y] = [from, to].map(({ top, height }) => top + height / 2);
    const bend = to.left - 12 * this.scale;
    return `M${xy(from.left + from.width, fromY)}H${short(bend - 4 * this.scale)}C${xy(bend + 4, fromY)} ${xy(bend, y)} ${xy(to.left, y)}`;
  }

  /** An open call that is off the stack is a generator that has paused. @param {VisibleCall} visible */
  #edge({ call, shape }) {
    const isOnStack = this.moment.stack[this.calls.depth.items[call] - 1] === call;
    if (isOnStack || this.layout.above(call) < 0) return;
    this.add(this.line(call), { stroke: this.#toneOf(call, shape), width: 1.25 });
  }

  /** @param {Extra} extra */
  #edgeToExtra({ parent, place, face, tone }) {
    if (parent < 0) return;
    const line = this.#link(this.boxOf(parent), this.box(place, face));
    const isSkipped = tone === "skipped";
    this.add(line, { stroke: isSkipped ? "soft" : tone, width: 1, dashed: isSkipped });
  }

  /** @param {Extra} extra */
  #extra({ place, face, tone }) {
    const [box, isSkipped] = [this.box(place, face), tone === "skipped"];
    const stroke = tone === "skipped" ? "soft" : tone;
    this.add(this.outline(box, 0), { stroke, fill: "card", width: 1, dashed: isSkipped });
    this.caption(box, isSkipped ? "soft" : "ink", stroke);
  }

  /** @param {number} call @param {VisibleCall["shape"]} shape @returns {Moment["tone"]} */
  #toneOf(call, shape) {
    if (shape !== "wedge") return shape === "open" ? "path" : this.texts.outcome(call).tone;
    return this.calls.fruitful.items[call]
      ? "solution"
      : this.calls.failed.items[call]
        ? "dead"
        : "plain";
  }

  /** The edge by which a result is going back. */
  #wayBack() {
    const { call, step, tone } = this.moment;
    if (call >= 0 && this.calls.end.items[call] === step && this.layout.above(call) >= 0)
      this.add(this.line(call), { stroke: tone, width: 3.5 });
  }

  /** @param {Box} box @param {number} grow */
  outline({ left, top, width, height, face }, grow) {
    const round = (face.board ? 4 : NODE.height / 2) * this.scale;
    const radius = short(Math.min(height / 2, width / 2, round) + grow);
    const [across, down] = [width, height].map((side) => short(side + 2 * (grow - radius)));
    const arc = `a${radius} ${radius} 0 0 1`;
    return `M${xy(left - grow + radius, top - grow)}h${across}${arc} ${radius} ${radius}v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}v${-down}${arc} ${radius} ${-radius}z`;
  }

  /** @param {number} call @param {Colour} colour */
  ring(call, colour, dashed = false) {
    if (this.#standIn(call) < 0) return;
    const style = { stroke: colour, width: dashed ? 2 : 2.75, dashed };
    this.add(this.outline(this.boxOf(this.#standIn(call)), dashed ? 2.5 : 1.5), style);
  }

  /** @param {VisibleCall} visible */
  #node({ call, x, y, right, bottom, shape }) {
    const tone = this.#toneOf(call, shape);
    const style = /** @type {const} */ ({ stroke: tone, fill: `${tone}-tint`, width: 1.2 });
    if (shape === "wedge")
      return this.add(`M${xy(x, y)}L${xy(right + 1, bottom + 2)}H${short(x - 1)}z`, style);
    if (shape === "fold") this.#fold(call, x, y, style);
    const box = this.boxOf(call);
    const isLeapt = shape !== "open" && isLeaptOver(this.texts.view, call);
    // A second outline behind a node shows that more calls lie in it.
    const behind = { ...box, left: box.left + 2.5 * this.scale, top: box.top + 3 * this.scale };
    if (box.face.isFolded) this.add(this.outline(behind, 0), style);
    this.add(this.outline(box, 0), isLeapt ? { ...style, fill: "card", dashed: true } : style, 1);
    this.caption(box, "ink", tone);
    const isAbove = this.layout.edges === "elbows" && box.face.label && shape !== "open";
    const result = isAbove && this.layout.above(call) >= 0 ? this.layout.result(call) : "";
    const aside = (3 + 0.45 * widthOf(result)) * this.scale;
    if (result) this.write(result, x + aside, y - 19 * this.scale, tone, 11.5 * this.scale);
  }

  /** @param {number} call @param {number} x @param {number} y @param {Omit<Stroke, "path">} style */
  #fold(call, x, y, style) {
    const [{ scale }, size] = [this, this.calls.size.items[call]];
    const [half, drop] = [Math.min(24, 17 + 2 * Math.log10(size)) * scale, 31 * scale];
    const [neck, top] = [8 * scale, y + 11 * scale];
    this.add(
      `M${xy(x - neck, top)}L${xy(x - half, y + drop)}H${short(x + half)}L${xy(x + neck, top)}z`,
      style,
    );
    if (scale >= LEAST_READ) this.write(briefly(size), x, y + 22 * scale, "ink", 12 * scale);
  }

  /** @param {Box} box @param {Colour} ink of its label @param {Colour} tone of its result */
  caption({ left, top, width, height, face }, ink, tone) {
    const [{ scale }, { label, result, board, isBeside }] = [this, face];
    const aside = isBeside && result ? (widthOf(result) + 4) * scale : 0;
    const [x, line] = [left + (width - aside) / 2, (NODE.height * scale) / 2];
    if (board) this.#board(board, x - (board.cols * CELL * scale) / 2, top + 3.5 * scale);
    else if (label) this.write(label, x, top + line, ink);
    const right = left + width - NODE.padding * scale - aside / 2 + 2 * scale;
    if (aside) this.write(result, right, top + height / 2, tone);
    else if (result) this.write(result, x, top + height - line + (board ? scale : 0), tone);
  }

  /** @param {NonNullable<Face["board"]>} board @param {number} left @param {number} top */
  #board({ cols, cells, marked }, left, top) {
    const side = CELL * this.scale;
    cells.forEach((text, at) => {
      const [x, y] = [left + (at % cols) * side, top + Math.floor(at / cols) * side];
      const square = `M${xy(x, y)}h${short(side)}v${short(side)}h${-short(side)}z`;
      if (marked.includes(at)) this.add(square, { fill: "ink" }, 2);
      else this.add(square, { fill: "card", stroke: "line", width: 1 }, 2);
      const size = (text.length > 1 ? 9 : 12) * this.scale;
      if (text)
        this.write(text, x + side / 2, y + side / 2, marked.includes(at) ? "card" : "ink", size);
    });
  }

  /** Above its call, and moved sideways as far as it must be to stay in the pane.
   * @param {NonNullable<Extras["answer"]>} answer */
  #answer({ call, lines, size }) {
    if (!this.#hasEnded(call)) return;
    const [[x], { top }, { width }] = [this.#place(call), this.boxOf(call), this.camera.size];
    if (x < -30 || x > width + 30) return;
    const half = (Math.max(...lines.map(widthOf)) * size) / FONT_SIZE / 2 + 6;
    lines.forEach((line, at) => {
      const y = top - (lines.length - at - 0.3) * 1.2 * size;
      this.write(line, clamp(x, half, width - half), y, this.texts.outcome(call).tone, size);
    });
  }

  /** Rings each call that was made before, and all that are like the chosen one.
   * @param {number} chosen */
  #repeats(chosen) {
    for (const { call, shape } of this.seen) {
      if (shape === "wedge") continue;
      const first = this.texts.firstLike(call);
      const isAlike = chosen >= 0 && call !== chosen && first === this.texts.firstLike(chosen);
      if (isAlike || first < call) this.ring(call, "memo", !isAlike);
    }
  }

  /** A tick or a cross at a node's corner. @param {VisibleCall} visible @param {"right" | "wrong"} [mark] */
  #mark({ call, shape }, mark) {
    if (!mark || shape === "open" || shape === "wedge") return;
    const { left, top } = this.boxOf(call);
    const unit = short(Math.max(0.8, this.scale));
    const centre = `M${xy(left + 2 * unit, top)}`;
    const disc = `${centre}m${-7.5 * unit} 0a${7.5 * unit} ${7.5 * unit} 0 1 0 0 -0.01z`;
    const sign = mark === "right" ? "m-4 0l3 3l5 -6" : "m-3 -3l6 6m0 -6l-6 6";
    this.add(disc, { fill: mark === "right" ? "solution" : "conflict" });
    const scaled = sign.replace(/-?\d/g, (number) => String(Number(number) * unit));
    this.add(centre + scaled, { stroke: "card", width: 1.8 * unit }, 1);
  }

  /** A diamond at the corner of a search's match, and a hollow one where matches are folded away.
   * @param {Found} found @param {Extra[]} others */
  #found({ at, isAmong }, others) {
    const { step } = this.moment;
    for (const { call, shape } of this.seen) {
      const where = at(call, step);
      if (!where) continue;
      const box = this.boxOf(call);
      if (where === "here") this.#diamond(box, "ink");
      else if (shape === "fold" || shape === "wedge" || box.face.isFolded)
        this.#diamond(box, "card");
    }
    for (const { place, face, spans } of others)
      if (spans?.some((span) => isAmong(span, step))) this.#diamond(this.box(place, face), "card");
  }

  /** @param {Box} box @param {Colour} fill */
  #diamond({ left, top, width }, fill) {
    const half = short(6.5 * clamp(this.scale, 0.6, 1.5));
    const diamond = `M${xy(left + width - half / 2, top - half)}l${half} ${half}l${-half} ${half}l${-half} ${-half}z`;
    this.add(diamond, { stroke: "ink", fill, width: 1.5 });
  }

  /** From a memo hit to the call that worked the answer out; it stays for the return that follows. */
  #memoArrow() {
    const [{ step, event, call }, { view }] = [this.moment, this.texts];
    const hit = view.landmarks.memo.countUpTo(step) - 1;
    const age = step - view.landmarks.memo.items[hit];
    const isFresh =
      age === 0 || (age === 1 && event?.kind === RETURN && this.calls.size.items[call] === 1);
    const source = isFresh && call >= 0 ? view.index.memoSource.items[hit] : -1;
    // Where equal calls are one node, there is nowhere to point.
    if (source >= 0 && this.layout.place(source) !== this.layout.place(call))
      this.#arrow(call, this.#standIn(source), "memo");
  }

  /** From a dead end, over the calls that are not to blame, to the one that is. */
  #leapArrow() {
    const leap = leapAt(this.moment);
    if (leap && leap.to >= 0) this.#arrow(this.#standIn(leap.from), leap.to, "conflict");
  }

  /** It bows out to the side, to keep clear of the edges between the two.
   * @param {number} from @param {number} to @param {Colour} colour */
  #arrow(from, to, colour) {
    const [start, end] = [this.boxOf(from), this.boxOf(to)];
    const [fromY, y] = [start, end].map(({ top }) => top + (NODE.height * this.scale) / 2);
    const isAhead = end.left + end.width + (fromY === y ? 0 : 20) < start.left;
    const isRoomier = start.left + start.width / 2 < this.camera.size.width / 2;
    const way = isAhead || isRoomier ? 1 : -1; // the side of the target that it meets
    const tip = way > 0 ? end.left + end.width + 3 : end.left - 3;
    const isFromRight = way > 0 && !isAhead;
    const tail = isFromRight ? start.left + start.width : start.left;
    const bow = fromY === y ? 0 : clamp(Math.abs(fromY - y) / 4, 18, 44);
    const curve = `M${xy(tail, fromY)}C${xy(tail + (isFromRight ? bow : -bow), fromY)} ${xy(tip + way * (bow + 8), y)} ${xy(tip + way * 8, y)}`;
    this.add(curve, { stroke: colour, width: 2, dashed: true });
    this.add(`M${xy(tip, y)}l${way * 9} 5v-10z`, { fill: colour });
    this.ring(to, colour);
  }
}
