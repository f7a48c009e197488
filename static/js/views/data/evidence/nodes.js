// Finds linked structures: instances or dictionaries that lead to others of their own class.
import { boxText } from "../figures/figure.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/**
 * `to` is 0 where the attribute is None. A `key` is written on the link.
 * @typedef {{name: string, to: number, key?: string}} Link
 * `children` are the nodes first reached from here, with null for a link that is None.
 * @typedef {{id: number, links: Link[], children: (Node | null)[]}} Node
 * @typedef {{roots: Node[], nodes: Map<number, Node>}} Structure
 */

export const MOST_NODES = 127;
export const MOST_FIELDS = 30;
/** The place of such a link says which it is, and a node that has one is a node even alone. */
const USUAL = /^(left|right|next)$/;

/** @param {State} state @param {number} id @returns {Link[]} */
function linksOf(state, id) {
  const kind = state.memory.kindOf(id);
  /** The value's id if it is of this node's own class, and otherwise 0. @param {Datum} value */
  const linkTo = (value) =>
    typeof value === "number" && state.memory.kindOf(value) === kind ? value : 0;
  return state.entries(id, MOST_FIELDS).flatMap(({ key, value }) => {
    const name = kind.shape === "dict" ? boxText(state, key, 12) : String(key);
    const isUsual = USUAL.test(name);
    if (linkTo(value))
      return { name, to: linkTo(value), key: kind.shape === "dict" && !isUsual ? name : "" };
    if (value === "None") return isUsual || kind.shape === "object" ? { name, to: 0 } : [];
    const isKeyed = state.shapeOf(value) === "dict";
    const held = isKeyed
      ? state.entries(Number(value), MOST_FIELDS)
      : state.items(value, MOST_FIELDS);
    return (held ?? [])
      .filter((entry) => linkTo(entry.value))
      .map((entry) => ({
        name,
        to: linkTo(entry.value),
        key: isKeyed ? boxText(state, entry.key, 12) : "",
      }));
  });
}

/** @param {State} state @param {Datum} value @returns {value is number} */
export const isNode = (state, value) =>
  ["object", "dict"].includes(state.shapeOf(value)) &&
  linksOf(state, Number(value)).some(({ name, to }) => to || USUAL.test(name));

/** Adds a root, and all that it leads to, nearest first.
 * @param {State} state @param {Structure} structure @param {number} root */
function grow(state, { roots, nodes }, root) {
  /** @type {Node[]} */
  const queue = [];
  /** @param {number} id */
  const add = (id) => {
    const node = { id, links: linksOf(state, id), children: [] };
    nodes.set(id, node);
    queue.push(node);
    return node;
  };
  roots.push(add(root));
  for (const { links, children } of queue) {
    for (const { to } of links) {
      if (!to) children.push(null);
      else if (!nodes.has(to) && queue.length < MOST_NODES) children.push(add(to));
    }
  }
  return { roots, nodes };
}

/** Values that lead to the same nodes are in one structure, so that each node is drawn once.
 * @param {State} state @param {number[]} values of two that reach as far, the first is the root */
export function structuresOf(state, values) {
  const alone = values.map((value) => grow(state, { roots: [], nodes: new Map() }, value));
  /** @type {Structure[]} */
  const structures = [];
  for (const { roots, nodes } of alone.sort((a, b) => b.nodes.size - a.nodes.size)) {
    const met = structures.find((other) => [...nodes.keys()].some((id) => other.nodes.has(id)));
    if (!met) structures.push({ roots, nodes });
    else if (!met.nodes.has(roots[0].id)) grow(state, met, roots[0].id);
  }
  return structures;
}
