// Holds the run at each question until it is settled. Alone, the student's answer is judged at
// once; in a room, a Role decides when a question is open and what becomes of an answer.
import { find, findAll } from "../../views/dom.js";
import { linkWith } from "../../views/address.js";
import { toast } from "../../views/shell.js";
import { questionFrom } from "./asks.js";
import { Card, scrollTo } from "./card.js";
import { listenToClicker } from "./clicker.js";
import { savedAnswer, verdictOn } from "./question.js";

/** @import { Stage } from "../../views/stage.js" */
/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Question, Questions } from "./question.js" */
/** @import { Attempt, Score } from "./score.js" */

/**
 * @typedef {object} Role
 * @property {"presenter" | "follower"} name
 * @property {(question: Question, isReached: boolean) => boolean} isOpen
 * @property {(question: Question, given: number) => void} take
 */
/** A question that a presenter puts ahead of the others. @typedef {{ask: string, step: number}} Extra */

/** @type {WeakMap<Stage, Asker>} */
const askers = new WeakMap();

/** Predict or a lesson shares one asker with the room. @param {Workspace} workspace */
export function askerOf({ root, stages: [stage] }) {
  const asker = askers.get(stage) ?? new Asker(root, stage);
  askers.set(stage, asker);
  return asker;
}

/** Sends "change" whenever what it shows may have changed. */
export class Asker extends EventTarget {
  /** The question on show. @type {Question | null} */
  open = null;
  /** How many of the questions lie behind. */
  settled = 0;
  /** @type {Extra | null} */
  extra = null;
  /** Moves that are done for practice, ahead of all others. @type {Question[]} */
  aside = [];
  /** Whether the run may not even be stepped back from the question. */
  holdsStill = false;
  /** @type {Score | null} */
  score = null;
  /** Until Predict or a lesson has supplied them, its own are still to come. @type {Questions} */
  #questions = { at: () => (this.element.matches(".spare") ? null : undefined) };
  /** @type {Question | null} */
  #extraQuestion = null;
  /** @type {Role | null} */
  #role = null;
  /** A link may open in the middle of a run, and then earlier questions are not asked. */
  #firstStep;
  #hasBegun = false;
  /** True while the asker, and not the user, moves the player. */
  isSteering = false;
  /** Whether the latest change left the run at the question where it already stood. */
  #isHeld = false;
  /** The step that the feedback is about; it goes when the run moves on. */
  #feedbackStep = -1;
  /** The last move to which the run was taken. @type {Question | null} */
  #led = null;

  /** @param {HTMLElement} root @param {Stage} stage */
  constructor(root, stage) {
    super();
    const { player } = stage;
    this.root = root;
    this.stage = stage;
    /** The run as every page of a room has it, whichever switches its reader has set. */
    this.view = stage.view.another();
    this.element = findAll(root, ".teach")[0] ?? sparePanel(root);
    this.card = new Card(this.element, stage, this.view, (question, given) =>
      this.#role ? this.#role.take(question, given) : this.judge(question, given),
    );
    this.#firstStep = player.goal?.step ?? player.step;
    player.barrier = () => this.coming?.step ?? Infinity;
    this.#listen();
  }

