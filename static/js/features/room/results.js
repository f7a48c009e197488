// The counts of a whole talk. They stay in the presenter's tab until they are put away.
import { download, find, findAll, html } from "../../views/dom.js";
import { openDialog } from "../../views/shell.js";
import { stored } from "../../views/stored.js";
import { bar } from "./spread.js";
import { asCsv, hardestFirst, rightIn, total } from "./tally.js";

/** @import { SavedResult } from "./tally.js" */

const HARDEST_SHOWN = 3;

export const results = stored("sessionStorage", "results", /** @type {SavedResult[]} */ ([]));

/** A question's counts replace its earlier ones, unless a restart has cost it votes.
 * @param {SavedResult} result */
export function saveResult(result) {
  const earlier = results.get().find(({ id }) => id === result.id);
  if (earlier && total(earlier.totals) > total(result.totals)) return;
  results.set([...results.get().filter(({ id }) => id !== result.id), result]);
}

/** The dialog of all the questions. @param {HTMLElement} dialog */
export function mount(dialog) {
  const save = find(dialog, "[data-save]");
  const show = () => {
    const all = results.get();
    const none = html("p", { class: "soft" }, "Counts appear here once a question is revealed.");
    find(dialog, "[data-results]").replaceChildren(
      all.length ? resultList(hardestFirst(all)) : none,
    );
    save.hidden = !all.length;
  };
  save.addEventListener("click", () =>
    download(new Blob([asCsv(results.get())], { type: "text/csv" }), "answers.csv"),
  );
  dialog.addEventListener("open", show);
  show();
}

/** For the end of a lesson or of Predict. @param {HTMLElement} panel */
export function showHardest(panel) {
  const hardest = hardestFirst(results.get()).slice(0, HARDEST_SHOWN);
  for (const box of findAll(panel, "[data-hardest]")) {
    box.hidden = !hardest.length;
    find(box, "div").replaceChildren(resultList(hardest));
  }
}

/** After a room has ended, its counts stay within reach.
 * @param {HTMLElement} status @param {boolean} [isNews] */
export function offerResults(status, isNews = false) {
  if (!results.get().length) return;
  const close = find(status, "[data-leave]");
  Object.assign(status, { hidden: false }).dataset.role = "ended";
  find(status, "[data-room-text]").textContent = "The room has ended";
  close.textContent = "Discard";
  const discard = () => {
    if (status.dataset.role !== "ended") return; // a new room has opened since
    results.set([]);
    status.hidden = true;
  };
  // Not at once, since the click that ended the room is still on its way.
  setTimeout(() => close.addEventListener("click", discard, { capture: true, once: true }));
  if (isNews) openDialog(find(document, "#answers"));
}

/** @param {SavedResult[]} some */
function resultList(some) {
  const items = some.map((result) => {
    const { subject, step, prompt, rows, totals } = result;
    const [mistake] = rows
      .filter(({ isRight }) => !isRight)
      .sort((a, b) => b.votes[0] - a.votes[0]);
    const bars = totals.map((of, round) =>
      bar(
        rightIn(result, round),
        of,
        `${round ? "then " : ""}${rightIn(result, round)} of ${of} right`,
      ),
    );
    const usual = mistake?.votes[0] ? `. The commonest mistake: ${mistake.text}` : "";
    return html(
      "li",
      {},
      html("p", {}, prompt, html("small", {}, `${subject}, step ${step}${usual}`)),
      html("p", { class: "right" }, ...bars),
    );
  });
  return html("ol", { class: "results" }, ...items);
}
