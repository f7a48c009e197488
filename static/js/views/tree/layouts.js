// What the layouts of the tree have in common: small.js, folded.js and large.js.
// Lengths are in pixels at a zoom of 1; a node's place is the middle of its first line.

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Face } from "./faces.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */
/**
 * A call in view, in the pane's pixels. A wedge stands for subtrees that are too small to draw
 * call by call, and reaches to `right` and `bottom`.
 * @typedef {{call: number, x: number, y: number, right: number, bottom: number,
 *   shape: "open" | "returned" | "fold" | "wedge"}} VisibleCall
 */
/**
 * A node that is no one call. It hangs from `parent`, and stands for calls that were never made,
 * or for several that there is no room for: `spans`, each a first call and the one after its last.
 * @typedef {{parent: number, place: number[], face: Face, spans?: number[][],
 *   tone: Moment["tone"] | "skipped"}} Extra
 */
/**
 * @typedef {object} TreeLayout
 * @property {"elbows" | "down" | "across"} edges the way in which they run
 * @property {boolean} [isCentred] whether it stands in the middle of a pane that it does not fill
 * @property {number} zoom at which it is best seen
 * @property {(call: number) => number[]} place
 * @property {(call: number, step: number) => Face} face
 * @property {(call: number) => string} result of a call that has ended, as far as it fits
 * @property {(call: number) => number} above the node that its edge comes from, or -1
 * @property {(call: number, step: number) => number} standIn the call, or the fold that hides it; -1 if neither is drawn
 * @property {(step: number) => Extra[]} extras
 * @property {(moment: Moment) => Bounds} bounds
 * @property {(moment: Moment, camera: Camera) => VisibleCall[]} inView
 * @property {(moment: Moment, camera: Camera) => number[][]} openEdges pairs of calls on the stack
 */

/** A node with one line, what a second line adds, and the room at each end of its text. */
export const NODE = { height: 22, line: 14, padding: 7 };

/** @param {number} call @param {number[]} place @param {Camera} camera
 * @param {VisibleCall["shape"]} shape @returns {VisibleCall} */
export function visible(call, [left, top], camera, shape) {
  const [x, y] = camera.toScreen(left, top);
  return { call, x, y, right: x, bottom: y, shape };
}

/** Each of these calls with the next. @param {ArrayLike<number>} calls */
export const pairsOf = (calls) =>
  Array.from({ length: Math.max(0, calls.length - 1) }, (_, at) => [calls[at], calls[at + 1]]);
