// Finds a stop's step. A stop names an event, such as the second call at a cell, so it stays put if
// a later release adds steps to the run. The page does this, since no server runs a lesson's program.
import { END, python, RETURN, REVISE } from "../../run/events.js";

/** @import { View } from "../../run/view.js" */
/** A part that is missing, empty or 0 means "any".
 * @typedef {{event: string, nth: number, function?: string, line?: number, cell?: number[], topic?: string}} At */

/** A puzzle's run is searched this far, which is less than any player loads unasked. */
export const LATEST_STEP = 20_000;

/** The step, or what is wrong with the lesson's file. Undefined while the run is loading.
 * @param {View} view @param {number | At} at @returns {number | string | undefined} */
export function locate(view, at) {
  const { length, end, isRecording } = view;
  if (typeof at === "number") {
    return end && at > length ? `at is ${at}, but the run has only ${length} steps.` : at;
  }
  if (isRecording && !end) return undefined;
  const last = isRecording ? length : Math.min(length, LATEST_STEP);
  const wanted = [at.event, at.function, at.line, at.cell?.length && python(at.cell), at.topic];
  let seen = 0;
  for (let step = 1; step <= last; step++) {
    const facts = factsOf(view, step);
    const isOne = wanted.every((part, index) => !part || part === facts[index]);
    if (isOne && ++seen === at.nth) return step;
  }
  if (!end && length < LATEST_STEP) return undefined;
  const name = wanted
    .with(2, at.line && `on line ${at.line}`)
    .filter(Boolean)
    .join(" ");
  const within = view.event(last).kind === END ? "" : " in its first 20,000 steps";
  return `at asks for number ${at.nth} of the events '${name}', but the run has ${seen} of them${within}.`;
}

/** A step's event, function, line, cell and topic, as `wrongturn trace` names them.
 * @param {View} view @param {number} step */
function factsOf(view, step) {
  const { kind, line, cell, topic, success } = view.run.log.at(step);
  const { program } = view;
  if (program) return [kind.toLowerCase(), program.functionOf(program.frameAt(step))?.name, line];
  if (kind !== RETURN)
    return [kind === REVISE ? "put" : kind.toLowerCase(), "", line, python(cell), topic];
  const place = python(view.visitOf(view.call.items[step]).cell);
  return [success ? "succeed" : "backtrack", "", line, place];
}
