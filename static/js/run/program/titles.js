// How a program's calls are named. Each parameter is treated alike in all the calls of its function,
// going by the first few of them.
import { causeOf, firstChange, pegName } from "./changes.js";
import { State } from "./state.js";
import { heldIn, textOf } from "./text.js";

/** @import { ProgramView } from "./view.js" */
/** @import { Datum } from "./types.js" */
/**
 * A parameter that `varies` tells calls apart. One that is `named` goes by its name, since it is
 * long, or is a collection that is the same in every call.
 * @typedef {"varies" | "fixed" | "named"} ArgumentRole
 */

const [SHORT, LONGEST_ARGUMENT] = [15, 40];

/** Past this length a label keeps only the arguments in which siblings differ. */
const BRIEF = 12;

/** `(lo + hi) // 2`, and the end of `lo + (hi - lo) // 2`. */
const MIDDLE = /\((\w+)[+-](\w+)\)(?:\/\/2|>>1)\b/;

/** A word without its quotes. @param {string} text */
export const bare = (text) =>
  text.includes("{") ? text : text.replace(/(?<![\w'])'(\p{L}[\p{L}\w]*)'/gu, "$1");

export class Titles {
  /** @type {Map<string, Map<string, ArgumentRole>>} */
  #parts = new Map();
  /** @type {Map<string, Set<string>>} */
  #telling = new Map();
  /** @type {Map<number, string>} */
  #pegNames = new Map();

  /** @param {ProgramView} view */
  constructor(view) {
    this.view = view;
    this.program = view.program;
  }

  /** Such as `search(items, 19, 0, 10)`. @param {number} frame */
  title(frame) {
    const texts = this.#arguments(frame).map(({ name, text, part }) =>
      part === "named" || text.length > LONGEST_ARGUMENT ? name : text,
    );
    return `${this.#name(frame)}(${texts.join(", ")})`;
  }

  /** Where a function has several closures, with what this one holds: `add[n=2]`. @param {number} frame */
  #name(frame) {
    const { program } = this;
    const { row } = this.#calledAs(frame);
    const { name, closure } = program.outline.functions[row];
    const { outer: [scope] = [], row: own } = program.visitOf(frame);
    if (!scope || row !== own || !this.#hasClosures(row)) return name;
    const names = closure.map(([each]) => each);
    const held = heldIn(program.memory, scope, names, program.calledAt(frame));
    return held ? `${name}[${held}]` : name;
  }

  /** @param {number} frame */
  #calledAs(frame) {
    const isHit = this.program.main.callOf.items[frame] >= 0;
    return this.program.calledAs(frame, isHit && !this.view.settings.helpers);
  }

  /** Is it called in several scopes, and outside the call that made it? @param {number} row */
  #hasClosures(row) {
    const { program } = this;
    const frames = program.samples[row];
    const scopes = frames.map((frame) => program.visitOf(frame).outer?.[0]);
    if (scopes.every((scope) => scope === scopes[0])) return false;
    const callers = new State(this.view, program.calledAt(frames[0])).frames;
    return !callers.some((frame) => program.holderOf(frame) === scopes[0]);
  }

  /** The choice that led to a call: as its data shows it, or the change made just before it,
   * or else the arguments that vary. @param {number} call */
  label(call) {
    const { view, program } = this;
    const frame = program.frameAt(view.calls.start.items[call]);
    const name = this.#name(frame);
    const isAlone = program.outline.functions.every(
      (row, at) =>
        row.name === name ||
        program.samples[at].length < 2 ||
        (row.is_helper && !view.settings.helpers),
    );
    // Among several recursions, a first call must say which it begins.
    const choice = (isAlone || view.choices.callerOf(frame) >= 0) && view.choiceOf(call);
    if (choice) return bare(choice);
    // The other calls are named after their choices, and the first has made none.
    if (view.choices.isBeforeChoices(frame)) return name;
    const { position, keeps, has_branches: hasBranches } = program.functionOf(frame);
    const changing = this.#arguments(frame).filter(
      (each) => each.part === "varies" && !this.#isMarked(each),
    );
    const ends = this.#endsOfRange(frame);
    if (
      isAlone &&
      changing.length &&
      changing.every((each) => ends.some((end) => end.name === each.name))
    )
      return ends.map(({ text }) => text).join(", ");
    // A dictionary that a call walks down, such as a trie, says less than the key that leads it.
    const plainer = changing.filter(({ text }) => hasBranches || !text.startsWith("{"));
    const varying = plainer.length ? plainer : changing;
    const telling = position.length
      ? new Set(position)
      : this.#tellingIn(this.#calledAs(frame).row);
    // One collection that all calls change, such as those visited, says less than any other argument.
    const unshared = varying.filter((each) => !this.#isShared(frame, each.name));
    const told = unshared.filter((each) => telling.has(each.name));
    if (program.functionOf(frame).only_tallies && !position.length && told.length)
      return (
        this.#taken(
          frame,
          told.map((each) => each.name),
        ) || name
      );
    // What a search has built repeats the whole way to the call.
    const unbuilt = told.filter((each) => !keeps.includes(each.name));
    const own = unbuilt.length ? unbuilt : told;
    const shared = varying.filter((each) => telling.has(each.name) && !unshared.includes(each));
    const cause = own.length ? 0 : causeOf(view, call);
    // A swap is told best by the list that it leaves.
    const isSwap = cause && shared.length && Number(program.recorded(cause).changes?.length) > 1;
    // A size or a depth is short, and worth its room outside a search.
    const brief = unshared.filter(
      (each) => own.includes(each) || (!keeps.length && each.text.length < 3),
    );
    const [all, some] = [own.length ? unshared : varying, own.length ? brief : shared].map(
      (texts) => texts.map(({ text }) => text).join(", "),
    );
    if (keeps.length && !some && view.choices.callerOf(frame) < 0) return name;
    const change = cause && !isSwap ? firstChange(view, cause)?.label : "";
    const label = change || ((bare(all).length > BRIEF || keeps.length > 0) && some) || all;
    if (!label) return name;
    const plain = bare(label).replace(/^\w+\(([^(),]+)\)$/, "$1");
    // Beside siblings that are named after a change, a bare depth would pass for a choice.
    const isBare = isAlone && (Boolean(some) || !keeps.length);
    return change || isBare ? plain : `${name}(${label})`;
  }

  /** Such as `last = 4` or `skip`, in a search that builds nothing; "" for its first call.
   * @param {number} frame @param {string[]} names of the arguments in which siblings differ */
  #taken(frame, names) {
    const caller = this.view.choices.callerOf(frame);
    if (caller < 0) return "";
    const before = this.#arguments(caller);
    const changed = this.#arguments(frame).find(
      ({ name, text }, at) => names.includes(name) && text !== before[at].text,
    );
    return changed ? `${changed.name} = ${bare(changed.text)}` : "skip";
  }

  /** The two arguments whose middle a call takes, as `lo` and `hi`; or none. @param {number} frame */
  #endsOfRange(frame) {
    const { line, last_line: last } = this.program.functionOf(frame);
    const code = this.program.picture.listing.plain
      .slice(line - 1, last)
      .join()
      .replaceAll(" ", "");
    const names = MIDDLE.exec(code)?.slice(1) ?? [];
    const ends = this.#arguments(frame).filter(({ name }) => names.includes(name));
    return ends.length === 2 ? ends : [];
  }

  /** A game's tree has marks of its own for the bounds, and for whose turn it is.
   * @param {{name: string, text: string}} argument */
  #isMarked({ name, text }) {
    const { game } = this.view;
    return game && (game.bounds.includes(name) || text === "True" || text === "False");
  }

  /** @param {number} frame */
  #arguments(frame) {
    const { args, row } = this.#calledAs(frame);
    const parts = this.#partsOf(row);
    return args
      .filter(
        ([name], at) =>
          at ||
          !/^(self|cls)$/.test(name) ||
          (parts.get(name) === "varies" && !this.hasOneSelf(frame)),
      )
      .map(([name, value]) => ({ name, text: this.#text(frame, value), part: parts.get(name) }));
  }

  /** Are the calls of its method all on one instance? @param {number} frame */
  hasOneSelf(frame) {
    const { program } = this;
    const { row, args } = program.visitOf(frame);
    const frames = program.samples[row];
    return (
      frames.length > 1 &&
      frames.every((each) => program.visitOf(each).args[0]?.[1] === args[0]?.[1])
    );
  }

  /** @param {number} frame @param {Datum} value */
  #text(frame, value) {
    const { program } = this;
    const step = program.calledAt(frame);
    if (typeof value !== "number" || !program.pegs.some((ids) => ids.includes(value))) {
      const text = textOf(program.memory, value, step, LONGEST_ARGUMENT + 1);
      return text
        .replace(/^<function (\S*) with (.*)>$/, "$1[$2]")
        .replace(/^<function (.*)>$/, "$1");
    }
    if (!this.#pegNames.has(value))
      this.#pegNames.set(value, pegName(new State(this.view, step), value));
    return this.#pegNames.get(value) ?? "";
  }

  /** Is it the very collection that the function's first call had? @param {number} frame @param {string} name */
  #isShared(frame, name) {
    const { program } = this;
    const { args, row } = this.#calledAs(frame);
    const at = args.findIndex(([each]) => each === name);
    const values = program.samples[row]
      .slice(0, 3)
      .map((each) => program.visitOf(each).args[at]?.[1]);
    const [, value] = args[at];
    return typeof value === "number" && values.length > 1 && values.every((each) => each === value);
  }

  /** The parameters in which the calls of one caller differ. If none has several, all; but in a
   * search that makes its choices by changes, none. @param {number} row */
  #tellingIn(row) {
    const { program, view } = this;
    const frames = program.samples[row];
    const key = `${row} ${frames.length}`;
    let names = this.#telling.get(key);
    if (names) return names;
    const callers = frames.map((frame) => view.choices.callerOf(frame));
    const pairs = frames.flatMap((frame, at) => {
      const elder = callers[at] < 0 ? at : callers.indexOf(callers[at]);
      return elder < at ? [[frames[elder], frame].map((each) => this.#arguments(each))] : [];
    });
    const differing = pairs.flatMap(([elder, younger]) =>
      younger.filter(({ text }, at) => text !== elder[at]?.text).map(({ name }) => name),
    );
    const { keeps, parameters } = program.outline.functions[row];
    const second = program.main.callOf.items[frames[1]] ?? -1;
    const isChanging = keeps.length > 0 && second > 0 && causeOf(view, second) > 0;
    names = new Set(pairs.length || isChanging ? differing : parameters);
    this.#telling.set(key, names);
    return names;
  }

  /** @param {number} row */
  #partsOf(row) {
    const { samples, pegs, memos } = this.program;
    const key = String([row, samples[row].length, pegs.length, memos.size]);
    if (!this.#parts.has(key)) {
      const { args } = this.program.visitOf(samples[row][0]);
      this.#parts.set(
        key,
        new Map(args.map(([name], at) => [name, this.#partOf(samples[row], at)])),
      );
    }
    return this.#parts.get(key) ?? new Map();
  }

  /** @param {number[]} frames @param {number} at which argument @returns {ArgumentRole} */
  #partOf(frames, at) {
    const values = frames.map((frame) => this.program.visitOf(frame).args[at]?.[1] ?? "");
    const texts = new Set(frames.map((frame, index) => this.#text(frame, values[index])));
    const lengths = [...texts].map(({ length }) => length);
    const [first] = values;
    const isShared =
      typeof first === "number" && frames.length > 1 && values.every((value) => value === first);
    // One collection in all the calls tells them apart only if it starts short and stays readable.
    const tells =
      texts.size > 1 &&
      Math.min(...lengths) <= SHORT &&
      Math.max(...lengths) <= LONGEST_ARGUMENT - SHORT;
    if (isShared && (!tells || this.program.memos.has(first))) return "named";
    if (texts.size > 1) return "varies";
    return lengths[0] > LONGEST_ARGUMENT ? "named" : "fixed";
  }
}
