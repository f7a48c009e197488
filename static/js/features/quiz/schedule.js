// Chooses which of a run's many possible questions to ask. It goes by the events alone, never by
// chance or by how much has loaded, so one link gives a whole class the same questions.
import { aboutValue, FORESIGHT, hasQueue, questionsAnsweredAt } from "./moments.js";
import { returnQuestion, whereQuestion } from "./way-back.js";

/** @import { Trace } from "../../run/trace.js" */
/** @import { Question } from "./question.js" */

/** Students go wrong most on base cases and on the way back. @type {Record<string, number>} */
const SHARES = { base: 3, back: 2, next: 1.6, pick: 1.6, resume: 1.2 };
/** Each question is the best one in a stretch of this many steps. */
const STRETCH = 24;
/** The gap between questions grows with the run: a million steps hold about fifty. */
const LEAST_GAP = 3;
const GAP_SHARE = 0.3;
/** Up to this step, a stretch that holds no question is followed at once by the next. */
const EARLY = 1000;

export class Schedule {
  /** @type {Question[]} */
  #questions = [];
  #from = 1;
  #hasSolved = false;

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
  }

  /** Null if there are no more; undefined until enough of the run has loaded to tell.
   * @param {number} index @returns {Question | null | undefined} */
  at(index) {
    const { trace } = this;
    while (index >= this.#questions.length) {
      const solvesFirst = this.#solution <= this.#from + LEAST_GAP;
      const needed = (solvesFirst ? this.#solution : this.#from + STRETCH) + FORESIGHT;
      if (!trace.end && trace.length < needed) return undefined;
      if (solvesFirst) this.#askAboutSolution();
      else if (this.#from > trace.length) return null;
      else this.#askAboutStretch();
    }
    return this.#questions[index];
  }

  /** The step of the first solution, until it has been asked about. */
  get #solution() {
    return (!this.#hasSolved && this.trace.landmarks.solution.after(0)) || Infinity;
  }

  /** The base case that succeeds, and what its caller then returns, are never left out. */
  #askAboutSolution() {
    const { trace } = this;
    const call = trace.call.items[this.#solution];
    const base = aboutValue(trace, call);
    this.#hasSolved = true;
    if (!base || base.step < (this.#questions.at(-1)?.reveal ?? 0)) return;
    const caller = trace.calls.parent.items[call];
    const passesItOn = trace.calls.end.items[caller] === base.reveal + 1;
    const back = passesItOn && returnQuestion(trace, caller, base.reveal - 1);
    if (back) this.#questions.push(base);
    this.#add(back || base);
    this.#from = (back || base).reveal;
  }

  #askAboutStretch() {
    const question = this.#bestOfStretch();
    if (question) this.#add(question);
    const last = question?.reveal ?? this.#from + STRETCH;
    // A queue gives only one sort of question, so it is asked about less often.
    const gap = Math.max(LEAST_GAP, last * GAP_SHARE) * (hasQueue(this.trace) ? 3 : 1);
    this.#from = last + (question || last > EARLY ? Math.floor(gap) : 0);
  }

  #bestOfStretch() {
    const { trace } = this;
    const last = Math.min(this.#from + STRETCH, trace.length, this.#solution - 1);
    const questions = [];
    for (let step = this.#from + 1; step <= last; step++) {
      questions.push(...questionsAnsweredAt(trace, step));
    }
    /** @param {Question} question */
    const use = ({ type }) => (this.#count(type) + 1) / SHARES[type];
    const fitting = questions.filter((each) => each.step >= this.#from && this.#isDue(each));
    return fitting.sort((a, b) => use(a) - use(b)).at(0);
  }

  /** Limit next-cell questions, so that most are about returns. @param {Question} question */
  #isDue({ place }) {
    if (place !== "board" || hasQueue(this.trace)) return true;
    const wayIn = this.#count("next") + this.#count("pick");
    return wayIn < 2 + (this.#questions.length - wayIn) / 2;
  }

  /** Every second value is followed by where it goes. @param {Question} question */
  #add(question) {
    const { trace } = this;
    const { place, reveal } = question;
    const isDue = 2 * this.#count("where") <= this.#count("base") + this.#count("back");
    this.#questions.push(question);
    if (place !== "buttons" || !isDue) return;
    const where = whereQuestion(trace, trace.call.items[reveal], reveal - 1);
    if (where) this.#questions.push(where);
  }

  /** @param {string} type */
  #count(type) {
    return this.#questions.filter((question) => question.type === type).length;
  }
}
