// Draws the spread of a class's answers: bars in the panel, and counts on the cells or frames.
import { commas, html } from "../../views/dom.js";
import { total } from "./tally.js";

/** @import { Badge } from "../quiz/badges.js" */
/** @import { Result, Row } from "./tally.js" */

const MOST_ROWS = 5;

/** With two votes, their bars stand side by side. @param {Result} result */
export function spreadChart({ rows, totals }) {
  const isShown = (/** @type {Row} */ row, /** @type {number} */ at) =>
    rows.length <= MOST_ROWS + 1 || at < MOST_ROWS || row.isRight;
  const rest = rows.filter((row, at) => !isShown(row, at));
  const others = {
    text: "Others",
    isRight: false,
    votes: totals.map((_, round) => total(rest.map(({ votes }) => votes[round]))),
  };
  const lines = [...rows.filter(isShown), ...(rest.length ? [others] : [])].map(
    ({ text, isRight, votes }) =>
      html(
        "tr",
        { class: isRight ? "right" : null },
        html(
          "th",
          { scope: "row" },
          text,
          isRight && html("b", { role: "img", "aria-label": "right" }, "\u00a0✓"),
        ),
        ...votes.map((count, round) => html("td", {}, bar(count, totals[round]))),
      ),
  );
  const names = ["First vote", "Second vote"].map((name) => html("th", { scope: "col" }, name));
  const head = totals.length > 1 && html("tr", {}, html("td"), ...names);
  return html("table", { class: "spread", "aria-label": "The spread of answers" }, head, ...lines);
}

/** @param {number} count @param {number} of @param {string} [text] */
export function bar(count, of, text = commas(count)) {
  const element = html("span", { class: "vote-bar" }, text);
  element.style.setProperty("--share", String(count / of));
  return element;
}

/** @param {Result} result @returns {Badge[]} */
export function spreadBadges({ rows }) {
  return rows
    .filter(({ votes, isRight }) => isRight || total(votes))
    .map(({ answer, votes, isRight }) => ({
      answer,
      isRight,
      text: `${votes.join("→")}${isRight ? " ✓" : ""}`.trim(),
    }));
}
