// The choice that led to a call, read from how its data differs from its caller's.
// Each variable is treated alike in all the calls of its function, going by the first few of them.
import { isSame } from "./memory.js";
import { State } from "./state.js";
import { charactersOf, textOf } from "./text.js";

/** @import { ProgramView } from "./view.js" */
/** @import { Datum } from "./types.js" */
/** A collection's items as text, by their places. A table's places are "(row, column)".
 * @typedef {{shape: string, items: Map<string, string>, rows: number, cols: number}} Contents */
/** `marked` holds the indexes of the cells that the last move changed.
 * @typedef {{rows: number, cols: number, cells: string[], marked: number[]}} SmallBoard */
/** How a function's calls show their choices: each is the name of a variable, or "".
 * @typedef {{board: string, gains: string, part: string, skips: boolean}} Reading */

const [MOST_ITEMS, LONGEST_SIDE, SAMPLED, KEPT] = [150, 5, 40, 400];

export class Choices {
  /** @type {Map<string, Reading>} */
  #readings = new Map();
  /** @type {Map<string, Contents | null>} */
  #known = new Map();

  /** @param {ProgramView} view */
  constructor(view) {
    this.view = view;
    this.program = view.program;
  }

  /** Such as `3`, `D = 'Wed'`, `take 5` or `left: 3`; "" if the data shows no choice.
   * @param {number} frame */
  label(frame) {
    const { gains, part, skips } = this.#readingFor(frame);
    if (this.callerOf(frame) < 0) return part && !gains ? this.#brief(frame, part) : "";
    const { cols = 1, cells = [], marked = [] } = this.board(frame) ?? {};
    const put = marked.find((at) => cells[at]);
    if (put !== undefined) return `(${Math.floor(put / cols)}, ${put % cols}) = ${cells[put]}`;
    const gained = gains ? this.#gains(frame, gains) : null;
    if (gained?.length) return (skips ? "take " : "") + gained.join(", ");
    if (!gained || !skips) return (part && this.#part(frame, part)) || this.#looped(frame);
    const [taken = ""] = this.#siblings(frame).flatMap((each) => this.#gains(each, gains) ?? []);
    return `skip ${taken}`.trim();
  }

  /** Such as `x = 2`: where its caller's loop stood, in a search that has only flags or totals.
   * @param {number} frame */
  #looped(frame) {
    const { program, view } = this;
    const { choice, keeps, parameters, position } = program.functionOf(frame);
    if (!keeps.length || position.length || parameters.includes(choice[0])) return "";
    const state = new State(view, program.calledAt(frame));
    const values = choice.flatMap((name) => {
      const value = state.lookUp(this.callerOf(frame), name);
      return value === undefined ? [] : [state.text(value, 20)];
    });
    if (values.length < choice.length) return "";
    return values.length === 1 ? `${choice[0]} = ${values[0]}` : values.join(", ");
  }

  /** Is it a first call, whose own calls each gain something or make a move? @param {number} frame */
  isBeforeChoices(frame) {
    const { gains, board } = this.#readingFor(frame);
    if (this.callerOf(frame) >= 0) return false;
    const [, second] = this.program.samples[this.program.visitOf(frame).row];
    return Boolean(
      gains || board || (second && this.callerOf(second) >= 0 && this.#looped(second)),
    );
  }

  /** The variable that its node shows as a board, or "". @param {number} frame */
  boardName(frame) {
    return this.#readingFor(frame).board;
  }

  /** The board that a call was given, if it is small. @param {number} frame @returns {SmallBoard | null} */
  board(frame) {
    const { board } = this.#readingFor(frame);
    const now = board ? this.#contents(frame, board) : null;
    const drawn = now && smallBoard(now);
    if (!drawn) return null;
    const before = this.#contents(this.callerOf(frame), board) ?? now;
    const places = [...now.items.keys()];
    return { ...drawn, marked: changedPlaces(before, now).map((place) => places.indexOf(place)) };
  }

  /** The frame of the same function that made a call, or -1. A game's two players, such as
   * `max_value` and `min_value`, count as one function. @param {number} frame */
  callerOf(frame) {
    const { program } = this;
    const { calls, call, frameOf } = program.main;
    const caller = frameOf.items[calls.parent.items[call.items[program.calledAt(frame)]]] ?? -1;
    if (caller < 0) return -1;
    const [above, own] = [program.functionOf(caller), program.functionOf(frame)];
    const isPair =
      above.weighs && own.weighs && String(above.parameters) === String(own.parameters);
    return above === own || isPair ? caller : -1;
  }

  /** The first few calls of a frame's caller. @param {number} frame */
  #siblings(frame) {
    const { calls, callOf, frameOf } = this.program.main;
    const caller = calls.parent.items[callOf.items[frame]];
    const found = [];
    for (let at = caller + 1; found.length < 4 && at < calls.length; at += calls.size.items[at]) {
      if (calls.parent.items[at] !== caller) break;
      found.push(frameOf.items[at]);
    }
    return found;
  }

