// For a step, the questions whose answer it shows.
// Each pauses before the first step at which a pane would give the answer away.
import { Cursor } from "../../run/cursor.js";
import { FOUND, LINE, NOTE, OUTPUT, RETURN, REVISE, VISIT } from "../../run/events.js";
import { causeOf } from "../../run/program/changes.js";
import { callsMadeBy } from "./choices.js";
import { answeredAt } from "./constraints.js";
import { isGivenAway, resumeQuestion, returnQuestion, whereQuestion } from "./way-back.js";
import { cellQuestion, moveAt } from "./way-in.js";
import { callQuestion, changeQuestion, printQuestion } from "./what-next.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

/** No question needs to know more steps than this beyond its own. */
export const FORESIGHT = 100;
/** More frames, waiting cells or calls than this are too many to think through. */
const MOST_FRAMES = 3;
const MOST_QUEUED = 8;
const MOST_FORESEEN = 9;

/** @param {Trace} trace @param {number} step @returns {Question[]} */
export function questionsAnsweredAt(trace, step) {
  const call = trace.call.items[step];
  const isReturn = trace.event(step).kind === RETURN;
  // A search reports its moves and marks, and a program its statements, so their pauses differ.
  const [value, move] = trace.program
    ? [aboutProgramsValue, aboutProgramsMove]
    : [aboutValue, aboutMove];
  const questions = isReturn
    ? [value(trace, call), aboutResuming(trace, step)]
    : [move(trace, step), answeredAt(trace, step)];
  return questions
    .flat()
    .filter((question) => question !== null)
    .filter((question) => !isGivenAway(trace, question));
}

/**
 * The questions that are never left out: about the base case that finds the first solution, and
 * what its caller then returns; or about the value of a program's first call.
 * @param {Trace} trace
 */
export function questionsOnOutcome(trace) {
  const found = trace.landmarks.solution.after(0);
  const call = found ? trace.call.items[found] : 0;
  const [first] = found ? [aboutValue(trace, call)] : aboutProgramsValue(trace, call).slice(-1);
  if (!first || isGivenAway(trace, first)) return [];
  const caller = trace.calls.parent.items[call];
  const passesItOn = trace.calls.end.items[caller] === first.reveal + 1;
  const back = passesItOn && returnQuestion(trace, caller, first.reveal - 1);
  return back ? [first, back] : [first];
}

/** The step by which those have been asked; null if there are none so far. @param {Trace} trace */
export function outcomeStep(trace) {
  if (!trace.program) return trace.landmarks.solution.after(0);
  return (trace.end && trace.calls.length && questionsOnOutcome(trace)[0]?.step) || null;
}

/** A small call's value can be foreseen as it begins. Any call's can be, once its last call is back.
 * @param {Trace} trace @param {number} call */
function aboutProgramsValue(trace, call) {
  const { start, end, size, parent } = trace.calls;
  if (end.items[call] > trace.length) return [];
  const last = callsMadeBy(trace, call).at(-1);
  const ahead = size.items[call] <= MOST_FORESEEN && returnQuestion(trace, call, start.items[call]);
  if (last === undefined) return [ahead || whereQuestion(trace, call, end.items[call] - 1)];
  const foreseen = ahead && parent.items[call] >= 0 ? { ...ahead, type: "ahead" } : null;
  return [foreseen, returnQuestion(trace, call, end.items[last])];
}

/** @param {Trace} trace @param {number} reveal */
function aboutProgramsMove(trace, reveal) {
  const ask = { [VISIT]: callQuestion, [LINE]: changeQuestion, [OUTPUT]: printQuestion }[
    trace.event(reveal).kind
  ];
  // The change that leads up to a call would tell its arguments.
  const cause = ask === callQuestion && causeOf(trace, trace.call.items[reveal]);
  const step = trace.stepFrom(cause || reveal, -1);
  if (!ask || trace.top(step) < 0) return [];
  const question = aboutMove(trace, reveal) ?? ask(trace, step);
  return question?.reveal === reveal ? [question] : [];
}

/** @param {Trace} trace @param {number} call */
function aboutValue(trace, call) {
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
  return unwound <= MOST_FRAMES && trace.depth(step) > 1
    ? resumeQuestion(trace, trace.stepFrom(step, -1))
    : null;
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
    const waiting = new Cursor(trace).seek(reveal - 1).queue()?.length ?? 0;
    return waiting > 1 && waiting <= MOST_QUEUED ? cellQuestion(trace, reveal - 1, reveal) : null;
  }
  let step = reveal - 1;
  while (trace.event(step).kind === NOTE) step--; // cells passed over are part of the question
  return cellQuestion(trace, step, reveal);
}

/** @param {Trace} trace */
export const hasQueue = (trace) => trace.picture.layers.some(({ look }) => look === "queue");
