// Questions that are answered by a choice of what happens next: a call, a change or some output.
// They serve runs that have no board to point at.
import { HIT, LINE, OUTPUT, RETURN, VISIT } from "../../run/events.js";
import { titleOf } from "../../run/labels.js";
import { narrate } from "../../run/narrate.js";
import { firstChange } from "../../run/program/changes.js";
import { callsMadeBy, callsNear, choicesAmong } from "./choices.js";
import { nameOf } from "./way-back.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

const NO_CALL = "None: it returns";
/** How many stops on either side are searched for the answer, and for wrong ones. */
const NEARBY = 60;

/** Which call does the running call make next, if any?
 * @param {Trace} trace @param {number} step @returns {Question | null} */
export function callQuestion(trace, step) {
  const { calls } = trace;
  const [caller, next] = [trace.top(step), calls.start.countUpTo(step)];
  if (!trace.program || caller < 0 || calls.end.items[caller] > trace.length) return null;
  const isMade = next < calls.length && calls.parent.items[next] === caller;
  const reveal = isMade ? calls.start.items[next] : calls.end.items[caller];
  if (![VISIT, HIT, RETURN].includes(trace.event(reveal).kind)) return null;
  const others = [...callsMadeBy(trace, caller).slice(0, 8), caller, ...callsNear(trace, next)];
  const titles = others.map((call) => titleOf(trace, call));
  const right = isMade ? titleOf(trace, next) : titles[0];
  const some = choicesAmong(right, titles, 3);
  if (!some.length) return null;
  const choices = [...some, NO_CALL];
  return {
    ...atButtons(trace, step, reveal, choices, isMade ? right : NO_CALL),
    type: "call",
    prompt: `Which call does ${nameOf(trace, caller, step)} make next?`,
    hint: "Follow the code, with the values in its frame.",
  };
}

/** @param {Trace} trace @param {number} step */
export const changeQuestion = (trace, step) =>
  nextOfItsKind(trace, step, changeAt, "change", "What is the next change to the data?");

/** @param {Trace} trace @param {number} step */
export const printQuestion = (trace, step) =>
  nextOfItsKind(trace, step, printedAt, "print", "What is printed next?");

/** In words that do not tell a choice from its undoing. @param {Trace} trace @param {number} step */
function changeAt(trace, step) {
  const clause = trace.event(step).kind === LINE && firstChange(trace, step)?.clause;
  if (!clause) return "";
  return clause.replace(/^(\S+) (?:is now (.*)|is (.*) again|= (.*))$/, "$1 becomes $2$3$4");
}

/** @param {Trace} trace @param {number} step */
function printedAt(trace, step) {
  const event = trace.program?.recorded(step);
  return event?.kind === OUTPUT && event.stream === "out" ? event.text.trim() : "";
}

/**
 * @param {Trace} trace @param {number} step
 * @param {(trace: Trace, step: number) => string} textAt empty for a step of another kind
 * @param {string} type @param {string} prompt @returns {Question | null}
 */
function nextOfItsKind(trace, step, textAt, type, prompt) {
  if (!trace.program) return null;
  /** @param {1 | -1} way */
  const found = (way) => {
    const stops = Array.from({ length: NEARBY }, (_, at) => trace.stepFrom(step, way * (at + 1)));
    const texts = [...new Set(stops)]
      .filter((at) => at > 0 && at !== step && at <= trace.length && trace.top(at) >= 0)
      .map((at) => ({ at, text: textAt(trace, at) }));
    return texts.filter(({ text }) => text);
  };
  const [next, ...later] = found(1);
  if (!next) return null;
  const others = [...later, ...found(-1)].map(({ text }) => text);
  const choices = choicesAmong(next.text, others);
  if (choices.length < 3) return null;
  return { ...atButtons(trace, step, next.at, choices, next.text), type, prompt, hint: "" };
}

/** @param {Trace} trace @param {number} step @param {number} reveal @param {string[]} choices @param {string} right */
function atButtons(trace, step, reveal, choices, right) {
  const { line, callerLine } = trace.event(reveal);
  const from = callerLine ?? line;
  return {
    step,
    reveal,
    place: /** @type {const} */ ("buttons"),
    choices,
    right: [choices.indexOf(right)],
    reason: `${narrate(trace, reveal)}${from ? ` That is line ${from}.` : ""}`,
  };
}
