// A run by hand: the panel of a link with `hand=1`, `hand=trust` or `hand=cuts`.
import { commas, find, setText } from "../../views/dom.js";
import { askerOf } from "../quiz/asker.js";
import { offerHandIn, subjectOf, taskLink } from "../quiz/hand-in.js";
import { Score } from "../quiz/score.js";
import { takeMoves, trustedCalls } from "./moving.js";
import { partIn, Task } from "./task.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Asker } from "../quiz/asker.js" */
/** @typedef {{questions: import("../quiz/question.js").Question[], isCut: boolean}} Moves */

/** @param {HTMLElement} element @param {Workspace} workspace */
export async function mount(element, workspace) {
  if (!workspace.player) return element.remove(); // the program did not run
  const asker = askerOf(workspace);
  const asked = new URLSearchParams(element.dataset.task);
  const cuts = asked.get("hand") === "cuts" ? await import("./cuts-form.js") : undefined;
  if (workspace.signal.aborted) return;
  const part = partIn(asked);
  const link = taskLink(workspace.root);
  const score = new Score(subjectOf(workspace.root, link), link);
  const ofCuts = () =>
    asker.view.end
      ? { questions: [cuts?.cutsQuestion(asker.view, part.from) ?? []].flat(), isCut: false }
      : undefined;
  /** @type {Moves | undefined} */
  let task;
  const loaded = () => (task ??= cuts ? ofCuts() : Task.of(asker.view, part));
  takeMoves(asker, () => (task instanceof Task ? task : undefined), cuts);
  offerHandIn(element, workspace.root, score);
  asker.addEventListener("change", () => task && showProgress(element, asker, task, score));
  if (!cuts) whenOver(asker, () => showEnding(element, asker, task?.questions.at(-1), part.trusts));
  find(element, "[data-again]").addEventListener("click", () => {
    if (asker.coming && !confirm("Forget your moves, and start again?")) return;
    asker.startAgain();
    asker.resume(0, null);
    asker.goTo(part.from);
  });
  asker.goTo(part.from);
  asker.begin({ at: (index) => loaded() && (task?.questions[index] ?? null) }, score);
}

/** Each time that no move is left. @param {Asker} asker @param {() => void} act */
function whenOver(asker, act) {
  let wasOver = false;
  asker.addEventListener("change", () => {
    const isOver = asker.coming === null && !asker.role;
    if (isOver && !wasOver) queueMicrotask(act);
    wasOver = isOver;
  });
}

/** After a reload too, finished work is shown as it was left, and its calls can still be opened.
 * @param {HTMLElement} element @param {Asker} asker
 * @param {Moves["questions"][0] | undefined} last @param {boolean} trusts */
function showEnding(element, asker, last, trusts) {
  if (!last) return;
  if (asker.stage.player.step < last.reveal) asker.goTo(last.reveal);
  const calls = trusts ? [trustedCalls(asker, asker.view.top(last.step), last.step)] : [];
  find(element, "[data-aids]").replaceChildren(...calls.flat());
}

/** @param {HTMLElement} element @param {Asker} asker @param {Moves} task @param {Score} score */
function showProgress(element, { open, coming, role }, { questions, isCut }, score) {
  const isOver = coming === null;
  const tried = score.attempts.length;
  element.dataset.state = open ? "asking" : isOver ? "over" : "waiting";
  setText(find(element, "[data-score]"), tried ? String(score) : "");
  find(element, "[data-next]").hidden = Boolean(open) || isOver;
  find(element, "[data-again]").hidden = !tried;
  const first = `The run is long, so your task is its first ${commas(questions.length)} moves.`;
  setText(find(element, "[data-part]"), isCut && !isOver ? first : "");
  const ending = role
    ? "A run is done by hand alone. In a room, step through it together."
    : element.dataset.task?.includes("hand=cuts")
      ? questions.length
        ? "Done. Step through the run to watch each cut."
        : "This run searches no game tree that is typed as nested lists."
      : questions.length
        ? `Done: that was the last move${isCut ? " of your task" : ""}.`
        : "There is no move to make here.";
  setText(find(element, "[data-standing]"), isOver ? ending : "");
}
