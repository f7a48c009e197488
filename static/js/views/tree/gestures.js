// Dragging, pinching, the wheel and the arrow keys on the call tree.
import { releaseFocus } from "../dom.js";

/** @import { TreePane } from "./pane.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-60, 0], ArrowUp: [0, -60], ArrowRight: [60, 0], ArrowDown: [0, 60] };

/** @param {TreePane} tree */
export function listenForGestures(tree) {
  const { canvas, stage } = tree;
  /** @param {string} name @param {(event: any) => void} handle */
  const on = (name, handle) =>
    canvas.addEventListener(name, handle, { signal: stage.signal, passive: false });
  /** The pointers that are down. @type {Map<number, {x: number, y: number}>} */
  const held = new Map();
  let travelled = 0;

  on("pointerdown", ({ pointerId, offsetX, offsetY }) => {
    canvas.setPointerCapture(pointerId);
    held.set(pointerId, { x: offsetX, y: offsetY });
    travelled = 0;
  });
  on("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = held.get(pointerId);
    if (!last) return tree.hover(tree.callAt(x, y));
    const other = [...held.values()].find((point) => point !== last);
    held.set(pointerId, { x, y });
    travelled += Math.hypot(x - last.x, y - last.y);
    if (other) {
      const factor =
        Math.hypot(x - other.x, y - other.y) / Math.hypot(last.x - other.x, last.y - other.y);
      tree.zoom(factor || 1, [other.x, other.y]);
    } else if (travelled > 4) tree.pan(last.x - x, last.y - y);
  });
  for (const name of ["pointerup", "pointercancel"])
    on(name, ({ pointerId }) => held.delete(pointerId));
  on("pointerleave", () => tree.hover(-1));
  on("mousedown", releaseFocus);
  on("click", ({ offsetX, offsetY }) => {
    if (travelled > 4 || tree.takeClick(offsetX, offsetY)) return;
    const call = tree.callAt(offsetX, offsetY);
    if (call >= 0) stage.pickCall(call);
  });
  on("wheel", (event) => {
    event.preventDefault();
    tree.zoom(Math.exp(-event.deltaY / 400), [event.offsetX, event.offsetY]);
  });
  on("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    tree.pan(way[0], way[1]);
  });
}
