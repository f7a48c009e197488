// The moves that a student is asked for, as questions. They follow from the run alone, so the
// page and `wrongturn mark` make the same ones.
import { REACH } from "../quiz/asks.js";
import { whyWrong } from "./mistakes.js";
import { movesOf, Unclear } from "./move.js";
import { LONGEST_ANSWER } from "./program/moves.js";
import { programRules } from "./program/rules.js";
import { PuzzleRules } from "./puzzle.js";

/** @import { View } from "../../run/view.js" */
/** @import { Move, MoveQuestion, Rules } from "./move.js" */
/**
 * The moves after step `from` and up to `to`, at most `most`. One who `trusts` does only the call
 * that runs at `from`, or else each first call.
 * @typedef {{trusts: boolean, from: number, to?: number, most?: number}} Part
 */

export const MOST_MOVES = 100;

/** What a link's `hand` and `part` ask for. @param {URLSearchParams} query @returns {Part} */
export function partIn(query) {
  const [from = 0, to] = query.get("part")?.match(/\d+/g)?.map(Number) ?? [];
  return { trusts: query.get("hand") === "trust", from, to };
}

export class Task {
  /** @type {MoveQuestion[]} */
  questions = [];
  /** Whether the part has more moves than are asked for. */
  isCut = false;

  /** Undefined while the run is loading. @param {View} view @param {Part} part */
  static of(view, part) {
    const isLoaded = view.end || (!view.isRecording && view.length >= part.from + REACH);
    return isLoaded ? new Task(view, part) : undefined;
  }

  /** @param {View} view @param {Part} part */
  constructor(view, { trusts, from, to = Infinity, most = MOST_MOVES }) {
    this.view = view;
    this.trusts = trusts;
    /** @type {Rules<any>} */
    this.rules = view.program ? programRules(view) : new PuzzleRules(view);
    // However much of a puzzle has loaded, every page looks equally far.
    const last = Math.min(to, view.length, view.isRecording ? Infinity : from + REACH);
    for (const move of from > last ? [] : this.#moves(from, last)) {
      const question = move.step <= last && this.#ask(move, from);
      if (question && this.questions.length === most) this.isCut = true;
      if (this.isCut || move.step > last) break;
      if (question) this.questions.push(question);
    }
    this.isCut ||= last < Math.min(to, view.end ? view.length : Infinity);
  }

  /** @param {number} index */
  at(index) {
    return this.questions[index] ?? null;
  }

  /**
   * The moves of the call that begins at this question, if the student has done its like: one
   * with the same sorts of move in the same order, each right at the first try.
   * @param {MoveQuestion} question @param {(question: MoveQuestion) => boolean} wasRight
   */
  likeDone(question, wasRight) {
    const own = this.#subtreeAt(question);
    /** @param {MoveQuestion[]} moves */
    const shapeOf = (moves) =>
      moves.map(({ type, call }) => `${this.view.visitOf(call).name} ${type}`).join();
    const earlier = this.questions.filter(({ reveal }) => reveal < question.reveal);
    const isLike = (/** @type {MoveQuestion[]} */ moves) =>
      moves.length === own.length && moves.every(wasRight) && shapeOf(moves) === shapeOf(own);
    const hasInnerCall = own.some(({ call }) => call !== question.call);
    return hasInnerCall && earlier.some((each) => isLike(this.#subtreeAt(each))) ? own : [];
  }

  /** Empty unless it is a call's first move, and the task holds that call whole. @param {MoveQuestion} first */
  #subtreeAt(first) {
    const [start, end] = [
      this.view.calls.start.items[first.call],
      this.view.calls.end.items[first.call],
    ];
    const { questions } = this;
    const within = questions.filter(({ reveal }) => reveal > start && reveal <= end);
    const isWhole = questions[0].step <= start && end <= questions[questions.length - 1].reveal;
    return within[0] === first && isWhole ? within : [];
  }

  /** @param {number} from @param {number} last @returns {Generator<Move<any>>} */
  *#moves(from, last) {
    const { view, rules } = this;
    const { start, end } = view.calls;
    if (this.trusts && view.top(from) >= 0)
      return yield* movesOf(view, rules, view.top(from), from);
    for (let step = view.stepFrom(from, 1), seen = 0; step <= last && seen < REACH; seen++) {
      const call = view.top(step);
      if (this.trusts && call >= 0 && start.items[call] === step) {
        yield* movesOf(view, rules, call);
        step = end.items[call];
      } else {
        const move = rules.moveAt(step);
        if (move) yield move;
      }
      step = step < last ? view.stepFrom(step, 1) : Infinity;
    }
  }

  /** Null for a move that no student could write, which is done for them.
   * @param {Move<any>} move @param {number} from @returns {MoveQuestion | null} */
  #ask(move, from) {
    const { view, rules } = this;
    const step = Math.max(from, rules.askedAt(move, this.trusts));
    /** @param {string} text @param {boolean} [explains] */
    const judge = (text, explains = true) => {
      try {
        const given = rules.read(text, move, step);
        if (move.matches(given)) return { isRight: true, words: view.narrate(move.step) };
        const excuse = rules.excuse?.(given, step);
        if (excuse) throw new Unclear(excuse);
        return { isRight: false, words: explains ? whyWrong(view, rules, given, move, step) : "" };
      } catch (error) {
        if (!(error instanceof Unclear)) throw error;
        return { isRight: false, isUnclear: true, words: error.message };
      }
    };
    const fits = (/** @type {string} */ text) => !view.program || text.length <= LONGEST_ANSWER;
    const answer = move.texts.find((text) => fits(text) && judge(text, false).isRight);
    if (!answer) return null;
    return {
      ...rules.pose({ ...move, texts: [answer] }, step),
      key: `move ${move.step}`,
      type: move.type,
      step,
      reveal: move.step,
      call: view.top(step),
      right: [],
      reason: view.narrate(move.step),
      answer,
      judge,
    };
  }
}
