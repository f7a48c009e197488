// One cell of a board: a tile, which lies under the thread, and its value, which lies over it.
import { isSame } from "../../../run/program/memory.js";
import { charactersOf } from "../../../run/program/text.js";
import { SHAPES } from "../../board/shapes.js";
import { sketch } from "../../sketch.js";
import { activity, changeDot, CHARACTER, fitted, label, pickable } from "./figure.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Look } from "../evidence/looks.js" */
/** @import { Table } from "../evidence/tables.js" */
/** @typedef {{row: number, col: number, x: number, y: number, side: number, isRead: boolean, isOnPath: boolean}} Spot */

/** @typedef {ReturnType<typeof sketchCell>} Drawn */

/** Most cells are as they were a step ago, and the same sketch costs nothing to render again.
 * @type {WeakMap<Look, Map<string, {facts: string, drawn: Drawn}>>} */
const last = new WeakMap();

/** @param {State} state @param {Table} table @param {Look} look @param {Spot} spot @returns {Drawn} */
export function drawCell(state, table, look, spot) {
  const { row, col, x, y, side, isRead, isOnPath } = spot;
  const [entry, holder] = [table.at(row, col), table.holder(row)];
  const isWritten = Boolean(entry && state.isFresh(holder, entry));
  const value = entry && state.text(entry.value, 12);
  const facts = `${row} ${col} ${side} ${isRead} ${isOnPath} ${isWritten} ${entry?.changed} ${value}`;
  if (!last.has(look)) last.set(look, new Map());
  const known = last.get(look)?.get(`${x} ${y}`);
  if (known?.facts === facts) return known.drawn;
  const drawn = sketchCell(state, table, look, spot, isWritten);
  last.get(look)?.set(`${x} ${y}`, { facts, drawn });
  return drawn;
}

/** @param {State} state @param {Table} table @param {Look} look @param {Spot} spot @param {boolean} isWritten */
function sketchCell(state, table, look, { row, col, x, y, side, isRead, isOnPath }, isWritten) {
  const [entry, holder] = [table.at(row, col), table.holder(row)];
  const isMember = Boolean(entry) && state.shapeOf(holder) === "set";
  const python = entry && !isMember ? state.text(entry.value, 12) : "";
  const text = isMember ? "✓" : (charactersOf(python)?.join("") ?? python);
  const kind = kindOf(
    look,
    python,
    !isSame(entry?.value, look.first?.at(row, col)?.value) && Boolean(entry),
  );
  const { name, words } = activity(isWritten, isRead);
  const isDark = look.isChess && (row + col) % 2;
  const classes = `${kind}-cell${isDark ? " dark" : ""}${isOnPath ? " on-path" : ""}${name}`;
  const size = side - 2;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 4 };
  const facts = [
    isMember ? "in the set" : python || "empty",
    kind === "wall" && kind,
    isOnPath && "on the path",
  ];
  const said = `(${row}, ${col}) ${facts.filter(Boolean).join(", ")}${words}`;
  const type = fitted(text, size - 8, side / 2);
  const [across, down] = [Math.max(type, text.length * type * CHARACTER) + 4, type + 4];
  const disc = { x: x - across / 2, y: y - down / 2, width: across, height: down, rx: down / 2 };
  const value =
    look.isChess && text === "Q"
      ? sketch("path", {
          d: SHAPES.crown,
          transform: `translate(${box.x} ${box.y}) scale(${size / 100})`,
        })
      : label(text === "." ? "·" : text, x, y, type, "value");
  return {
    isCut: python.endsWith("…"),
    tile: sketch("rect", { class: `board-tile ${classes}`, ...box }),
    cell: sketch(
      "g",
      {
        class: `board-cell ${classes}`,
        role: "cell",
        "aria-label": said,
        ...(entry && pickable(entry)),
      },
      sketch("rect", box),
      isOnPath && text && sketch("rect", { class: "value-disc", ...disc }),
      text && value,
      isWritten && changeDot(box.x + size - 2, box.y + 2),
    ),
  };
}

/** @param {Look} look @param {string} python @param {boolean} isNew since the calls began */
function kindOf({ walls, blanks, block }, python, isNew) {
  if (blanks.includes(python)) return "blank";
  if (isNew) return "new";
  if (walls.includes(python)) return "wall";
  return block ? "clue" : "given";
}
