// Which part of the tree is in view.
import { clamp } from "../dom.js";

/** @import { Bounds } from "./layouts.js" */

/** The pane's pixels that stay free around the tree. */
export const EDGE = 6;
const CLOSEST = 3;

export class Camera {
  /** The point of the tree at the top left corner. */
  x = 0;
  y = 0;
  /** Apart, since a long run's tree can be a thousand times wider than deep. */
  zoomX = 1;
  zoomY = 1;
  /** The pane's pixels that stay free above the tree, for the first call's result. */
  headroom = 0;
  /** And those that lenses keep for what they write beside the tree. */
  margin = { left: 0, top: 0 };

  /** @param {{width: number, height: number}} size */
  constructor(size) {
    this.size = size;
  }

  /** The size of nodes and type. */
  get scale() {
    return Math.min(this.zoomX, this.zoomY);
  }

  /** The pane's pixels that the tree may use. */
  get room() {
    const { width, height } = this.size;
    const { left, top } = this.margin;
    return {
      width: Math.max(1, width - 2 * EDGE - left),
      height: Math.max(1, height - 2 * EDGE - top - this.headroom),
    };
  }

  /** How much of the tree there is room for. */
  get span() {
    return { x: this.room.width / this.zoomX, y: this.room.height / this.zoomY };
  }

  /** @param {number} x @param {number} y */
  toScreen(x, y) {
    const { left, top } = this.margin;
    return [
      EDGE + left + (x - this.x) * this.zoomX,
      EDGE + top + this.headroom + (y - this.y) * this.zoomY,
    ];
  }

  /** @param {number} right @param {number} down in the pane's pixels */
  pan(right, down) {
    this.x += right / this.zoomX;
    this.y += down / this.zoomY;
  }

  /** Zooms about a point of the pane, but no further out than shows the whole tree.
   * @param {number} factor @param {number} x @param {number} y @param {Bounds} bounds */
  zoom(factor, x, y, bounds) {
    const [left, top] = this.toScreen(this.x, this.y);
    const [leastX, leastY] = this.#fitting(bounds, 0.5);
    this.pan(x - left, y - top);
    // A squeezed tree regains its shape on the way in.
    const most = clamp(this.scale * factor, 1, CLOSEST);
    this.zoomX = clamp(this.zoomX * factor, Math.min(leastX, this.zoomX), most);
    this.zoomY = clamp(this.zoomY * factor, Math.min(leastY, this.zoomY), most);
    this.pan(left - x, top - y);
  }

  /** @param {Bounds} bounds @param {number} most the closest zoom */
  fit(bounds, most) {
    [this.zoomX, this.zoomY] = this.#fitting(bounds, most);
    Object.assign(this, { x: bounds.left, y: bounds.top });
  }

  /** The nearest corner that has this point well in view: no move at all, if it is in view now.
   * @param {number[]} point x, y, and the room to keep at each side
   * @param {{x: number, y: number}} [from] another corner to start at */
  cornerFor([x, y, room = 0], from = this) {
    const { span } = this;
    const [aside, above] = [Math.min(room, span.x / 2), Math.min(65, span.y / 2)];
    return {
      x: clamp(from.x, x + aside - span.x, x - aside),
      y: clamp(from.y, y + Math.min(36, above) - span.y, y - above),
    };
  }

  /** The nearest corner that shows nothing beyond the tree.
   * @param {{x: number, y: number}} corner @param {Bounds} bounds
   * @param {boolean} centres a tree that is narrower than the pane */
  within({ x, y }, { left, top, right, bottom }, centres) {
    const { span } = this;
    const spare = span.x - (right - left);
    return {
      x: centres && spare > 0 ? left - spare / 2 : clamp(x, left, right - span.x),
      y: clamp(y, top, bottom - span.y),
    };
  }

  /** @param {Bounds} bounds @param {number} most */
  #fitting({ left, top, right, bottom }, most) {
    const { width, height } = this.room;
    return [Math.min(most, width / (right - left)), Math.min(most, height / (bottom - top))];
  }
}
