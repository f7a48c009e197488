// A board being edited. Changes return a new draft and share the rest, so undo only keeps drafts.

/** @typedef {import("../../run/events.js").Cell} Cell */
/** @typedef {[Cell, Cell]} Fence a thin wall; the upper or left cell comes first */
/** @typedef {{cells: string[][], start: Cell | null, goals: Cell[], fences: Fence[]}} Draft */

export const SOLID = "#";
/** Where a row of the text was too short. */
export const MISSING = "\u2205";

/** @param {Draft} draft @returns {Cell} */
export const sizeOf = ({ cells }) => [cells.length, cells[0].length];

/** @param {Cell | null} one @param {Cell} other */
export const isSame = (one, other) => one?.[0] === other[0] && one[1] === other[1];

/** @param {Draft} draft @param {Cell} cell */
export const isInside = ({ cells }, [row, col]) => cells[row]?.[col] !== undefined;

/** @param {Draft} draft @param {Cell} cell */
export const isGoal = (draft, cell) => draft.goals.some((goal) => isSame(goal, cell));

/** @param {Draft} draft @param {Cell} cell */
export const symbolAt = (draft, [row, col]) => draft.cells[row][col];

/** @param {Draft} draft @param {Cell} cell @param {string} symbol @returns {Draft} */
export function withSymbol(draft, [row, col], symbol) {
  if (draft.cells[row][col] === symbol) return draft;
  return { ...draft, cells: draft.cells.with(row, draft.cells[row].with(col, symbol)) };
}

/** A mark cannot stand in a wall, so it clears its cell. @param {Draft} draft @param {Cell} cell */
const opened = (draft, cell) =>
  symbolAt(draft, cell) === SOLID ? withSymbol(draft, cell, "") : draft;

/** @param {Draft} draft @param {Cell} cell @returns {Draft} */
export function withStart(draft, cell) {
  return isSame(draft.start, cell) ? draft : { ...opened(draft, cell), start: cell };
}

/** A board keeps its start, unless a second one stands in a cell as an S and can take over.
 * @param {Draft} draft @param {Cell} cell @returns {Draft} */
export function withoutStart(draft, cell) {
  const row = isSame(draft.start, cell) ? draft.cells.findIndex((it) => it.includes("S")) : -1;
  if (row < 0) return draft;
  /** @type {Cell} */
  const start = [row, draft.cells[row].indexOf("S")];
  return { ...withSymbol(draft, start, ""), start };
}

/** @param {Draft} draft @param {Cell} cell @param {Cell[]} others the goals that stay */
export function withGoal(draft, cell, others) {
  const goals = [...others.filter((goal) => !isSame(goal, cell)), cell];
  if (isGoal(draft, cell) && goals.length === draft.goals.length) return draft;
  return { ...opened(draft, cell), goals };
}

/** @param {Draft} draft @param {Cell} cell @returns {Draft} */
export function withoutGoal(draft, cell) {
  if (!isGoal(draft, cell)) return draft;
  return { ...draft, goals: draft.goals.filter((goal) => !isSame(goal, cell)) };
}

/** @param {Cell} one @param {Cell} other @returns {Fence} */
export const fenceBetween = (one, other) =>
  one[0] + one[1] < other[0] + other[1] ? [one, other] : [other, one];

/** @param {Fence} one @param {Fence} other */
const isSameFence = (one, other) => isSame(one[0], other[0]) && isSame(one[1], other[1]);

/** @param {Draft} draft @param {Fence} fence */
export const hasFence = (draft, fence) => draft.fences.some((each) => isSameFence(each, fence));

/** @param {Draft} draft @param {Fence} fence @param {boolean} isWanted @returns {Draft} */
export function withFence(draft, fence, isWanted) {
  if (!fence.every((cell) => isInside(draft, cell)) || hasFence(draft, fence) === isWanted) {
    return draft;
  }
  const others = draft.fences.filter((each) => !isSameFence(each, fence));
  return { ...draft, fences: isWanted ? [...others, fence] : others };
}

/** @param {Cell} size @param {(row: number, col: number) => string} symbol */
const filled = ([rows, cols], symbol) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbol(row, col)),
  );

/** @param {Cell} size @param {string} fresh @param {boolean} hasEnds @returns {Draft} */
export function emptyDraft(size, fresh, hasEnds) {
  /** @type {Cell} */
  const corner = [size[0] - 1, size[1] - 1];
  const cells = filled(size, () => fresh);
  return { cells, start: hasEnds ? [0, 0] : null, goals: hasEnds ? [corner] : [], fences: [] };
}

/**
 * Marks that would fall off move to the edge, and a goal in the far corner stays in it.
 * @param {Draft} draft @param {Cell} size @param {string} fresh @returns {Draft}
 */
export function resized(draft, [rows, cols], fresh) {
  const [oldRows, oldCols] = sizeOf(draft);
  /** @param {Cell} cell @returns {Cell} */
  const kept = ([row, col]) => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const cells = filled([rows, cols], (row, col) => draft.cells[row]?.[col] ?? fresh);
  const fences = draft.fences.filter(([, [row, col]]) => row < rows && col < cols);
  /** @type {Draft} */
  let next = { cells, fences, start: null, goals: [] };
  if (draft.start) next = withStart(next, kept(draft.start));
  for (const goal of draft.goals) {
    const isCorner = isSame(goal, [oldRows - 1, oldCols - 1]);
    next = withGoal(next, kept(isCorner ? [rows, cols] : goal), next.goals);
  }
  return next;
}
