// A table as a board: its real values, the cells just read and written, and the calls that stand on it.
import { RETURN } from "../../run/events.js";
import { verdictOf } from "../../run/labels.js";
import { isSame } from "../../run/program/memory.js";
import { charactersOf } from "../../run/program/text.js";
import { SHAPES } from "../board/shapes.js";
import { clamp } from "../dom.js";
import { sketch } from "../sketch.js";
import { activity, changeDot, fitted, label, picks } from "./figure.js";
import { lookOf } from "./looks.js";
import { callsOn, cellsRead } from "./tables.js";

/** @import { Cell } from "../../run/events.js" */
/** @import { State } from "../../run/program/state.js" */
/** @import { Datum } from "../../run/program/types.js" */
/** @import { Figure, Setting, Subject } from "./figure.js" */
/** @import { Look } from "./looks.js" */
/** @import { Table } from "./tables.js" */

/** Of a larger table, only the part around the running call is drawn. */
const LONGEST_SIDE = 25;
const MARGIN = 22;

/** @param {Subject} subject @param {Setting} setting @param {Table} table @returns {Figure} */
export function boardFigure({ value }, { state }, table) {
  const [calls, reads] = [callsOn(state, value), cellsRead(state, value)];
  const focus = calls.at(-1)?.cell ?? reads.at(-1) ?? [0, 0];
  const [rows, cols] = [table.rows, table.cols].map((count, axis) => inView(count, focus[axis]));
  const side = Math.round(clamp(330 / Math.max(rows.length, cols.length), 26, 62));
  const look = lookOf(state, value, table);
  const [read, onPath] = [reads, calls.map(({ cell }) => cell)].map(
    (cells) => new Set(cells.map(String)),
  );
  /** A cell off the board is shown in the margin. @param {number[]} cell */
  const middle = (cell) =>
    [cols, rows].map((shown, axis) => {
      const at = cell[1 - axis] - shown[0];
      return MARGIN + clamp((at + 0.5) * side, -MARGIN / 2, shown.length * side + MARGIN / 2);
    });
  const lines = rows.map((row) =>
    cols.map((col) => {
      const marks = { isRead: read.has(`${row},${col}`), isOnPath: onPath.has(`${row},${col}`) };
      return drawCell(state, table, look, [row, col], middle([row, col]), side, marks);
    }),
  );
  const [width, height] = [cols.length * side, rows.length * side];
  const holders = table.isKeyed ? [] : rows.map(table.holder);
  /** @param {Datum} row */
  const isRepeated = (row) =>
    typeof row === "number" && holders.indexOf(row) !== holders.lastIndexOf(row);
  const hidden = { "aria-hidden": "true" };
  const parts = [
    sketch(
      "g",
      hidden,
      lines.flatMap((line) => line.map(({ tile }) => tile)),
    ),
    sketch(
      "g",
      hidden,
      cols.map((col) => label(String(col), middle([0, col])[0], MARGIN / 2, 11, "head")),
      rows.map((row) => label(String(row), MARGIN / 2, middle([row, 0])[1], 11, "head")),
      holders.map(
        (row, at) =>
          isRepeated(row) &&
          label(`#${row}`, width + 1.7 * MARGIN, middle([rows[at], 0])[1], 12, "tag"),
      ),
      look.block && blocks(look.block, side, width),
      thread(state, calls, middle, side),
    ),
    ...lines.map((line) =>
      sketch(
        "g",
        { role: "row" },
        line.map(({ cell }) => cell),
      ),
    ),
  ];
  const isCut = rows.length < table.rows || cols.length < table.cols;
  return {
    look: table.isKeyed ? "grid" : "board",
    role: "table",
    note: isCut ? `part of ${table.rows} × ${table.cols}` : "",
    isCut,
    width: width + (holders.some(isRepeated) ? 2.6 : 2) * MARGIN,
    height: height + 2 * MARGIN,
    parts,
  };
}

/** The rows or columns on show. They move a page at a time. @param {number} count @param {number} focus */
function inView(count, focus) {
  const length = Math.min(count, LONGEST_SIDE);
  const first = clamp(Math.floor(focus / 15) * 15 - 5, 0, count - length);
  return Array.from({ length }, (_, at) => first + at);
}

