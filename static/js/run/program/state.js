// A program at one step: its frames, their variables, and what the step has just read and changed.
import { HIT, LINE } from "../events.js";
import { fileAt } from "../lines.js";
import { GLOBALS, isSame } from "./memory.js";
import { charactersOf, isData, scopeOf, textOf } from "./text.js";

/** @import { ProgramView } from "./view.js" */
/** @import { Entry } from "./memory.js" */
/** @import { Datum, Holder } from "./types.js" */
/**
 * `origin` says where a name that is not the frame's own lives.
 * @typedef {{name: string, value: Datum, changed: number, origin: "" | "outer" | "global"}} Variable
 */

/** The frame of the top level, whose variables are the globals. */
export const TOP_LEVEL = -1;
/** Bounds on the work of one step, however deep the stack or large the data. */
const [FRAMES_SEARCHED, ENTRIES_SEARCHED, STEPS_SEARCHED] = [24, 2000, 16];

export class State {
  /** @type {Map<number, Variable[]>} */
  #variables = new Map();
  /** @type {Map<Holder, number> | null} */
  #touched = null;
  /** @type {Int32Array | null} */
  #frames = null;
  /** @type {any[][] | null} */
  #reads = null;
  /** @type {Map<number, number> | null} */
  #references = null;

  /** @param {ProgramView} view @param {number} step */
  constructor(view, step) {
    this.view = view;
    this.program = view.program;
    this.memory = this.program.memory;
    // A typed call's file is imported before step 0, though its data arrives with the call.
    const isImported = !step && this.program.outline.call && this.program.calledAt(0) === 1;
    this.step = isImported ? 1 : step;
    /** The stop before this one, or between stops the last step. What has changed since then is marked. */
    this.since = view.stepFrom(step + 1, -1) === step ? view.stepFrom(step, -1) : step - 1;
    if (isImported) this.since = 1;
    /** The frame that the step belongs to, even if it has just returned. */
    this.frame = this.program.frameAt(step);
    this.event = step ? this.program.recorded(step) : null;
  }

  /** From the first frame to `frame`, helpers included. */
  get frames() {
    const { calls, call, frameOf } = this.program.all;
    return (this.#frames ??= calls
      .chain(this.frame < 0 ? -1 : call.items[this.step])
      .map((at) => frameOf.items[at]));
  }

  /** The newest frames first, then the oldest, then the top level. */
  get searched() {
    const { frames } = this;
    const newest = [...frames.subarray(-FRAMES_SEARCHED)].reverse();
    return [...new Set([...newest, ...frames.subarray(0, 3).toReversed(), TOP_LEVEL])];
  }

  /** Between calls, the frame of the latest first call, whose variables are as it left them; or -1. */
  get finished() {
    const { calls, frameOf } = this.program.main;
    return this.frame < 0 ? (frameOf.items[calls.latestRoot(this.step)] ?? -1) : -1;
  }

