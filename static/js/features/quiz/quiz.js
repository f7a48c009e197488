// Predict: questions from the run itself, and a score of first tries.
import { find, findAll, setText } from "../../views/dom.js";
import { linkAt } from "../../views/address.js";
import { Asker } from "./asker.js";
import { Schedule } from "./schedule.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { FirstTry } from "./asker.js" */

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { stages: [stage], signal }) {
  const { player } = stage;
  const asker = new Asker(element, stage, new Schedule(stage.trace));
  const leave = /** @type {HTMLAnchorElement} */ (find(element, "[data-leave]"));
  const plainRun = leave.getAttribute("href") ?? "";
  asker.addEventListener("change", () => {
    showScore(element, asker.firstTries);
    showProgress(element, asker);
    leave.href = linkAt(plainRun, player.step);
  });
  // The barrier stops this at the next question.
  find(element, "[data-next]").addEventListener("click", () => player.seek(Infinity), { signal });
  asker.show();
}

/** @param {HTMLElement} element @param {Asker} asker */
function showProgress(element, { open, coming, firstTries }) {
  const isOver = coming === null;
  element.dataset.state = open ? "asking" : isOver ? "over" : "waiting";
  find(element, "[data-next]").hidden = Boolean(open) || isOver;
  find(element, "[data-again]").hidden = !isOver;
  const ending = firstTries.length
    ? "That was the last question."
    : "There is nothing to ask about from here on.";
  const waiting = "Play or step: the run stops when it has a question for you.";
  setText(find(element, "[data-standing]"), open ? "" : isOver ? ending : waiting);
}

/** @param {HTMLElement} element @param {FirstTry[]} tries */
function showScore(element, tries) {
  const skipped = tries.filter(({ outcome }) => outcome === "skipped").length;
  const score = `${rightOf(tries)} right first time${skipped ? `, ${skipped} skipped` : ""}`;
  setText(find(element, "[data-score]"), score);
  for (const row of findAll(element, "[data-types]")) {
    const own = tries.filter(({ type }) => row.dataset.types?.split(" ").includes(type));
    row.hidden = !own.length;
    setText(find(row, "dd"), rightOf(own));
  }
}

/** @param {FirstTry[]} tries */
function rightOf(tries) {
  /** @param {string} wanted */
  const count = (wanted) => tries.filter(({ outcome }) => outcome === wanted).length;
  return `${count("right")} of ${tries.length}`;
}
