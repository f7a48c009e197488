// The changes that can be made to a graph. Each gives a new draft, so that Undo keeps the old one.
import { distance, placed } from "../../../views/graph/layout.js";

/** @import { Graph, Point } from "../../../views/graph/layout.js" */
/** @typedef {{names: string[], edges: [number, number][], positions: Point[]}} GraphDraft */

/** A graph from the server, with its nodes where the board will draw them.
 * @param {Graph} graph @returns {GraphDraft} */
export const drawnAs = (graph) => ({
  names: graph.names,
  edges: graph.edges,
  positions: graph.names.length ? placed(graph).points : [],
});

/** @param {GraphDraft} draft @param {Point} point @returns {GraphDraft} */
export function withNode({ names, edges, positions }, point) {
  return { names: [...names, freeName(names)], edges, positions: [...positions, point] };
}

/** The first unused letter; among numbers, or with no letter left, a number. @param {string[]} names */
function freeName(names) {
  const areNumbers = names.length > 0 && names.every((name) => /^[0-9]+$/.test(name));
  const numbers = Array.from({ length: names.length + 1 }, (_, at) => String(at + 1));
  const wanted = [...(areNumbers ? "" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ...numbers];
  return String(wanted.find((name) => !names.includes(name)));
}

/** The first spot of a grid that no node is near. @param {GraphDraft} draft @returns {Point} */
export function freeSpot({ positions }) {
  for (let spot = 0, across = Math.max(4, Math.ceil(Math.sqrt(positions.length))); ; spot++) {
    /** @type {Point} */
    const point = [80 + 150 * (spot % across), 80 + 150 * Math.floor(spot / across)];
    if (positions.every((other) => distance(point, other) > 130)) return point;
  }
}

/** @param {GraphDraft} draft @param {number} node @returns {GraphDraft} */
export function withoutNode({ names, edges, positions }, node) {
  const shift = (/** @type {number} */ end) => (end > node ? end - 1 : end);
  return {
    names: names.toSpliced(node, 1),
    edges: edges.filter((edge) => !edge.includes(node)).map(([a, b]) => [shift(a), shift(b)]),
    positions: positions.toSpliced(node, 1),
  };
}

/** Joins two nodes, or parts them if they are joined.
 * @param {GraphDraft} draft @param {number} a @param {number} b @returns {GraphDraft} */
export function toggled(draft, a, b) {
  const others = draft.edges.filter((edge) => !(edge.includes(a) && edge.includes(b)));
  return { ...draft, edges: others.length < draft.edges.length ? others : [...others, [a, b]] };
}

/** @param {GraphDraft} draft @param {number} node @param {Point} point @returns {GraphDraft} */
export const moved = (draft, node, point) => ({
  ...draft,
  positions: draft.positions.with(node, point),
});

/** @param {GraphDraft} draft @param {number} node @param {string} name @returns {GraphDraft} */
export const renamed = (draft, node, name) => ({ ...draft, names: draft.names.with(node, name) });
