// A program's tree that is too large to show whole. The way from the first call to the newest runs
// straight down, and beside each call on it stand its finished siblings, each folded to its counts.
import { briefly, clamp } from "../dom.js";
import { faceOf, ghostsOf, labelFor, resultFor } from "./faces.js";
import { NODE, pairsOf, visible } from "./layouts.js";
import { boundsOf } from "./small.js";
import { cut } from "./texts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Face } from "./faces.js" */
/** @import { Extra, TreeLayout } from "./layouts.js" */
/** @import { Texts } from "./texts.js" */

const [GAP, LEVEL_GAP] = [6, 10];
/** Zooms. Below the first, the middle of the way is left out instead. */
const [SMALLEST, LARGEST] = [0.72, 1.15];
/** The share of the width that is left of the way down, since most siblings come earlier. */
const LEFT = 0.66;
/** No more of one call's own calls are looked at, on each side. */
const MOST_BESIDE = 12;

/** @implements {TreeLayout} */
export class FoldedLayout {
  edges = /** @type {const} */ ("down");
  /** @type {Map<number, {place: number[], face: Face, above: number}>} */
  #nodes = new Map();
  /** @type {Extra[]} */
  #extras = [];
  #way;
  #bounds;

  /** @param {Texts} texts @param {Moment} moment @param {{width: number, height: number}} size */
  constructor(texts, moment, size) {
    this.texts = texts;
    this.calls = texts.view.calls;
    this.step = moment.step;
    // The size of the type goes by the whole run, so that it does not change at each step.
    const { view } = texts;
    const levels = Math.max(
      1,
      view.index.deepest(1, view.settings.hidesFuture ? this.step : view.length),
    );
    const newest = texts.board(Math.max(0, this.calls.start.countUpTo(this.step) - 1));
    // Boards are tall, and give way to labels rather than leave out much of the way.
    this.hasBoards =
      (levels - 2) * (faceOf("", "", true, newest).height + LEVEL_GAP) * SMALLEST < size.height;
    const board = this.hasBoards ? newest : null;
    const [low, tall] = [true, false].map((isBeside) => faceOf("", "↑", isBeside, board).height);
    this.isBeside = size.height / (levels * (tall + LEVEL_GAP)) < 0.85;
    const least = (this.isBeside ? low : tall) + LEVEL_GAP;
    this.zoom = clamp(size.height / (levels * least + 4), SMALLEST, LARGEST);
    const [width, height] = [size.width / this.zoom - 8, size.height / this.zoom - 4];
    const rows = Math.max(3, Math.floor(height / least + 1e-6));
    const level = clamp(height / Math.min(rows, levels), least, 1.8 * least);
    this.room = { left: LEFT * width, right: (1 - LEFT) * width };
    this.#way = shortened(this.#wayDown(moment), rows, moment.stack.length);
    this.#way.forEach((call, row) => call >= 0 && this.#addRow(call, row, row * level));
    const nodes = [...this.#nodes.values(), ...this.#extras];
    const [places, faces] = [nodes.map(({ place }) => place), nodes.map(({ face }) => face)];
    this.#bounds = {
      ...boundsOf(places, faces),
      left: -this.room.left - 4,
      right: this.room.right + 4,
    };
  }

  /** @param {number} call */
  place = (call) => this.#nodeOf(call).place;
  /** @param {number} call */
  face = (call) => this.#nodeOf(call).face;
  /** @param {number} call */
  above = (call) => this.#nodeOf(call).above;
  /** A first call's result is written above it. */
  result = () => "…";
  extras = () => this.#extras;
  bounds = () => this.#bounds;

