// Finds the data that has rows and columns, and the calls that stand on its cells.
import { isSame } from "../../run/program/memory.js";
import { State } from "../../run/program/state.js";
import { integerOf } from "../../run/program/text.js";

/** @import { Cell } from "../../run/events.js" */
/** @import { Entry } from "../../run/program/memory.js" */
/** @import { Datum } from "../../run/program/types.js" */
/**
 * `holder` is what holds a row's entries: the row, or the set or dictionary itself.
 * @typedef {{rows: number, cols: number, isKeyed: boolean,
 *   holder: (row: number) => Datum, at: (row: number, col: number) => Entry | undefined}} Table
 */

const [ROWS_CHECKED, MOST_KEYS, LONGEST_THREAD] = [300, 5000, 1000];

/** A value as a table, if it is one. @param {State} state @param {Datum} value @returns {Table | null} */
export function tableOf(state, value) {
  const shape = state.shapeOf(value);
  if (shape === "set" || shape === "dict") return pairKeyed(state, Number(value));
  return shape === "list" || shape === "tuple" || Array.isArray(value)
    ? equalRows(state, value)
    : null;
}

/** @param {State} state @param {Datum} value @returns {Table | null} */
function equalRows(state, value) {
  const { memory, program, step } = state;
  const first = state.items(value, ROWS_CHECKED) ?? [];
  const isIndexed =
    program.indexedByCell.has(String(value)) ||
    first.some(
      (row) =>
        program.changedByCalls.has(Number(row.value)) &&
        typeof row.value === "number" &&
        !program.changedByCalls.has(Number(value)),
    );
  // Results that pile up may be of one length by chance, so only what was there before the calls counts.
  const isGiven =
    !program.changedByCalls.has(Number(value)) &&
    !program.main.depth(Math.max(0, memory.madeAt(Number(value)) - 1));
  if (!isIndexed && !(isGiven && first.length > 1)) return null;
  /** @param {Datum} row */
  const lengthOf = (row) =>
    state.shapeOf(row) === "list" ? memory.size(Number(row), step) : state.items(row)?.length;
  const cols = first.length && lengthOf(first[0].value);
  if (!cols || (cols < 2 && !isIndexed) || first.some((row) => lengthOf(row.value) !== cols))
    return null;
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
function pairKeyed({ memory, step, trace }, id) {
  const known = extents.get(memory) ?? new Map();
  extents.set(memory, known);
  if (known.get(id)?.length !== trace.length)
    known.set(id, { length: trace.length, size: extentOf(memory.everyKey(id, MOST_KEYS)) });
  const [rows, cols] = known.get(id).size ?? [];
  /** @type {Table["at"]} */
  const at = (row, col) => memory.entry(id, [String(row), String(col)], step);
  return rows ? { rows, cols, isKeyed: true, holder: () => id, at } : null;
}

/** @param {Datum[]} keys @returns {Cell | null} */
function extentOf(keys) {
  const cells = keys.map(cellOf);
  if (!cells.length || cells.some((cell) => !cell || cell[0] < 0 || cell[1] < 0)) return null;
  const [rows, cols] = [0, 1].map(
    (axis) => 1 + Math.max(...cells.map((cell) => cell?.[axis] ?? 0)),
  );
  return rows * cols <= 400 + 20 * keys.length ? [rows, cols] : null;
}

/** @param {Datum | undefined} key @returns {Cell | null} */
export function cellOf(key) {
  const [row, col] = Array.isArray(key) && key.length === 2 ? key.map(integerOf) : [null, null];
  return row === null || col === null ? null : [row, col];
}

/** The cells of a table that were just read. @param {State} state @param {Datum} value */
export function cellsRead(state, value) {
  const reads = state.reads.filter(([target]) => isSame(target, value));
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
    const uses = isHelper ? [] : cells.filter(([name]) => isSame(state.lookUp(frame, name), value));
    const called = uses.length && position.length ? state.program.visitOf(frame).cell : null;
    const [row, col] = (uses[0]?.slice(1) ?? []).map((name) =>
      integerOf(state.lookUp(frame, name)),
    );
    const cell = called ?? (typeof row === "number" && typeof col === "number" ? [row, col] : null);
    return cell ? [{ frame, cell: /** @type {Cell} */ (cell), moves: Boolean(called) }] : [];
  });
}

/** The program as it was when its outermost call began, or the last such call did.
 * @param {State} state */
export function atTheStart(state) {
  const { calls } = state.program.main;
  let call = calls.start.countUpTo(state.step) - 1;
  while (call >= 0 && calls.parent.items[call] >= 0) call = calls.parent.items[call];
  return call < 0 ? state : new State(state.trace, calls.start.items[call]);
}
