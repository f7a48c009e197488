// Finds the calls that are worth drawing, so that the drawing is bounded by the pane's size.
import { COLUMN, LEVEL } from "./camera.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "./camera.js" */

/**
 * A call in view, in pixels. A wedge stands for subtrees that are too small to draw call by
 * call, and reaches to `right` and `bottom`.
 * @typedef {{call: number, x: number, y: number, right: number, bottom: number,
 *   shape: "open" | "returned" | "fold" | "wedge"}} Sighting
 */

/** Calls closer than this many pixels are drawn as one. */
const GRAIN = 6;
const MARGIN = 60;

/** @param {Moment} moment @param {Camera} camera @param {boolean} folding */
export function survey({ cursor, step }, camera, folding) {
  const { calls } = cursor.trace;
  const layout = folding ? calls.folded : calls.unfolded;
  const [xs, widths, ends, depths] = [
    layout.x.items,
    layout.width.items,
    calls.end.items,
    calls.depth.items,
  ];
  const [begun, { width, height }] = [calls.start.countUpTo(step), camera.size];
  const showsLevels = LEVEL * camera.zoomY >= GRAIN;
  const isCoarse = !showsLevels || COLUMN * camera.zoomX < GRAIN;
  /** @type {Sighting[]} */
  const seen = [];
  // Calls are numbered in the order of a walk through the tree, so skipping a subtree is adding.
  for (let call = 0; call < begun;) {
    const [x, y] = [camera.screenX(xs[call]), camera.screenY(depths[call] - 1)];
    const isInView = x > -MARGIN && x < width + MARGIN && y > -MARGIN && y < height + MARGIN;
    if (ends[call] > step) {
      if (isInView && showsLevels) seen.push({ call, x, y, right: x, bottom: y, shape: "open" });
      call++;
      continue;
    }
    const isFolded = folding && calls.folds(call);
    const right = camera.screenX(xs[call] + widths[call] - 1);
    const bottom = isFolded ? y : camera.screenY(calls.deepest.items[call] - 1);
    const isOutside =
      x > width + MARGIN || y > height + MARGIN || right < -MARGIN || bottom < -MARGIN;
    const isSpeck = isCoarse && right - x < 3 * GRAIN;
    if (isSpeck && !isOutside)
      addWedge(seen, { call, x, y, right, bottom, shape: "wedge" }, calls.fruitful.items);
    else if (isInView && showsLevels)
      seen.push({ call, x, y, right, bottom, shape: isFolded ? "fold" : "returned" });
    call += isFolded || isSpeck || isOutside ? calls.size.items[call] : 1;
  }
  return seen;
}

/** @param {Sighting[]} seen @param {Sighting} wedge @param {Int32Array} fruitful */
function addWedge(seen, wedge, fruitful) {
  const last = seen.at(-1);
  if (last?.shape !== "wedge" || wedge.x - last.x >= GRAIN) return void seen.push(wedge);
  last.y = Math.min(last.y, wedge.y);
  last.right = Math.max(last.right, wedge.right);
  last.bottom = Math.max(last.bottom, wedge.bottom);
  if (fruitful[wedge.call]) last.call = wedge.call;
}
