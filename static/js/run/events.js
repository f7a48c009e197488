// What the server sends: solvers/picture.py and solvers/engine/windows.py, seen from this side.

/** @typedef {[number, number]} Cell */
/** @typedef {"current" | "path" | "dead" | "memo" | "conflict" | "solution"} Tone */
/** @typedef {string | number | boolean | null} Value */
/**
 * @typedef {{rows: number, cols: number, ground: string, texts: string[][], walls: Cell[],
 *   holes: Cell[], fences: [Cell, Cell][], blocks: Cell | null, start: Cell | null, goals: Cell[],
 *   thread: string | null, walker: string | null, board_per_frame: boolean}} Scene
 * @typedef {{name: string, look: string, tone: Tone, legend: string, put: string, clear: string,
 *   shape: string | null, symbols: string[]}} Layer
 * @typedef {{role: string, sentence: string, then: string, columns: string[]}} Topic
 * @typedef {{generator: string[], plain: string[], plain_line: number[]}} Listing
 * @typedef {{scene: Scene, layers: Layer[], sentences: Record<string, string>,
 *   topics: Record<string, Topic>, listing: Listing}} Picture
 * @typedef {{events: any[][], order: number[]}} EventWindow
 */
/**
 * One event. Which fields it has depends on its kind.
 * @typedef {{kind: number, line: number, cell?: Cell | null, name?: string,
 *   args?: [string, unknown][], callerLine?: number, success?: boolean, value?: any,
 *   layer?: string, changes?: [Cell, Value][], topic?: string, facts?: unknown[],
 *   why?: [Cell | null, string, string, Cell | null][], other?: Cell | null,
 *   scores?: [Cell, ...number[]][], solution?: any[] | null, status?: string,
 *   complete?: boolean, reason?: string | null, cycle?: Cell[]}} SearchEvent
 */

export const [VISIT, RETURN, PUT, REVISE, NOTE, FOUND, END] = [0, 1, 2, 3, 4, 5, 6];

/** @param {any[]} row @returns {SearchEvent} */
export function decode([kind, line, a, b, c, d, e, f]) {
  switch (kind) {
    case VISIT:
      return { kind, line, name: a, cell: b, args: c, callerLine: d };
    case RETURN:
      return { kind, line, success: a, value: b };
    case PUT:
      return { kind, line, layer: a, cell: b, value: c, changes: [[b, c]] };
    case REVISE:
      return { kind, line, layer: a, cell: b, changes: c, topic: d, facts: e, why: f };
    case NOTE:
      return { kind, line, topic: a, cell: b, other: c, facts: d, scores: e };
    case FOUND:
      return { kind, line, solution: a };
    default:
      return { kind, line, status: a, complete: b, reason: c, cycle: d };
  }
}

/** A cell as one number, or -1 off the board. @param {Scene} scene @param {Cell | null} [cell] */
export function indexOf({ rows, cols }, cell) {
  const inside = cell && cell[0] >= 0 && cell[0] < rows && cell[1] >= 0 && cell[1] < cols;
  return inside ? cell[0] * cols + cell[1] : -1;
}

/** @param {Scene} scene @param {number} index @returns {Cell} */
export const cellAt = ({ cols }, index) => [Math.floor(index / cols), index % cols];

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
