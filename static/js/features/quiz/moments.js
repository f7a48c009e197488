// For a step, the questions whose answer it shows.
// Each pauses before the first step at which a pane would give the answer away.
import { Cursor } from "../../run/cursor.js";
import { FOUND, NOTE, RETURN, REVISE } from "../../run/events.js";
import { isGivenAway, resumeQuestion, returnQuestion } from "./way-back.js";
import { cellQuestion, moveAt } from "./way-in.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

/** No question needs to know more steps than this beyond its own. */
export const FORESIGHT = 100;
/** More frames or waiting cells than this are too many to think through. */
const MOST_FRAMES = 3;
const MOST_QUEUED = 8;

/** @param {Trace} trace @param {number} step @returns {Question[]} */
export function questionsAnsweredAt(trace, step) {
  const questions =
    trace.event(step).kind === RETURN
      ? [aboutValue(trace, trace.call.items[step]), aboutResuming(trace, step)]
      : [aboutMove(trace, step)];
  return questions
    .filter((question) => question !== null)
    .filter((each) => !isGivenAway(trace, each));
}

/** @param {Trace} trace @param {number} call */
export function aboutValue(trace, call) {
  const { start, end, size } = trace.calls;
  const isBaseCase = size.items[call] === 1 && !hasQueue(trace);
  if (isBaseCase) {
    // Let it bring the candidates up to date, since that is what it decides by.
    const next = start.items[call] + 1;
    return returnQuestion(trace, call, trace.event(next).kind === REVISE ? next : next - 1);
  }
  // Ask before the value is in sight: while one is being handed back, every pane shows it.
  for (let step = end.items[call] - 1, returns = 0; returns < MOST_FRAMES; step--) {
    const { kind } = trace.event(step);
    if (kind === RETURN) returns++;
    if (kind === RETURN || kind === FOUND) continue;
    const question = returnQuestion(trace, call, step);
    if (!question || !isGivenAway(trace, question)) return question;
  }
  return null;
}

/** @param {Trace} trace @param {number} step a return */
function aboutResuming(trace, step) {
  const isBaseCase = trace.calls.size.items[trace.call.items[step]] === 1;
  const next = trace.calls.start.after(step);
  if (!isBaseCase || next === null || next > step + FORESIGHT) return null;
  const unwound = trace.depth(step - 1) - trace.depth(next - 1);
  // The return's own sentence would name the caller.
  return unwound <= MOST_FRAMES && trace.depth(step) > 1 ? resumeQuestion(trace, step - 1) : null;
}

/** @param {Trace} trace @param {number} reveal */
function aboutMove(trace, reveal) {
  const move = moveAt(trace, reveal);
  if (!move) return null;
  if (move === "choice") {
    const isForced = trace.event(reveal).scores?.length === 1;
    return isForced ? null : cellQuestion(trace, reveal - 1, reveal);
  }
  // Where a search announces its choices, the choice is asked about instead.
  if (Object.values(trace.picture.topics).some(({ role }) => role === "choice")) return null;
  if (move === "queue") {
    const waiting = queueLength(trace, reveal - 1);
    return waiting > 1 && waiting <= MOST_QUEUED ? cellQuestion(trace, reveal - 1, reveal) : null;
  }
  let step = reveal - 1;
  while (trace.event(step).kind === NOTE) step--; // cells passed over are part of the question
  return cellQuestion(trace, step, reveal);
}

/** @param {Trace} trace @param {number} step */
function queueLength(trace, step) {
  const layer = trace.picture.layers.findIndex(({ look }) => look === "queue");
  const { board } = new Cursor(trace).seek(step);
  return board.subarray(layer * trace.cells, (layer + 1) * trace.cells).filter(Boolean).length;
}

/** @param {Trace} trace */
export const hasQueue = (trace) => trace.picture.layers.some(({ look }) => look === "queue");
