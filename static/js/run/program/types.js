// What the recorder sends (solvers/programs/recording/events.py), seen from this side.

/**
 * A string is the Python text of a value that cannot change, a number is an object's id, and an
 * array is a short tuple.
 * @typedef {string | number | any[]} Datum
 */
/**
 * Whatever holds values under keys: an object (its id), the globals (0), or a call (below 0).
 * @typedef {number} Holder
 */
/**
 * @typedef {{name: string, line: number, last_line: number, parameters: string[],
 *   is_helper: boolean, is_wrapper: boolean, is_generator: boolean, builds: string[],
 *   keeps: string[], starred: string[], has_branches: boolean, closure: [string, number][], globals: string[],
 *   pointers: [string, string][], cells: [string, string, string][],
 *   position: string[], choice: string[], has_value: boolean, weighs: boolean, only_tallies: boolean}} FunctionRow
 * @typedef {{line: number, last_line: number, kind: string, pieces: string[],
 *   operands: string[]}} Statement
 * @typedef {{functions: FunctionRow[], statements: Statement[], call: string, is_test: boolean,
 *   remarks: string[], attributes: {given: string[], compared: string[]},
 *   neighbours: number[], graphs: string[]}} Outline
 */
/**
 * An event as it was recorded. Which fields it has depends on its kind.
 * @typedef {{kind: string, line: number, name: string, cell: [number, number] | null,
 *   args: [string, Datum][], callerLine: number, row: number, scope: number, outer: number[],
 *   statement: number | null, parts: (Datum | null)[], undoes: number, success: boolean | null,
 *   value: Datum, memo: [number, Datum, number] | null, source: number, call: number,
 *   error: string, message: string, text: string, stream: string, reason: string,
 *   reads?: any[][], changes?: any[][]}} Recorded
 */

export {};