  /** @param {number} frame */
  #readingFor(frame) {
    const { row } = this.program.visitOf(frame);
    const frames = this.program.samples[row].slice(0, SAMPLED);
    const key = `${row} ${frames.length}`;
    let reading = this.#readings.get(key);
    if (!reading) this.#readings.set(key, (reading = this.#read(frames)));
    return reading;
  }

  /** @param {number[]} sample the first frames of one function @returns {Reading} */
  #read(sample) {
    const {
      keeps,
      builds,
      parameters,
      position,
      has_branches: hasBranches,
    } = this.program.functionOf(sample[0]);
    const frames = sample.filter((frame) => this.callerOf(frame) >= 0);
    const names = frames.length ? [...new Set([...keeps, ...builds, ...parameters])] : [];
    const hasSiblings = new Set(frames.map((each) => this.callerOf(each))).size < frames.length;
    /** Each call has one choice at most, and no two calls of one caller have the same. @param {string} name */
    const tellsApart = (name) => {
      if (!hasSiblings && !builds.includes(name)) return false;
      const seen = new Set();
      return frames.every((frame) => {
        const gained = this.#gains(frame, name);
        const key = `${this.callerOf(frame)} ${gained}`;
        return gained && gained.length < 2 && !seen.has(key) && seen.add(key);
      });
    };
    const gains = names.find((name) => !position.length && tellsApart(name)) ?? "";
    const gained = gains ? frames.map((frame) => this.#gains(frame, gains)?.[0]) : [];
    const isPart = (/** @type {string} */ name) => frames.every((each) => this.#part(each, name));
    /** A call that marks its own cell hands the same board to all its calls. @param {string} name */
    const isBoard = (name) => {
      if (!frames.every((frame) => this.#isMove(frame, name))) return false;
      const given = frames.map(
        (frame) => `${this.callerOf(frame)} ${this.#gains(frame, name) ?? frame}`,
      );
      return new Set(given).size === frames.length;
    };
    return {
      board: names.find(isBoard) ?? "",
      gains: gained.some(Boolean) ? gains : "",
      skips: gained.includes(undefined) && !gained.some((each) => each?.includes(" = ")),
      part: (hasBranches && parameters.find(isPart)) || "",
    };
  }

  /** Is it a small board, on which one piece has been put or moved? @param {number} frame @param {string} name */
  #isMove(frame, name) {
    const [before, now] = [this.callerOf(frame), frame].map((each) => this.#contents(each, name));
    if (!before || !now || !smallBoard(now) || before.items.size !== now.items.size) return false;
    const count = changedPlaces(before, now).length;
    // Two changes in a plain list are more likely a swap.
    return count === 1 || (count === 2 && now.rows > 0);
  }

  /** What a collection has that its caller's had not; null if they differ in another way.
   * @param {number} frame @param {string} name */
  #gains(frame, name) {
    const [before, now] = [this.callerOf(frame), frame].map((each) => this.#contents(each, name));
    if (!before || !now || now.items.size < before.items.size) return null;
    const places = changedPlaces(before, now);
    const isLonger = places.every((place) => !before.items.has(place));
    if (!isLonger && !now.rows && now.shape !== "dict") return null;
    if (now.shape === "text" && places.length) {
      const added = places.map((place) => now.items.get(place)?.slice(1, -1)).join("");
      return [added.trim() || `'${added}'`];
    }
    return places.map((place) => {
      const item = now.items.get(place) ?? "";
      if (now.shape === "set") return place;
      if (now.shape === "dict" || now.rows) return `${place} = ${item}`;
      return item;
    });
  }

  /** An argument that is an item or an attribute of the caller's own; "" for any other.
   * @param {number} frame @param {string} name */
  #part(frame, name) {
    const { memory } = this.program;
    const [caller, step] = [this.callerOf(frame), this.program.calledAt(frame)];
    const [whole, part] = [caller, frame].map((each) => this.#valueOf(each, name));
    if (whole === undefined || part === undefined || typeof whole === "string") return "";
    const isTuple = Array.isArray(whole);
    const entries = isTuple
      ? whole.map((value, key) => ({ key, value }))
      : memory.entries(whole, step, MOST_ITEMS);
    const keys = entries.filter(({ value }) => isSame(value, part)).map(({ key }) => key);
    const text = this.#brief(frame, name);
    /** As `node.children` has. @param {{value: Datum}} entry */
    const listsIt = ({ value }) =>
      typeof value === "number" &&
      memory.entries(value, step, MOST_ITEMS).some((inner) => isSame(inner.value, part));
    if (!keys.length) return typeof part !== "string" && entries.some(listsIt) ? text : "";
    // Where `left` and `right` are both None, the value cannot tell which was meant.
    if (isTuple || memory.isSequence(whole) || keys.length > 1) return text;
    const key = String(keys[0]).replace(/^'(.+)'$/, "$1");
    return text.length > 8 ? key : `${key}: ${text}`;
  }

  /** An argument's text, with `3` for `Node(3)`. @param {number} frame @param {string} name */
  #brief(frame, name) {
    const [{ program }, value] = [this, this.#valueOf(frame, name) ?? ""];
    const text = textOf(program.memory, value, program.calledAt(frame), 40);
    // A node that is a dictionary or a tuple goes by the plain value that it begins with.
    const head = /^(?:\{'\w+': |\()([^,()[\]{}]+), .*(?:[([{]|None)/.exec(text)?.[1];
    return head ?? text.replace(/^\w+\(([^(),]+)\)$/, "$1");
  }

  /** As the call began. @param {number} frame @param {string} name @returns {Datum | undefined} */
  #valueOf(frame, name) {
    const { program, view } = this;
    const given = program.visitOf(frame).args.find(([each]) => each === name);
    return given ? given[1] : new State(view, program.calledAt(frame)).lookUp(frame, name);
  }

  /** @param {number} frame @param {string} name */
  #contents(frame, name) {
    if (frame < 0) return null;
    const key = `${frame} ${name}`;
    if (!this.#known.has(key)) {
      if (this.#known.size > KEPT) this.#known.clear();
      const state = new State(this.view, this.program.calledAt(frame));
      this.#known.set(key, contentsOf(state, this.#valueOf(frame, name)));
    }
    return this.#known.get(key) ?? null;
  }
}

/** @param {Contents} before @param {Contents} now */
const changedPlaces = (before, now) =>
  [...now.items].filter(([at, item]) => before.items.get(at) !== item).map(([at]) => at);

/** @param {State} state @param {Datum | undefined} value @returns {Contents | null} */
function contentsOf(state, value) {
  if (value === undefined) return null;
  // A first call often has None for a collection that it then makes.
  if (value === "None") return { shape: "", items: new Map(), rows: 0, cols: 0 };
  const shape = charactersOf(value) ? "text" : state.shapeOf(value);
  const isKeyed = shape === "dict" || shape === "set";
  const entries = isKeyed
    ? state.entries(Number(value), MOST_ITEMS)
    : state.items(value, MOST_ITEMS);
  if (!entries || entries.length === MOST_ITEMS) return null;
  const text = (/** @type {Datum} */ datum) => state.text(datum, 30);
  const isRow = (/** @type {Datum} */ row) => ["list", "tuple"].includes(state.shapeOf(row));
  const cols = (!isKeyed && entries.length > 2 && state.items(entries[0].value, 13)?.length) || 0;
  // A list that gains a row at each call is no table, so a table is told by being square.
  const isSquare = cols > 0 && cols === entries.length && cols < 13;
  if (isSquare && (isRow(entries[0].value) || Array.isArray(entries[0].value))) {
    const cells = entries.flatMap(({ value }, r) =>
      (state.items(value, cols) ?? []).map(
        (cell, c) => /** @type {const} */ ([`(${r}, ${c})`, text(cell.value)]),
      ),
    );
    return { shape, items: new Map(cells), rows: cols, cols };
  }
  const places = entries.map(
    ({ key, value }) => /** @type {const} */ ([isKeyed ? text(key) : String(key), text(value)]),
  );
  return { shape, items: new Map(places), rows: 0, cols: 0 };
}

/** A small table of short values, or a flat square of a few symbols. @param {Contents} contents */
function smallBoard({ shape, items, rows }) {
  const texts = [...items.values()];
  const side = rows || Math.sqrt(texts.length);
  if (!Number.isInteger(side) || side < 3 || side > LONGEST_SIDE || texts.length !== side * side)
    return null;
  const isSymbols = texts.every((text) => /^('.?'|None)$/.test(text)) && new Set(texts).size <= 3;
  if (!rows && (!isSymbols || shape === "dict" || shape === "set")) return null;
  const cells = texts.map((text) =>
    text
      .replace(/^(None|False|0|'[ ._-]?')$/, "")
      .replace(/^True$/, "●")
      .replace(/^'(.*)'$/, "$1"),
  );
  return cells.every(({ length }) => length <= 2) ? { rows: side, cols: side, cells } : null;
}
