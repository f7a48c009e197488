// What a node holds, and the room that this takes.
import { NODE } from "./layouts.js";
import { compact, cut, widthOf } from "./texts.js";

/** @import { SmallBoard } from "../../run/program/choices.js" */
/** @import { Texts } from "./texts.js" */

/**
 * A board takes the place of the label. `result` has its sign, as in `↑3`.
 * @typedef {{label: string, result: string, board: SmallBoard | null, isBeside: boolean,
 *   width: number, height: number, isFolded?: boolean}} Face
 */
/**
 * A way to word the nodes. `room` is for a result, and 0 cuts it to the label's width.
 * `isTight` is the last resort, with the nodes close together.
 * @typedef {{label: "title" | "label" | "compact", results: "under" | "beside", room: number,
 *   isTight?: boolean}} Wording
 */

/** The side of a board's cell. */
export const CELL = 13;
const LONGEST_LABEL = 220;
const MOST_GHOSTS = 3;

/** @param {string} label @param {string} result @param {boolean} isBeside
 * @param {SmallBoard | null} board @returns {Face} */
export function faceOf(label, result, isBeside = false, board = null) {
  const first = board ? board.cols * CELL - NODE.padding : widthOf(label);
  const second = widthOf(result);
  const text = isBeside && second ? first + 4 + second : Math.max(first, second);
  const width = Math.max(NODE.height + 4, text + 2 * NODE.padding);
  const top = board ? board.rows * CELL + 7 : NODE.height;
  const height = top + (result && !isBeside ? NODE.line : 0);
  return { label, result, board, isBeside, width, height };
}

/** @param {Texts} texts @param {number} call @param {Wording} wording */
export function labelFor(texts, call, { label }) {
  if (label === "title") return texts.title(call) ?? "";
  return cut(label === "label" ? texts.label(call) : compact(texts.label(call)), LONGEST_LABEL);
}

/** Of a call that has ended. @param {Texts} texts @param {number} call @param {Wording} wording
 * @param {string} label */
export function resultFor(texts, call, { label: kind, room, isTight }, label) {
  const { result } = texts.outcome(call);
  const text = kind === "compact" ? compact(result) : result;
  if (room) return cut(text, room);
  const brief = text.replace(/^(↑T)rue$|^(↑F)alse$/, "$1$2");
  const most = Math.max(/^↑-?maxsize$/.test(brief) ? 70 : isTight ? 26 : 40, widthOf(label));
  // Half an answer says less than its tick does.
  return text[0] === "✓" && widthOf(brief) > most ? "✓" : cut(brief, most);
}

/** The calls that a call did not make, under the line that cut them off.
 * @param {Texts} texts @param {number} call @param {boolean} isBrief whether all share one node
 * @param {boolean} isBeside */
export function ghostsOf(texts, call, isBrief, isBeside) {
  const { texts: items, count, line } = texts.view.skippedBy(call, MOST_GHOSTS);
  const shown = count > MOST_GHOSTS ? MOST_GHOSTS - 1 : count;
  const labels = items.slice(0, shown).map((item) => cut(compact(item), 90));
  if (shown < count) labels.push(`+${count - shown}`);
  const joined = labels.join(labels.some((label) => label.includes(",")) ? "; " : " ");
  const nodes = isBrief && count ? [widthOf(joined) < 50 ? joined : `+${count}`] : labels;
  return nodes.map((label, at) => faceOf(label, at ? "" : `line ${line}`, isBeside));
}
