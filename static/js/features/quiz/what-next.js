// Questions that are answered by a choice of what happens next: a call, a change or some output.
// They serve runs that have no board to point at.
import { lineName } from "../../run/lines.js";
import { HIT, LINE, OUTPUT, RETURN, VISIT } from "../../run/events.js";
import { firstChange } from "../../run/program/changes.js";
import { callsMadeBy, callsNear, choicesAmong } from "./choices.js";
import { nameOf } from "./way-back.js";

/** @import { View } from "../../run/view.js" */
/** @import { Question } from "./question.js" */

const NO_CALL = "None: it returns";
const ENDINGS = ["Keep an answer", "Give up: a dead end", "Make another call"];
/** How many stops on either side are searched for the answer, and for wrong ones. */
const NEARBY = 60;

/** Which call does the running call make next, if any?
 * @param {View} view @param {number} step @returns {Question | null} */
export function callQuestion(view, step) {
  const { calls } = view;
  const [caller, next] = [view.top(step), calls.start.countUpTo(step)];
  if (!view.program || caller < 0 || calls.end.items[caller] > view.length) return null;
  const isMade = next < calls.length && calls.parent.items[next] === caller;
  const reveal = isMade ? calls.start.items[next] : calls.end.items[caller];
  if (![VISIT, HIT, RETURN].includes(view.event(reveal).kind)) return null;
  const others = [...callsMadeBy(view, caller).slice(0, 8), caller, ...callsNear(view, next)];
  const titles = others.map((call) => view.titleOf(call));
  const right = isMade ? view.titleOf(next) : titles[0];
  const some = choicesAmong(right, titles, 3);
  if (!some.length) return null;
  const choices = [...some, NO_CALL];
  return {
    ...atButtons(view, step, reveal, choices, isMade ? right : NO_CALL),
    type: "call",
    prompt: `Which call does ${nameOf(view, caller, step)} make next?`,
    hint: "Follow the code, with the values in its frame.",
  };
}

/** As a leaf of a search begins: will it keep an answer?
 * @param {View} view @param {number} call @returns {Question | null} */
export function keepQuestion(view, call) {
  const { start, end, size, failed } = view.calls;
  const [step, last] = [start.items[call], end.items[call]];
  if (!view.program?.isKeeper(view.program.frameAt(step)) || last > view.length) return null;
  const kept = view.landmarks.solution.after(step) ?? Infinity;
  if (size.items[call] > 1 || (kept > last && !failed.items[call])) return null;
  return {
    ...atButtons(view, step, Math.min(kept, last), ENDINGS, ENDINGS[kept > last ? 1 : 0]),
    type: "base",
    prompt: `What will ${nameOf(view, call, step)} do?`,
    hint: "Follow its tests, with the values in its frame.",
  };
}

/** @param {View} view @param {number} step */
export const changeQuestion = (view, step) =>
  nextOfItsKind(view, step, changeAt, "change", "What is the next change to the data?");

/** @param {View} view @param {number} step */
export const printQuestion = (view, step) =>
  nextOfItsKind(view, step, printedAt, "print", "What is printed next?");

/** In words that do not tell a choice from its undoing. @param {View} view @param {number} step */
function changeAt(view, step) {
  const clause = view.program && view.event(step).kind === LINE && firstChange(view, step)?.clause;
  if (!clause) return "";
  return clause.replace(/^(\S+) (?:is now (.*)|is (.*) again|= (.*))$/, "$1 becomes $2$3$4");
}

/** @param {View} view @param {number} step */
function printedAt(view, step) {
  const event = view.program?.recorded(step);
  return event?.kind === OUTPUT && event.stream === "out" ? event.text.trim() : "";
}

/**
 * @param {View} view @param {number} step
 * @param {(view: View, step: number) => string} textAt empty for a step of another kind
 * @param {string} type @param {string} prompt @returns {Question | null}
 */
function nextOfItsKind(view, step, textAt, type, prompt) {
  if (!view.program) return null;
  /** @param {1 | -1} way */
  const found = (way) => {
    const stops = Array.from({ length: NEARBY }, (_, at) => view.stepFrom(step, way * (at + 1)));
    const texts = [...new Set(stops)]
      .filter((at) => at > 0 && at !== step && at <= view.length && view.top(at) >= 0)
      .map((at) => ({ at, text: textAt(view, at) }));
    return texts.filter(({ text }) => text);
  };
  const [next, ...later] = found(1);
  if (!next) return null;
  const others = [...later, ...found(-1)].map(({ text }) => text);
  const choices = choicesAmong(next.text, others);
  if (choices.length < 3) return null;
  return { ...atButtons(view, step, next.at, choices, next.text), type, prompt, hint: "" };
}

/** @param {View} view @param {number} step @param {number} reveal @param {string[]} choices @param {string} right */
function atButtons(view, step, reveal, choices, right) {
  const { line, callerLine } = view.event(reveal);
  const from = callerLine ?? line;
  return {
    step,
    reveal,
    place: /** @type {const} */ ("buttons"),
    choices,
    right: [choices.indexOf(right)],
    reason: `${view.narrate(reveal)}${from ? ` That is line ${lineName(view.picture.listing, from)}.` : ""}`,
  };
}
