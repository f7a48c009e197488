// The questions of a stop: its author's own, or ones that the run answers.
import { Task } from "../hand/task.js";
import { questionFrom, REACH } from "../quiz/asks.js";

/** @import { Question } from "../quiz/question.js" */
/** @import { View } from "../../run/view.js" */
/** webapp/lessons/lesson.py, seen from this side.
 * @typedef {{ask: string, text: string, choices: string[], answer: string, reason: string, moves: number}} Written */

export class StopQuestions {
  /** What the file asks for that the run cannot answer from this stop. */
  unaskable = "";
  /** @type {Question[]} */
  #made = [];
  /** Of the written ones, how many have been made. One that is done by hand makes many. */
  #taken = 0;
  /** @type {Task[]} */
  #tasks = [];

  /** @param {View} view @param {number} step @param {Written[]} written
   * @param {(view: View, step: number) => Question | null} [cutsQuestion] only a stop that asks it loads it */
  constructor(view, step, written, cutsQuestion) {
    this.cutsQuestion = cutsQuestion;
    this.view = view;
    this.step = step;
    this.written = written;
  }

  /** @param {number} index @returns {Question | null | undefined} */
  at(index) {
    if (this.view.length < this.step) return undefined;
    while (index >= this.#made.length) {
      const written = this.written[this.#taken];
      if (!written || this.unaskable) return null;
      const made = this.#make(written);
      const key = `question ${this.#taken + 1}`;
      for (const question of made) this.#made.push(question.key ? question : { ...question, key });
      if (made.length) this.#taken++;
      else if (this.view.end || (!this.view.isRecording && this.view.length > this.step + REACH))
        this.unaskable = written.ask;
      else return undefined;
    }
    return this.#made[index];
  }

  /** @param {Question} move */
  taskOf(move) {
    return this.#tasks.find(({ questions }) => questions.some((each) => each === move));
  }

  /** Each question is asked where the one before it left the run.
   * @param {Written} written @returns {Question[]} */
  #make(written) {
    const before = this.#made.at(-1);
    const step = before?.reveal ?? this.step;
    if (!written.ask) return [ownQuestion(written, step)];
    if (written.ask === "hand" || written.ask === "trust") return this.#moves(written, step);
    const followsValue = written.ask === "where" && ["base", "back"].includes(before?.type ?? "");
    const question =
      written.ask === "cuts"
        ? this.cutsQuestion?.(this.view, step)
        : questionFrom(this.view, written.ask, followsValue ? step - 1 : step);
    if (!question) return [];
    const [prompt, reason] = [written.text || question.prompt, written.reason || question.reason];
    return [{ ...question, prompt, reason, key: undefined }];
  }

  /** Until the running call returns. @param {Written} written @param {number} from */
  #moves({ ask, moves }, from) {
    const { view } = this;
    const to = view.calls.end.items[view.top(from)];
    const task = Task.of(view, { trusts: ask === "trust", from, to, most: moves });
    if (task) this.#tasks.push(task);
    return task?.questions ?? [];
  }
}

/** @param {Written} written @param {number} step @returns {Question} */
function ownQuestion({ text, choices, answer, reason }, step) {
  return {
    type: "own",
    step,
    reveal: step,
    prompt: text,
    hint: "",
    place: "buttons",
    choices,
    reason,
    right: [choices.indexOf(answer)],
  };
}
