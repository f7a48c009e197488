// A lens adds to the tree, or lays it out anew: each level's totals, equal calls as one, a game.
// Their scripts are in features/, and the pane fetches each when it is first wanted.

/** @import { Moment } from "../../run/moment.js" */
/** @import { View } from "../../run/view.js" */
/** @import { Sketch } from "../sketch.js" */
/** @import { TreeDrawing } from "./drawing.js" */
/** @import { TreeLayout } from "./layouts.js" */
/** @import { Tree } from "./tree.js" */

/** The pane's pixels that are kept free beside and above the tree. @typedef {{left: number, top: number}} Margin */
/**
 * @typedef {object} Lens
 * @property {(moment: Moment, margin: Margin) => void} prepare it may widen the margin
 * @property {boolean} [isBehind] whether it has more of a long run to read, in the next frame
 * @property {boolean} [hasLayout] whether it would lay the tree out; the first that would, does
 * @property {(moment: Moment, room: {width: number, height: number}) => TreeLayout} [layOut]
 * @property {(drawing: TreeDrawing) => void} [under] draws beneath the nodes
 * @property {(drawing: TreeDrawing) => void} [over] draws above them, and in the margin
 * @property {(moment: Moment) => string | undefined} [note] a sentence under the tree
 * @property {(moment: Moment) => Sketch | null} [forReaders] what it draws, for a screen reader
 */

/** By their names. @type {Record<string, new (tree: Tree) => Lens>} */
export const LOADED = {};

/** @param {View} view */
export function wantedBy({ settings, program, end }) {
  const game = Boolean(end && program?.outline.functions.some(({ weighs }) => weighs));
  const wanted = { merge: settings.merge, levels: settings.levels, game };
  return Object.entries(wanted).flatMap(([name, isWanted]) => (isWanted ? name : []));
}

/** Those of one tree. */
export class Lenses {
  /** @type {Lens[]} */
  active = [];
  /** @type {Record<string, Lens>} */
  made = {};

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
  }

  get isBehind() {
    return this.active.some((lens) => lens.isBehind);
  }

  /** Gives the margin that they need. @param {Moment} moment */
  prepare(moment) {
    const names = wantedBy(this.tree.view).filter((name) => LOADED[name]);
    this.active = names.map((name) => (this.made[name] ??= new LOADED[name](this.tree)));
    const margin = { left: 0, top: 0 };
    for (const lens of this.active) lens.prepare(moment, margin);
    return margin;
  }
}
