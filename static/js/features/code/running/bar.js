// The bar above a program, a classic or one's own: its call, its editor, and a second program.
import { find, findAll, html } from "../../../views/dom.js";
import { allDrafts } from "../drafts.js";
import { openRun } from "../navigate.js";
import { fragmentOf, isLab, titleOf, worksIn } from "../work.js";

/** @import { Workspace } from "../../../views/workspace.js" */
/** @import { Work } from "../work.js" */

/** @param {HTMLElement} bar @param {Workspace} workspace */
export async function mount(bar, { root }) {
  const { run = "", program } = bar.dataset;
  const [work] = await worksIn(program ? `#${program}` : location.hash).catch(() => []);
  if (!work) return;
  // What belongs to one run of the program does not go on to the next.
  const base = { ...work, input: "", "input-ends": "", finding: "" };
  const call = /** @type {HTMLInputElement} */ (find(bar, "input"));
  call.value = work.call ?? "";
  // A call of several lines does not fit here, and is changed in the editor.
  find(bar, ".field").hidden =
    isLab(work) || Boolean(work.finding) || call.value !== (work.call ?? "");
  bar.addEventListener("submit", (event) => {
    event.preventDefault();
    openRun(run, [{ ...base, call: call.value.trim() }], { play: true });
  });
  const edit = /** @type {HTMLAnchorElement} */ (find(root, "[data-edit]"));
  if (work.exercise) edit.href = `${edit.dataset.edit}/${encodeURIComponent(work.exercise)}`;
  edit.hash = await fragmentOf(base);
  const canCompare = work.finding ? JSON.parse(work.finding).end : isLab(work);
  for (const link of findAll(root, "[data-beside-ours]")) link.hidden = !canCompare;
  offerSecondProgram(find(root, "#beside"), base, (second) =>
    openRun(`${run}?vs.program=other`, [work, second]),
  );
}

/** @param {HTMLElement} dialog @param {Work} work @param {(second: Work) => void} compare */
function offerSecondProgram(dialog, work, compare) {
  const form = /** @type {HTMLFormElement} */ (find(dialog, "form"));
  const { from, source, call } = form;
  let choices = [work];
  const fill = () => {
    source.value = choices[from.selectedIndex].source;
    call.value = choices[from.selectedIndex].call ?? "";
  };
  dialog.addEventListener(
    "open",
    () => {
      const drafts = allDrafts().map((draft) => draft.work);
      from.append(...drafts.map((draft) => html("option", {}, `Draft: ${titleOf(draft)}`)));
      choices = [work, ...drafts];
      fill();
    },
    { once: true },
  );
  from.addEventListener("change", fill);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const changes = { source: source.value, call: call.value.trim() };
    const method = changes.call ? { method: "call" } : undefined;
    compare({ ...choices[from.selectedIndex], ...changes, ...method });
  });
}
