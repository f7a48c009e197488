// The graph of subproblems in layers, from top to bottom or from left to right, whichever fits better.
import { briefly, clamp } from "../../views/dom.js";
import { faceOf, labelFor, resultFor } from "../../views/tree/faces.js";
import { NODE, visible } from "../../views/tree/layouts.js";
import { boundsOf } from "../../views/tree/small.js";
import { layersOf } from "./subproblems.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "../../views/tree/camera.js" */
/** @import { Wording } from "../../views/tree/faces.js" */
/** @import { TreeLayout } from "../../views/tree/layouts.js" */
/** @import { Texts } from "../../views/tree/texts.js" */
/** @import { Subproblems } from "./subproblems.js" */

/** Between the layers and within one; and round the whole, for the edges that bow out. */
const [BETWEEN, WITHIN, AROUND] = [24, 22, 26];
const [SMALLEST, LARGEST] = [0.6, 1.5];

/** @implements {TreeLayout} */
export class MergedLayout {
  edges = /** @type {const} */ ("down");
  isCentred = true;
  #places;
  #bounds;
  /** @type {Wording} */
  #wording;

  /** @param {Texts} texts @param {Subproblems} graph @param {number} count of the calls that are known
   * @param {{width: number, height: number}} room */
  constructor(texts, graph, count, room) {
    this.texts = texts;
    this.graph = graph;
    this.calls = texts.view.calls;
    this.firsts = graph.nodes.map(({ calls }) => calls.items[0]).filter((call) => call < count);
    this.links = graph.edges(count);
    this.layers = layersOf(this.firsts.length, this.links);
    const hasTitles = this.firsts.every((call) => texts.title(call) !== null);
    const ways = /** @type {Wording["label"][]} */ (
      hasTitles ? ["title", "compact"] : ["compact"]
    ).flatMap((label) => [false, true].map((isAcross) => this.#try(label, isAcross, count, room)));
    const best = ways.reduce((a, b) => (Math.min(b.fit, 0.95) > Math.min(a.fit, 0.95) ? b : a));
    ({ places: this.#places, bounds: this.#bounds, wording: this.#wording } = best);
    this.isAcross = best.isAcross;
    this.zoom = clamp(best.fit, SMALLEST, LARGEST);
  }

  /** @param {number} call */
  place = (call) => this.#places[this.graph.nodeOf.items[call]] ?? [0, 0];
  /** @param {number} call @param {number} step */
  face = (call, step) => this.#faceOf(this.graph.nodeOf.items[call], step, this.#wording);
  /** @param {number} call */
  result = (call) => this.texts.outcome(call).result;
  /** @param {number} call */
  standIn = (call) => call;
  /** A node may have several callers, so the lens draws the edges. */
  above = () => -1;
  openEdges = () => [];
  extras = () => [];
  bounds = () => this.#bounds;

  /** A node stands for its open call, or else for its first. @param {Moment} moment @param {Camera} camera */
  inView({ step, stack }, camera) {
    const open = new Map(Array.from(stack, (call) => [this.graph.nodeOf.items[call], call]));
    const { start, end } = this.calls;
    return this.firsts.flatMap((first, node) => {
      const call = open.get(node) ?? first;
      const shape = end.items[call] > step ? "open" : "returned";
      return start.items[call] > step ? [] : visible(call, this.#places[node], camera, shape);
    });
  }

  /** Such as `↑2 ×3`: its result, and how often it has been called.
   * @param {number} node @param {number} step @param {Wording} wording */
  #faceOf(node, step, wording) {
    const [{ texts }, { calls, differsAt }] = [this, this.graph.nodes[node]];
    const first = calls.items[0];
    const label = labelFor(texts, first, wording);
    const hasEnded = this.calls.end.items[first] <= step;
    const result =
      differsAt <= step ? "↑ varies" : hasEnded ? resultFor(texts, first, wording, label) : "";
    const times = calls.countUpTo(this.calls.start.countUpTo(step) - 1);
    const said = `${result} ${times > 1 ? `×${briefly(times)}` : ""}`.trim();
    return faceOf(label, said, false, texts.board(first));
  }

  /** @param {Wording["label"]} label @param {boolean} isAcross @param {number} count
   * @param {{width: number, height: number}} room */
  #try(label, isAcross, count, room) {
    /** @type {Wording} */
    const wording = { label, results: "under", room: 90 };
    const { settings, length, step } = this.texts.view;
    const last = settings.hidesFuture ? step : count ? length : 0;
    const faces = this.firsts.map((_, node) => this.#faceOf(node, last, wording));
    const [along, aside] = /** @type {("width" | "height")[]} */ (
      isAcross ? ["width", "height"] : ["height", "width"]
    ).map((side) => Math.max(NODE.height + NODE.line, ...faces.map((face) => face[side])));
    const places = this.#spread().map((slot, node) => {
      const place = [slot * (aside + WITHIN), this.layers[node] * (along + BETWEEN)];
      return isAcross ? place.reverse() : place;
    });
    const bounds = boundsOf(places, faces);
    if (isAcross) [bounds.top, bounds.bottom] = [bounds.top - AROUND, bounds.bottom + AROUND];
    else [bounds.left, bounds.right] = [bounds.left - AROUND, bounds.right + AROUND];
    const fit = Math.min(
      room.width / (bounds.right - bounds.left),
      room.height / (bounds.bottom - bounds.top),
    );
    return { places, bounds, wording, isAcross, fit };
  }

  /** Each node's slot in its layer, in the order of its callers' slots. Lone nodes go from side to
   * side, so that an edge which skips a layer has a clear way, as all of Fibonacci's have. */
  #spread() {
    const { layers, links } = this;
    const slots = layers.map(() => 0);
    const skips = links.some(([from, to]) => layers[to] - layers[from] > 1);
    for (let layer = 0; layers.includes(layer); layer++) {
      const nodes = [...layers.keys()].filter((node) => layers[node] === layer);
      const pulls = new Map(
        nodes.map((node) => {
          const callers = links.filter(([from, to]) => to === node && layers[from] < layer);
          return [node, callers.reduce((sum, [from]) => sum + slots[from] / callers.length, 0)];
        }),
      );
      nodes.sort((a, b) => Number(pulls.get(a)) - Number(pulls.get(b)));
      const shift = skips && nodes.length === 1 ? (layer % 2 ? 0.65 : -0.65) : 0;
      nodes.forEach((node, at) => (slots[node] = at - (nodes.length - 1) / 2 + shift));
    }
    return slots;
  }
}
