// Marks hand-ins by making each move again on the teacher's run. It needs no DOM.
import { StopQuestions } from "../lesson/questions.js";
import { locate } from "../lesson/locate.js";
import { answerText, countOfAnswers, keyOf, savedAnswer, verdictOn } from "../quiz/question.js";
import { Schedule } from "../quiz/schedule.js";
import { cutsQuestion } from "./cuts.js";
import { partIn, Task } from "./task.js";

/** @import { View } from "../../run/view.js" */
/** @import { Question, Questions } from "../quiz/question.js" */
/** @import { MoveQuestion } from "./move.js" */
/** @typedef {{at: string, tries: string[], ended?: string}} SavedMove */
/** A link's query, and in a lesson its stop. @typedef {{query: string, stop?: any}} Setting */

export class Marker {
  /** @type {Question[]} */
  questions = [];
  /** @type {(question: Question) => Task | undefined} */
  #taskOf = () => undefined;

  /** Throws, in words, if the run cannot supply the questions. @param {View} view @param {Setting} setting */
  constructor(view, { query, stop }) {
    this.view = view;
    const asked = new URLSearchParams(query);
    const source = stop
      ? this.#ofStop(stop)
      : asked.get("hand")
        ? this.#byHand(asked)
        : new Schedule(view);
    const first = stop || asked.get("hand") ? 0 : Number(asked.get("step"));
    for (let question, index = 0; (question = source?.at(index)); index++)
      if (question.step >= first) this.questions.push(question);
    if (source instanceof StopQuestions && source.unaskable)
      throw new Error(`The run has no answer to ask = "${source.unaskable}".`);
  }

  /** For each question: whether it earns its point, and the first try that counts.
   * @param {SavedMove[]} moves */
  mark(moves) {
    const saved = new Map(moves.toReversed().map((move) => [move.at, move]));
    /** @type {Set<Question>} */
    const right = new Set();
    return this.questions.map((question) => {
      const { tries = [], ended } = saved.get(keyOf(question)) ?? {};
      if (ended === "like" && !tries.length) {
        const like = this.#taskOf(question)?.likeDone(
          /** @type {MoveQuestion} */ (question),
          (each) => right.has(each),
        );
        for (const each of like ?? []) right.add(each);
      }
      const verdicts = tries.map((text) => this.#verdictOn(question, text));
      const first = verdicts.findIndex(({ isUnclear }) => !isUnclear);
      if (verdicts[first]?.isRight) right.add(question);
      return {
        right: right.has(question),
        given: tries[first] ?? null,
        shown: ended === "shown",
      };
    });
  }

  /** For the list of what the class found hardest. */
  describe() {
    return this.questions.map((question) => ({
      key: keyOf(question),
      prompt: question.prompt,
      answer: question.answer ?? answerText(this.view, question, question.right[0]),
    }));
  }

  /** @param {Question} question @param {string} text */
  #verdictOn(question, text) {
    if (question.judge) return question.judge(text, false);
    const answers = [...Array(countOfAnswers(this.view, question)).keys()];
    const given = answers.find((each) => savedAnswer(this.view, question, each) === text);
    return given === undefined ? { isRight: false, words: "" } : verdictOn(question, given);
  }

  /** @param {URLSearchParams} asked @returns {Questions | undefined} */
  #byHand(asked) {
    if (asked.get("hand") === "cuts") {
      const question = cutsQuestion(this.view, partIn(asked).from);
      if (!question)
        throw new Error("The run searches no game tree that is typed as nested lists.");
      return { at: (index) => (index ? null : question) };
    }
    const task = Task.of(this.view, partIn(asked));
    this.#taskOf = () => task;
    return task;
  }

  /** @param {any} stop */
  #ofStop({ at, questions }) {
    const step = locate(this.view, at);
    if (typeof step !== "number") throw new Error(step);
    const source = new StopQuestions(this.view, step, questions, cutsQuestion);
    this.#taskOf = (question) => source.taskOf(question);
    return source;
  }
}
