// What makes one's own program run again: an answer to input(), or another way that Python offers.
import { button, html } from "../../../views/dom.js";
import { linkWith } from "../../../views/address.js";
import { openRun, takeRequestToPlay } from "../navigate.js";
import { showFinding } from "./culprit.js";
import { showNote, whenEnded } from "./notes.js";
import { onShow } from "./recorder.js";

/** @import { Workspace } from "../../../views/workspace.js" */
/** @import { Work } from "../work.js" */

/** @param {HTMLElement} _ @param {Workspace} workspace */
export function mount(_, { root, player, stages }) {
  if (!player) return;
  const link = new URL(root.dataset.link ?? "", location.href);
  const { works, recordings } = onShow;
  const isAsked = takeRequestToPlay();
  if (isAsked) {
    player.play();
    /** @type {HTMLElement | null} */ (root.querySelector("[data-move=play]"))?.focus();
  }
  const finding = JSON.parse(works[0].finding || "null");
  if (finding && !finding.isOld) showFinding(root, stages[0], finding);
  works.forEach((work, index) => {
    const view = player.views[index];
    /** @param {Work} fields @param {number} step @param {string} [cost] a call to count */
    const runAgain = (fields, step, cost) =>
      openRun(
        linkWith(link.pathname + link.search, {
          step,
          ...(cost && { cost: encodeURIComponent(cost) }),
        }),
        works.with(index, { ...work, ...fields }),
        { play: true, entry: "replace" },
      );
    whenEnded(player, view, async ({ prompt }) => {
      if (typeof prompt === "string") {
        const form = askFor(prompt, work, (fields) => runAgain(fields, view.length - 1));
        showNote(root, "path", "", form);
        if (!isAsked) return;
        // What was printed so far may explain the question.
        player.seek(view.length, view);
        stages[index].showTab("printed");
        form.querySelector("input")?.focus();
      }
      const recording = recordings.at(index);
      await recording?.finished;
      const offers = (recording?.offers ?? []).map(({ label, fields, cost }) =>
        button(label, () => runAgain(fields, 0, cost)),
      );
      const last = root.querySelector(".note.conflict") ?? root.querySelector(".note:last-child");
      if (offers.length) (last ?? showNote(root, "dead", "")).append(...offers);
    });
  });
}

/**
 * A worker cannot wait for the page, so the program runs again with one more answer.
 * @param {string} prompt @param {Work} work @param {(fields: Work) => void} answer
 */
function askFor(prompt, work, answer) {
  const field = html("input", { autocomplete: "off", spellcheck: "false", autocapitalize: "off" });
  const form = html(
    "form",
    { "aria-label": "The program asks" },
    html("label", {}, html("code", {}, prompt.trim() || "input()"), field),
    html("button", { class: "primary" }, "Answer"),
    button("No more input", () => answer({ "input-ends": "1" })),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer({ input: `${work.input ?? ""}${field.value}\n` });
  });
  return form;
}
