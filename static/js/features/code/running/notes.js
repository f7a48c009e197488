// The notes above a program's stage: how it ended, and the mistakes that the recording shows.
// An exported page has these too, so nothing here needs Python.
import { lineName } from "../../../run/lines.js";
import { button, find, html } from "../../../views/dom.js";

/** @import { SearchEvent } from "../../../run/events.js" */
/** @import { Player } from "../../../run/player.js" */
/** @import { View } from "../../../run/view.js" */
/** @import { Workspace } from "../../../views/workspace.js" */
/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { root, player, stages }) {
  player?.views.forEach((view, index) => {
    const whose = player.views.length > 1 ? ["First run: ", "Second run: "][index] : "";
    whenEnded(player, view, (end) => {
      for (const [tone, text, label, step, line] of notesOn(view, end)) {
        const go = () => (line ? stages[index].showLine(line, step) : player.seek(step, view));
        const note = showNote(root, tone, whose + text, label && button(label, go));
        if (tone === TIP) note.prepend(html("b", {}, "Tip"));
      }
      if (end.compared?.slice(2).some((brief, at) => brief !== end.compared?.[at]))
        root.querySelector(".note.conflict")?.append(inFull(end.compared));
      // A test that fails opens where it does, unless the link or the reader has chosen a step.
      const hasFailed = view.picture.program?.is_test && end.status !== "returned";
      if (hasFailed && !index && !player.step && !root.dataset.step)
        player.seek(end.error_step || view.length, view);
    });
  });
}

/** What is too long for the sentence. @param {string[]} compared */
const inFull = ([expected, got]) =>
  html(
    "details",
    { class: "in-full" },
    html("summary", {}, "Both in full"),
    html("code", {}, `Expected\n${expected}\n\nGot\n${got}`),
  );

/** Hints about programs that are right, and could be better. */
const TIPS = ["repeated-work"];
const TIP = "tip";

/** A tone, a text, and perhaps a button with its step and line.
 * @typedef {[string, string, string, number, number?]} Note */

/** @param {View} view @param {SearchEvent} end */
function notesOn(view, { status, reason, error_step, prompt, hints = [], remarks = [] }) {
  /** @type {Note[]} */
  const notes = [];
  if (status === "raised") {
    notes.push(["conflict", reason ?? "", "Go to the error", error_step ?? view.length]);
  } else if (status === "stopped" && typeof prompt !== "string") {
    notes.push(["conflict", reason ?? "", "Go to where it stopped", view.length]);
  }
  for (const [name, line, step, message] of hints) {
    notes.push([
      TIPS.includes(name) ? TIP : "current",
      message,
      `Show line ${lineName(view.picture.listing, line)}`,
      step,
      line,
    ]);
  }
  const ofSource = view.picture.program?.remarks ?? [];
  const said = [...new Set([...ofSource, ...remarks])].join(" ");
  if (said) notes.push(["dead", said, "", 0]);
  return notes;
}

/** @param {Player} player @param {View} view @param {(end: SearchEvent) => void} act */
export function whenEnded(player, view, act) {
  const look = () => {
    if (!view.end) return;
    player.removeEventListener("change", look);
    act(view.end);
  };
  player.addEventListener("change", look);
  look();
}

/** @param {HTMLElement} root @param {string} tone @param {string} text
 * @param {(Node | string)[]} actions */
export function showNote(root, tone, text, ...actions) {
  const note = html("div", { class: `note ${tone}` }, text && html("p", {}, text), ...actions);
  find(root, "[data-notes]").append(note);
  return note;
}
