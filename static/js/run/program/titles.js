// How a program's calls are named. Each parameter is treated alike in all the calls of its function,
// going by the first few of them.
import { causeOf, firstChange, pegName } from "./changes.js";
import { State } from "./state.js";
import { textOf } from "./text.js";

/** @import { Trace } from "../trace.js" */
/** @import { Program } from "./program.js" */
/** @import { Datum } from "./types.js" */
/**
 * A parameter that `varies` tells calls apart. One that is `named` goes by its name, since it is
 * long, or is a collection that is the same in every call.
 * @typedef {"varies" | "fixed" | "named"} Part
 */

const LONGEST_ARGUMENT = 40;

export class Titles {
  /** @type {Map<string, Map<string, Part>>} */
  #parts = new Map();
  /** @type {Map<number, string>} */
  #pegNames = new Map();

  /** @param {Trace} trace @param {Program} program */
  constructor(trace, program) {
    this.trace = trace;
    this.program = program;
  }

  /** Such as `search(items, 19, 0, 10)`. @param {number} frame */
  title(frame) {
    const texts = this.#arguments(frame).map(({ name, text, part }) =>
      part === "named" || text.length > LONGEST_ARGUMENT ? name : text,
    );
    return `${this.program.functionOf(frame).name}(${texts.join(", ")})`;
  }

  /** The arguments that vary, or else the change made just before the call. @param {number} call */
  label(call) {
    const { trace, program } = this;
    const frame = program.frameAt(trace.calls.start.items[call]);
    const { name } = program.functionOf(frame);
    const texts = this.#arguments(frame).filter(({ part }) => part === "varies");
    const cause = texts.length ? 0 : causeOf(trace, call);
    const label =
      (cause && firstChange(trace, cause)?.label) || texts.map(({ text }) => text).join(", ");
    if (!label) return name;
    const brief = label
      .replace(/(?<![\w'])'([a-z]\w*)'/gi, "$1")
      .replace(/^\w+\(([^(),]+)\)$/, "$1");
    const repeated = program.outline.functions.filter(
      (row, at) =>
        program.samples[at].length > 1 && (!row.is_helper || trace.index === program.all),
    );
    return cause || repeated.every((row) => row.name === name) ? brief : `${name}(${label})`;
  }

  /** @param {number} frame */
  #arguments(frame) {
    const { args, row } = this.program.visitOf(frame);
    const parts = this.#partsOf(row);
    return args
      .filter(([name], at) => at || !/^(self|cls)$/.test(name) || parts.get(name) === "varies")
      .map(([name, value]) => ({ name, text: this.#text(frame, value), part: parts.get(name) }));
  }

  /** @param {number} frame @param {Datum} value */
  #text(frame, value) {
    const { program } = this;
    const step = program.calledAt(frame);
    if (typeof value !== "number" || !program.pegs.some((ids) => ids.includes(value))) {
      const text = textOf(program.memory, value, step, LONGEST_ARGUMENT + 1);
      return text.replace(/^<function (.*)>$/, "$1");
    }
    if (!this.#pegNames.has(value))
      this.#pegNames.set(value, pegName(new State(this.trace, step), value));
    return this.#pegNames.get(value) ?? "";
  }

  /** @param {number} row */
  #partsOf(row) {
    const { program } = this;
    const frames = program.samples[row];
    const key = String([row, frames.length, program.pegs.length, program.memos.size]);
    const parts = this.#parts.get(key) ?? new Map();
    if (this.#parts.has(key)) return parts;
    program.visitOf(frames[0]).args.forEach(([name, first], at) => {
      const texts = new Set(
        frames.map((frame) => this.#text(frame, program.visitOf(frame).args[at]?.[1] ?? "")),
      );
      const longest = Math.max(...[...texts].map(({ length }) => length));
      const isObject = typeof first === "number";
      const isShared =
        isObject &&
        frames.length > 1 &&
        frames.every((frame) => program.visitOf(frame).args[at]?.[1] === first);
      const isNamed =
        isShared &&
        (program.memos.has(first) || texts.size === 1 || longest > LONGEST_ARGUMENT / 1.5);
      const isLong = texts.size === 1 && longest > LONGEST_ARGUMENT;
      parts.set(name, isNamed || isLong ? "named" : texts.size > 1 ? "varies" : "fixed");
    });
    this.#parts.set(key, parts);
    return parts;
  }
}
