// Questions about returning: with what value, to which call, and who carries on.
import { OPEN } from "../../run/calls.js";
import { FOUND, LINE, NOTE, python, RETURN } from "../../run/events.js";
import { positionOf } from "../../run/moment.js";
import { callerText, narrate } from "../../run/narrate.js";
import { callsMadeBy, valueChoices } from "./choices.js";
import { stackAt } from "./question.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

const MOST_COMPARED = 50;

/** @param {Trace} trace @param {number} call @param {number} step @returns {Question | null} */
export function returnQuestion(trace, call, step) {
  if (!hasReturned(trace, call)) return null;
  const end = trace.calls.end.items[call];
  const { value } = trace.event(end);
  const choices = valueChoices(trace, call);
  if (!choices.length) return null;
  const [isRunning, name] = [trace.top(step) === call, nameOf(trace, call, step)];
  const isNamed = !isRunning || trace.program;
  return {
    type: trace.calls.size.items[call] === 1 ? "base" : "back",
    step,
    reveal: end,
    prompt: `What will ${isNamed ? name : "this call"} return?`,
    hint: isRunning
      ? `It is ${isNamed ? "" : `${name}, `}on top of the stack.`
      : "It is waiting on the stack for the call that it made.",
    place: "buttons",
    choices,
    reason: whyItReturns(trace, call),
    right: [choices.indexOf(python(value))],
  };
}

/** Does a question's own step show the value that it asks for?
 * @param {Trace} trace @param {Question} question */
export function isGivenAway(trace, { type, step, reveal, choices, right }) {
  if (type !== "base" && type !== "back") return false;
  const event = trace.event(step);
  const isLast = step === reveal - 1;
  if (event.kind === FOUND || event.kind === LINE) {
    // The call has found a solution, or has worked out its return statement.
    if (isLast && trace.call.items[step] === trace.call.items[reveal]) return true;
  }
  if (event.kind === RETURN) return python(event.value) === choices[right[0]];
  const { plain, plain_line } = trace.picture.listing;
  const line = plain[plain_line[event.line] - 1] ?? "";
  return /\breturn (.*?)\s*(?:#.*)?$/.exec(line)?.[1] === choices[right[0]];
}

/** @param {Trace} trace @param {number} call @param {number} step @returns {Question | null} */
export function whereQuestion(trace, call, step) {
  if (!hasReturned(trace, call)) return null;
  const [caller, end] = [trace.calls.parent.items[call], trace.calls.end.items[call]];
  if (caller < 0 || !isMadeDirectly(trace, call)) return null;
  const name = nameOf(trace, call, step);
  const { callerLine = 0 } = trace.visitOf(call);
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
    reason: `Control goes back to ${nameOf(trace, caller, step)}, which made the call on line ${line} and carries on from there.`,
  };
}

/** Several calls may return in a row, before one of them has something left to try.
 * @param {Trace} trace @param {number} step @returns {Question | null} */
export function resumeQuestion(trace, step) {
  const { calls } = trace;
  const next = calls.start.countUpTo(step);
  if (next >= calls.length || calls.parent.items[next] < 0) return null;
  const resumes = calls.parent.items[next];
  if (trace.depth(step) < 2 || !isMadeDirectly(trace, next)) return null;
  return {
    ...onTheStack(trace, step, resumes, (given) =>
      given > resumes
        ? `That one ${trace.program ? "ends" : "gives up"} first. ${whyItReturns(trace, given)}`
        : "That call has to wait longer: a newer one has not finished.",
    ),
    type: "resume",
    reveal: calls.start.items[next],
    prompt: "Which call on the stack will be the next to make a new call?",
    reason: `The newest call with something left to ${trace.program ? "call" : "try"} is ${nameOf(trace, resumes, step)}.`,
  };
}

/**
 * @param {Trace} trace @param {number} step @param {number} answer
 * @param {(call: number) => string} whyNot for another call that is on the stack
 */
function onTheStack(trace, step, answer, whyNot) {
  const stack = stackAt(trace, step);
  return {
    step,
    hint: `Pick its frame on the stack${trace.cells && positionOf(trace, answer) ? ", or its cell on the board" : ""}.`,
    place: /** @type {const} */ ("stack"),
    choices: [],
    right: [stack.indexOf(answer)],
    remark: (/** @type {number} */ level) => (stack[level] === answer ? "" : whyNot(stack[level])),
  };
}

/** By its cell or its title, with its frame's number where those leave a doubt.
 * @param {Trace} trace @param {number} call @param {number} step at which it is on the stack */
export function nameOf(trace, call, step) {
  const name = callerText(trace, call);
  const isAlone = trace.program
    ? stackAt(trace, step)
        .slice(-MOST_COMPARED)
        .every((each) => each === call || callerText(trace, each) !== name)
    : positionOf(trace, call);
  return isAlone ? name : `${name} in frame ${trace.calls.depth.items[call]}`;
}

/** The run's own sentences, without the caller: the next question may ask for that.
 * @param {Trace} trace @param {number} call */
function whyItReturns(trace, call) {
  const end = trace.calls.end.items[call];
  if (end === OPEN) return "";
  const caller = callerText(trace, trace.calls.parent.items[call]);
  const cause = causeOfReturn(trace, call);
  const sentence = narrate(trace, end).replace(` to ${caller}`, "").replace(",.", ".");
  return [cause && narrate(trace, cause), sentence, sumOf(trace, call)].filter(Boolean).join(" ");
}

/** The step just before a return that decided it, or 0. @param {Trace} trace @param {number} call */
function causeOfReturn(trace, call) {
  const end = trace.calls.end.items[call];
  if (trace.program) {
    // The return statement is a step of its own, so the test comes before that.
    const { kind, statement } = trace.program.recorded(end - 2 || 1);
    const isTest =
      kind === LINE && trace.program.outline.statements[statement ?? -1]?.kind === "true";
    return isTest ? end - 2 : 0;
  }
  const before = trace.event(end - 1);
  const isDeadEnd = before.kind === NOTE && trace.topicOf(before)?.role === "dead-end";
  return before.kind === FOUND || isDeadEnd ? end - 1 : 0;
}

/** Spells out how a search's count came about. @param {Trace} trace @param {number} call */
function sumOf(trace, call) {
  const counts = callsMadeBy(trace, call).map(
    (made) => trace.event(trace.calls.end.items[made]).value,
  );
  const isSum = counts.length > 1 && counts.every((count) => typeof count === "number");
  return isSum ? `Its own calls returned ${counts.join(" + ")}.` : "";
}

/** @param {Trace} trace @param {number} call */
const hasReturned = (trace, call) =>
  call >= 0 &&
  trace.calls.end.items[call] !== OPEN &&
  trace.event(trace.calls.end.items[call]).kind === RETURN;

/** A helper that is not on show may stand between a call and the one that seems to have made it.
 * @param {Trace} trace @param {number} call */
function isMadeDirectly({ program, calls }, call) {
  if (!program) return true;
  const { parent, start } = program.all.calls;
  const maker = parent.items[program.all.call.items[calls.start.items[call]]];
  return start.items[maker] === calls.start.items[calls.parent.items[call]];
}
