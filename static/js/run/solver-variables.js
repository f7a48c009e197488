// The local variables of a built-in solver's call. They are not sent: the picture says what each
// one follows in the call's own events, so a million steps cost nothing more.
import { cellName, NOTE, PUT, python, VISIT } from "./events.js";

/** @import { SearchEvent } from "./events.js" */
/** @import { Trace } from "./trace.js" */

/** What a variable that follows each of these holds after an event, if the event tells.
 * @type {Record<string, (event: SearchEvent, trace: Trace) => unknown>} */
const READERS = {
  cell: (event, trace) => (isChoice(event, trace) || isPut(event) ? named(event, trace) : null),
  row: (event, trace) => (isPut(event) || isRejection(event, trace) ? event.cell?.[0] : null),
  value: (event) => (isPut(event) ? `'${event.value}'` : null),
  "next-cell": (event, trace) =>
    event.kind === VISIT || (event.kind === NOTE && event.other && !isChoice(event, trace))
      ? named(event, trace)
      : null,
};

/** @param {SearchEvent} event */
const isPut = ({ kind, value }) => kind === PUT && value !== null;
/** @param {SearchEvent} event @param {Trace} trace */
const isChoice = (event, trace) => trace.topicOf(event)?.role === "choice";
/** @param {SearchEvent} event @param {Trace} trace */
const isRejection = (event, trace) => trace.topicOf(event)?.role === "conflict";
/** @param {SearchEvent} event @param {Trace} trace */
const named = ({ cell }, trace) => cell && cellName(trace.picture.scene, cell);

/** No variable is set further back than this many of a call's own steps. */
const LOOK_BACK = 24;

/** The variables that the call has set by this step, as Python text.
 * @param {Trace} trace @param {number} call @param {number} step @returns {[string, string][]} */
export function solverVariables(trace, call, step) {
  const declared = Object.entries(trace.picture.variables ?? {});
  const steps = declared.length ? ownSteps(trace, call, step) : [];
  if (!steps.length) return [];
  const events = steps.map((at) => trace.event(at));
  const first = trace.calls.start.items[call];
  const lines = linesSoFar(trace, trace.event(first).line, events);
  const { solution } = trace.landmarks;
  return declared.flatMap(([name, follows]) => {
    if (!lines.some((line) => line.startsWith(`${name} = `) || line.startsWith(`for ${name} in `)))
      return [];
    const value =
      follows === "count"
        ? solution.countUpTo(steps[0]) - solution.countUpTo(first)
        : events.map((event) => READERS[follows](event, trace)).find((each) => each !== null);
    return value === undefined ? [] : [[name, python(value)]];
  });
}

/** The steps at which the call itself acted or made a call, latest first.
 * @param {Trace} trace @param {number} call @param {number} step */
function ownSteps(trace, call, step) {
  const { start, end } = trace.calls;
  const steps = [];
  for (let at = Math.min(step, end.items[call]); at > start.items[call]; at--) {
    if (trace.call.items[at] !== call) at = start.items[childAt(trace, call, at)];
    if (steps.push(at) === LOOK_BACK) break;
  }
  return steps;
}

/** The call made by this one that is under way at a step.
 * @param {Trace} trace @param {number} call @param {number} step */
function childAt(trace, call, step) {
  const { end, size, parent } = trace.calls;
  const running = trace.call.items[step];
  if (parent.items[running] === call) return running;
  // Calls are numbered depth first, so the next child follows the last one's subtree.
  let child = call + 1;
  while (end.items[child] < step) child += size.items[child];
  return child;
}

/** The lines of a function, down to the furthest that these events came from.
 * @param {Trace} trace @param {number} first its `def` @param {SearchEvent[]} events */
function linesSoFar(trace, first, events) {
  const { generator } = trace.picture.listing;
  const next = generator.findIndex((line, at) => at >= first && line.startsWith("def "));
  const reached = events
    .map(({ line, callerLine }) => callerLine ?? line)
    .filter((line) => next < 0 || line <= next);
  return generator.slice(first, Math.max(first, ...reached)).map((line) => line.trim());
}
