// A run by hand: the panel of a link with `hand=1` or `hand=trust`.
import { commas, find, setText } from "../../views/dom.js";
import { askerOf } from "../quiz/asker.js";
import { offerHandIn, subjectOf, taskLink } from "../quiz/hand-in.js";
import { Score } from "../quiz/score.js";
import { takeMoves } from "./moving.js";
import { partIn, Task } from "./task.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Asker } from "../quiz/asker.js" */

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, workspace) {
  if (!workspace.player) return element.remove(); // the program did not run
  const asker = askerOf(workspace);
  const part = partIn(new URLSearchParams(element.dataset.task));
  const link = taskLink(workspace.root);
  const score = new Score(subjectOf(workspace.root, link), link);
  /** @type {Task | undefined} */
  let task;
  const loaded = () => (task ??= Task.of(asker.view, part));
  takeMoves(asker, loaded);
  offerHandIn(element, workspace.root, score);
  asker.addEventListener("change", () => task && showProgress(element, asker, task, score));
  find(element, "[data-again]").addEventListener("click", () => {
    if (asker.coming && !confirm("Forget your moves, and start again?")) return;
    asker.startAgain();
    asker.resume(0, null);
    asker.goTo(part.from);
  });
  asker.goTo(part.from);
  asker.begin({ at: (index) => loaded()?.at(index) }, score);
}

/** @param {HTMLElement} element @param {Asker} asker @param {Task} task @param {Score} score */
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
    : questions.length
      ? `Done: that was the last move${isCut ? " of your task" : ""}.`
      : "There is no move to make here.";
  setText(find(element, "[data-standing]"), isOver ? ending : "");
}
