// Questions about returning: with what value, to which call, and who carries on.
import { lineName } from "../../run/lines.js";
import { OPEN } from "../../run/calls.js";
import { FOUND, LINE, NOTE, python, RETURN } from "../../run/events.js";
import { positionOf } from "../../run/moment.js";
import { callsMadeBy, valueChoices } from "./choices.js";
import { stackAt } from "./question.js";

/** @import { View } from "../../run/view.js" */
/** @import { Question } from "./question.js" */

const MOST_COMPARED = 50;

/** @param {View} view @param {number} call @param {number} step @returns {Question | null} */
export function returnQuestion(view, call, step) {
  if (!hasReturned(view, call)) return null;
  const end = view.calls.end.items[call];
  const { value } = view.event(end);
  const choices = valueChoices(view, call);
  if (!choices.length) return null;
  const [isRunning, name] = [view.top(step) === call, nameOf(view, call, step)];
  const isNamed = !isRunning || view.isRecording;
  return {
    type: view.calls.size.items[call] === 1 ? "base" : "back",
    step,
    reveal: end,
    prompt: `What will ${isNamed ? name : "this call"} return?`,
    hint: isRunning
      ? `It is ${isNamed ? "" : `${name}, `}on top of the stack.`
      : "It is waiting on the stack for the call that it made.",
    place: "buttons",
    choices,
    reason: whyItReturns(view, call),
    right: [choices.indexOf(python(value))],
  };
}

/** Does a question's own step show the value that it asks for?
 * @param {View} view @param {Question} question */
export function isGivenAway(view, { type, step, reveal, choices, right }) {
  if (type !== "base" && type !== "back") return false;
  const event = view.event(step);
  const isLast = step === reveal - 1;
  if (event.kind === FOUND || event.kind === LINE) {
    // The call has found a solution, or has worked out its return statement.
    if (isLast && view.call.items[step] === view.call.items[reveal]) return true;
  }
  if (event.kind === RETURN) return python(event.value) === choices[right[0]];
  const { plain, plain_line } = view.picture.listing;
  const line = plain[plain_line[event.line] - 1] ?? "";
  return /\breturn (.*?)\s*(?:#.*)?$/.exec(line)?.[1] === choices[right[0]];
}

/** @param {View} view @param {number} call @param {number} step @returns {Question | null} */
export function whereQuestion(view, call, step) {
  if (!hasReturned(view, call)) return null;
  const [caller, end] = [view.calls.parent.items[call], view.calls.end.items[call]];
  if (caller < 0 || !isMadeDirectly(view, call)) return null;
  const name = nameOf(view, call, step);
  const { callerLine = 0 } = view.visitOf(call);
  const line = view.picture.listing.plain_line[callerLine];
  return {
    ...onTheStack(view, step, caller, (given) =>
      given === call
        ? "A call that returns is over: its frame leaves the stack."
        : "That call has to wait longer: a return goes back one frame, never more.",
    ),
    type: "where",
    reveal: end,
    prompt: `When ${name} returns, where does control go?`,
    reason: `Control goes back to ${nameOf(view, caller, step)}, which made the call on line ${lineName(view.picture.listing, line)} and carries on from there.`,
  };
}

/** Several calls may return in a row, before one of them has something left to try.
 * @param {View} view @param {number} step @returns {Question | null} */
export function resumeQuestion(view, step) {
  const { calls } = view;
  const next = calls.start.countUpTo(step);
  if (next >= calls.length || calls.parent.items[next] < 0) return null;
  const resumes = calls.parent.items[next];
  if (view.depth(step) < 2 || !isMadeDirectly(view, next)) return null;
  return {
    ...onTheStack(view, step, resumes, (given) =>
      given > resumes
        ? `That one ${view.verbs.ends} first. ${whyItReturns(view, given)}`
        : "That call has to wait longer: a newer one has not finished.",
    ),
    type: "resume",
    reveal: calls.start.items[next],
    prompt: "Which call on the stack will be the next to make a new call?",
    reason: `The newest call with something left to ${view.verbs.does} is ${nameOf(view, resumes, step)}.`,
  };
}

/**
 * @param {View} view @param {number} step @param {number} answer
 * @param {(call: number) => string} whyNot for another call that is on the stack
 */
function onTheStack(view, step, answer, whyNot) {
  const stack = stackAt(view, step);
  return {
    step,
    hint: `Pick its frame on the stack${view.cells && positionOf(view, answer) ? ", or its cell on the board" : ""}.`,
    place: /** @type {const} */ ("stack"),
    choices: [],
    right: [stack.indexOf(answer)],
    remark: (/** @type {number} */ level) => (stack[level] === answer ? "" : whyNot(stack[level])),
  };
}

/** By its cell or its title, with its frame's number where those leave a doubt.
 * @param {View} view @param {number} call @param {number} step at which it is on the stack */
export function nameOf(view, call, step) {
  const name = view.callerText(call);
  const isAlone = view.program
    ? stackAt(view, step)
        .slice(-MOST_COMPARED)
        .every((each) => each === call || view.callerText(each) !== name)
    : positionOf(view, call);
  return isAlone ? name : `${name} in frame ${view.calls.depth.items[call]}`;
}

/** The run's own sentences, without the caller: the next question may ask for that.
 * @param {View} view @param {number} call */
function whyItReturns(view, call) {
  const end = view.calls.end.items[call];
  if (end === OPEN) return "";
  const caller = view.callerText(view.calls.parent.items[call]);
  const cause = causeOfReturn(view, call);
  const sentence = view.narrate(end).replace(` to ${caller}`, "").replace(",.", ".");
  return [cause && view.narrate(cause), sentence, sumOf(view, call)].filter(Boolean).join(" ");
}

/** The step just before a return that decided it, or 0. @param {View} view @param {number} call */
function causeOfReturn(view, call) {
  const end = view.calls.end.items[call];
  if (view.program) {
    // The return statement is a step of its own, so the test comes before that.
    const { kind, statement } = view.program.recorded(end - 2 || 1);
    const isTest =
      kind === LINE && view.program.outline.statements[statement ?? -1]?.kind === "true";
    return isTest ? end - 2 : 0;
  }
  const before = view.event(end - 1);
  const isDeadEnd = before.kind === NOTE && view.topicOf(before)?.role === "dead-end";
  return before.kind === FOUND || isDeadEnd ? end - 1 : 0;
}

/** Spells out how a search's count came about. @param {View} view @param {number} call */
function sumOf(view, call) {
  const counts = callsMadeBy(view, call).map(
    (made) => view.event(view.calls.end.items[made]).value,
  );
  const isSum = counts.length > 1 && counts.every((count) => typeof count === "number");
  return isSum ? `Its own calls returned ${counts.join(" + ")}.` : "";
}

/** @param {View} view @param {number} call */
const hasReturned = (view, call) =>
  call >= 0 &&
  view.calls.end.items[call] !== OPEN &&
  view.event(view.calls.end.items[call]).kind === RETURN;

/** A helper that is not on show may stand between a call and the one that seems to have made it.
 * @param {View} view @param {number} call */
function isMadeDirectly({ program, calls }, call) {
  if (!program) return true;
  const { parent, start } = program.all.calls;
  const maker = parent.items[program.all.call.items[calls.start.items[call]]];
  return start.items[maker] === calls.start.items[calls.parent.items[call]];
}
