// Questions about returning: with what value, to which call, and who carries on.
import { OPEN } from "../../run/calls.js";
import { FOUND, NOTE, python } from "../../run/events.js";
import { positionOf } from "../../run/moment.js";
import { callerText, narrate } from "../../run/narrate.js";
import { stackAt } from "./question.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

/** @param {Trace} trace @param {number} call @param {number} step @returns {Question | null} */
export function returnQuestion(trace, call, step) {
  if (call < 0 || trace.calls.end.items[call] === OPEN) return null;
  const end = trace.calls.end.items[call];
  const { value } = trace.event(end);
  const choices = valuesLike(value, end).map(python);
  if (!choices.length) return null;
  const isRunning = trace.top(step) === call;
  return {
    type: trace.calls.size.items[call] === 1 ? "base" : "back",
    step,
    reveal: end,
    prompt: `What will ${isRunning ? "this call" : nameOf(trace, call)} return?`,
    hint: isRunning
      ? `It is ${nameOf(trace, call)}, on top of the stack.`
      : "It is waiting on the stack for the call that it made.",
    place: "buttons",
    choices,
    reason: whyItReturns(trace, call),
    right: [choices.indexOf(python(value))],
  };
}

/** Is the line that is lit while a question waits `return` with its answer?
 * @param {Trace} trace @param {Question} question */
export function isGivenAway(trace, { step, choices, right }) {
  const { plain, plain_line } = trace.picture.listing;
  const line = step ? (plain[plain_line[trace.event(step).line] - 1] ?? "") : "";
  const [, returned] = /\breturn (.*?)\s*(?:#.*)?$/.exec(line) ?? [];
  return returned !== undefined && returned === choices[right[0]];
}

/** @param {Trace} trace @param {number} call @param {number} step @returns {Question | null} */
export function whereQuestion(trace, call, step) {
  if (call < 0 || trace.calls.end.items[call] === OPEN) return null;
  const [caller, end] = [trace.calls.parent.items[call], trace.calls.end.items[call]];
  if (caller < 0) return null;
  const name = nameOf(trace, call);
  const { callerLine = 0 } = trace.event(trace.calls.start.items[call]);
  const line = trace.picture.listing.plain_line[callerLine];
  return {
    ...onTheStack(trace, step, caller, (given) =>
      given === call
        ? "A call that returns is over: its frame leaves the stack."
        : "That call has to wait longer: a return goes back one frame, never more.",
    ),
    type: "where",
    reveal: end,
    prompt: `When ${name} returns, where does control go?`,
    reason: `Control goes back to ${nameOf(trace, caller)}, which made the call on line ${line} and carries on from there.`,
  };
}

/** Several calls may return in a row, before one of them has something left to try.
 * @param {Trace} trace @param {number} step @returns {Question | null} */
export function resumeQuestion(trace, step) {
  const { calls } = trace;
  const next = calls.start.countUpTo(step);
  if (next >= calls.length || calls.parent.items[next] < 0) return null;
  const resumes = calls.parent.items[next];
  return {
    ...onTheStack(trace, step, resumes, (given) =>
      given > resumes
        ? `That one gives up first. ${whyItReturns(trace, given)}`
        : "That call has to wait longer: a newer one has not finished.",
    ),
    type: "resume",
    reveal: calls.start.items[next],
    prompt: "Which call on the stack will be the next to make a new call?",
    reason: `The newest call with something left to try is ${nameOf(trace, resumes)}.`,
  };
}

/**
 * @param {Trace} trace @param {number} step @param {number} answer
 * @param {(call: number) => string} whyNot for another call that is on the stack
 */
export function onTheStack(trace, step, answer, whyNot) {
  const stack = stackAt(trace, step);
  return {
    step,
    hint: `Pick its frame on the stack${positionOf(trace, answer) ? ", or its cell on the board" : ""}.`,
    place: /** @type {const} */ ("stack"),
    choices: [],
    right: [stack.indexOf(answer)],
    remark: (/** @type {number} */ level) => (stack[level] === answer ? "" : whyNot(stack[level])),
  };
}

/** @param {Trace} trace @param {number} call */
function nameOf(trace, call) {
  const name = callerText(trace, call);
  return positionOf(trace, call) ? name : `${name} in frame ${trace.calls.depth.items[call]}`;
}

/** Values of the answer's type. Where it stands among them must not betray it.
 * @param {unknown} value @param {number} seed */
function valuesLike(value, seed) {
  if (typeof value === "boolean") return [true, false, null];
  if (typeof value !== "number") return [];
  const lowest = value < 4 ? 0 : value - (seed % 4);
  return [lowest, lowest + 1, lowest + 2, lowest + 3];
}

/** The run's own sentences, without the caller: the next question may ask for that.
 * @param {Trace} trace @param {number} call */
function whyItReturns(trace, call) {
  const end = trace.calls.end.items[call];
  const caller = callerText(trace, trace.calls.parent.items[call]);
  const { kind, topic = "" } = trace.event(end - 1);
  const hasCause =
    kind === FOUND || (kind === NOTE && trace.picture.topics[topic]?.role === "dead-end");
  const sentence = narrate(trace, end).replace(` to ${caller}`, "");
  return [hasCause && narrate(trace, end - 1), sentence, sumOf(trace, call)]
    .filter(Boolean)
    .join(" ");
}

/** Spells out how a count came about. @param {Trace} trace @param {number} call */
function sumOf(trace, call) {
  const { end, size } = trace.calls;
  const counts = [];
  for (let child = call + 1; child < call + size.items[call]; child += size.items[child]) {
    counts.push(trace.event(end.items[child]).value);
  }
  const isSum = counts.length > 1 && counts.every((count) => typeof count === "number");
  return isSum ? `Its own calls returned ${counts.join(" + ")}.` : "";
}
