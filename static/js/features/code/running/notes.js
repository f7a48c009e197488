// The notes above a program's stage: how it ended, and the mistakes that the recording shows.
// An exported page has these too, so nothing here needs Python.
import { button, find, html } from "../../../views/dom.js";

/** @import { SearchEvent } from "../../../run/events.js" */
/** @import { Player } from "../../../run/player.js" */
/** @import { Trace } from "../../../run/trace.js" */
/** @import { Workspace } from "../../../views/workspace.js" */
/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { root, player }) {
  player?.traces.forEach((trace, index) => {
    const whose = player.traces.length > 1 ? ["First run: ", "Second run: "][index] : "";
    whenEnded(player, trace, (end) => {
      for (const [tone, text, label, step] of notesOn(trace, end)) {
        showNote(root, tone, whose + text, label && button(label, () => player.seek(step)));
      }
    });
  });
}

/** Each with a tone, a text, and perhaps a button and its step.
 * @param {Trace} trace @param {SearchEvent} end @returns {[string, string, string, number][]} */
function notesOn(trace, { status, reason, error_step, prompt, hints = [], remarks = [] }) {
  /** @type {[string, string, string, number][]} */
  const notes = [];
  if (status === "raised") {
    notes.push(["conflict", reason ?? "", "Go to the error", error_step ?? trace.length]);
  } else if (status === "stopped" && typeof prompt !== "string") {
    notes.push(["conflict", reason ?? "", "Go to where it stopped", trace.length]);
  }
  for (const [, line, step, message] of hints) {
    notes.push(["current", message, `Show line ${line}`, step]);
  }
  const ofSource = trace.picture.program?.remarks ?? [];
  const said = [...new Set([...ofSource, ...remarks])].join(" ");
  if (said) notes.push(["dead", said, "", 0]);
  return notes;
}

/** @param {Player} player @param {Trace} trace @param {(end: SearchEvent) => void} act */
export function whenEnded(player, trace, act) {
  const look = () => {
    if (!trace.end) return;
    player.removeEventListener("change", look);
    act(trace.end);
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