/**
 * The tile lies under the thread, and the value over it.
 * @param {State} state @param {Table} table @param {Look} look @param {Cell} cell
 * @param {number[]} middle @param {number} side @param {{isRead: boolean, isOnPath: boolean}} marks
 */
function drawCell(state, table, look, [row, col], [x, y], side, { isRead, isOnPath }) {
  const [entry, first] = [table.at(row, col), look.first?.at(row, col)?.value];
  const holder = table.holder(row);
  const isMember = state.shapeOf(holder) === "set";
  const written = entry ? state.text(entry.value, 12) : "";
  const text = isMember ? entry && "✓" : (charactersOf(written)?.join("") ?? written);
  const isNew = entry && !isSame(entry.value, first);
  const isWritten = Boolean(entry && typeof holder === "number" && state.isFresh(holder, entry));
  const { name, words } = activity(isWritten, isRead);
  const isWall = entry && !isNew && look.walls.includes(written);
  const isBlank = look.blanks.includes(written);
  const kind = isWall
    ? "wall"
    : isBlank || !entry
      ? "blank"
      : isNew
        ? table.isKeyed
          ? "stored"
          : "new"
        : look.block
          ? "clue"
          : "";
  const isDark = look.isChess && (row + col) % 2;
  const size = side - 2;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 4 };
  const classes = `${kind}-cell${isDark ? " dark" : ""}${isOnPath ? " on-path" : ""}${name}`;
  const crown = look.isChess &&
    text === "Q" && {
      d: SHAPES.crown,
      transform: `translate(${box.x} ${box.y}) scale(${size / 100})`,
    };
  const said = `(${row}, ${col}) ${isMember && entry ? "in the set" : written || "empty"}${isWall ? ", wall" : ""}${isOnPath ? ", on the path" : ""}${words}`;
  return {
    tile: sketch("rect", { class: `board-tile ${classes}`, ...box }),
    cell: sketch(
      "g",
      {
        class: `board-cell ${classes}`,
        role: "cell",
        "aria-label": said,
        ...(entry && picks(entry)),
      },
      sketch("rect", box),
      crown
        ? sketch("path", crown)
        : text && label(text, x, y, fitted(text, size - 4, side * 0.5), "value"),
      isWritten && changeDot(box.x + size - 2, box.y + 2),
    ),
  };
}

/** Sudoku's heavier lines. @param {number} block @param {number} side @param {number} length */
function blocks(block, side, length) {
  const offsets = Array.from({ length: block + 1 }, (_, at) => MARGIN + at * block * side);
  const d = offsets.map((at) => `M${MARGIN} ${at}h${length}M${at} ${MARGIN}v${length}`).join("");
  return sketch("path", { class: "block-lines", d });
}

/**
 * A line through the calls that move from cell to cell, and a ring round the newest.
 * @param {State} state @param {ReturnType<typeof callsOn>} calls
 * @param {(cell: number[]) => number[]} middle @param {number} side
 */
function thread(state, calls, middle, side) {
  const last = calls.at(-1);
  if (!last) return [];
  const { trace, step } = state;
  const isLeaving = last.frame === state.frame && state.event?.kind === RETURN;
  const tone = isLeaving ? verdictOf(trace, trace.call.items[step]) : "current";
  const points = calls.filter(({ moves }) => moves).map(({ cell }) => middle(cell).join(" "));
  const [x, y] = middle(last.cell);
  const size =
    Math.min(x, y) < MARGIN ||
    String(middle([last.cell[0] + 1, last.cell[1] + 1]))
      .split(",")
      .some((at, axis) => Number(at) === [x, y][axis])
      ? MARGIN - 4
      : side;
  /** @param {string} name @param {string[]} stretch */
  const line = (name, stretch) =>
    stretch.length > 1 &&
    sketch("path", { class: name, d: `M${stretch.join("L")}`, "stroke-width": side / 6 });
  return [
    line("call-thread", isLeaving ? points.slice(0, -1) : points),
    isLeaving && line(`call-thread left ${tone}`, points.slice(-2)),
    sketch("rect", {
      class: `call-ring ${tone}`,
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      rx: 6,
    }),
  ];
}
