// Puts questions to the student: holds the run at each, takes the answer and says why.
import { find, html, setText, within } from "../../views/dom.js";
import { toast } from "../../views/shell.js";

/** @import { Stage } from "../../views/stage.js" */
/** @import { Question } from "./question.js" */
/** Null after the last question; undefined while the run is still loading.
 * @typedef {{at: (index: number) => Question | null | undefined}} Questions */
/** @typedef {{type: string, outcome: "right" | "wrong" | "skipped"}} FirstTry */

/** Sends "change" whenever what it shows may have changed. */
export class Asker extends EventTarget {
  /** @type {FirstTry[]} */
  firstTries = [];
  /** The question on show. @type {Question | null} */
  open = null;
  #index = 0;
  #hasTried = false;
  #coveredTab = "";
  /** Whether the latest change left the run at the question where it already stood. */
  #isHeld = false;
  /** The step that the feedback is about; it goes when the run moves on. */
  #feedbackStep = -1;

  /** @param {HTMLElement} element @param {Stage} stage @param {Questions} questions */
  constructor(element, stage, questions) {
    super();
    this.element = element;
    this.stage = stage;
    this.questions = questions;
    const { player } = stage;
    // A link may open in the middle of a run, and then earlier questions are not asked.
    this.firstStep = player.goal?.step ?? player.step;
    player.barrier = () => this.coming?.step ?? Infinity;
    this.#listen();
  }

  /** The first question that is not settled. */
  get coming() {
    let question = this.questions.at(this.#index);
    while (question && question.step < this.firstStep) question = this.questions.at(++this.#index);
    return question;
  }

  show() {
    const { player } = this.stage;
    if (!this.firstTries.length && !player.goal && player.step < this.firstStep) {
      [this.firstStep, this.#index] = [player.step, 0]; // went back for the questions passed over
    }
    const { coming } = this;
    // At full speed the player can overtake a question before its answer has loaded.
    if (coming && coming.step < player.step) return player.seek(coming.step);
    if (player.step !== this.#feedbackStep && !player.goal) this.#say("", "", "");
    const open = coming?.step === player.step && !player.goal ? coming : null;
    const isNew = open !== this.open;
    this.open = open;
    this.#isHeld = Boolean(open) && !isNew;
    if (isNew) this.#pose(open);
    this.dispatchEvent(new Event("change"));
  }

  #listen() {
    const { element, stage } = this;
    const { player, signal } = stage;
    let { speed } = player;
    player.addEventListener("change", () => this.show());
    player.addEventListener("move", () => {
      if (this.#isHeld && speed === player.speed)
        toast("To go on, answer the question or skip it.");
      speed = player.speed;
    });
    element.addEventListener("click", (event) => this.#press(event), { signal });
    for (const name of ["pick-cell", "pick-call"]) {
      const take = (/** @type {Event} */ event) => this.#pick(/** @type {CustomEvent} */ (event));
      stage.element.addEventListener(name, take, { signal });
    }
  }

  /** @param {Event} event */
  #press(event) {
    const { open } = this;
    const button = within(event, "[data-question] button");
    if (!open || !button) return;
    if (button.matches("[data-skip]")) this.#skip(open);
    else if (button.matches("[data-reach]")) this.#reach(open);
    else if (!this.#answer(open, Number(button.dataset.choice))) button.classList.add("ruled-out");
  }

  /** @param {CustomEvent<number>} event */
  #pick(event) {
    const { open } = this;
    if (!open || open.place === "buttons") return;
    const isCell = event.type === "pick-cell";
    if (!isCell && open.place === "board") return;
    event.preventDefault();
    if (!isCell || open.place === "board") this.#answer(open, event.detail);
    else if (open.callOn) this.#answer(open, open.callOn(event.detail));
    else this.#say("", "", "This one is answered on the stack.");
  }

  /** Takes the keyboard to where the answer is given. @param {Question} question */
  #reach(question) {
    if (question.place === "board") return this.stage.board.live.focus();
    this.#showPaneFor(question);
    const frames = find(this.stage.element, "[data-stack]");
    (frames.querySelector("button") ?? frames).focus();
  }

  /** @param {Question} question @param {number} given */
  #answer(question, given) {
    const { right, remark } = question.judge(given);
    const words = `${remark} ${question.reason}`.trim();
    this.#record(question, right ? "right" : "wrong");
    if (right) this.#settle(question, "right", "Right.", words);
    else {
      this.#say("wrong", "Not quite.", words);
      this.show();
    }
    return right;
  }

  /** @param {Question} question */
  #skip(question) {
    this.#record(question, "skipped");
    this.#settle(question, "skipped", "Skipped.", question.reason);
  }

  /** @param {Question} question @param {FirstTry["outcome"]} outcome */
  #record({ type }, outcome) {
    if (!this.#hasTried) this.firstTries.push({ type, outcome });
    this.#hasTried = true;
  }

  /** @param {Question} question @param {string} outcome @param {string} head @param {string} words */
  #settle({ reveal }, outcome, head, words) {
    this.#index++;
    this.#hasTried = false;
    // The frame that was picked may be about to leave the stack, so the focus leaves it first.
    find(this.element, "[data-prompt]").focus({ preventScroll: true });
    this.stage.player.seek(reveal);
    this.#say(outcome, head, words);
    if (this.open) find(this.element, "[data-question]").scrollIntoView({ block: "nearest" });
    else find(this.element, "[data-onward]:not([hidden])").focus();
  }

