// Questions about the methods of a constraint search: which value AC-3 takes, and where a
// backjump lands.
import { Cursor } from "../../run/cursor.js";
import { indexOf, listed } from "../../run/events.js";
import { narrate } from "../../run/narrate.js";
import { exhibitOf } from "../../run/reasons.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

const ARCS = ["arc-removes", "arc-holds"];
const FAILURES = ["backjump", "step-back"];
/** More values than this are too many to think through. */
const MOST_VALUES = 6;
/** A question is asked at most this many steps before its answer. */
const LEAD = 3;

/** @type {WeakMap<Trace, Cursor>} */
const cursors = new WeakMap();

/** @param {Trace} trace @param {number} reveal @returns {(Question | null)[]} */
export function answeredAt(trace, reveal) {
  const { topic = "" } = trace.event(reveal);
  if (FAILURES.includes(topic)) {
    // The step before may show the finished conflict set.
    const isShown = trace.event(reveal - 1).topic === "to-blame";
    return [jumpQuestion(trace, reveal - (isShown ? 2 : 1), reveal)];
  }
  // Most arcs hold, above all in the first call. Those that follow a loss are worth a thought.
  const isTelling =
    topic === "arc-removes" ||
    (topic === "arc-holds" && trace.event(reveal - 1).topic === "arcs-added");
  return isTelling ? [valueQuestion(trace, reveal - 1, reveal)] : [];
}

/** @type {Record<string, (trace: Trace, step: number) => Question | null>} */
export const ASKS = {
  value: (trace, step) => valueQuestion(trace, step, nextOf(trace, step, ARCS)),
  backjump: (trace, step) => jumpQuestion(trace, step, nextOf(trace, step, FAILURES)),
};

/** The next step with one of these topics, if it comes soon; else 0.
 * @param {Trace} trace @param {number} step @param {string[]} topics */
function nextOf(trace, step, topics) {
  for (let at = step + 1; at <= Math.min(trace.length, step + LEAD); at++)
    if (topics.includes(trace.event(at).topic ?? "")) return at;
  return 0;
}

/** @param {Trace} trace @param {number} step @param {number} reveal @returns {Question | null} */
function valueQuestion(trace, step, reveal) {
  if (!reveal) return null;
  const { scene, layers } = trace.picture;
  const { facts: [name, other] = [], why = [], cell } = trace.event(reveal);
  const asked = {
    type: "value",
    step,
    reveal,
    prompt: `Next, AC-3 takes the arc ${name} → ${other}. Which value goes?`,
    reason: narrate(trace, reveal),
  };
  const hint = `A value of ${name} stays if some value of ${other} goes with it.`;
  const layer = layers.findIndex(({ look }) => look === "candidates");
  if (layer < 0) {
    const right = why.map(([square]) => indexOf(scene, square));
    const how = { hint: `${hint} Pick a square.`, choices: [], right };
    return right.length ? { ...asked, ...how, place: "board" } : null;
  }
  const cursor = cursors.get(trace) ?? new Cursor(trace);
  cursors.set(trace, cursor);
  const values = listed(layers[layer], cursor.seek(reveal - 1).value(layer, indexOf(scene, cell)));
  const choices = [...values, "None of them"];
  const right = [why.length ? values.indexOf(why[0][1]) : values.length];
  return values.length > MOST_VALUES ? null : { ...asked, hint, place: "buttons", choices, right };
}

/** @param {Trace} trace @param {number} step @param {number} reveal @returns {Question | null} */
function jumpQuestion(trace, step, reveal) {
  if (!reveal) return null;
  const { scene } = trace.picture;
  const event = trace.event(reveal);
  const members = exhibitOf(trace, event)?.marks.map(([cell]) => indexOf(scene, cell)) ?? [];
  const target = indexOf(scene, event.cell);
  return {
    type: "backjump",
    step,
    reveal,
    prompt: "This call fails, and the search backjumps. Where does it jump to?",
    hint: "Pick, on the board, the latest choice that had a part in the failure.",
    place: "board",
    choices: [],
    right: [target],
    reason: narrate(trace, reveal),
    remark: (cell) =>
      cell === target
        ? ""
        : members.includes(cell)
          ? "That has a part in it, but a later choice has too."
          : "That has no part in this failure.",
  };
}