  /** The first question that is not settled. */
  get coming() {
    const { extra } = this;
    if (extra) {
      this.#extraQuestion ??= questionFrom(this.view, extra.ask, extra.step);
      return this.#extraQuestion ?? undefined;
    }
    if (this.aside.length && !this.#role) return this.aside[0];
    let question = this.#questions.at(this.settled);
    while (question && this.#isPassed(question)) question = this.#questions.at(++this.settled);
    return question?.judge && this.#role ? null : question; // a room makes no moves
  }

  /** Moves go on where the student left off, whatever step the link has. @param {Question} question */
  #isPassed(question) {
    return question.judge
      ? this.score?.attemptAt(question)?.ended
      : question.step < this.#firstStep;
  }

  get role() {
    return this.#role;
  }

  set role(role) {
    this.#role = role;
    this.element.dataset.role = role?.name ?? "";
    this.card.badges.show(this.open, []);
  }

  /** @param {Questions} questions @param {Score} score */
  begin(questions, score) {
    this.#questions = questions;
    this.score = score;
    this.show();
    this.#keepLeavingAtStep();
  }

  /** Asks this before any other question. @param {Extra} extra */
  put(extra) {
    [this.extra, this.#extraQuestion] = [extra, null];
    this.show();
  }

  /** @param {Question[]} moves */
  putAside(moves) {
    this.aside = [...moves, ...this.aside];
    this.show();
  }

  /** Goes to a given place among the questions. @param {number} settled @param {Extra | null} extra */
  resume(settled, extra) {
    if (extra?.ask !== this.extra?.ask || extra?.step !== this.extra?.step)
      this.#extraQuestion = null;
    Object.assign(this, { settled, extra, aside: [] });
    [this.#firstStep, this.#led] = [0, null];
  }

  show() {
    const { player } = this.stage;
    if (!this.#hasBegun && !player.goal && player.step < this.#firstStep) {
      [this.#firstStep, this.settled] = [player.step, 0]; // went back for the questions passed over
    }
    const { coming } = this;
    // At full speed the player can overtake a question before its answer has loaded.
    if (coming && coming.step < player.step) return this.goTo(coming.step);
    // What lies between two moves is done for the student.
    const isLed = coming?.judge && (coming !== this.#led || this.holdsStill) && !player.goal;
    if (isLed) this.#led = coming;
    if (isLed && coming.step > player.step) return this.goTo(coming.step);
    const isReached = coming?.step === player.step && !player.goal;
    const open = coming && (this.#role?.isOpen(coming, isReached) ?? isReached) ? coming : null;
    const hasMovedOn = player.step !== this.#feedbackStep && !player.goal;
    if (hasMovedOn && !(this.#role && open && open === this.open)) this.card.say();
    this.#isHeld = isReached && open === this.open;
    if (player.view.settings.hidesFuture !== (coming !== null))
      queueMicrotask(() => player.set({ hidesFuture: this.coming !== null }));
    if (open !== this.open) this.#pose(open);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Question} question @param {number | string} given */
  judge(question, given) {
    const { isRight, words, isUnclear } = verdictOn(question, given);
    if (isUnclear) return this.say("unclear", "", words);
    this.record(question, isRight ? "right" : "wrong", given);
    if (isRight) return this.settle(question, "right", "Right.", words);
    if (typeof given === "number") this.card.ruleOut(given);
    this.say("wrong", "Not quite.", words);
    this.show();
  }

  /** Says whether the score changed.
   * @param {Question} question @param {Attempt["outcome"]} outcome @param {number | string} [given] */
  record(question, outcome, given) {
    if (this.#role?.name === "presenter" || this.aside.includes(question)) return false;
    const tries = given === undefined ? [] : [savedAnswer(this.view, question, given)];
    const ended = outcome === "wrong" ? undefined : outcome === "right" ? outcome : "shown";
    return this.score?.record(question, outcome, tries, ended);
  }

  /** Goes on to the step that shows the answer, and says this there.
   * @param {Question} question @param {Parameters<Card["say"]>} feedback */
  settle({ reveal, judge }, ...feedback) {
    this.#hasBegun = true;
    if (this.extra) this.extra = this.#extraQuestion = null;
    else if (this.aside.length) this.aside.shift();
    else if (!judge) this.settled++;
    // The frame that was picked may be about to leave the stack, so the focus leaves it first.
    if (!judge) this.card.prompt.focus({ preventScroll: true });
    this.stage.player.seek(this.coming?.judge ? this.coming.step : reveal);
    this.say(...feedback);
    if (this.open?.judge) scrollTo(this.card.box);
    if (!this.open) findAll(this.element, "[data-onward]:not([hidden])")[0]?.focus();
  }

  /** @param {Parameters<Card["say"]>} feedback */
  say(...feedback) {
    this.#feedbackStep = this.stage.player.step;
    this.card.say(...feedback);
  }

  #listen() {
    const { player } = this.stage;
    let { speed } = player;
    player.addEventListener("change", () => this.show());
    player.addEventListener("move", () => {
      if (
        this.#isHeld &&
        speed === player.speed &&
        !this.#role &&
        !document.querySelector("dialog[open]")
      )
        toast(
          this.open?.judge
            ? "The next move is yours."
            : "To go on, answer the question or skip it.",
        );
      speed = player.speed;
    });
    find(this.element, "[data-skip]").addEventListener("click", () => {
      const { open } = this;
      if (!open) return;
      this.record(open, "skipped");
      const lead =
        open.place === "tree"
          ? "The cuts:"
          : open.answer
            ? `The move: ${open.answer}.`
            : "Skipped.";
      this.settle(open, "skipped", lead, open.reason);
    });
    // The barrier stops this at the next question.
    const next = this.element.querySelector("[data-next]");
    next?.addEventListener("click", () => player.seek(Infinity));
    listenToClicker(this);
    this.#ignoreSecondClicks();
  }

  /** The first click of a double click may settle a question. The second must not answer the next. */
  #ignoreSecondClicks() {
    /** @type {Question | null} */
    let clickedAt = null;
    /** @param {MouseEvent} event */
    const guard = (event) => {
      if (event.detail < 2) clickedAt = this.open;
      else if (this.open && this.open !== clickedAt) event.stopPropagation();
    };
    this.root.addEventListener("click", guard, { capture: true, signal: this.stage.signal });
  }

  /** Forgets the score, and a room's votes. */
  startAgain() {
    this.score?.clear();
    this.dispatchEvent(new Event("again"));
  }

  /** The panel's Leave goes to the step in view. An exported page has no links. */
  #keepLeavingAtStep() {
    const { player } = this.stage;
    const [leave] = findAll(this.element, "a[data-leave]");
    const link = leave?.getAttribute("href");
    if (!link) return;
    const update = () => leave.setAttribute("href", linkWith(link, { step: player.step }));
    player.addEventListener("change", update);
    update();
  }

  /** A move that is not the user's. @param {number} step */
  goTo(step) {
    this.isSteering = true;
    this.stage.player.seek(step);
    this.isSteering = false;
  }

  /** @param {Question | null} question */
  #pose(question) {
    this.open = question;
    if (this.element.matches(".spare")) {
      if (question) find(this.root, ".stages").before(this.element);
      else this.element.remove();
    }
    this.card.pose(question);
  }
}

/** For a run with no panel of its own. It is on show only with a question. @param {HTMLElement} root */
function sparePanel(root) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(root, "[data-spare-panel]"));
  const parts = document.importNode(content, true);
  root.append(...findAll(parts, "link"));
  return find(parts, ".teach");
}
