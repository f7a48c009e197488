// Which part of the tree is in view. The tree's own units are columns (x) and levels (y).
import { clamp } from "../dom.js";

export const COLUMN = 52;
export const LEVEL = 46;
const EDGE = { x: 34, y: 22 };

export class Camera {
  /** The point of the tree at the top left corner. */
  x = 0;
  y = 0;
  /** Apart, since a long run's tree can be a thousand times wider than deep. */
  zoomX = 1;
  zoomY = 1;

  /** @param {{width: number, height: number}} size */
  constructor(size) {
    this.size = size;
  }

  /** @param {number} x */
  screenX = (x) => EDGE.x + (x - this.x) * COLUMN * this.zoomX;
  /** @param {number} y */
  screenY = (y) => EDGE.y + (y - this.y) * LEVEL * this.zoomY;

  /** How many columns and levels there is room for. */
  get span() {
    const { width, height } = this.size;
    return {
      x: (width - 2 * EDGE.x) / (COLUMN * this.zoomX),
      y: (height - 2.5 * EDGE.y) / (LEVEL * this.zoomY),
    };
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    this.x += right / (COLUMN * this.zoomX);
    this.y += down / (LEVEL * this.zoomY);
  }

  /** Zooms about a point of the pane. @param {number} factor @param {number} x @param {number} y */
  zoom(factor, x, y) {
    this.pan(x - EDGE.x, y - EDGE.y);
    // A squeezed tree regains its shape on the way in.
    const most = Math.max(1, Math.min(2, Math.min(this.zoomX, this.zoomY) * factor));
    this.zoomX = clamp(this.zoomX * factor, 1e-6, most);
    this.zoomY = clamp(this.zoomY * factor, 1e-6, most);
    this.pan(EDGE.x - x, EDGE.y - y);
  }

  /** @param {number} lastX @param {number} lastY */
  fit(lastX, lastY) {
    Object.assign(this, { x: 0, y: 0, zoomX: 1, zoomY: 1 });
    const { x, y } = this.span;
    this.zoomX = clamp(x / Math.max(1, lastX), 1e-6, 1);
    this.zoomY = clamp(y / Math.max(1, lastY), 1e-6, 1);
  }

  /** The nearest corner that has this point in view: no move at all, if it is in view now.
   * @param {number} x @param {number} y */
  cornerFor(x, y) {
    const { span } = this;
    return {
      x: Math.max(0, clamp(this.x, x - span.x, x - Math.min(2, span.x / 2))),
      y: Math.max(0, clamp(this.y, y - span.y, y - Math.min(1.5, span.y / 2))),
    };
  }
}
