// A game tree that was typed as nested lists, with the call that reached each of its nodes.
import { OPEN } from "../../run/calls.js";
import { isSame } from "../../run/program/memory.js";
import { skippedAt } from "../../run/program/outcomes.js";
import { numberOf } from "./evidence.js";

/** @import { Datum } from "../../run/program/types.js" */
/** @import { Game } from "./evidence.js" */
/**
 * The lists are A, B, C and so on, level by level, and the second number in C is C2. A hand-in file
 * holds these names. `call` is -1 for a node that no call reached, and `cutAt` is then the step at
 * which the search gave it up.
 * @typedef {{name: string, text: string, value: Datum, depth: number, parent: TypedNode | null,
 *   children: TypedNode[], call: number, cutAt: number}} TypedNode
 */

const MOST_NODES = 130;

/** @type {WeakMap<Game, TypedNode[] | null>} */
const known = new WeakMap();

/** Its nodes, level by level; or null unless the calls walk such a tree from left to right. @param {Game} game */
export function typedTreeOf(game) {
  if (!known.has(game)) {
    const { program, top } = game;
    const trees = program
      .visitOf(program.main.frameOf.items[top])
      .args.map(([, value]) => grown(game, value));
    known.set(game, trees.find((nodes) => nodes && isWalked(game, nodes)) ?? null);
  }
  return known.get(game) ?? null;
}

/** Is it a typed tree, and a search that has bounds or leaves some of it out? @param {Game} game */
export const canCut = (game) =>
  Boolean(typedTreeOf(game)?.some(({ call }) => call < 0 || game.reading.bounds));

/** A node and all below it. @param {TypedNode} node @returns {TypedNode[]} */
export const subtreeOf = (node) => [node, ...node.children.flatMap(subtreeOf)];

/** @param {number} at @returns {string} */
const letters = (at) =>
  (at < 26 ? "" : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

/** @param {Game} game @param {Datum} whole */
function grown({ program: { memory }, calls, top }, whole) {
  /** @param {Datum} value @param {TypedNode | null} parent @returns {TypedNode} */
  const nodeOf = (value, parent) => {
    const depth = parent ? parent.depth + 1 : 0;
    return { name: "", text: "", value, depth, parent, children: [], call: -1, cutAt: Infinity };
  };
  const nodes = [nodeOf(whole, null)];
  let lists = 0;
  for (const node of nodes) {
    const { value, parent } = node;
    if (typeof value === "string") {
      if (!parent || Number.isNaN(numberOf(value))) return null;
      [node.name, node.text] = [parent.name + (parent.children.indexOf(node) + 1), value];
      continue;
    }
    if (typeof value === "number" && !memory.isSequence(value)) return null;
    const items = Array.isArray(value)
      ? value
      : memory.entries(value, calls.start.items[top], MOST_NODES).map((each) => each.value);
    node.name = node.text = letters(lists++);
    node.children = items.map((item) => nodeOf(item, node));
    if (!items.length || nodes.push(...node.children) > MOST_NODES) return null;
  }
  return nodes;
}

/** Gives each node its call. @param {Game} game @param {TypedNode[]} nodes */
function isWalked(game, nodes) {
  const { program, calls } = game;
  nodes[0].call = game.top;
  for (const node of nodes.filter(({ children }) => children.length)) {
    const moves = node.call < 0 ? [] : game.movesOf(node.call);
    const end = node.call < 0 ? node.cutAt : calls.end.items[node.call];
    if (end === OPEN || moves.length > node.children.length) return false;
    if (node.call >= 0 && moves.length < node.children.length && !isCut(game, node.call))
      return false;
    for (const [at, child] of node.children.entries()) {
      if (at >= moves.length) child.cutAt = end;
      else if (
        program
          .visitOf(program.main.frameOf.items[moves[at]])
          .args.some(([, value]) => isSame(value, child.value))
      )
        child.call = moves[at];
      else return false;
    }
  }
  return nodes.every(
    ({ call, children }) => children.length || call < 0 || !game.movesOf(call).length,
  );
}

/** Did a call leave its loop early, or meet a bound? Otherwise it may have read the rest without a call.
 * @param {Game} game @param {number} call */
const isCut = (game, call) =>
  skippedAt(game.program, game.calls.end.items[call], 0).count > 0 || Boolean(boundMet(game, call));

/** Such as "α is 3": the bound that a call's best move has reached; or "". @param {Game} game @param {number} call */
export function boundMet(game, call) {
  const [[low, high], best] = [game.boundsOf(call) ?? [NaN, NaN], game.bestOf(call)];
  if (game.sideOf(call) > 0) return best >= high ? `β is ${game.text(high)}` : "";
  return best <= low ? `α is ${game.text(low)}` : "";
}
