// The lens that folds equal calls into one node, so that a tree becomes its graph of subproblems.
import { commas } from "../../views/dom.js";
import { sketch } from "../../views/sketch.js";
import { pairsOf } from "../../views/tree/layouts.js";
import { MergedLayout } from "./merged-layout.js";
import { MOST_NODES, Subproblems } from "./subproblems.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Box, Colour, TreeDrawing } from "../../views/tree/drawing.js" */
/** @import { Tree } from "../../views/tree/tree.js" */

/** How long a frame may spend on reading a long run. */
const MILLISECONDS = 8;
const MOST_READ_OUT = 50;

/** They belong to a run's calls, and serve every tree of it. @type {WeakMap<object, Subproblems>} */
const known = new WeakMap();

export class Lens {
  isBehind = false;
  hasLayout = false;
  /** @type {MergedLayout | null} */
  #layout = null;
  /** What that layout depends on. @type {unknown[]} */
  #basis = [];

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
  }

  get graph() {
    const { view } = this.tree;
    const graph = known.get(view.index) ?? new Subproblems(view);
    known.set(view.index, graph);
    return graph;
  }

  /** It reads ahead of the step, so that no node need move later. @param {Moment} moment */
  prepare({ step }) {
    const [{ graph }, { calls }] = [this, this.tree.view];
    graph.readTo(calls.length, MILLISECONDS);
    this.isBehind = !graph.isFull && graph.nodeOf.length < calls.length;
    this.hasLayout = step > 0 && graph.nodeOf.length >= Math.max(1, calls.start.countUpTo(step));
  }

  /** @param {Moment} moment @param {{width: number, height: number}} room */
  layOut({ step }, room) {
    const [{ graph }, { view, texts }] = [this, this.tree];
    const { hidesFuture } = view.settings;
    const count = hidesFuture ? view.calls.start.countUpTo(step) : graph.nodeOf.length;
    const size = hidesFuture
      ? step
      : `${graph.edges(count).length} ${graph.nodes.length} ${this.isBehind}`;
    const basis = [texts, size, room.width, room.height];
    if (!this.#layout || basis.some((part, at) => part !== this.#basis[at]))
      this.#layout = new MergedLayout(texts, graph, count, room);
    this.#basis = basis;
    return this.#layout;
  }

  /** @param {TreeDrawing} drawing */
  under(drawing) {
    const { layout, moment, calls } = drawing;
    if (!(layout instanceof MergedLayout)) return;
    const { nodeOf } = this.graph;
    const count = calls.start.countUpTo(moment.step);
    const isBack = moment.call >= 0 && calls.end.items[moment.call] === moment.step;
    /** @param {number[]} pair of calls */
    const nameOf = (pair) => String(pair.map((call) => nodeOf.items[call]));
    const open = new Set(pairsOf(moment.stack).map(nameOf));
    const back = isBack && nameOf([calls.parent.items[moment.call], moment.call]);
    const boxes = new Map(
      drawing.seen.map(({ call }) => [nodeOf.items[call], drawing.boxOf(call)]),
    );
    for (const [from, to, call] of layout.links) {
      const [start, end, name] = [boxes.get(from), boxes.get(to), String([from, to])];
      if (call >= count || !start || !end) continue;
      const colour = name === back ? moment.tone : open.has(name) ? "path" : "plain";
      const others = [...boxes.values()].filter((box) => box !== start && box !== end);
      const goesBack = layout.layers[to] <= layout.layers[from];
      const isNext = layout.layers[to] === layout.layers[from] + 1;
      const bow = goesBack ? 30 : isNext ? 0 : clearBow(start, end, others, drawing.scale);
      arrow(drawing, start, end, bow, colour, name === back || open.has(name) ? 3 : 1.25);
    }
  }

  /** @param {Moment} moment */
  note({ step }) {
    const [{ graph }, { view }] = [this, this.tree];
    const count = view.calls.start.countUpTo(step);
    if (!count) return "Equal calls will share one node.";
    if (!this.hasLayout)
      return graph.isFull
        ? `More than ${MOST_NODES} calls differ, so this is the tree again.`
        : "Looking for equal calls…";
    const different = graph.nodes.filter(({ calls }) => calls.items[0] < count).length;
    if (different === count) return "No two calls are equal so far.";
    return `${commas(count)} calls so far, but only ${different} different. × says how often each was made.`;
  }

  /** @param {Moment} moment */
  forReaders({ step }) {
    const [{ nodes }, { view }] = [this.graph, this.tree];
    const count = this.hasLayout ? view.calls.start.countUpTo(step) : 0;
    /** @param {number} node */
    const titleOf = (node) => view.titleOf(nodes[node].calls.items[0]);
    const items = nodes.slice(0, MOST_READ_OUT).map(({ calls, edges }, node) => {
      const times = calls.countUpTo(count - 1);
      const made = [...edges].flatMap(([to, call]) => (call < count ? titleOf(to) : [])).join(", ");
      const often = times === 1 ? "once" : `${commas(times)} times`;
      return (
        times && sketch("li", {}, `${titleOf(node)}, called ${often}${made && `, calls ${made}`}`)
      );
    });
    return count ? sketch("ul", { "aria-label": "Different calls" }, items) : null;
  }
}