  /** @param {number} call */
  standIn(call) {
    while (call >= 0 && !this.#nodes.has(call)) call = this.calls.parent.items[call];
    return call < 0 ? this.#way[0] : call;
  }

  /** @param {Moment} moment */
  openEdges({ stack }) {
    const { depth } = this.calls;
    return pairsOf(this.#way.filter((call) => call >= 0 && stack[depth.items[call] - 1] === call));
  }

  /** @param {Moment} _ @param {Camera} camera */
  inView(_, camera) {
    return [...this.#nodes].map(([call, { place }]) =>
      visible(call, place, camera, this.#hasEnded(call) ? "returned" : "open"),
    );
  }

  /** @param {number} call */
  #nodeOf = (call) =>
    this.#nodes.get(this.standIn(call)) ?? { place: [0, 0], face: faceOf("", ""), above: -1 };
  /** @param {number} call */
  #hasEnded = (call) => this.calls.end.items[call] <= this.step;

  /** To the newest call, through the running one. Once all have returned, to the last answer.
   * @param {Moment} moment */
  #wayDown({ call, stack }) {
    const { calls, step, texts } = this;
    const newest = calls.start.countUpTo(step) - 1;
    const kept = texts.view.landmarks.solution.before(step + 1);
    const isOver = !stack.length && kept && kept > calls.start.items[calls.latestRoot(step)];
    const last = isOver ? texts.view.keeperAt(kept) : newest;
    const way = calls.chain(texts.ending < 0 ? last : texts.ending);
    // A generator may go on while a newer call is paused.
    return call < 0 || way[calls.depth.items[call] - 1] === call ? way : calls.chain(call);
  }

  /** @param {number} call on the way down @param {number} row @param {number} y */
  #addRow(call, row, y) {
    const [way, { calls }] = [this.#way, this];
    const above = row ? way[way[row - 1] < 0 ? row - 2 : row - 1] : -1;
    const isLast = row === way.length - 1;
    const face = this.#faceOf(
      call,
      isLast && row > 0 && this.#hasEnded(call) && calls.size.items[call] > 1,
    );
    this.#nodes.set(call, { place: [0, y], face, above });
    const parent = calls.parent.items[call];
    if (above !== parent) {
      const count = calls.depth.items[call] - calls.depth.items[above] - 1;
      const place = [0, (y * (row - 1)) / row];
      const between = faceOf(`⋮ ${briefly(count)} more levels`, "");
      const tone = this.#hasEnded(above) ? "plain" : "path";
      const spans = [
        [above + 1, call],
        [this.#beyond(call), this.#beyond(above)],
      ];
      return void this.#extras.push({ parent: -1, place, face: between, tone, spans });
    }
    const ghosts =
      parent >= 0 && this.#hasEnded(parent)
        ? ghostsOf(this.texts, parent, true, this.isBeside)
        : [];
    const start = face.width / 2 + GAP;
    const spare = this.room.right - (ghosts.length ? ghosts[0].width + GAP : 0);
    this.#addSide(call, -1, start, this.room.left, y);
    const end = this.#addSide(call, 1, start, spare, y);
    for (const ghost of ghosts)
      this.#extras.push({
        parent,
        place: [end + ghost.width / 2, y],
        face: ghost,
        tone: "skipped",
      });
  }

