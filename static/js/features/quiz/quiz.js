// Predict: questions from the run itself, and a score of first tries.
import { find, html, setText } from "../../views/dom.js";
import { askerOf } from "./asker.js";
import { offerHandIn, subjectOf, taskLink } from "./hand-in.js";
import { TOPICS } from "./question.js";
import { Schedule } from "./schedule.js";
import { rightOf, Score } from "./score.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Asker } from "./asker.js" */

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, workspace) {
  if (!workspace.player) return element.remove(); // the program did not run
  const asker = askerOf(workspace);
  const { player } = asker.stage;
  const link = taskLink(workspace.root);
  const score = new Score(subjectOf(workspace.root, link), link);
  offerHandIn(element, workspace.root, score);
  let scored = -1;
  asker.addEventListener("change", () => {
    if (scored !== score.attempts.length) showScore(element, score);
    scored = score.attempts.length;
    showProgress(element, asker, scored);
  });
  find(element, "[data-again]").addEventListener("click", () => {
    asker.startAgain();
    asker.resume(0, null);
    player.seek(0);
  });
  asker.begin(new Schedule(asker.view), score);
}

/** @param {HTMLElement} element @param {Asker} asker @param {number} tries */
function showProgress(element, { open, coming, role, settled }, tries) {
  const isOver = coming === null;
  element.dataset.state = open ? "asking" : isOver ? "over" : "waiting";
  find(element, "[data-next]").hidden = Boolean(open) || isOver;
  const again = find(element, "[data-again]");
  again.hidden = !isOver && !tries;
  again.classList.toggle("quiet", !isOver);
  const ending =
    tries || (role && settled)
      ? "That was the last question."
      : "There is nothing to ask about from here on.";
  const waiting =
    role?.name === "follower"
      ? "The next question appears here when the presenter reaches it."
      : "Play or step: the run stops when it has a question.";
  setText(find(element, "[data-standing]"), open ? "" : isOver ? ending : waiting);
}

/** @param {HTMLElement} element @param {Score} score */
function showScore(element, score) {
  setText(find(element, "[data-score]"), String(score));
  const rows = [...new Set(Object.values(TOPICS))].flatMap((topic) => {
    const tries = score.attempts.filter(({ type }) => TOPICS[type] === topic);
    return tries.length
      ? html("div", {}, html("dt", {}, topic), html("dd", {}, rightOf(tries)))
      : [];
  });
  find(element, "[data-tally]").replaceChildren(...rows);
}
