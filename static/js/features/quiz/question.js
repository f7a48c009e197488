// What every question has in common, whether the run or a lesson's author posed it.
import { cellAt, cellName } from "../../run/events.js";

/** @import { View } from "../../run/view.js" */

/**
 * An answer is a number: the index of a choice or a cell, or a frame's level (0 at the bottom).
 * A move that is made by hand is a text, and its question has a `judge`: see features/hand/.
 * @typedef {object} Question
 * @property {string} type what it is about, for the score
 * @property {number} step the run waits here until the question is settled
 * @property {number} reveal the step that shows the answer
 * @property {string} prompt
 * @property {string} hint
 * @property {"buttons" | "board" | "stack" | "typed" | "strike" | "tree"} place where it is answered
 * @property {string[]} choices the buttons, if any
 * @property {number[]} right the answers that count as right
 * @property {string} reason why the answer is what it is
 * @property {(given: number) => string} [remark] about the answer given; it precedes the reason
 * @property {string} [key] its name in a hand-in file, if its type and step do not make one
 * @property {(move: string, explains?: boolean) => Verdict} [judge]
 * @property {string} [answer] the right move
 */
/** What `isUnclear` does not count as a try. @typedef {{isRight: boolean, words: string, isUnclear?: boolean}} Verdict */
/** Null after the last question; undefined while the run is still loading.
 * @typedef {{at: (index: number) => Question | null | undefined}} Questions */

/** How the score names each type of question. @type {Record<string, string>} */
export const TOPICS = {
  base: "Base cases",
  back: "Values on the way back",
  ahead: "Values of whole calls",
  where: "Where control goes",
  resume: "Where control goes",
  next: "What comes next",
  pick: "What comes next",
  call: "What comes next",
  value: "Arc consistency",
  backjump: "Backjumping",
  change: "Changes to the data",
  print: "What is printed",
};

/** @param {Question} question */
export const keyOf = ({ key, type, reveal }) => key ?? `${type} ${reveal}`;

/** An answer as a hand-in file holds it, in words that no release changes.
 * @param {View} view @param {Question} question @param {number | string} given */
export function savedAnswer(view, question, given) {
  if (typeof given === "string") return given;
  return question.place === "stack" ? `frame ${given + 1}` : answerText(view, question, given);
}

/** @param {Question} question @param {number | string} given @returns {Verdict} */
export function verdictOn({ right, reason, remark, judge }, given) {
  if (typeof given === "string") return judge?.(given) ?? { isRight: false, words: "" };
  return { isRight: right.includes(given), words: `${remark?.(given) ?? ""} ${reason}`.trim() };
}

/** The calls that wait while a question is asked. @param {View} view @param {number} step */
export const stackAt = (view, step) => view.calls.chain(view.top(step));

/** @param {View} view @param {Question} question */
export function countOfAnswers(view, { place, choices, step }) {
  return place === "board" ? view.cells : place === "stack" ? view.depth(step) : choices.length;
}

/** @param {View} view @param {Question} question @param {number} given */
export function answerText(view, { place, choices, step }, given) {
  const { scene } = view.picture;
  if (place === "buttons") return choices[given];
  if (place === "board") return cellName(scene, cellAt(scene, given));
  const call = stackAt(view, step)[given];
  const cell = view.cells && view.visitOf(call).cell;
  return `Frame ${given + 1}, ${cell ? `at ${cellName(scene, cell)}` : view.titleOf(call)}`;
}

/** Names the right answer, ahead of its reason. @param {View} view @param {Question} question */
export function answerLead(view, question) {
  const text = answerText(view, question, question.right[0]);
  return question.reason.startsWith(`${text}.`) ? "The answer:" : `The answer: ${text}.`;
}

/** A call of one view of a run, as another numbers it; -1 if it is not there.
 * @param {number} call @param {View} from @param {View} to */
export function sameCall(call, from, to) {
  const start = from.calls.start.items[call];
  return to.calls.start.has(start) ? to.call.items[start] : -1;
}
