// One reader's look at a run: the step, the switches, the pins, and whether the future is hidden.
// Each stage has its own, and so have the questions. Nothing that is set here touches the run.
import { OPEN } from "./calls.js";
import { python, RAISE, YIELD } from "./events.js";

/** @import { CallIndex } from "./call-index.js" */
/** @import { SearchEvent } from "./events.js" */
/** @import { Run } from "./run.js" */

/** A solver's and a program's view have the same methods, for all that differs between them.
 * @typedef {import("./solver/view.js").SolverView | import("./program/view.js").ProgramView} View */
/** What the user has asked of a variable, by its name. @typedef {Map<string, "pinned" | "hidden">} Wishes */

export const USUAL_SETTINGS = {
  /** Whether a program's helpers count as calls. */
  helpers: false,
  /** Whether stepping stops at every statement of a program, or only at its calls and changes. */
  statements: false,
  /** Whether the tree rings the calls that were made before. */
  repeats: false,
  /** Whether each level's totals stand beside the tree. */
  levels: false,
  /** Whether the tree folds equal calls into one node. */
  merge: false,
  /** @type {Wishes} */
  wishes: new Map(),
  /** While a question waits, nothing may give away the steps to come. */
  hidesFuture: false,
};

/** @typedef {typeof USUAL_SETTINGS} Settings */

export class BaseView {
  /** The step on show, counted in this run. A player keeps it. */
  step = 0;
  /** Replaced whole, so that a change shows in `!==`. */
  settings = USUAL_SETTINGS;
  /**
   * Each says where, after `from` and up to `to`, playing must pause; or null.
   * @type {Set<(from: number, to: number) => number | null>}
   */
  breakpoints = new Set();
  #index;

  /** @param {Run} run @param {(settings: Settings) => CallIndex} index the calls on show */
  constructor(run, index) {
    this.run = run;
    this.#index = index;
    this.picture = run.picture;
    this.cells = run.cells;
    this.landmarks = run.landmarks;
  }

  get length() {
    return this.run.length;
  }

  get end() {
    return this.run.end;
  }

  get index() {
    return this.#index(this.settings);
  }

  get calls() {
    return this.index.calls;
  }

  /** The call that each step's event belongs to, or -1. */
  get call() {
    return this.index.call;
  }

  /** The event that led to this step. @param {number} step from 1 @returns {SearchEvent} */
  event(step) {
    return this.run.log.at(step);
  }

  /** The event with which a call began. @param {number} call */
  visitOf(call) {
    return this.event(this.calls.start.items[call]);
  }

  /** What the picture declares about an event's topic. @param {SearchEvent | null} event */
  topicOf(event) {
    return this.picture.topics[event?.topic ?? ""];
  }

  /** The step that is so many stops later, or earlier. @param {number} step @param {number} count */
  stepFrom(step, count) {
    return Math.max(0, step + count);
  }

  /** The call on top of the stack after this step, or -1. @param {number} step */
  top(step) {
    return this.index.top(step);
  }

  /** @param {number} step */
  depth(step) {
    return this.index.depth(step);
  }

  /** @param {number} step */
  counters(step) {
    return {
      calls: this.index.count(step),
      depth: this.depth(step),
      backtracks: this.landmarks.backtrack.countUpTo(step),
      solutions: this.landmarks.solution.countUpTo(step),
    };
  }

  /** What a node says of a call that has ended. @param {number} call */
  captionOf(call) {
    return `↑${this.resultOf(call)}`;
  }

  /** The call that found the solution of a step. @param {number} step */
  keeperAt(step) {
    return this.call.items[step];
  }

  // A solver's labels are its choices already, its board has a pane, and it lists no calls not made.
  /** @type {(call: number) => string} */
  choiceOf = () => "";
  /** @type {(call: number) => import("./program/choices.js").SmallBoard | null} */
  boardOf = () => null;
  /** @type {(call: number, most: number) => {texts: string[], count: number, line: number}} */
  skippedBy = () => ({ texts: [], count: 0, line: 0 });

  /** What a call handed back, or null while it is open. @param {number} call */
  resultOf(call) {
    const step = this.calls.end.items[call];
    if (step === OPEN) return null;
    const { kind, value } = this.event(step);
    return `${kind === RAISE ? "raises " : kind === YIELD ? "yields " : ""}${python(value)}`;
  }
}
