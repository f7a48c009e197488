// One stop of a lesson, or its end. The server wrote the text; this asks the questions.
import { linkWith } from "../../views/address.js";
import { find, findAll, jsonIn, setText } from "../../views/dom.js";
import { stored } from "../../views/stored.js";
import { takeMoves } from "../hand/moving.js";
import { askerOf } from "../quiz/asker.js";
import { scrollTo } from "../quiz/card.js";
import { offerHandIn, subjectOf, taskLink } from "../quiz/hand-in.js";
import { Score } from "../quiz/score.js";
import { locate } from "./locate.js";
import { StopQuestions } from "./questions.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Asker } from "../quiz/asker.js" */

/** A clicker walks the run up to the next stop if that is no more steps away than this. */
const NEAR = 12;

/** The stop that this tab showed last, and the step that its file gave for it. */
const lastStop = stored("sessionStorage", "stop", { name: "", step: 0 });

/** @param {HTMLElement} element @param {Workspace} workspace */
export async function mount(element, workspace) {
  if (!workspace.player) return; // its program did not run
  const stop = jsonIn(element, "[data-stop]");
  const asker = askerOf(workspace);
  const { player } = asker.stage;
  const asksCuts = stop.questions.some((/** @type {{ask: string}} */ { ask }) => ask === "cuts");
  const cuts = asksCuts ? await import("../hand/cuts-form.js") : undefined;
  if (workspace.signal.aborted) return;
  if (stop.pane) asker.stage.showTab(stop.pane === "output" ? "printed" : stop.pane);
  for (const name of stop.show) player.set({ [name]: true });
  const located = new AbortController();
  const start = () => {
    const step = locate(asker.view, stop.at);
    if (step === undefined) return;
    located.abort();
    if (typeof step === "string") showFault(element, step);
    else goToStop(asker, `${stop.lesson}.${stop.number}`, step, typeof stop.at !== "number");
    showStop(element, asker, stop, Number(step) || 0, cuts);
  };
  player.addEventListener("change", start, located);
  start();
}

/** The address has the step, unless the stop names an event or the file has changed since.
 * @param {Asker} asker @param {string} name @param {number} step @param {boolean} isFoundHere */
function goToStop(asker, name, step, isFoundHere) {
  const last = lastStop.get();
  lastStop.set({ name, step });
  const isEdited = last.name === name && last.step !== step;
  const isMissing = isFoundHere && !asker.root.dataset.step;
  if ((isEdited || isMissing) && asker.role?.name !== "follower") asker.goTo(step);
}

/** @param {HTMLElement} element @param {Asker} asker
 * @param {any} stop the `script` of webapp/lessons/__init__.py @param {number} step
 * @param {typeof import("../hand/cuts-form.js")} [cuts] */
function showStop(element, asker, stop, step, cuts) {
  const questions = new StopQuestions(asker.view, step, stop.questions, cuts?.cutsQuestion);
  /** @type {ReturnType<typeof locate>} */
  let until;
  const link = linkWith(taskLink(asker.root), { lesson: `${stop.lesson}.${stop.number}` });
  const score = new Score(subjectOf(asker.root, stop.lesson), link, stop.number, stop.planned);
  takeMoves(asker, (question) => questions.taskOf(question), cuts);
  offerHandIn(element, asker.root, score);
  const naming = element.querySelector("[data-naming]");
  naming?.addEventListener("submit", () => {
    const { value } = /** @type {HTMLInputElement} */ (find(naming, "input"));
    score.handTo(subjectOf(asker.root, stop.lesson, value), stop.varied);
  });
  asker.addEventListener("change", () => {
    showProgress(element, asker, step);
    showEnding(element, asker, score);
    until ??= stop.until && locate(asker.view, stop.until);
    markClickerTargets(element, asker, step, Number(until) || null);
    if (questions.unaskable)
      showFault(element, `From this step the run has no answer to ask = "${questions.unaskable}".`);
  });
  for (const link of findAll(element, "[data-again]"))
    link.addEventListener("click", () => asker.startAgain());
  asker.begin(questions, score);
  // Following a link replaced the whole workspace, and the focus went with it.
  if (!asker.open) find(element, "[data-stop-title]").focus({ preventScroll: true });
}

/** At the end. A presenter has no score of their own.
 * @param {HTMLElement} element @param {Asker} asker @param {Score} score */
function showEnding(element, { role }, score) {
  for (const line of findAll(element, "[data-score]")) {
    const isScored = role?.name !== "presenter" && score.planned + score.attempts.length > 0;
    const isDone =
      !score.passedOver && score.attempts.every(({ outcome }) => outcome !== "skipped");
    setText(line, isScored ? `You had ${score}.` : "");
    setText(find(element, "[data-stop-title]"), isDone ? "Lesson finished" : "End of the lesson");
  }
}

/** A mistake in the lesson's file that only the run can show.
 * @param {HTMLElement} element @param {string} message */
function showFault(element, message) {
  const fault = find(element, "[data-fault]");
  if (!fault.hidden) return; // the first is the cause of any others
  fault.hidden = false;
  setText(find(element, "[data-fault] span"), message);
}

/** @param {HTMLElement} element @param {Asker} asker @param {number} step the stop's */
function showProgress(element, asker, step) {
  const [isSettled, after] = [asker.coming === null, find(element, "[data-after]")];
  const isNews = isSettled && after.hidden && asker.settled > 0;
  after.hidden = !isSettled;
  for (const button of findAll(element, "[data-next]"))
    button.hidden = !asker.coming || Boolean(asker.open);
  if (isNews) requestAnimationFrame(() => scrollTo(after));
  for (const link of findAll(element, "[data-onward]")) link.classList.toggle("primary", isSettled);
  for (const link of findAll(element, "[data-return]")) {
    link.hidden = Boolean(asker.open) || asker.stage.player.step === step;
  }
}

/** Forward and back turn to the next stop and the one before, as they would turn slides.
 * @param {HTMLElement} element @param {Asker} asker @param {number} step the stop's
 * @param {number | null} until the next stop's step, if that is in the same run */
function markClickerTargets(element, { coming, open, stage: { player } }, step, until) {
  const left = (until ?? (player.isWhole ? player.loaded : Infinity)) - player.step;
  const isWalking = left > (until === null ? 0 : 1) && left <= NEAR;
  for (const link of findAll(element, "[data-onward]")) {
    link.dataset.clicker = coming === null && !isWalking ? "forward" : "";
  }
  for (const link of findAll(element, "[data-previous]")) {
    link.dataset.clicker = !open && player.step <= step ? "back" : "";
  }
}
