// Finds the data that has rows and columns, and the calls that stand on its cells.
import { isSame } from "../../../run/program/memory.js";
import { State, TOP_LEVEL } from "../../../run/program/state.js";
import { integerOf } from "../../../run/program/text.js";
import { flatBoard, flatCell } from "./flat.js";

/** @import { Cell } from "../../../run/events.js" */
/** @import { Entry } from "../../../run/program/memory.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/**
 * `holder` is what holds a row's entries: the row, or the set or dictionary itself.
 * @typedef {{rows: number, cols: number, isKeyed: boolean, isFlat?: boolean,
 *   holder: (row: number) => Datum, at: (row: number, col: number) => Entry | undefined}} Table
 */

const [ROWS_CHECKED, MOST_KEYS, LONGEST_THREAD] = [300, 5000, 1000];

/** A value as a table, if it is one. @param {State} state @param {Datum} value @returns {Table | null} */
export function tableOf(state, value) {
  const shape = state.shapeOf(value);
  if (shape === "set" || shape === "dict") return pairKeyed(state, Number(value));
  const isSequence = shape === "list" || shape === "tuple" || Array.isArray(value);
  return (isSequence && equalRows(state, value)) || flatBoard(state, value);
}

/** Results that pile up may be of one length by chance, so equal rows are not enough. The code must
 * read or write it by cells, or it must have been there before the calls, unless it is NumPy's.
 * @param {State} state @param {Datum} value @param {Entry[]} rows */
