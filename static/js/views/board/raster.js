// A board as pixels, for sizes at which an element or even a stroke for each cell is too slow.
import { palette } from "../theme.js";

/** @import { Scene } from "../../run/events.js" */
/** @import { Palette } from "../theme.js" */

/** Above this many cells a board is drawn as pixels. */
export const LARGE = 2500;

/** @param {string} colour as `rgb(r, g, b)` @param {number} [opacity] */
export function pixelOf(colour, opacity = 1) {
  const channels = (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  return new Uint32Array(Uint8Array.of(...channels, opacity * 255).buffer)[0];
}

export class Raster {
  /** @param {Scene} scene @param {number} longest pixels along the longer side, at most */
  constructor({ rows, cols }, longest) {
    const scale = Math.min(1, longest / Math.max(rows, cols));
    this.stride = Math.floor(1 / scale); // cells to a pixel: no need to paint each
    this.image = new ImageData(Math.ceil(cols * scale), Math.ceil(rows * scale));
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.pixelAt = Int32Array.from(
      { length: rows * cols },
      (_, cell) =>
        Math.floor(Math.floor(cell / cols) * scale) * this.image.width +
        Math.floor((cell % cols) * scale),
    );
  }

  /** @param {Int32Array} cells @param {keyof Palette} colour */
  paint(cells, colour) {
    const [{ pixels, pixelAt }, pixel] = [this, pixelOf(palette()[colour])];
    for (let at = cells.length - 1; at >= 0; at -= this.stride) pixels[pixelAt[cells[at]]] = pixel;
  }

  /** Paints the cells whose slot is not empty. @param {Int32Array} slots @param {number} pixel */
  paintFilled(slots, pixel) {
    const { pixels, pixelAt } = this;
    for (let cell = 0; cell < slots.length; cell++) if (slots[cell]) pixels[pixelAt[cell]] = pixel;
  }

  /** @param {HTMLCanvasElement} canvas */
  copyTo(canvas) {
    if (canvas.width !== this.image.width) canvas.width = this.image.width;
    if (canvas.height !== this.image.height) canvas.height = this.image.height;
    canvas.getContext("2d")?.putImageData(this.image, 0, 0);
  }
}
