// Where the matches show: in the tree, and on the timeline.
import { Column } from "../../run/column.js";
import { blank } from "../../views/dom.js";
import { palette } from "../../views/theme.js";

/** @import { View } from "../../run/view.js" */

/** Pixels between two diamonds of the timeline, at the least. */
const PITCH = 3;

/** Tells the tree which calls have a match up to a step.
 * @param {View} view @param {Column} steps of the matches
 * @returns {NonNullable<import("../../views/tree/drawing.js").Extras["found"]>} */
export function foundInTree(view, steps) {
  let [index, taken, firstOf] = [view.index, 0, new Column()];
  return (call, step) => {
    if (index !== view.index) [index, taken, firstOf] = [view.index, 0, new Column()];
    for (; taken < steps.length && steps.items[taken] <= step; taken++) {
      const own = index.call.items[steps.items[taken]];
      if (own >= 0 && !firstOf.items[own]) firstOf.set(own, steps.items[taken]);
    }
    if (firstOf.items[call] > 0 && firstOf.items[call] <= step) return "here";
    const next = steps.after(index.calls.start.items[call]) ?? Infinity;
    return next <= Math.min(step, index.calls.end.items[call]) ? "within" : "";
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
