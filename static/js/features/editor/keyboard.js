// Moving, painting and typing at the cursor.
import { wallStroke, strokeOf } from "./brushes.js";
import { sizeOf, SOLID, withSymbol } from "./draft.js";

/** @import { Spot } from "./brushes.js" */
/** @import { Cell } from "./draft.js" */
/** @import { Tools } from "./editor.js" */

/** @type {Record<string, Cell>} */
const MOVES = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -1000],
  End: [0, 1000],
};
/** Keys typed into one cell within so many milliseconds make one number. */
const SAME_NUMBER = 1200;

/** @param {Tools} tools */
export function listenToKeyboard(tools) {
  const { input } = tools.sheet;
  const type = keyHandler(tools);
  /** @param {() => void} edit */
  const inTurn = (edit) => tools.session.whenCurrent("draft", edit);

  input.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in MOVES) inTurn(() => move(tools, MOVES[event.key], event.shiftKey));
    else if (["Delete", "Backspace"].includes(event.key)) inTurn(() => apply(tools, "erase"));
    else if (event.key === "Enter") inTurn(() => type(" "));
    else return;
    event.preventDefault();
  });

  // A phone's keyboard names no keys: it only changes the text.
  input.addEventListener("input", () => {
    const keys = [...input.value];
    input.value = "";
    inTurn(() => keys.forEach(type));
  });
}

/** @param {Tools} tools @param {string} brush @param {Cell} [way] towards the side for a thin wall */
function apply({ sheet, session, rules }, brush, way = [0, 1]) {
  const [{ draft }, cell] = [session, sheet.cursor];
  if (!draft) return;
  /** @type {Spot} */
  const spot = { cell, beside: [cell[0] + way[0], cell[1] + way[1]] };
  session.paint(strokeOf(brush, draft, spot, rules)(draft, spot));
  sheet.moveTo(cell);
}

/** @param {Tools} tools @param {Cell} way @param {boolean} paints */
function move(tools, [down, right], paints) {
  const [{ sheet, session }, brush] = [tools, tools.brush()];
  const from = sheet.cursor;
  if (paints && brush === "fence") return apply(tools, brush, [Math.sign(down), Math.sign(right)]);
  sheet.moveTo([from[0] + down, from[1] + right]);
  if (!paints || !session.draft) return;
  if (brush !== "solid") return apply(tools, brush);
  const [wall, cell] = [wallStroke(SOLID), sheet.cursor];
  session.paint(wall(wall(session.draft, { cell: from, beside: cell }), { cell, beside: from }));
}

/** @param {Tools} tools @returns {(key: string) => void} */
function keyHandler(tools) {
  const { sheet, session, typed } = tools;
  let last = { cell: sheet.cursor, symbol: "", time: -Infinity };
  return (key) => {
    const [{ draft }, cell, time] = [session, sheet.cursor, performance.now()];
    const continuesNumber = String(last.cell) === String(cell) && time - last.time < SAME_NUMBER;
    const tries = [continuesNumber ? last.symbol + key : "", key].map((text) => text.toUpperCase());
    const highest = draft ? tools.highest(sizeOf(draft)) : 0;
    const fitting = tries.filter((text) => text.length === 1 || !(Number(text) > highest));
    const symbol = fitting.find((text) => text && typed.test(text));
    last = { cell, symbol: symbol ?? "", time };
    if (draft && symbol) {
      session.paint(withSymbol(draft, cell, symbol), `typing ${cell}`);
      sheet.moveTo(cell);
    } else if (key !== " ") apply(tools, tools.brushOfKey(key.toLowerCase()));
    else if (tools.brush() === "type") move(tools, MOVES.ArrowRight, false);
    else apply(tools, tools.brush());
  };
}
