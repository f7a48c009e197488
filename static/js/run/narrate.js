// One plain sentence for a step: the puzzle's template, filled with the event's facts.
import { cellName, END, FOUND, NOTE, PUT, python, RETURN, VISIT } from "./events.js";
import { titleOf } from "./labels.js";
import { clearedValue, positionOf } from "./moment.js";
import { narrateProgram } from "./program/narrate.js";
import { State } from "./program/state.js";

/** @import { Cell, SearchEvent } from "./events.js" */
/** @import { Trace } from "./trace.js" */

/** @param {Trace} trace @param {number} step */
export function narrate(trace, step) {
  if (!step) return "Nothing has been called yet. Press Play, or step forward.";
  if (trace.program) return narrateProgram(new State(trace, step));
  const event = trace.event(step);
  if (event.kind === END) return ending(event, trace.counters(step));
  const visit = trace.visitOf(trace.call.items[step]);
  return fill(template(trace, step, event, visit.name), facts(trace, step, event, visit));
}

/**
 * `{name}` is a fact; `{name|one|many}` is a count with its noun.
 * @param {string} sentence @param {Record<string, unknown>} known
 */
export function fill(sentence, known) {
  return sentence.replace(/\{([\w.]+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (whole, name, one, many) => {
    if (!Object.hasOwn(known, name)) return whole;
    const value = known[name];
    if (one === undefined) return python(value);
    return `${typeof value === "number" ? value.toLocaleString("en-US") : python(value)} ${value === 1 ? one : many}`;
  });
}

/** @param {Trace} trace @param {number} step @param {SearchEvent} event @param {string} [name] */
function template(trace, step, event, name) {
  const { sentences, layers } = trace.picture;
  /** @param {(string | false)[]} keys */
  const firstOf = (...keys) =>
    keys.map((key) => key && (sentences[`${name}:${key}`] ?? sentences[key])).find(Boolean) || "";
  const call = trace.call.items[step];
  if (event.kind === VISIT) return firstOf(isFirst(trace, call) && "first", "visit");
  if (event.kind === FOUND) return firstOf("found");
  if (event.kind === PUT) {
    const layer = layers.find((each) => each.name === event.layer);
    return (event.value === null ? layer?.clear : layer?.put) ?? "";
  }
  if (event.kind !== RETURN) return trace.topicOf(event)?.sentence ?? "";
  const before = trace.event(step - 1);
  const then = before.kind === NOTE && trace.topicOf(before)?.then;
  const justFound = before.kind === FOUND && "solved";
  if (event.success) return then || firstOf(justFound, "succeed");
  const counted = typeof event.value === "number" && event.value > 0 && "counted";
  const madeNoCall = trace.calls.size.items[call] === 1 && "dead-end";
  return then || firstOf(justFound, counted, madeNoCall, "backtrack");
}

/** A call counts as a first one if no move led to it. @param {Trace} trace @param {number} call */
function isFirst(trace, call) {
  const caller = trace.calls.parent.items[call];
  return caller < 0 || Boolean(positionOf(trace, call) && !positionOf(trace, caller));
}

/** @param {Trace} trace @param {number} step @param {SearchEvent} event @param {SearchEvent} visit */
function facts(trace, step, event, visit) {
  const call = trace.call.items[step];
  const caller = trace.calls.parent.items[call];
  const [cell, from] = [event.cell ?? visit.cell, positionOf(trace, caller)];
  const { scene } = trace.picture;
  /** @param {Cell | null} [at] */
  const text = (at) => (at && scene.texts[at[0]]?.[at[1]]) ?? "";
  return {
    ...Object.fromEntries(visit.args ?? []),
    .../** @type {object} */ (event.facts),
    call: titleOf(trace, call),
    caller: callerText(trace, caller),
    cell: cellName(scene, cell),
    count: trace.landmarks.solution.countUpTo(step),
    direction: cell && from ? direction(from, cell) : "",
    from: cellName(scene, from),
    "from.text": text(from),
    line: event.line,
    old: event.value === null ? clearedValue(trace, step) : null,
    other: cellName(scene, event.other),
    text: text(cell),
    value: event.value,
  };
}

/** How a sentence names the call that is waiting. @param {Trace} trace @param {number} call */
export function callerText(trace, call) {
  if (call < 0) return "the program";
  if (trace.program) return titleOf(trace, call);
  const visit = trace.visitOf(call);
  if (visit.cell) return `the call at ${cellName(trace.picture.scene, visit.cell)}`;
  const { caller } = trace.picture.sentences;
  return caller ? fill(caller, Object.fromEntries(visit.args ?? [])) : titleOf(trace, call);
}

/** @param {Cell} from @param {Cell} to */
function direction(from, to) {
  if (from[0] === to[0]) return to[1] < from[1] ? "left" : "right";
  return to[0] < from[0] ? "up" : "down";
}

/** @param {SearchEvent} end @param {{calls: number, solutions: number}} counters */
function ending({ status, complete, reason }, counters) {
  const outcomes = {
    solved: complete
      ? "Done: {solutions|solution|solutions}, in {calls|call|calls}."
      : "{solutions|solution|solutions} so far.",
    unsolvable: reason
      ? ""
      : "There is no solution: every possibility was tried, in {calls|call|calls}.",
  };
  const outcome = status === "solved" || status === "unsolvable" ? outcomes[status] : "";
  const doubt = status === "unknown" && !counters.solutions ? "There may still be a solution." : "";
  return [fill(outcome, counters), reason, doubt].filter(Boolean).join(" ");
}
