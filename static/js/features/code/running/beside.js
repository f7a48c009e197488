// The dialog that puts a second program beside the one on show.
import { find, html } from "../../../views/dom.js";
import { allDrafts } from "../drafts.js";
import { openRun } from "../navigate.js";
import { titleOf } from "../work.js";
import { onShow } from "./recorder.js";

/** @param {HTMLElement} dialog */
export function mount(dialog) {
  const [work] = onShow.works;
  const form = /** @type {HTMLFormElement} */ (find(dialog, "form"));
  const { from, source, call } = form;
  const drafts = allDrafts().map((draft) => draft.work);
  // What belongs to one run of the program does not go on to the next.
  const choices = [{ ...work, input: "", "input-ends": "", finding: "" }, ...drafts];
  const fill = () => {
    const chosen = /** @type {import("../work.js").Work} */ (choices[from.selectedIndex]);
    source.value = chosen.source;
    call.value = chosen.call ?? "";
  };
  from.append(...drafts.map((draft) => html("option", {}, `Draft: ${titleOf(draft)}`)));
  from.addEventListener("change", fill);
  fill();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const changes = { source: source.value, call: call.value.trim() };
    const method = changes.call ? { method: "call", test: "" } : undefined;
    const second = { ...choices[from.selectedIndex], ...changes, ...method };
    openRun(dialog.dataset.run ?? "", [work, second]);
  });
  form.inert = false;
}