  /** What the step and those since the last stop have read, outside helpers that it has left. */
  get reads() {
    if (this.#reads) return this.#reads;
    const { program, step } = this;
    const reads = [];
    for (let at = Math.max(this.since, step - STEPS_SEARCHED) + 1; at <= step; at++) {
      const isOwn = at === step || program.frameAt(at) === this.frame;
      if (isOwn) reads.push(...(program.recorded(at).reads ?? []));
    }
    const hit = this.event?.kind === HIT && program.caches.used.get(step);
    if (hit) reads.push(hit);
    return (this.#reads = reads);
  }

  /** @param {Datum} value */
  text(value, most = 200) {
    return textOf(this.memory, value, this.step, most);
  }

  /** A list's, tuple's or string's items, or null for anything else.
   * @param {Datum} value @returns {Entry[] | null} */
  items(value, most = Infinity) {
    /** @param {Datum[]} values */
    const fixed = (values) =>
      values.slice(0, most).map((value, key) => ({ key, value, changed: 0 }));
    if (Array.isArray(value)) return fixed(value);
    const shape = this.shapeOf(value);
    if (shape === "list" || shape === "tuple") return this.entries(Number(value), most);
    const characters = charactersOf(
      shape === "text" ? this.entries(Number(value))[0].value : value,
    );
    return characters && fixed(characters.map((character) => `'${character}'`));
  }

  /** @param {Holder} holder */
  entries(holder, most = Infinity) {
    return this.memory.entries(holder, this.step, most);
  }

  /** "" for a value that is no object. @param {Datum | undefined} value */
  shapeOf(value) {
    return typeof value === "number" ? this.memory.kindOf(value).shape : "";
  }

  /** A frame's own variables, then those of closures and the globals that its function uses.
   * @param {number} frame */
  variables(frame) {
    let variables = this.#variables.get(frame);
    if (!variables) this.#variables.set(frame, (variables = this.#variablesOf(frame)));
    return variables;
  }

  /** The value of `name` or `name.attribute` in a frame. @param {number} frame @param {string} path */
  lookUp(frame, path) {
    const [name, ...attributes] = path.split(".");
    let value = this.variables(frame).find((variable) => variable.name === name)?.value;
    for (const attribute of attributes) {
      const isInstance = this.shapeOf(value) === "object";
      value = isInstance
        ? this.memory.entry(Number(value), attribute, this.step)?.value
        : undefined;
    }
    return value;
  }

  /** Did an entry take its value since the last stop? @param {Datum} holder @param {{changed: number}} entry */
  isFresh(holder, { changed }) {
    return changed > this.since && changed > this.memory.madeAt(Number(holder));
  }

  /** Did an object, or one that it holds, change since the last stop? @param {Datum} value */
  isTouched(value) {
    const touched = (this.#touched ??= this.memory.touched(this.since, this.step, 1000));
    const hasObjects = touched.size > Number(touched.has(GLOBALS));
    return hasObjects && [...this.within(value, 2, 100)].some((id) => touched.has(id));
  }

  /** The ids of an object and of what it holds, so many levels down.
   * @param {Datum} value @param {number} levels @param {number} most */
  within(value, levels, most) {
    const ids = new Set(idsIn(value));
    let level = [...ids];
    for (; levels > 1 && level.length; levels--) {
      const inner = level.flatMap((id) => (ids.size < most ? this.entries(id, most) : []));
      level = inner
        .flatMap(({ value }) => idsIn(value))
        .filter((id) => !ids.has(id) && ids.add(id));
    }
    return ids;
  }

  /** The step that last changed a variable or entry, or anything in the object that it holds.
   * @param {{value: Datum, changed: number}} entry */
  lastChange({ value, changed }) {
    return Math.max(changed, this.memory.lastTouch(this.within(value, 50, 100_000), this.step));
  }

  /** Is this object held twice, by variables or by the collections that they hold? @param {Datum} value */
  isShared(value) {
    return typeof value === "number" && ((this.#references ??= this.#count()).get(value) ?? 0) > 1;
  }

  #count() {
    /** @type {Map<number, number>} */
    const counts = new Map();
    /** @param {{value: Datum}} holding */
    const add = ({ value }) =>
      typeof value === "number" && counts.set(value, (counts.get(value) ?? 0) + 1);
    for (const frame of this.searched)
      this.variables(frame)
        .filter(({ origin }) => !origin)
        .forEach(add);
    for (const id of [...counts.keys()].slice(0, 20))
      if (this.shapeOf(id) !== "object") this.entries(id, 50).forEach(add);
    return counts;
  }

  /** How the code could name an object, such as `board[2]`; or "a list", if no short way leads to it.
   * @param {number} id @param {number[]} frames those to look in, in order */
  nameOf(id, frames = this.searched) {
    let budget = ENTRIES_SEARCHED;
    for (const frame of frames) {
      let level = this.variables(frame).map(({ name, value }) => ({ name, value }));
      for (let depth = 0; depth < 4 && level.length; depth++) {
        const found = level.find(({ value }) => value === id);
        if (found) return found.name;
        level = level.flatMap(({ name, value }) => {
          const entries = typeof value === "number" && budget > 0 ? this.entries(value, 200) : [];
          budget -= entries.length;
          return entries
            .filter((entry) => typeof entry.value === "number")
            .map((entry) => ({
              name: name + this.#suffix(Number(value), entry.key),
              value: entry.value,
            }));
        });
      }
    }
    return this.program.caches.nameOf(id) || `a ${this.memory.kindOf(id).type}`;
  }

  /** Such as `board[2][3]`, or a variable's name. @param {Holder} holder @param {Datum} key */
  placeOf(holder, key) {
    return this.shapeOf(holder) === "scope"
      ? String(key)
      : this.nameOf(holder) + this.#suffix(holder, key);
  }

  /** `[key]` or `.key`. @param {number} id @param {Datum} key */
  #suffix(id, key) {
    if (this.memory.isSequence(id)) return `[${key}]`;
    if (this.shapeOf(id) !== "dict") return `.${key}`;
    const text = this.text(key, 40);
    return `[${Array.isArray(key) && key.length > 1 ? text.slice(1, -1) : text}]`;
  }

  /** The statement that has just run, with values in place of its operands, and … for those that were
   * never evaluated; "" if it has none. */
  get withValues() {
    const { statement = null, parts = [] } = this.event ?? {};
    if (statement === null || !parts.length) return "";
    const { pieces } = this.program.outline.statements[statement];
    const texts = parts.map((part) => (part === null ? "…" : this.text(part, 40)));
    return pieces.map((piece, at) => piece + (texts[at] ?? "")).join("");
  }

  /** What kind of statement has just run: "do", "true", "next" and so on; "" if none has. */
  get statementKind() {
    const { event } = this;
    return event?.kind === LINE ? this.program.outline.statements[event.statement ?? 0].kind : "";
  }

  /** An argument as it was at the call, if that differs from now. @param {number} frame @param {Variable} variable */
  atCall(frame, { name, value, origin }, most = 200) {
    const argument =
      frame >= 0 && !origin && this.program.visitOf(frame).args.find(([key]) => key === name);
    if (!argument || (typeof value !== "number" && isSame(value, argument[1]))) return "";
    const called = this.program.calledAt(frame);
    const then = textOf(this.memory, argument[1], called, most);
    return then === this.text(value, most) ? "" : then;
  }

  /** Where the top level stands, which during an import is in the imported file. */
  get #topLevelLine() {
    const line =
      this.frame < 0 ? this.event?.line : this.program.visitOf(this.frames[0]).callerLine;
    return line ?? 0;
  }

  /** @param {number} frame @returns {Variable[]} */
  #variablesOf(frame) {
    const { program, memory, step } = this;
    /** @param {Entry | undefined} entry @param {Variable["origin"]} origin */
    const variable = (entry, origin) =>
      entry
        ? [{ name: String(entry.key), value: entry.value, changed: entry.changed, origin }]
        : [];
    const line = frame < 0 ? this.#topLevelLine : program.functionOf(frame).line;
    const file = fileAt(program.picture.listing, line).index; // which holds its globals
    const own = this.entries(frame < 0 ? file : program.holderOf(frame));
    const all = own.flatMap((entry) => variable(entry, ""));
    const { closure = [], globals = [], parameters = [] } = program.functionOf(frame) ?? {};
    for (const [name, level] of closure) {
      const scope = program.visitOf(frame).outer?.[level];
      if (scope) all.push(...variable(memory.entry(scope, name, step), "outer"));
    }
    for (const name of globals) all.push(...variable(memory.entry(file, name, step), "global"));
    /** A closure that has left the call that made it carries data. @param {Variable} variable */
    const isCarrier = ({ value, origin }) =>
      !origin && scopeOf(value) && (frame < 0 || scopeOf(value) !== program.holderOf(frame));
    const isImported = (/** @type {Variable} */ { name, value }) => name === value; // as inf is
    return all
      .filter((each) => !isImported(each))
      .filter(
        (each) => parameters.includes(each.name) || isData(memory, each.value) || isCarrier(each),
      );
  }
}

/** @param {Datum} value @returns {number[]} */
const idsIn = (value) =>
  typeof value === "number" ? [value] : Array.isArray(value) ? value.flatMap(idsIn) : [];