/** @param {Box} box */
const middleOf = ({ left, top, width, height }) => [left + width / 2, top + height / 2];

/** @param {Box} box @param {number[]} point @param {number} gap */
const isNear = ({ left, top, width, height }, [x, y], gap) =>
  x > left - gap && x < left + width + gap && y > top - gap && y < top + height + gap;

/** Points from the middle of one node to that of another, bowed aside by so many pixels.
 * @param {Box} start @param {Box} end @param {number} bow */
function curve(start, end, bow, count = 48) {
  const [[fromX, fromY], [x, y]] = [middleOf(start), middleOf(end)];
  const length = Math.hypot(x - fromX, y - fromY);
  return Array.from({ length: count + 1 }, (_, at) => {
    const share = at / count;
    // A call that makes itself has a loop at its side.
    if (!length)
      return [
        x + (start.width / 2 + 18) * Math.sin(Math.PI * share),
        y - 12 * Math.sin(2 * Math.PI * share),
      ];
    const aside = (4 * share * (1 - share) * bow) / length;
    return [
      fromX + share * (x - fromX) + aside * (y - fromY),
      fromY + share * (y - fromY) - aside * (x - fromX),
    ];
  });
}

/** The least bow by which an edge misses the other nodes.
 * @param {Box} start @param {Box} end @param {Box[]} others @param {number} scale */
function clearBow(start, end, others, scale) {
  if (others.length > 40) return 30 * scale;
  const bows = [0, 20, -20, 35, -35, 50, -50, 70, -70].map((bow) => bow * scale);
  /** @param {number} bow */
  const isClear = (bow) =>
    curve(start, end, bow, 20).every((point) => !others.some((box) => isNear(box, point, 3)));
  return bows.find(isClear) ?? bows[3];
}

/** @param {TreeDrawing} drawing @param {Box} start @param {Box} end @param {number} bow
 * @param {Colour} colour @param {number} width */
function arrow(drawing, start, end, bow, colour, width) {
  const whole = curve(start, end, bow);
  const points = whole.slice(0, whole.findLastIndex((point) => !isNear(end, point, 0)) + 1);
  if (points.length < 2) return;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  /** @param {number[]} point */
  const text = (point) => point.map((number) => number.toFixed(1)).join(" ");
  const corners = bow || start === end ? points : [points[0], [x, y]];
  drawing.add(`M${corners.map(text).join("L")}`, { stroke: colour, width });
  const [angle, size] = [Math.atan2(fromY - y, fromX - x), (6 + width) * drawing.scale];
  const barbs = [-0.42, 0.42].map((turn) => [
    x + size * Math.cos(angle + turn),
    y + size * Math.sin(angle + turn),
  ]);
  drawing.add(`M${[[x, y], ...barbs].map(text).join("L")}z`, { fill: colour });
}