  /** The nearest siblings on one side, and one node for all the others. Gives where they end.
   * @param {number} call @param {1 | -1} way @param {number} from @param {number} room @param {number} y */
  #addSide(call, way, from, room, y) {
    const above = this.calls.parent.items[call];
    let [next, count] = [this.#sibling(call, way), 0];
    for (; next >= 0 && count < MOST_BESIDE; count++) {
      const [face, after] = [this.#faceOf(next, true), this.#sibling(next, way)];
      if (from + face.width + (after < 0 ? 0 : GAP + this.#rest(after, way).face.width) > room)
        break;
      this.#nodes.set(next, { place: [way * (from + face.width / 2), y], face, above });
      [from, next] = [from + face.width + GAP, after];
    }
    if (next < 0) return from;
    const rest = this.#rest(next, way);
    this.#extras.push({ ...rest, parent: above, place: [way * (from + rest.face.width / 2), y] });
    return from + rest.face.width + GAP;
  }

  /** The call before or after this one with the same caller, if it has begun; or -1.
   * @param {number} call @param {1 | -1} way */
  #sibling(call, way) {
    const { parent, size, start } = this.calls;
    let other = way > 0 ? call + size.items[call] : call - 1;
    if (way > 0 && (!this.#hasEnded(call) || other >= start.countUpTo(this.step))) return -1;
    while (way < 0 && other > parent.items[call] && parent.items[other] !== parent.items[call])
      other = parent.items[other];
    return other >= 0 && parent.items[other] === parent.items[call] ? other : -1;
  }

  /** The first call after all that a call has made so far. @param {number} call or -1 */
  #beyond(call) {
    const { size, start } = this.calls;
    return call >= 0 && this.#hasEnded(call) ? call + size.items[call] : start.countUpTo(this.step);
  }

  /** A sibling and all beyond it, as one node. @param {number} call @param {1 | -1} way */
  #rest(call, way) {
    const caller = this.calls.parent.items[call];
    const [first, beyond] =
      way > 0 ? [call, this.#beyond(caller)] : [caller + 1, call + this.calls.size.items[call]];
    const [calls, answers] = this.#counts(first, beyond);
    const face = faceOf(`… ${calls}`, answers, this.isBeside);
    return {
      face,
      spans: [[first, beyond]],
      tone: /** @type {Extra["tone"]} */ (
        answers ? "solution" : this.calls.failed.items[call] ? "dead" : "plain"
      ),
    };
  }

  /** Of a span of calls, in words. @param {number} first @param {number} beyond */
  #counts(first, beyond, last = Infinity) {
    const { view } = this.texts;
    const from = this.calls.start.items[first];
    // A span is whole subtrees, so it is over when the next call begins or its caller ends.
    const { start, end, parent, length } = this.calls;
    const next = beyond < length ? start.items[beyond] - 1 : Infinity;
    const to = Math.min(this.step, last, next, end.items[parent.items[first]] ?? Infinity);
    const { solution } = view.landmarks;
    const calls = view.index.count(to) - view.index.count(from - 1);
    const answers = solution.countUpTo(to) - solution.countUpTo(from);
    return [
      `${briefly(calls)} call${calls === 1 ? "" : "s"}`,
      answers ? `✓${briefly(answers)}` : "",
    ];
  }

  /** @param {number} call @param {boolean} isFolded */
  #faceOf(call, isFolded) {
    const { texts, isBeside } = this;
    const isRoot = this.calls.parent.items[call] < 0;
    const [size, board] = [this.calls.size.items[call], this.hasBoards ? texts.board(call) : null];
    const most = isFolded ? 110 : 2 * this.room.right - 2 * NODE.padding;
    const label = cut(
      (!isBeside && texts.title(call)) || labelFor(texts, call, isFolded ? COMPACT : FULL),
      isBeside ? most * 0.6 : most,
    );
    if (!this.#hasEnded(call)) return faceOf(label, texts.soFar(call, this.step), isBeside, board);
    if (isRoot && !isFolded) return faceOf(label, "", isBeside, board);
    const said = resultFor(texts, call, COMPACT, label).replace(/^↑None$/, "");
    if (!isFolded || size === 1) return faceOf(label, said, isBeside, board);
    const [calls, answers] = this.#counts(call, call + size, this.calls.end.items[call]);
    const value = answers || (said[0] === "↑" && !said.endsWith("…") ? said : "");
    return { ...faceOf(label, `${calls} ${value}`.trim(), isBeside, board), isFolded: true };
  }
}

const FULL = /** @type {const} */ ({ label: "label", results: "under", room: 80 });
const COMPACT = /** @type {const} */ ({ label: "compact", results: "under", room: 80 });

/** The first calls and the newest, with -1 for those between. Calls that have returned go first.
 * @param {Int32Array} whole @param {number} rows @param {number} open how many are on the stack */
function shortened(whole, rows, open) {
  const way = open ? whole.subarray(0, Math.max(rows, open + Number(rows > 3))) : whole;
  if (way.length <= rows) return [...way];
  const first = Math.ceil((rows - 1) / 4);
  return [...way.subarray(0, first), -1, ...way.subarray(first + 1 - rows)];
}
