// What "Check my solution" found, each with its board and a way into the run.
import { find, html } from "../../views/dom.js";

/** @import { Cell } from "../../run/events.js" */
/**
 * @typedef {{method: string, board: number[][], start: Cell | null, end: Cell | null}} Question
 * @typedef {{method: string | null, problem: string, message: string, question: Question | null,
 *   step: number}} Finding
 */

/** @type {Record<string, string>} */
const TITLES = {
  "wrong-answer": "gives a wrong answer",
  crash: "raises an exception",
  endless: "never ends",
  "too-many-calls": "is right, but repeats work",
  "remembers-last-call": "remembers the last call",
  contract: "does not do what the lab asks",
  "does-not-load": "does not load",
};
const ALL_WELL =
  "onboard, __getitem__, rdsolve and solve agree with ours on every board tried, the calls grow " +
  "no faster than the board, and ragged rows raise ValueError.";

/**
 * @param {HTMLElement} pane @param {{findings: Finding[], remarks: string[]}} report
 * @param {(finding: Finding) => void} open
 */
export function showFindings(pane, { findings, remarks }, open) {
  const cards = findings.map((finding) => card(finding, open));
  const well = html("article", { class: "finding solution" }, html("h3", {}, "✓ No findings"));
  well.append(html("p", {}, ALL_WELL));
  find(pane, ".findings").replaceChildren(
    ...(cards.length ? cards : [well]),
    ...remarks.map((remark) => html("p", { class: "soft" }, remark)),
  );
  if (!document.activeElement?.matches("textarea, input")) pane.focus();
}

/** @param {Finding} finding @param {(finding: Finding) => void} open */
function card(finding, open) {
  const { method, problem, message, question } = finding;
  const subject = method ? html("code", {}, method) : "The file";
  const title = html("h3", {}, subject, ` ${TITLES[problem]}`);
  const article = html("article", { class: "finding conflict" }, title, html("p", {}, message));
  if (!question?.start) return article;
  const name = `Show me where ${method} goes wrong`;
  const button = html("button", { type: "button", "aria-label": name }, "Show me where");
  button.addEventListener("click", () => open(finding));
  article.append(html("div", { class: "row" }, smallBoard(question), button));
  return article;
}

/** The message spells the same board out, so this is for the eye only. @param {Question} question */
function smallBoard({ board, start, end }) {
  /** @param {number} row @param {number} col */
  const roles = (row, col) =>
    Object.entries({ from: start, to: end })
      .flatMap(([role, cell]) => (cell?.[0] === row && cell[1] === col ? role : []))
      .join(" ");
  const rows = board.map((numbers, row) =>
    html("tr", {}, ...numbers.map((n, col) => html("td", { class: roles(row, col) }, String(n)))),
  );
  return html("table", { class: "small-board", "aria-hidden": "true" }, ...rows);
}
