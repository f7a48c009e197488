// Takes a puzzle's move: a click on the board, a value, or the values to strike out.
import { button, html, press } from "../../views/dom.js";
import { BACKTRACK, goingTo, lossOf, nameOf, SOLUTION, striking } from "./puzzle.js";

/** @import { Asker } from "../quiz/asker.js" */
/** @import { MoveQuestion } from "./move.js" */

/** With more blanks than this, only those that were clicked are listed. */
const MOST_LISTED = 6;

/** @type {Record<string, string>} */
const LABELS = { [BACKTRACK]: "Backtrack", [SOLUTION]: "It is a solution" };

/** @param {Asker} asker @param {MoveQuestion} question @param {(text: string) => void} give
 * @param {AbortSignal} signal ends with the question @returns {HTMLElement[]} */
export function puzzleForm(asker, question, give, signal) {
  const { stage, view } = asker;
  const toBoard = button("Answer on the board", () => stage.board.live.focus(), { class: "quiet" });
  /** @param {(cell: number) => void} take */
  const onCell = (take) =>
    stage.element.addEventListener(
      "pick-cell",
      (event) => {
        event.preventDefault();
        take(/** @type {CustomEvent<number>} */ (event).detail);
      },
      { signal },
    );
  if (question.place === "strike") return strikeForm(asker, question, give, onCell, toBoard);
  const choices = question.choices.map((text) =>
    button(LABELS[text] ?? text.replace("place ", ""), () => give(text)),
  );
  const isOnBoard = question.place === "board";
  if (isOnBoard) onCell((cell) => give(goingTo(view, cell)));
  return [html("div", { class: "answers" }, choices, isOnBoard && toBoard)];
}

/** @param {Asker} asker @param {MoveQuestion} question @param {(text: string) => void} give
 * @param {(take: (cell: number) => void) => void} onCell @param {HTMLElement} toBoard */
function strikeForm({ view, card }, question, give, onCell, toBoard) {
  const { strikable = () => [], focus = -1 } = question;
  /** Each with its cell. @type {Map<string, number>} */
  const losses = new Map();
  const rows = html("div", { class: "strikes" });
  /** @param {number} cell @param {string} value */
  const toggle = (cell, value) => {
    const loss = lossOf(view, cell, value);
    if (!losses.delete(loss)) losses.set(loss, cell);
    const cells = [...new Set(losses.values())];
    card.badges.show(
      { ...question, place: "board" },
      cells.map((answer) => ({ answer, text: "✗" })),
    );
    return losses.has(loss);
  };
  /** @type {Map<number, HTMLElement>} */
  const listed = new Map();
  /** @param {number} cell */
  const list = (cell) => {
    const name = nameOf(view, cell);
    const values = strikable(cell).map((value) =>
      button(
        value,
        ({ currentTarget }) => press(/** @type {Element} */ (currentTarget), toggle(cell, value)),
        { "aria-pressed": "false" },
      ),
    );
    const row = html(
      "div",
      { class: "answers", role: "group", "aria-label": name },
      html("b", {}, name),
      values,
    );
    listed.set(cell, rows.appendChild(row));
    return row;
  };
  const blanks = [...Array(view.cells).keys()].filter((cell) => strikable(cell).length);
  const hasValues = blanks.some((cell) => strikable(cell)[0]);
  const atOnce = !hasValues
    ? []
    : focus >= 0
      ? [focus]
      : blanks.length <= MOST_LISTED
        ? blanks
        : [];
  atOnce.forEach(list);
  onCell((cell) => {
    if (!blanks.includes(cell)) return;
    // A square has no values to choose among.
    if (!hasValues) return void toggle(cell, "");
    const row = listed.get(cell) ?? list(cell);
    row.querySelector("button")?.focus();
  });
  const how = hasValues
    ? "Click a blank on the board, and then its values here."
    : "Click the squares on the board.";
  const done = button("That is all", () => give(striking([...losses.keys()])), {
    class: "primary",
  });
  return [
    ...(atOnce.length ? [] : [html("p", { class: "soft" }, how)]),
    rows,
    html("div", { class: "answers" }, done, !atOnce.length && toBoard),
  ];
}
