// Where the matches show: in the tree, and on the timeline.
import { Column } from "../../run/column.js";
import { blank } from "../../views/dom.js";
import { palette } from "../../views/theme.js";

/** @import { View } from "../../run/view.js" */

/** Pixels between two diamonds of the timeline, at the least. */
const PITCH = 3;

/** Tells the tree which calls have a match up to a step.
 * @param {View} view @param {Column} steps of the matches
 * @returns {import("../../views/tree/drawing.js").Found} */
export function foundInTree(view, steps) {
  let [index, taken, firstOf] = [view.index, 0, new Column()];
  /** Each call's first match, or 0, as far as a step. @param {number} step */
  const firstsUpTo = (step) => {
    if (index !== view.index) [index, taken, firstOf] = [view.index, 0, new Column()];
    for (; taken < steps.length && steps.items[taken] <= step; taken++) {
      const own = index.call.items[steps.items[taken]];
      if (own >= 0 && !firstOf.items[own]) firstOf.set(own, steps.items[taken]);
    }
    return firstOf.items;
  };
  return {
    at(call, step) {
      const first = firstsUpTo(step)[call];
      if (first > 0 && first <= step) return "here";
      const next = steps.after(index.calls.start.items[call]) ?? Infinity;
      return next <= Math.min(step, index.calls.end.items[call]) ? "within" : "";
    },
    isAmong([from, beyond], step) {
      const firsts = firstsUpTo(step);
      for (let call = from; call < Math.min(beyond, firsts.length); call++)
        if (firsts[call] > 0 && firsts[call] <= step) return true;
      return false;
    },
  };
}

/** @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size
 * @param {(share: number) => number} countUpTo the matches up to a share of the timeline */
export function drawOnTimeline(canvas, { width, height }, countUpTo) {
  const pen = blank(canvas, width, height);
  const places = Math.floor(width / PITCH);
  pen.beginPath();
  for (let place = 1; place <= places; place++) {
    if (countUpTo(place / places) === countUpTo((place - 1) / places)) continue;
    const [x, y] = [((place - 0.5) * width) / places, height - 6];
    pen.moveTo(x, y - 5);
    pen.lineTo(x + 4, y);
    pen.lineTo(x, y + 5);
    pen.lineTo(x - 4, y);
  }
  pen.fillStyle = palette().ink;
  pen.fill();
}
