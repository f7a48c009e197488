// Shows one question and what is said about it, and takes its answer from wherever it is given.
import { find, html, setText, within } from "../../views/dom.js";
import { Badges } from "./badges.js";
import { sameCall, stackAt } from "./question.js";

/** @import { View } from "../../run/view.js" */
/** @import { Stage } from "../../views/stage.js" */
/** @import { Question } from "./question.js" */

const MOST_CELLS_AT_A_GLANCE = 36;

export class Card {
  /** @type {Question | null} */
  #question = null;
  #coveredTab = "";
  #hasPosed = false;
  /** Shows where a move is given, or with null takes that away. @type {(question: Question | null) => void} */
  poseMove = () => {};

  /**
   * @param {HTMLElement} element @param {Stage} stage @param {View} view the questions' view of the run
   * @param {(question: Question, given: number) => void} take
   */
  constructor(element, stage, view, take) {
    this.view = view;
    this.stage = stage;
    this.take = take;
    this.box = find(element, "[data-question]");
    this.prompt = find(element, "[data-prompt]");
    this.choices = find(element, "[data-choices]");
    this.feedback = find(element, "[data-feedback]");
    this.badges = new Badges(stage, view, this.choices);
    this.choices.addEventListener("click", (event) => this.#press(event));
    find(stage.element, "[data-stack]").addEventListener(
      "click",
      (event) => this.#pickFrame(event),
      { capture: true, signal: stage.signal },
    );
    for (const name of ["pick-cell", "pick-call"]) {
      const pick = (/** @type {Event} */ event) => this.#pick(/** @type {CustomEvent} */ (event));
      stage.element.addEventListener(name, pick, { signal: stage.signal });
    }
  }

  /** @param {Question | null} question */
  pose(question) {
    this.#question = question?.judge ? null : question;
    this.box.hidden = !question;
    this.stage.element.dataset.answerOn = question?.place.replace("strike", "board") ?? "";
    const isDetailed =
      this.stage.element.dataset.answerOn === "board" && this.view.cells > MOST_CELLS_AT_A_GLANCE;
    this.stage.element.parentElement?.classList.toggle("needs-width", isDetailed);
    this.prompt.replaceChildren(...unbroken(question?.prompt ?? ""));
    setText(find(this.box, "[data-hint]"), question?.hint ?? "");
    this.choices.replaceChildren(...(this.#question ? buttonsOf(this.#question) : []));
    setText(find(this.box, "[data-skip]"), question?.judge ? "Show me" : "Skip");
    this.badges.show(question, []);
    if (question) this.#showPaneFor(question);
    // The prompt, not an answer: a key that was meant for the player must not count as a try.
    // A student who is making moves keeps their place, in the field or on the board.
    const kept = question?.place === "buttons" ? "input" : "input, [data-board] *";
    const isMoving = question?.judge && document.activeElement?.matches(kept);
    if (question && !isMoving) this.prompt.focus({ preventScroll: true });
    this.poseMove(question?.judge ? question : null);
    if (!question) return;
    // A stop's words come before its first question, so they are not scrolled away for it.
    scrollTo(this.#hasPosed ? this.box : this.prompt);
    this.#hasPosed = true;
  }

  /** With no words, it clears what was said.
   * @param {string} [outcome] @param {string} [head] @param {string} [words] */
  say(outcome = "", head = "", words = "") {
    const { feedback } = this;
    const text = `${head} ${words}`.trim();
    if (feedback.textContent?.trim() === text) return;
    feedback.dataset.outcome = outcome;
    feedback.replaceChildren(...(text ? [html("b", {}, head), ...unbroken(` ${words}`)] : []));
    if (text) scrollTo(feedback);
  }

  /** @param {number} given */
  ruleOut(given) {
    this.choices.querySelector(`[data-choice="${given}"]`)?.classList.add("ruled-out");
  }

  /** @param {Event} event */
  #press(event) {
    const [question, button] = [this.#question, within(event, "button")];
    if (!question || !button) return;
    if (button.dataset.choice) return this.take(question, Number(button.dataset.choice));
    this.#showPaneFor(question);
    if (question.place === "board") return this.stage.board.live.focus();
    const frames = find(this.stage.element, "[data-stack]");
    (frames.querySelector("button") ?? frames).focus();
  }

  /** All of a frame is the answer, even a variable in it that has a use of its own.
   * @param {Event} event */
  #pickFrame(event) {
    const frame = this.#question?.place === "stack" && within(event, "[data-call]");
    if (!frame) return;
    event.stopPropagation();
    this.stage.pickCall(Number(frame.dataset.call));
  }

  /** @param {CustomEvent<number>} event */
  #pick(event) {
    const [question, isCell] = [this.#question, event.type === "pick-cell"];
    if (!question || question.place === "buttons" || (question.place === "board" && !isCell))
      return;
    event.preventDefault();
    if (question.place === "board") return this.take(question, event.detail);
    const { view } = this;
    const stack = stackAt(view, question.step);
    // A cell can be on the stack twice, and then the student is given the benefit of the doubt.
    const level = isCell
      ? [...stack.keys(), ...question.right].findLast(
          (level) => view.calls.cell.items[stack[level]] === event.detail,
        )
      : stack.indexOf(sameCall(event.detail, this.stage.view, view));
    if (level !== undefined && level >= 0) this.take(question, level);
    else this.say("", "", "Pick one of the calls that are on the stack.");
  }

  /** A pane that is out of view comes to the front, for its questions only.
   * @param {Question} question */
  #showPaneFor({ place }) {
    const { stage } = this;
    const { tab = "" } = stage.element.dataset;
    if (this.#coveredTab && place !== "stack" && tab === "stack") stage.showTab(this.#coveredTab);
    const pane = find(stage.element, place === "stack" ? "[data-stack]" : "[data-board]");
    if (place !== "stack") this.#coveredTab = "";
    else if (!pane.offsetParent) this.#coveredTab = tab;
    if (place === "stack" || place === "board") stage.showTab(place);
  }
}

/** Scrolls the panel alone: a page that frames this one must not move. @param {HTMLElement} part */
export function scrollTo(part) {
  const body = part.closest(".teach-body");
  if (!body) return;
  const [inner, outer] = [part.getBoundingClientRect(), body.getBoundingClientRect()];
  body.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom + 4 - outer.bottom));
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
