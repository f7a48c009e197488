// A typed game tree, whole from the start as in a textbook. Where its nodes stand depends on the tree
// alone, so it tells nothing of what the search will do.
import { clamp } from "../../views/dom.js";
import { faceOf } from "../../views/tree/faces.js";
import { NODE, pairsOf, visible } from "../../views/tree/layouts.js";
import { boundsOf, downwards } from "../../views/tree/small.js";
import { widthOf } from "../../views/tree/texts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "../../views/tree/camera.js" */
/** @import { TreeLayout } from "../../views/tree/layouts.js" */
/** @import { Texts } from "../../views/tree/texts.js" */
/** @import { Game } from "./evidence.js" */
/** @import { TypedNode } from "./typed.js" */

const [SMALLEST, LARGEST] = [0.62, 1.6];

/** @implements {TreeLayout} */
export class TypedLayout {
  edges = /** @type {const} */ ("down");
  isCentred = true;
  #bounds;

  /** @param {Texts} texts @param {Game} game @param {TypedNode[]} nodes @param {{width: number, height: number}} room */
  constructor(texts, game, nodes, room) {
    this.texts = texts;
    this.game = game;
    this.nodes = nodes;
    this.byCall = new Map(nodes.flatMap((node) => (node.call < 0 ? [] : [[node.call, node]])));
    const longest = nodes
      .map(({ text }) => text)
      .reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
    // In negamax a leaf may return the negative of its number, and then it says both.
    const roomFor = (/** @type {TypedNode} */ { children }) =>
      children.length ? `≥${longest}` : game.reading.isNegated ? `↑-${longest}` : "";
    const faces = nodes.map((node) => faceOf(node.text, roomFor(node)));
    const parents = nodes.map(({ parent }) => (parent ? nodes.indexOf(parent) : -1));
    const tight = boundsOf(downwards(faces, parents, 1, 1, 3), faces);
    const [across, down] = [
      room.width / (tight.right - tight.left),
      room.height / (tight.bottom - tight.top),
    ];
    this.zoom = clamp(Math.min(across, down), SMALLEST, LARGEST);
    const [wider, taller] = [across, down].map((fit) => clamp(fit / this.zoom, 1, 1.9));
    const places = downwards(faces, parents, wider, taller, 3);
    this.places = new Map(nodes.map((node, at) => [node, places[at]]));
    this.#bounds = boundsOf(places, faces);
  }

  /** @param {number} call */
  place = (call) => this.placeOf(this.byCall.get(call) ?? this.nodes[0]);
  /** @param {TypedNode} node */
  placeOf = (node) => this.places.get(node) ?? [0, NODE.height];
  /** @param {number} call */
  above = (call) => this.byCall.get(call)?.parent?.call ?? -1;
  /** @param {number} call */
  standIn = (call) => (this.byCall.has(call) ? call : -1);
  /** @param {Moment} moment */
  openEdges = ({ stack }) => pairsOf(stack.filter((call) => this.byCall.has(call)));
  extras = () => [];
  bounds = () => this.#bounds;

  /** A first call that returns a move has the value of that move. @param {number} call */
  result(call) {
    const { game } = this;
    if (call === game.top && game.valueOf(call) !== game.bestOf(call))
      return `= ${game.text(game.bestOf(call))}`;
    const text = game.text(game.valueOf(call));
    return text === this.byCall.get(call)?.text ? "" : `↑${text}`;
  }

  /** @param {number} call @param {number} step */
  face(call, step) {
    const hasEnded = this.game.calls.end.items[call] <= step;
    const text = this.byCall.get(call)?.text ?? "";
    return faceOf(text, hasEnded ? this.result(call) : this.texts.soFar(call, step));
  }

  /** @param {Moment} moment @param {Camera} camera */
  inView({ step }, camera) {
    const { start, end } = this.game.calls;
    return [...this.byCall.keys()]
      .filter((call) => start.items[call] <= step)
      .map((call) =>
        visible(call, this.place(call), camera, end.items[call] > step ? "open" : "returned"),
      );
  }
}