  /** @param {string} outcome @param {string} head @param {string} words */
  #say(outcome, head, words) {
    const feedback = find(this.element, "[data-feedback]");
    this.#feedbackStep = this.stage.player.step;
    if (!words && !feedback.hasChildNodes()) return;
    feedback.dataset.outcome = outcome;
    feedback.replaceChildren(...(words ? [html("b", {}, head), ...unbroken(` ${words}`)] : []));
    if (words) feedback.scrollIntoView({ block: "nearest" });
  }

  /** @param {Question | null} question */
  #pose(question) {
    const box = find(this.element, "[data-question]");
    box.hidden = !question;
    this.stage.element.dataset.answerOn = question?.place ?? "";
    find(box, "[data-prompt]").replaceChildren(...unbroken(question?.prompt ?? ""));
    setText(find(box, "[data-hint]"), question?.hint ?? "");
    find(box, "[data-choices]").replaceChildren(...(question ? buttonsOf(question) : []));
    if (!question) return;
    this.#showPaneFor(question);
    // The prompt, not an answer: a key that was meant for the player must not count as a try.
    find(box, "[data-prompt]").focus({ preventScroll: true });
  }

  /** Where the stack is a tab, it comes to the front for its questions only.
   * @param {Question} question */
  #showPaneFor({ place }) {
    const { stage } = this;
    const { tab = "" } = stage.element.dataset;
    if (place !== "stack") {
      if (this.#coveredTab && tab === "stack") stage.showTab(this.#coveredTab);
      this.#coveredTab = "";
    } else if (!find(stage.element, "[data-stack]").offsetParent) {
      this.#coveredTab = tab;
      stage.showTab("stack");
    }
  }
}

/** Keeps a position such as (2, 3) on one line. @param {string} text */
function unbroken(text) {
  const pieces = text.split(/(\(\d+, \d+\))/);
  return pieces.map((piece, at) => (at % 2 ? html("span", { class: "unbroken" }, piece) : piece));
}

/** @param {Question} question */
function buttonsOf({ place, choices }) {
  if (place !== "buttons") {
    return [html("button", { type: "button", "data-reach": true }, `Answer on the ${place}`)];
  }
  return choices.map((text, at) => html("button", { type: "button", "data-choice": at }, text));
}
