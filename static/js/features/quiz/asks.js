// The questions that a run can supply from a given step: for a lesson's `ask`, and for a presenter.
import { ASKS as OF_CONSTRAINTS } from "./constraints.js";
import { isGivenAway, resumeQuestion, returnQuestion, whereQuestion } from "./way-back.js";
import { cellQuestion, moveAt } from "./way-in.js";
import { callQuestion, changeQuestion, printQuestion } from "./what-next.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

/** How far ahead an answer is looked for: less than any player loads unasked, so that all agree. */
export const REACH = 20_000;

/** @type {Record<string, (trace: Trace, step: number) => Question | null>} */
const ASKS = {
  return: (trace, step) => returnQuestion(trace, trace.top(step), step),
  where: (trace, step) => whereQuestion(trace, trace.top(step), step),
  resume: resumeQuestion,
  next: (trace, step) => nextMove(trace, step, () => true),
  pick: (trace, step) => nextMove(trace, step, (move) => move === "choice"),
  call: callQuestion,
  change: changeQuestion,
  print: printQuestion,
  ...OF_CONSTRAINTS,
};

/** Null also while too little of the run has loaded.
 * @param {Trace} trace @param {string} ask @param {number} step */
export function questionFrom(trace, ask, step) {
  const isLoaded = step <= trace.length && (trace.end || !trace.loadsWhole);
  const question = isLoaded && Object.hasOwn(ASKS, ask) ? ASKS[ask](trace, step) : null;
  return question && question.reveal <= step + REACH ? question : null;
}

/** Those worth putting to a class: each once, and none whose answer is on the screen.
 * @param {Trace} trace @param {number} step */
export function questionsOnOffer(trace, step) {
  /** @type {{ask: string, question: Question}[]} */
  const offers = [];
  for (const ask of Object.keys(ASKS)) {
    const question = questionFrom(trace, ask, step);
    const isNew = offers.every((offer) => offer.question.prompt !== question?.prompt);
    if (question && isNew && !isGivenAway(trace, question)) offers.push({ ask, question });
  }
  return offers;
}

/** @param {Trace} trace @param {number} step @param {(move: string) => boolean} isWanted */
function nextMove(trace, step, isWanted) {
  const last = trace.cells ? Math.min(trace.length, step + REACH) : step;
  for (let reveal = step + 1; reveal <= last; reveal++) {
    const move = moveAt(trace, reveal);
    if (move && isWanted(move)) return cellQuestion(trace, step, reveal);
  }
  return null;
}
