// What the server sends: solvers/picture.py and solvers/engine/windows.py, seen from this side.

/** @typedef {[number, number]} Cell */
/** @typedef {"current" | "path" | "dead" | "memo" | "conflict" | "solution" | "plain"} Tone */
/** @typedef {string | number | boolean | null} Value */
/**
 * @typedef {{rows: number, cols: number, ground: string, texts: string[][], walls: Cell[],
 *   holes: Cell[], fences: [Cell, Cell][], blocks: Cell | null, start: Cell | null, goals: Cell[],
 *   thread: string | null, walker: string | null, board_per_frame: boolean,
 *   closed?: boolean, graph?: Graph | null}} Scene
 * @typedef {{names: string[], edges: [number, number][], positions: [number, number][],
 *   outlines: [number, number][][], domains?: string[][], labels?: string[]}} Graph
 * @typedef {{name: string, look: string, tone: Tone, legend: string, put: string, clear: string,
 *   shape: string | null, symbols: string[]}} Layer
 * @typedef {{role: string, sentence: string, then: string, columns: string[],
 *   table?: string[], rule?: string}} Topic
 * @typedef {{generator: string[], plain: string[], plain_line: number[], files?: [string, number][],
 *   colours: Record<string, [number, number, string][][]>}} Listing
 * @typedef {{scene: Scene, layers: Layer[], sentences: Record<string, string>,
 *   topics: Record<string, Topic>, listing: Listing, variables?: Record<string, string>,
 *   program?: import("./program/types.js").Outline}} Picture
 * @typedef {{kinds: string[][], events: any[][], order: number[]}} EventWindow
 */
/**
 * One event. Which fields it has depends on its kind.
 * @typedef {{kind: string, line: number, cell?: Cell | null, name?: string,
 *   args?: [string, unknown][], callerLine?: number, success?: boolean, value?: any,
 *   layer?: string, changes?: [Cell, Value][], topic?: string, facts?: unknown[],
 *   why?: import("./reasons.js").Removal[], other?: Cell | null,
 *   scores?: [Cell, ...number[]][], solution?: any[] | null, status?: string,
 *   complete?: boolean, reason?: string | null, cycle?: Cell[], error?: string | null,
 *   error_step?: number, hints?: [string, number, number, string][], prompt?: string | null,
 *   setup?: string | null, thinned?: number, remarks?: string[],
 *   compared?: string[] | null}} SearchEvent
 */

/** The kinds of event, each by the name of its class in Python. */
const OF_SOLVERS = ["Visit", "Return", "Put", "Revise", "Note", "Found", "End"];
const OF_PROGRAMS = ["Line", "Raise", "Yield", "Resume", "Hit", "Output"];
const KINDS = [...OF_SOLVERS, ...OF_PROGRAMS];
export const [VISIT, RETURN, PUT, REVISE, NOTE, FOUND, END] = OF_SOLVERS;
export const [LINE, RAISE, YIELD, RESUME, HIT, OUTPUT] = OF_PROGRAMS;
/** What the visit and the return of a helper become while helpers are not on show. */
export const [ENTER, LEAVE] = ["Enter", "Leave"];

/** Fields whose Python names do not suit JavaScript. @type {Record<string, string>} */
const RENAMED = { function: "name", arguments: "args", caller_line: "callerLine" };

/** @param {any[]} row @param {string[][]} kinds @returns {SearchEvent} */
export function decode(row, kinds) {
  const names = kinds[row[0]];
  const kind = names[0];
  if (!KINDS.includes(kind)) throw new Error(`This page cannot show an event of kind "${kind}".`);
  /** @type {any} */
  const event = { kind, line: row[1] };
  for (let at = 1; at < names.length; at++) event[RENAMED[names[at]] ?? names[at]] = row[at + 1];
  if (kind === PUT) event.changes = [[event.cell, event.value]];
  return event;
}

/** A window of one event. @param {Record<string, unknown>} event @returns {EventWindow} */
export function windowOf({ kind, line, ...rest }) {
  const kinds = [[String(kind), ...Object.keys(rest)]];
  return { kinds, events: [[0, line, ...Object.values(rest)]], order: [0] };
}

/** A cell as one number, or -1 off the board. @param {Scene} scene @param {Cell | null} [cell] */
export function indexOf({ rows, cols }, cell) {
  const inside = cell && cell[0] >= 0 && cell[0] < rows && cell[1] >= 0 && cell[1] < cols;
  return inside ? cell[0] * cols + cell[1] : -1;
}

/** @param {Scene} scene @param {number} index @returns {Cell} */
export const cellAt = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/** A node by its name, and any other cell as (row, column).
 * @param {Scene} scene @param {Cell | null} [cell] */
export const cellName = (scene, cell) => (cell && scene.graph?.names[cell[1]]) ?? python(cell);

/** A value as Python would print it. @param {unknown} value @returns {string} */
export function python(value) {
  if (Array.isArray(value)) return `(${value.map(python).join(", ")})`;
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null || value === undefined ? "None" : String(value);
}

/** The values that a candidates layer lists; "5..40" is a run of them.
 * @param {Layer} layer @param {Value} text @returns {string[]} */
export function listed({ symbols }, text) {
  return String(text)
    .split(" ")
    .filter(Boolean)
    .flatMap((word) => {
      const [first, last] = word.split("..");
      return last ? symbols.slice(symbols.indexOf(first), symbols.indexOf(last) + 1) : word;
    });
}