function isUsedAsTable(state, value, rows) {
  const { memory, program } = state;
  /** @param {Datum} each */
  const isChanged = (each) => typeof each === "number" && program.changedByCalls.has(each);
  if (program.indexedByCell.has(String(value))) return true;
  if (typeof value === "number" && memory.kindOf(value).type === "ndarray") return true;
  if (isChanged(value) || rows.length < 2) return false;
  // Names may be of one length too.
  if (rows.every((row) => /^'\p{L}\p{Ll}+'$/u.test(String(row.value)))) return false;
  // Rows of words, such as pairs of names, would not fit in cells.
  const cells = state.items(rows[0].value, 4) ?? [];
  if (cells.every((cell) => /^['"].{4,}['"]$/.test(String(cell.value)))) return false;
  const made = typeof value === "number" ? memory.madeAt(value) : 1;
  return !program.main.depth(made - 1) || rows.some((row) => isChanged(row.value));
}

/** @param {State} state @param {Datum} value @returns {Table | null} */
function equalRows(state, value) {
  const { memory, step } = state;
  const [head] = state.items(value, 1) ?? [];
  const first = head && state.items(head.value, 1) ? (state.items(value, ROWS_CHECKED) ?? []) : [];
  if (!first.length || !isUsedAsTable(state, value, first)) return null;
  /** @param {Datum} row */
  const lengthOf = (row) =>
    state.shapeOf(row) === "list" ? memory.size(Number(row), step) : state.items(row)?.length;
  const cols = lengthOf(first[0].value);
  if (!cols || cols < 2 || first.some((row) => lengthOf(row.value) !== cols)) return null;
  /** @type {Map<number, Entry[]>} */
  const fixedRows = new Map();
  /** @param {number} row */
  const rowAt = (row) => first[row] ?? memory.entry(Number(value), row, step);
  return {
    rows: first.length < ROWS_CHECKED ? first.length : memory.size(Number(value), step),
    cols,
    isKeyed: false,
    holder: (row) => rowAt(row)?.value,
    at(row, col) {
      const { value: cells = "", changed = 0 } = rowAt(row) ?? {};
      if (state.shapeOf(cells) === "list") return memory.entry(Number(cells), col, step);
      if (!fixedRows.has(row)) fixedRows.set(row, state.items(cells) ?? []);
      const entry = fixedRows.get(row)?.[col];
      return entry && { ...entry, changed };
    },
  };
}

/** @type {WeakMap<object, Map<number, {length: number, size: Cell | null}>>} */
const extents = new WeakMap();

/** It has room for every key that it ever holds, so that it keeps its size.
 * @param {State} state @param {number} id @returns {Table | null} */
function pairKeyed({ memory, step, view, program }, id) {
  const known = extents.get(memory) ?? new Map();
  extents.set(memory, known);
  if (known.get(id)?.length !== view.length)
    known.set(id, {
      length: view.length,
      size: extentOf(memory.everyKey(id, MOST_KEYS), program.memos.has(id)),
    });
  const [rows, cols] = known.get(id).size ?? [];
  /** @type {Table["at"]} */
  const at = (row, col) => memory.entry(id, [String(row), String(col)], step);
  return rows ? { rows, cols, isKeyed: true, holder: () => id, at } : null;
}

/** The blanks among a maze's cells are part of the picture; those of a memo only take room.
 * @param {Datum[]} keys @param {boolean} isMemo @returns {Cell | null} */
function extentOf(keys, isMemo) {
  const cells = keys.map(cellOf);
  if (!cells.length || cells.some((cell) => !cell || cell[0] < 0 || cell[1] < 0)) return null;
  const [rows, cols] = [0, 1].map(
    (axis) => 1 + Math.max(...cells.map((cell) => cell?.[axis] ?? 0)),
  );
  const most = isMemo ? 6 + 2.5 * keys.length : 400 + 20 * keys.length;
  return rows * cols <= most ? [rows, cols] : null;
}

/** @param {Datum | undefined} key @returns {Cell | null} */
function cellOf(key) {
  const [row, col] = Array.isArray(key) && key.length === 2 ? key.map(integerOf) : [null, null];
  return row === null || col === null ? null : [row, col];
}

/** The cells of a table that were just read. @param {State} state @param {Datum} value @param {Table} table */
export function cellsRead(state, value, { isFlat, cols }) {
  const reads = state.reads.filter(([target]) => isSame(target, value));
  if (isFlat) return reads.map(([, at]) => [Math.floor(at / cols), at % cols]);
  return reads
    .map(([, key, col]) => (col === undefined ? cellOf(key) : [key, col]))
    .filter((cell) => cell !== null);
}

/**
 * The cell at which each call on the stack indexes a table, oldest first. A call `moves` there if
 * the cell is among its arguments.
 * @param {State} state @param {Datum} value
 */
export function callsOn(state, value) {
  return [...state.frames.subarray(-LONGEST_THREAD)].flatMap((frame) => {
    const { cells, position, is_helper: isHelper } = state.program.functionOf(frame);
    const uses = isHelper
      ? []
      : cells.filter(([name]) =>
          isSame(state.lookUp(frame, name) ?? state.lookUp(TOP_LEVEL, name), value),
        );
    const called = isIndexedAt(uses, position)
      ? state.program.visitOf(frame).cell
      : isHelper
        ? null
        : flatCell(state, frame, value);
    const [row, col] = (uses[0]?.slice(1) ?? []).map((name) =>
      integerOf(state.lookUp(frame, name)),
    );
    const cell = called ?? (typeof row === "number" && typeof col === "number" ? [row, col] : null);
    return cell ? [{ frame, cell: /** @type {Cell} */ (cell), moves: Boolean(called) }] : [];
  });
}

/** Beside `best[mask][u]`, `cost[u][v]` has other axes, so a call's position is no cell of it.
 * @param {string[][]} uses a table's name, and those of its row and column @param {string[]} position */
function isIndexedAt(uses, position) {
  const isExact = uses.some(([, row, col]) => row === position[0] && col === position[1]);
  const isMixed = uses.some(([, ...names]) => names.some((name) => position.includes(name)));
  return uses.length > 0 && position.length > 0 && (isExact || !isMixed);
}

/** The program as it was before the recursion worked on a table: at the outermost call, or at the
 * first call since the table was made. @param {State} state @param {Datum} value */
export function atTheStart(state, value) {
  const { calls } = state.program.main;
  const root = calls.latestRoot(state.step);
  const made = typeof value === "number" ? state.memory.madeAt(value) : 0;
  const step = Math.max(calls.start.items[root] ?? 0, calls.start.after(made - 1) ?? Infinity);
  return step < state.step ? new State(state.view, step) : state;
}
