// Saves a student's tries as one file, for `wrongturn mark`. docs/by-hand.md has the format.
import { linkWith, parameterOf, SETTINGS } from "../../views/address.js";
import { download, find, findAll } from "../../views/dom.js";
import { stored } from "../../views/stored.js";

/** @import { Score } from "./score.js" */

const typedName = stored("localStorage", "student", "");

/** The link of the run on show, less all that does not change what is asked. @param {HTMLElement} root */
export function taskLink(root) {
  const dropped = ["step", "embed", "room", "loop", "student", "cost", ...SETTINGS].map((name) => [
    name,
    "",
  ]);
  return linkWith(root.dataset.link ?? location.href, Object.fromEntries(dropped));
}

/** Each student's work is kept apart, on a computer that several use.
 * @param {HTMLElement} root @param {string} task @param {string} [student] */
export const subjectOf = (root, task, student = parameterOf(root, "student")) =>
  `${task} ${student.trim().toLowerCase()}`;

/** @param {HTMLElement} panel @param {HTMLElement} root @param {Score} score */
export function offerHandIn(panel, root, score) {
  for (const form of findAll(panel, "[data-hand-in]")) {
    const field = /** @type {HTMLInputElement} */ (find(form, "input"));
    field.value = parameterOf(root, "student") || typedName.get();
    field.addEventListener("input", () => typedName.set(field.value));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const student = field.value.trim();
      const text = JSON.stringify(handInOf(score, student, form.dataset.handIn ?? ""), null, 1);
      const name = student.replace(/[^\p{L}\p{M}\p{N} _'-]+/gu, "_").slice(0, 80);
      download(new Blob([text], { type: "application/json" }), `${name}.wrongturn.json`);
    });
  }
}

/** It holds no score, since none would be trusted.
 * @param {Score} score @param {string} student @param {string} lesson its title, or "" */
function handInOf(score, student, lesson) {
  score.reload();
  const begun = { [score.part]: { link: score.link, attempts: {} }, ...score.parts };
  const parts = Object.values(begun).map(({ link, attempts }) => ({
    link,
    moves: Object.entries(attempts).map(([at, { tries, ended }]) => ({ at, tries, ended })),
  }));
  return { format: "wrongturn hand-in", version: 1, student, ...(lesson && { lesson }), parts };
}
