// A student's tries. They stay in this browser, and leave it only in a file that is handed in.
import { stored } from "../../views/stored.js";
import { keyOf } from "./question.js";

/** @import { Question } from "./question.js" */

/**
 * `outcome` is that of the first try. A question is `ended` by a right answer, by being shown, or
 * by being skipped as the like of what the student has done.
 * @typedef {{type: string, outcome: "right" | "wrong" | "skipped", tries: string[],
 *   ended?: "right" | "shown" | "like"}} Attempt
 */
/** One run of a subject, such as a lesson's stop. @typedef {{link: string, attempts: Record<string, Attempt>}} Part */

const [MOST_SUBJECTS, MOST_TRIES] = [100, 20];

/** The latest subject first. */
const saved = stored("localStorage", "tries", /** @type {[string, Record<string, Part>][]} */ ([]));

export class Score {
  /** @type {Record<string, Part>} */
  parts = {};

  /** @param {string} subject a task or a lesson, and whose it is @param {string} link of the run on show
   * @param {string} [part] such as a lesson's stop
   * @param {number} [planned] how many written questions the subject has */
  constructor(subject, link, part = "", planned = 0) {
    this.subject = subject;
    this.link = link;
    this.part = part;
    this.planned = planned;
    this.reload();
  }

  get attempts() {
    return Object.values(this.parts).flatMap(({ attempts }) => Object.values(attempts));
  }

  /** @param {Question} question @returns {Attempt | undefined} */
  attemptAt(question) {
    const part = this.parts[this.part];
    return part?.link === this.link ? part.attempts[keyOf(question)] : undefined;
  }

  /** Only the first try counts; says whether this was it.
   * @param {Question} question @param {Attempt["outcome"]} outcome
   * @param {string[]} given the answer, if there is one @param {Attempt["ended"]} [ended] */
  record(question, outcome, given, ended) {
    this.reload();
    const before = this.attemptAt(question);
    if (before?.ended) return false;
    const tries = [...(before?.tries ?? []), ...given].slice(0, MOST_TRIES);
    // The teacher may have given a stop another run since.
    const attempts = this.parts[this.part]?.link === this.link && this.parts[this.part].attempts;
    const attempt = { type: question.type, outcome, ...before, tries, ended };
    this.#save({
      ...this.parts,
      [this.part]: { link: this.link, attempts: { ...attempts, [keyOf(question)]: attempt } },
    });
    return !before;
  }

  clear() {
    this.#save({});
  }

  /** What was done before the student gave their name becomes theirs, unless they have work already.
   * @param {string} subject @param {number[]} but the parts that now have another input */
  handTo(subject, but) {
    if (saved.get().some(([name]) => name === subject)) return;
    const kept = Object.entries(this.parts).filter(([part]) => !but.includes(Number(part)));
    this.clear();
    this.subject = subject;
    this.#save(Object.fromEntries(kept));
  }

  /** Another tab may have gone on with the same subject. */
  reload() {
    this.parts = saved.get().find(([name]) => name === this.subject)?.[1] ?? {};
  }

  /** How many of its `planned` questions were never tried. A stop's moves are one of them, and a
   * presenter's own questions none. */
  get passedOver() {
    const tried = Object.entries(this.parts).flatMap(([part, { attempts }]) =>
      Object.keys(attempts).flatMap(
        (key) => /^(question .*|move)/.exec(key)?.[0].concat(` ${part}`) ?? [],
      ),
    );
    return Math.max(this.planned - new Set(tried).size, 0);
  }

  toString() {
    /** @type {Attempt[]} */
    const attempts = [...this.attempts, ...Array(this.passedOver).fill({ outcome: "skipped" })];
    const skipped = attempts.filter(({ outcome }) => outcome === "skipped").length;
    return `${rightOf(attempts)} right first time${skipped ? `, ${skipped} skipped` : ""}`;
  }

  /** @param {Record<string, Part>} parts */
  #save(parts) {
    const others = saved.get().filter(([name]) => name !== this.subject);
    saved.set([[this.subject, (this.parts = parts)], ...others.slice(0, MOST_SUBJECTS - 1)]);
  }
}

/** @param {Attempt[]} attempts */
export const rightOf = (attempts) =>
  `${attempts.filter(({ outcome }) => outcome === "right").length} of ${attempts.length}`;
