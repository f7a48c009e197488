// One stop of a lesson. The server wrote its text; this asks its questions.
import { find, setText } from "../../views/dom.js";
import { Asker } from "../quiz/asker.js";
import { StopQuestions } from "./questions.js";

/** @import { Workspace } from "../../views/workspace.js" */

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { stages: [stage] }) {
  const { step, pane, questions } = JSON.parse(find(element, "[data-stop]").textContent ?? "");
  const source = new StopQuestions(stage.trace, step, questions);
  const asker = new Asker(element, stage, source);
  if (pane) stage.showTab(pane);
  asker.addEventListener("change", () => {
    const isSettled = asker.coming === null;
    find(element, "[data-after]").hidden = !isSettled;
    find(element, "[data-onward]").classList.toggle("primary", isSettled);
    find(element, "[data-return]").hidden = Boolean(asker.open) || stage.player.step === step;
    find(element, "[data-fault]").hidden = !source.unaskable;
    setText(find(element, "[data-unaskable]"), source.unaskable);
  });
  asker.show();
  // Following a link replaced the whole workspace, and the focus went with it.
  if (!asker.open) find(element, "[data-stop-title]").focus({ preventScroll: true });
}
