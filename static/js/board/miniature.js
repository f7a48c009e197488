// A small copy of the board, for a frame of the stack or a solution in the gallery.
import { blank } from "../dom.js";
import { cellAt, indexOf } from "../run/events.js";
import { palette } from "../theme.js";
import { LARGE, Raster } from "./raster.js";
import { cellsOfScene, cellsPath, linesPath, threadPath, UNIT } from "./shapes.js";

/** @import { Cursor } from "../run/cursor.js" */
/** @import { Scene } from "../run/events.js" */

/** In CSS pixels; the style sheet scales the result. */
const SIDE = 88;

export class Miniature {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.raster = scene.rows * scene.cols > LARGE ? new Raster(scene, SIDE) : null;
    const cells = this.raster ? [] : cellsOfScene(scene);
    this.floor = new Path2D(cellsPath(cells));
    this.checks = new Path2D(
      cellsPath(scene.ground === "checks" ? cells.filter(([r, c]) => (r + c) % 2) : []),
    );
    this.walls = new Path2D(this.raster ? "" : cellsPath(scene.walls));
    this.wallCells = Int32Array.from(scene.walls, (cell) => indexOf(scene, cell));
    this.lines = new Path2D(this.raster ? "" : linesPath(scene));
  }

  /**
   * @param {HTMLCanvasElement} canvas @param {Cursor} cursor
   * @param {Int32Array} thread @param {"path" | "solution"} tone
   * @param {number} [depth] leaves out the pieces that deeper calls placed
   */
  draw(canvas, cursor, thread, tone, depth = Infinity) {
    if (this.raster) return this.#paint(this.raster, canvas, thread, tone);
    const { scene } = this;
    const colours = palette();
    const longest = Math.max(scene.rows, scene.cols);
    const pen = blank(canvas, (SIDE * scene.cols) / longest, (SIDE * scene.rows) / longest);
    pen.scale(SIDE / longest / UNIT, SIDE / longest / UNIT);
    for (const [path, colour] of /** @type {const} */ ([
      [this.floor, "tile"],
      [this.checks, "check"],
      [this.walls, "wall"],
    ])) {
      pen.fillStyle = colours[colour];
      pen.fill(path);
    }
    Object.assign(pen, {
      strokeStyle: colours.wall,
      lineWidth: 12,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke(this.lines);
    Object.assign(pen, {
      strokeStyle: colours[tone],
      fillStyle: colours[tone],
      lineWidth: scene.ground === "floor" ? 46 : 20,
    });
    const cells = Array.from(thread, (index) => cellAt(scene, index));
    pen.stroke(new Path2D(threadPath(scene, cells) + (cells.length ? "h.1" : "")));
    if (!scene.thread) this.#contents(pen, cursor, depth);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Cursor} cursor @param {number} depth */
  #contents(pen, cursor, depth) {
    const { scene } = this;
    const { layers } = cursor.trace.picture;
    const at = layers.findIndex(({ look }) => look === "piece" || look === "glyph");
    if (at < 0) return;
    Object.assign(pen, {
      font: "700 76px Inter, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    for (let index = 0; index < cursor.trace.cells; index++) {
      const [row, col] = cellAt(scene, index);
      const value = cursor.value(at, index) ?? scene.texts[row]?.[col] ?? "";
      if (value === "" || Number(value) > depth) continue;
      // At this size a piece's outline would be a smudge, so it becomes a disc.
      const [x, y] = [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
      if (layers[at].shape) pen.fill(new Path2D(`M${x} ${y - 46}a46 46 0 1 0 .1 0`));
      else pen.fillText(String(value), x, y + 4, 90);
    }
  }

  /** @param {Raster} raster @param {HTMLCanvasElement} canvas @param {Int32Array} thread @param {"path" | "solution"} tone */
  #paint(raster, canvas, thread, tone) {
    raster.pixels.fill(0);
    raster.paint(this.wallCells, "check");
    raster.paint(thread, tone);
    raster.copyTo(canvas);
  }
}
