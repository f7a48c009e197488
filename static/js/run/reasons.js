// The reasons behind a step, all read from the solver's own events.
import { Column } from "./column.js";
import { cellName, indexOf, LINE, listed, NOTE, PUT, RETURN, YIELD } from "./events.js";
import { fill } from "./narrate.js";

/** @import { Cell, SearchEvent, Tone } from "./events.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Trace } from "./trace.js" */
/** @typedef {[Cell | null, string, string, Cell | null, unknown[]?]} Removal */
/** @typedef {{rows: unknown[][], lead: number | null, more: number, marks: [Cell, Tone][]}} Exhibit */

/** What an event gives to list and to outline. @param {Trace} trace @param {SearchEvent | null} event
 * @returns {Exhibit | null} */
export function exhibitOf(trace, event) {
  if (!event?.facts || !trace.topicOf(event)?.table?.length) return null;
  const [rows, lead, more, marks] = /** @type {any[]} */ (event.facts.at(-1));
  return { rows, lead, more, marks };
}

/** The layer that loses values, or on a board without candidates, shades the cells that are lost.
 * @param {Trace} trace */
const lossLayer = ({ picture }) =>
  picture.layers.findIndex(({ look, name }) => look === "candidates" || name === "lost");

/**
 * The values that a cell has lost, grouped by the piece and rule that took them, latest first.
 * @param {Moment} moment @param {number} cell
 */
export function goneValues({ cursor, step, event: now }, cell) {
  const { trace } = cursor;
  const at = lossLayer(trace);
  if (at < 0 || cursor.value(at, cell) === null) return [];
  const { scene, layers } = trace.picture;
  const left = new Set(listed(layers[at], cursor.value(at, cell)));
  const missing = new Set(layers[at].symbols.filter((symbol) => !left.has(symbol)));
  const isWholeCell = layers[at].look !== "candidates";
  const lifted = now?.kind === PUT && now.value === null ? indexOf(scene, now.cell) : null;
  const groups = [];
  for (const event of isWholeCell || missing.size ? standingRemovals(trace, step) : []) {
    for (const removal of (event.why ?? []).toReversed()) {
      const [where, values, , by] = removal;
      if (where && indexOf(scene, where) !== cell) continue;
      const gone = isWholeCell
        ? [cellName(scene, where)]
        : listed(layers[at], values).filter((value) => missing.delete(value));
      if (!gone.length) continue;
      const back = indexOf(scene, by) === lifted ? " That has just been taken back." : "";
      groups.push({ values: gone.join(" "), reason: ruleText(trace, event, removal) + back });
      if (!missing.size) return groups;
    }
  }
  return groups;
}

/**
 * The events whose removals are still on the board, latest first. A call's removals outlast its
 * return: they stand until its caller widens the candidates again.
 * @param {Trace} trace @param {number} step
 */
function* standingRemovals(trace, step) {
  for (let at = step, isUndone = false; at > 0; at--) {
    const event = trace.event(at);
    if (event.topic === "widen") isUndone = true;
    else if (event.why?.length) yield event;
    else if (event.kind === RETURN && isUndone)
      [at, isUndone] = [trace.calls.start.items[trace.call.items[at]], false];
  }
}

/** @param {Trace} trace @param {SearchEvent} event @param {Removal} removal one of its `why` */
export function ruleText({ picture }, event, [, values, rule, by, facts = []]) {
  const { scene, sentences } = picture;
  const piece = by && (scene.texts[by[0]]?.[by[1]] || event.facts?.[0]);
  return fill(sentences[rule] ?? rule, { ...facts, values, piece, by: cellName(scene, by) });
}

/** @param {Trace} trace @param {number} step */
export const isPropagation = (trace, step) =>
  step > 0 && step <= trace.length && trace.topicOf(trace.event(step))?.role === "propagation";

/** The last step of the propagation that goes on after this one; null until that has loaded.
 * @param {Trace} trace @param {number} step */
export function endOfPropagation(trace, step) {
  while (isPropagation(trace, step + 1)) step++;
  return step < trace.length ? step : null;
}

/** The backjump that is under way: from the call that failed, back to the call that the choice
 * to blame led to. The tree labels each call with the choice before it.
 * @param {Moment} moment @returns {{from: number, to: number} | null} */
export function leapAt({ cursor: { trace }, step }) {
  if (!trace.picture.topics.backjump) return null;
  // On the way back there are only returns, lifts, widenings and refusals to go on.
  for (let at = step; at > 0; at--) {
    const { kind, topic, value, facts } = trace.event(at);
    const from = trace.call.items[at];
    if (topic === "backjump") return { from, to: trace.calls.chain(from)[Number(facts?.[0])] };
    const isLift = kind === PUT && value === null;
    if (!(kind === RETURN || isLift || topic === "widen" || topic === "not-to-blame")) return null;
  }
  return null;
}

/** Was the choice that led to this call leapt over, with its other values left untried?
 * @param {Trace} trace @param {number} call */
export function isLeaptOver(trace, call) {
  const verdict = trace.calls.end.items[call] + 3; // after the lift and the widening
  if (!trace.picture.topics.backjump || verdict > trace.length) return false;
  return trace.event(verdict).topic === "not-to-blame" && trace.event(verdict - 2).kind === PUT;
}

/**
 * The latest steps at which a call rejected something, ran a statement or got an answer back, oldest first.
 * @param {Trace} trace @param {number} call @param {number} step @param {number} most
 */
export function attempts(trace, call, step, most) {
  const { start, end, parent } = trace.calls;
  const steps = [];
  for (
    let at = step, looked = 0;
    at > start.items[call] && looked < 40 * most && steps.length < most;
    at--, looked++
  ) {
    const [owner, event] = [trace.call.items[at], trace.event(at)];
    if (owner !== call && end.items[owner] === at) {
      steps.push(at);
      at = start.items[owner];
    } else if (event.kind === YIELD && parent.items[owner] === call) steps.push(at);
    else if (
      event.kind === LINE ? isStop(trace, at) : event.kind === NOTE && !isPropagation(trace, at)
    )
      steps.push(at);
  }
  return steps.slice(0, most).reverse();
}

/** Stepping by calls passes over most statements. @param {Trace} trace @param {number} step */
const isStop = (trace, step) => trace.stepFrom(step - 1, 1) === step;

/** The steps that are about one cell, kept up as the trace grows. */
export class CellHistory {
  #steps = new Column();
  #searched = 0;

  /** @param {Trace} trace @param {number} cell */
  constructor(trace, cell) {
    this.trace = trace;
    this.cell = cell;
  }

  get steps() {
    const cells = this.trace.cell.items;
    while (this.#searched < this.trace.length) {
      if (cells[++this.#searched] === this.cell) this.#steps.push(this.#searched);
    }
    return this.#steps;
  }
}
