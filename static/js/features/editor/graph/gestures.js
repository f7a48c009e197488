// What a pointer or a key does to the graph, under each of the three brushes.
import { within } from "../../../views/dom.js";
import { distance } from "../../../views/graph/layout.js";
import { RADIUS } from "../../../views/graph/drawing.js";
import { moved, toggled, withNode, withoutNode } from "./draft.js";

/** @import { Point } from "../../../views/graph/layout.js" */
/** @import { Tools } from "./editor.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-20, 0], ArrowUp: [0, -20], ArrowRight: [20, 0], ArrowDown: [0, 20] };
/** A press that moves less than this, in pixels, is a click. */
const LEAST_DRAG = 5;

let gestures = 0;

/** @param {Tools} tools */
export function listenToPointer(tools) {
  const { sheet, brush, change } = tools;
  /** @type {{node: number, start: Point, name: string, isDrag: boolean} | null} */
  let press = null;
  /** @param {Point} point */
  const nodeAt = (point) =>
    sheet.draft?.positions.findLastIndex((each) => distance(each, point) < RADIUS + 12) ?? -1;
  sheet.element.addEventListener("pointerdown", (event) => {
    if (!sheet.draft || event.button) return;
    sheet.element.setPointerCapture(event.pointerId);
    const [node, name] = [nodeAt(sheet.pointOf(event)), `drag ${++gestures}`];
    press = { node, start: [event.clientX, event.clientY], name, isDrag: false };
  });
  sheet.element.addEventListener("pointermove", (event) => {
    if (!press || !sheet.draft) return;
    press.isDrag ||= distance(press.start, [event.clientX, event.clientY]) >= LEAST_DRAG;
    if (!press.isDrag || press.node < 0) return;
    const point = sheet.pointOf(event);
    if (brush() === "join") sheet.stretch(sheet.draft.positions[press.node], point);
    if (brush() === "move") change(moved(sheet.draft, press.node, point), "", press.name);
  });
  sheet.element.addEventListener("pointercancel", () => (press = null));
  sheet.element.addEventListener("pointerup", (event) => {
    if (!press || !sheet.draft) return;
    const [{ node, isDrag }, point] = [press, sheet.pointOf(event)];
    press = null;
    if (!isDrag && node >= 0) pick(tools, node);
    else if (!isDrag && brush() === "move") add(tools, point);
    else if (brush() === "join") join(tools, node, nodeAt(point));
  });
}

/** @param {Tools} tools */
export function listenToKeys(tools) {
  const { sheet, change } = tools;
  sheet.element.addEventListener("keydown", (event) => {
    const node = Number(within(event, "[data-node]")?.dataset.node ?? -1);
    const [{ draft }, by] = [sheet, ARROWS[event.key]];
    if (node < 0 || !draft) return;
    if (by) {
      const [x, y] = draft.positions[(sheet.selected = node)];
      change(moved(draft, node, [x + by[0], y + by[1]]), "", `keys ${node}`);
    } else if (event.key === "Enter" || event.key === " ") pick(tools, node);
    else if (event.key === "Delete" || event.key === "Backspace") erase(tools, node);
    else return;
    event.preventDefault();
  });
}

/** @param {Tools} tools @param {Point} point */
export function add({ sheet, change }, point) {
  if (!sheet.draft) return;
  const draft = withNode(sheet.draft, point);
  sheet.selected = draft.names.length - 1;
  change(draft, `${draft.names.at(-1)} is added.`);
}

/** @param {Tools} tools @param {number} node */
function pick(tools, node) {
  const { sheet, brush, select } = tools;
  if (brush() === "erase") erase(tools, node);
  else if (brush() === "join" && sheet.selected >= 0) join(tools, sheet.selected, node);
  else select(node);
}

/** @param {Tools} tools @param {number} a @param {number} b */
function join({ sheet, change, select }, a, b) {
  const before = sheet.draft;
  select(-1);
  if (!before || a < 0 || b < 0 || a === b) return;
  const draft = toggled(before, a, b);
  const outcome = draft.edges.length > before.edges.length ? "joined" : "parted";
  change(draft, `${draft.names[a]} and ${draft.names[b]} are ${outcome}.`);
}

/** @param {Tools} tools @param {number} node */
function erase({ sheet, change }, node) {
  sheet.selected = -1;
  if (sheet.draft) change(withoutNode(sheet.draft, node), `${sheet.draft.names[node]} is erased.`);
}
