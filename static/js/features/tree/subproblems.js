// The different calls of a run, and which of them makes which: its graph of subproblems.
import { Column } from "../../run/column.js";

/** @import { View } from "../../run/view.js" */
/** `calls` are all that are equal, in order. `edges` has the first call that it made of each other node.
 * @typedef {{calls: Column, edges: Map<number, number>, differsAt: number, result: string | null}} Subproblem */

/** More would not be a small graph. */
export const MOST_NODES = 300;

export class Subproblems {
  /** @type {Subproblem[]} */
  nodes = [];
  /** Of each call that has been read. */
  nodeOf = new Column();
  /** Whether reading has stopped at one node too many. */
  isFull = false;
  /** @type {Map<string, number>} */
  #byKey = new Map();

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {number} count of calls @param {number} milliseconds */
  readTo(count, milliseconds = Infinity) {
    const deadline = performance.now() + milliseconds;
    while (this.nodeOf.length < count && !this.isFull) {
      this.#read(this.nodeOf.length);
      if (this.nodeOf.length % 512 === 0 && performance.now() > deadline) break;
    }
  }

  /** @param {number} call */
  #read(call) {
    const { view, nodes } = this;
    const key = view.repeatKey(call);
    const at = this.#byKey.get(key) ?? nodes.length;
    if (at === MOST_NODES) return void (this.isFull = true);
    this.#byKey.set(key, at);
    const result = view.resultOf(call);
    const node = (nodes[at] ??= {
      calls: new Column(),
      edges: new Map(),
      differsAt: Infinity,
      result,
    });
    if (result !== null && result !== (node.result ??= result))
      node.differsAt = Math.min(node.differsAt, view.calls.end.items[call]);
    node.calls.push(call);
    this.nodeOf.push(at);
    const caller = nodes[this.nodeOf.items[view.calls.parent.items[call]]];
    if (caller && !caller.edges.has(at)) caller.edges.set(at, call);
  }

  /** Each edge as its two nodes and its first call, among so many first calls. @param {number} count */
  edges(count) {
    return this.nodes.flatMap(({ edges }, from) =>
      [...edges].filter(([, call]) => call < count).map(([to, call]) => [from, to, call]),
    );
  }
}

/** Each node lies one layer below the lowest that calls it. An edge that closes a cycle is passed over.
 * @param {number} count of nodes @param {number[][]} edges */
export function layersOf(count, edges) {
  /** @type {number[][]} */
  const callees = Array.from({ length: count }, () => []);
  for (const [from, to] of edges) callees[from].push(to);
  /** @type {number[]} */
  const finished = [];
  const seen = new Set();
  /** @param {number} node */
  const visit = (node) => {
    if (seen.has(node)) return;
    seen.add(node);
    callees[node].forEach(visit);
    finished.push(node);
  };
  callees.forEach((_, node) => visit(node));
  const layers = callees.map(() => 0);
  const placed = new Set();
  for (const node of finished.reverse()) {
    placed.add(node);
    for (const callee of callees[node])
      if (!placed.has(callee)) layers[callee] = Math.max(layers[callee], layers[node] + 1);
  }
  return layers;
}
