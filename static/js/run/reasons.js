// The reasons behind a step, all read from the solver's own events.
import { Column } from "./column.js";
import { indexOf, listed, NOTE, python } from "./events.js";
import { fill } from "./narrate.js";

/** @import { Cell } from "./events.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Trace } from "./trace.js" */

/**
 * The candidates that a blank has lost, grouped by the piece and rule that took them.
 * Only the calls on the stack can be to blame: all other placements have been lifted.
 * @param {Moment} moment @param {number} cell
 */
export function goneValues({ cursor, stack, step }, cell) {
  const { trace } = cursor;
  const layer = trace.picture.layers.findIndex(({ look }) => look === "candidates");
  if (layer < 0 || cursor.value(layer, cell) === null) return [];
  const explained = new Set(listed(trace.picture.layers[layer], cursor.value(layer, cell)));
  const groups = [];
  for (const call of stack.toReversed()) {
    const at = trace.calls.reasons.items[call];
    for (const [where, values, rule, by] of at && at <= step
      ? (trace.event(at).why ?? []).toReversed()
      : []) {
      if (where && indexOf(trace.picture.scene, where) !== cell) continue;
      const gone = listed(trace.picture.layers[layer], values).filter(
        (value) => !explained.has(value),
      );
      gone.forEach((value) => explained.add(value));
      if (gone.length) groups.push({ values: gone.join(" "), reason: ruleText(cursor, rule, by) });
    }
  }
  return groups;
}

/** @param {Moment["cursor"]} cursor @param {string} rule @param {Cell | null} by */
export function ruleText(cursor, rule, by) {
  const { scene, layers, sentences } = cursor.trace.picture;
  const glyphs = layers.findIndex(({ look }) => look === "glyph");
  const piece = by && (scene.texts[by[0]]?.[by[1]] || cursor.value(glyphs, indexOf(scene, by)));
  return fill(sentences[rule] ?? rule, { piece, by: python(by) });
}

/**
 * The latest steps at which a call rejected something or got an answer back, oldest first.
 * @param {Trace} trace @param {number} call @param {number} step @param {number} most
 */
export function attempts(trace, call, step, most) {
  const { start, end } = trace.calls;
  const steps = [];
  for (let at = step, looked = 0; at > start.items[call] && looked < 4 * most; at--, looked++) {
    const [owner, event] = [trace.call.items[at], trace.event(at)];
    if (owner !== call && end.items[owner] === at) {
      steps.push(at);
      at = start.items[owner];
    } else if (event.kind === NOTE) steps.push(at);
  }
  return steps.slice(0, most).reverse();
}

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
