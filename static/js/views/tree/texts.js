// What the nodes say. Reading a call's events is slow, so what has been read is kept.

/** @import { Tone } from "../../run/events.js" */
/** @import { View } from "../../run/view.js" */

/** In pixels, at a zoom of 1. */
export const FONT_SIZE = 13;
/** Labels depend on so many first calls: see `labelOf`. */
export const SAMPLE = 200;
const MOST_KEPT = 5000;
/** Repeats are looked for among so many first calls. */
const MOST_COMPARED = 30_000;

/** Close enough for Figtree, and the same on every machine. @param {string} text */
export function widthOf(text) {
  const narrow = text.match(/[ ,.:;'()[\]{}|!ijlft1-]/g)?.length ?? 0;
  const wide = text.match(/[A-Zmw↑…]|[^\0-\u024f]/g)?.length ?? 0;
  return FONT_SIZE * (0.58 * text.length - 0.24 * narrow + 0.13 * wide);
}

/** @param {string} text @param {number} room */
export function cut(text, room) {
  const width = widthOf(text);
  if (width <= room) return text;
  return `${text.slice(0, Math.max(1, Math.floor((text.length * room) / width) - 1))}…`;
}

/** @param {string} text @param {number} room */
export function wrap(text, room) {
  const most = Math.max(8, Math.floor((text.length * room) / widthOf(text)));
  const lines = text.match(new RegExp(`.{1,${most}}(?: |$)|.{${most}}`, "g")) ?? [];
  return lines.map((line) => line.trim());
}

/** `(1, 2) = G` as `1,2=G`. Arguments keep their spaces, or `3, 5` would read as a decimal.
 * @param {string} text */
export const compact = (text) =>
  text
    .replace(/[[({][^\])}]*/g, (items) => items.replaceAll(", ", ","))
    .replace(/^\((-?\d+,-?\d+)\)(?=$| =)/, "$1")
    .replace(/^\w+: (?=.)/, "")
    .replace(" = ", "=");

/** Its nineteen digits would be cut to the first few. @param {string} text */
const named = (text) => text.replace(/\b9223372036854775807\b/g, "maxsize");

export class Texts {
  /** @type {Map<number, string>} */
  #labels = new Map();
  /** @type {Map<number, {end: number, result: string, tone: Tone}>} */
  #outcomes = new Map();
  /** @type {Map<number, ReturnType<View["boardOf"]>>} */
  #boards = new Map();
  /** @type {Map<string, number>} */
  #firstByKey = new Map();
  /** For each call, the first with the same arguments. @type {number[]} */
  #firsts = [];

  /** What an open call's node says in place of a result. A game has its best value so far.
   * @type {(call: number, step: number) => string} */
  soFar = () => "";
  /** The call to which a folded tree leads once it is finished, or -1. */
  ending = -1;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {number} call */
  label(call) {
    let label = this.#labels.get(call);
    if (label !== undefined) return label;
    const { view } = this;
    const { name = "", cell } = view.visitOf(call);
    // The other calls on a board are named after cells, and the first has none.
    const isBare = view.cells > 0 && view.calls.parent.items[call] < 0 && !cell;
    label = isBare ? name : named(view.labelOf(call));
    keep(this.#labels, call, label);
    return label;
  }

  /** The small board that stands for a call, if its state is one. @param {number} call */
  board(call) {
    if (!this.#boards.has(call)) keep(this.#boards, call, this.view.boardOf(call));
    return this.#boards.get(call) ?? null;
  }

  /** `fib(4)` for the label `4`, or null if the call is much longer than its label.
   * @param {number} call */
  title(call) {
    const [title, label] = [this.view.titleOf(call), this.label(call)];
    if (this.view.choiceOf(call)) return null;
    return title.includes(label) && title.length <= label.length + 16 ? title : null;
  }

  /** Of a call that has ended; its result has a sign, as in `↑3`. @param {number} call */
  outcome(call) {
    const { view } = this;
    const end = view.calls.end.items[call];
    const known = this.#outcomes.get(call);
    if (known?.end === end) return known;
    const outcome = { end, result: named(view.captionOf(call)), tone: view.verdictOf(call) };
    keep(this.#outcomes, call, outcome);
    return outcome;
  }

  /** The first call with this one's arguments, which may be itself. @param {number} call */
  firstLike(call) {
    for (let next = this.#firsts.length; next <= Math.min(call, MOST_COMPARED); next++) {
      const key = this.view.repeatKey(next);
      if (!this.#firstByKey.has(key)) this.#firstByKey.set(key, next);
      this.#firsts.push(this.#firstByKey.get(key) ?? next);
    }
    return this.#firsts[call] ?? call;
  }

  /** Is there a repeat among so many first calls? @param {number} count */
  hasRepeats(count) {
    for (let call = 1; call < Math.min(count, SAMPLE); call++)
      if (this.firstLike(call) < call) return true;
    return false;
  }
}

/** @template T @param {Map<number, T>} kept @param {number} call @param {T} value */
function keep(kept, call, value) {
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(call, value);
}
