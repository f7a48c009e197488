// The part of the board that never changes: tiles, walls and the numbers of rows and columns.
import { svg } from "../dom.js";
import { cellsOfScene, cellsPath, linesPath, UNIT } from "./shapes.js";

/** @import { Scene } from "../../run/events.js" */

/** The space around the cells, for their coordinates. @param {Scene} scene */
export const marginOf = ({ rows, cols }) => Math.max(38, Math.max(rows, cols) * 5.5);

/** @param {Scene} scene @param {boolean} isLarge too large to show single cells */
export function drawGround(scene, isLarge) {
  const { rows, cols, ground } = scene;
  const cells = isLarge ? [] : cellsOfScene(scene);
  const floor = { class: "floor", width: cols * UNIT, height: rows * UNIT };
  const tile = { class: "tile", width: 94, height: 94, rx: 10 };
  const tiles = cells.map(
    ([row, col]) =>
      ground === "tiles" && svg("rect", { ...tile, x: col * UNIT + 3, y: row * UNIT + 3 }),
  );
  const dark = ground === "checks" ? cells.filter(([row, col]) => (row + col) % 2) : [];
  return svg(
    "g",
    {},
    (ground !== "tiles" || isLarge) && svg("rect", floor),
    ...tiles,
    svg("path", { class: "check", d: cellsPath(dark) }),
    ground === "floor" && !isLarge && svg("path", { class: "seams", d: seams(scene) }),
    svg("path", { class: "wall", d: cellsPath(scene.walls) }),
    svg("path", { class: scene.blocks ? "blocks" : "fences", d: linesPath(scene) }),
    coordinates(scene),
  );
}

/** @param {Scene} scene */
function seams({ rows, cols }) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * UNIT}H${cols * UNIT}`);
  const down = Array.from({ length: cols + 1 }, (_, col) => `M${col * UNIT} 0V${rows * UNIT}`);
  return [...across, ...down].join("");
}

/** Sentences name cells as (row, column), so the board shows both. @param {Scene} scene */
function coordinates(scene) {
  const margin = marginOf(scene);
  const longest = Math.max(scene.rows, scene.cols);
  const every = [1, 2, 5, 10, 20, 50, 100].find((gap) => longest / gap <= 16) ?? 100;
  /** @param {number} count @param {(at: number) => {x: number, y: number}} place */
  const labels = (count, place) =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) =>
      svg("text", place((index * every + 0.5) * UNIT), String(index * every)),
    );
  return svg(
    "g",
    { class: "coordinates", "font-size": margin * 0.5 },
    ...labels(scene.rows, (y) => ({ x: -margin / 2, y })),
    ...labels(scene.cols, (x) => ({ x, y: -margin / 2 })),
  );
}
