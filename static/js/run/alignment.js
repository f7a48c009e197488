// Lines a second run up with a first one. The timeline counts the first run's steps. While both
// make the same calls, each call and return comes at one step in both, whatever lies between.
// Once the searches have parted, each goes on a step at a time.
import { Column } from "./column.js";
import { cellName, PUT, RETURN } from "./events.js";
import { labelOf, resultOf } from "./labels.js";

/** @import { Trace } from "./trace.js" */

/** A search that goes this many steps without a call is not waited for. */
const LONGEST_GAP = 5000;

export class Alignment {
  /** The steps of the calls and returns that the runs share, in each run. */
  #first = new Column();
  #second = new Column();
  /** The step at which two programs first call or return differently. */
  #parting = 0;
  /** Whether no more of them are to come. */
  isComplete = false;

  /** @param {Trace[]} traces */
  constructor(traces) {
    this.traces = traces;
    this.#first.push(0);
    this.#second.push(0);
  }

  /** The steps of the last call or return that the runs are known to share. */
  get lastShared() {
    return [this.#first, this.#second].map(({ items, length }) => items[length - 1]);
  }

  /** Looks on through the steps that have arrived. */
  extend() {
    const [first, second] = this.traces;
    // How a program's calls are named depends on all of them.
    if (this.traces.some(({ loadsWhole, end }) => loadsWhole && !end)) return;
    let [left, right] = this.lastShared;
    while (!this.isComplete) {
      [left, right] = [nextCallOrReturn(first, left), nextCallOrReturn(second, right)];
      if (left === NOT_LOADED || right === NOT_LOADED) return;
      const isOver = [left, right].includes(NONE) || endsLoop(first, left);
      const differ = !isOver && effect(first, left) !== effect(second, right);
      this.isComplete = isOver || differ;
      // Programs differ in their statements, so the first calls that differ are lined up too.
      if (differ && (first.program || second.program)) this.#parting = left;
      else if (this.isComplete) return;
      this.#first.push(left);
      this.#second.push(right);
    }
  }

  /** The second run's step at a step of the timeline. @param {number} step */
  secondAt(step) {
    const [shared, next] = inOtherRun(step, this.#first, this.#second);
    return Math.min(shared, next - 1);
  }

  /** The first step of the timeline at which the second run has got this far. @param {number} step */
  timelineAt(step) {
    return Math.min(...inOtherRun(step, this.#second, this.#first));
  }

  /** The step at which the searches part, or null if none has been seen. */
  parting() {
    if (this.#parting) return this.#parting;
    const [[first, second], [left, right]] = [this.traces, this.lastShared];
    const steps = this.isComplete ? Math.min(first.length - left, second.length - right) : 0;
    if (this.isComplete && (first.program || second.program)) {
      // Two programs differ in their statements long before their searches do.
      const [next, other] = [nextCallOrReturn(first, left), nextCallOrReturn(second, right)];
      return next !== NONE ? next : other !== NONE ? this.timelineAt(other) : null;
    }
    for (let ahead = 1; ahead <= steps; ahead++) {
      if (effect(first, left + ahead) !== effect(second, right + ahead)) return left + ahead;
    }
    return null;
  }
}

/**
 * The step that lies as far after the last shared one in the other run, and the next shared one.
 * @param {number} step @param {Column} from @param {Column} to
 */
function inOtherRun(step, from, to) {
  const last = from.countUpTo(step) - 1;
  const next = last + 1 < to.length ? to.items[last + 1] : Infinity;
  return [to.items[last] + step - from.items[last], next];
}

const [NONE, NOT_LOADED] = [-1, -2];

/** @param {Trace} trace @param {number} step */
function isCallOrReturn({ call, calls }, step) {
  return [calls.start, calls.end].some(({ items }) => items[call.items[step]] === step);
}

/** @param {Trace} trace @param {number} after */
function nextCallOrReturn(trace, after) {
  for (let step = after + 1; step <= after + LONGEST_GAP; step++) {
    if (step > trace.length) return trace.end ? NONE : NOT_LOADED;
    if (isCallOrReturn(trace, step)) return step;
  }
  return NONE;
}

/** A puzzle's search that is one call, with a loop in it, is compared step by step.
 * @param {Trace} trace @param {number} step */
const endsLoop = ({ calls, program }, step) =>
  !program && calls.end.items[0] === step && calls.size.items[0] === 1;

/** What a step does, leaving out how its code and reasons are worded.
 * @param {Trace} trace @param {number} step */
function effect(trace, step) {
  const [call, cell] = [trace.call.items[step], trace.cell.items[step]];
  const { kind, value, success, status } = trace.event(step);
  if (trace.calls.start.items[call] === step) {
    // Two versions of a function seldom have the same arguments, so first calls always match.
    if (trace.calls.parent.items[call] < 0) return "first call";
    // A program's call on a board is known by its cell alone, as a puzzle's is.
    const place = trace.program && trace.cells && trace.event(step).cell;
    return `call ${place ? cellName(trace.picture.scene, place) : labelOf(trace, call)}`;
  }
  if (kind === RETURN) return `return ${success ?? resultOf(trace, call)}`;
  return `${kind} ${cell} ${kind === PUT ? value : status}`;
}
