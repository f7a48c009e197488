// The calls and the work of each level of a run, up to any step. docs/page.md says what work is.
import { Column } from "../../run/column.js";
import { LINE } from "../../run/events.js";
import { sourceOf } from "../../run/program/outcomes.js";

/** @import { ProgramRun } from "../../run/program/run.js" */
/** @import { View } from "../../run/view.js" */

const COLLECTIONS = ["list", "set", "dict"];

export class Totals {
  /** The steps up to here have been read. */
  reached = 0;
  /** Of each level: the steps at which its calls begin, and its work at each step that adds some.
   * @type {{starts: Column, steps: Column, work: Column}[]} */
  #levels = [];
  /** Of each call so far. */
  #rounds = new Column();
  #work = new Column();
  /** Which statements are a round of a loop. @type {boolean[]} */
  #isRound;

  /** @param {View} view */
  constructor({ index, program }) {
    this.index = index;
    this.program = program;
    this.#isRound = (program?.outline.statements ?? []).map(
      ({ kind, line }) =>
        kind === "next" ||
        (kind === "true" && /^while\b/.test(program ? sourceOf(program, line) : "")),
    );
  }

  /** Says whether it got there in time. @param {number} step @param {number} milliseconds */
  readTo(step, milliseconds = Infinity) {
    const deadline = performance.now() + milliseconds;
    while (this.reached < step) {
      this.#read(++this.reached);
      if (this.reached % 2048 === 0 && performance.now() > deadline) break;
    }
    return this.reached >= step;
  }

  /** From the first level to the deepest so far. @param {number} step */
  at(step) {
    return this.#levels
      .map(({ starts, steps, work }) => ({
        calls: starts.countUpTo(step),
        work: work.items[steps.countUpTo(step) - 1] ?? 0,
      }))
      .filter(({ work }) => work);
  }

  /** @param {number} step */
  #read(step) {
    const { index, program } = this;
    const call = index.call.items[step];
    const begins = call >= 0 && index.calls.start.items[call] === step;
    if (begins) this.#begin(call, step);
    // A call's arguments were its caller's doing.
    const worker = index.top(step - 1);
    if (program && worker >= 0) this.#raise(worker, this.#workOf(program, worker, step), step);
    if (!program && call >= 0 && !begins) this.#raise(call, this.#work.items[call] + 1, step);
  }

  /** @param {number} call @param {number} step */
  #begin(call, step) {
    const { index } = this;
    const level = index.calls.depth.items[call] - 1;
    this.#levels[level] ??= { starts: new Column(), steps: new Column(), work: new Column() };
    this.#rounds.set(call, 0);
    this.#work.set(call, 0);
    // A generator that goes on in a new place is no new call.
    if (index.count(step) > index.count(step - 1)) this.#levels[level].starts.push(step);
    this.#raise(call, 1, step);
  }

  /** The rounds of its loops, or the size of a collection that it has made, if that is more.
   * @param {ProgramRun} program @param {number} call @param {number} step */
  #workOf(program, call, step) {
    const { memory } = program;
    const { kind, statement, changes = [] } = program.recorded(step);
    if (kind === LINE && this.#isRound[statement ?? 0]) this.#rounds.items[call]++;
    let work = this.#rounds.items[call];
    for (const [what, id] of changes) {
      const isOwn =
        (what === "new" || what === "splice" || what === "set") &&
        id > 0 &&
        COLLECTIONS.includes(memory.kindOf(id).shape) &&
        this.index.top(Math.max(0, memory.madeAt(id) - 1)) === call;
      if (isOwn) work = Math.max(work, memory.size(id, step));
    }
    return work;
  }

  /** @param {number} call @param {number} work its own so far @param {number} step */
  #raise(call, work, step) {
    const more = work - this.#work.items[call];
    if (more <= 0) return;
    this.#work.items[call] = work;
    const level = this.#levels[this.index.calls.depth.items[call] - 1];
    level.work.push((level.work.last ?? 0) + more);
    level.steps.push(step);
  }
}
