// A dictionary or a list from each node to its neighbours, as a graph.
import { edgePath, RADIUS } from "../../graph/drawing.js";
import { placed } from "../../graph/layout.js";
import { sketch } from "../../sketch.js";
import { boxText, changeDot, fitted, label, pickable } from "./figure.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/** @import { Figure, Surroundings, Subject } from "./figure.js" */
/** `keys` are the nodes as Python text. @typedef {{names: string[], keys: string[], edges: [number, number][], directed: boolean,
 *   weights: string[]}} Adjacency */

const MOST_NODES = 60;
/** From the units of a graph's layout to ours. */
const SCALE = 0.55;

/** A layout is kept for as long as its graph is the same object. @type {Map<string, Adjacency>} */
const graphs = new Map();

/** A value as a graph, if most of what its keys lead to are keys too. @param {State} state @param {Datum} value */
export function graphOf(state, value) {
  const entries = nodesIn(state, value);
  if (entries.length < 2 || state.program.memos.has(Number(value))) return null;
  if (entries.some(({ key }) => typeof key !== "string")) return null;
  const heads = entries.map(({ key }) => String(key));
  const held = entries.map((entry) => neighboursIn(state, entry.value));
  if (held.includes(null)) return null;
  const place = placeOfNode(state, held.flatMap((list) => list ?? []).filter(Array.isArray), heads);
  const lists = held.map((list) => list?.map((each) => (Array.isArray(each) ? each[place] : each)));
  const targets = lists.flatMap((list) => list ?? []);
  if (targets.some((node) => typeof node !== "string")) return null;
  const keys = [...new Set([...heads, ...targets])];
  if (
    keys.length > MOST_NODES ||
    2 * targets.filter((key) => heads.includes(key)).length < (targets.length || 1)
  )
    return null;
  const arcs = lists.flatMap((list, from) => (list ?? []).map((key) => [from, keys.indexOf(key)]));
  const all = entries.flatMap((entry) => weightsIn(state, entry.value, place));
  const known = new Set(arcs.map((arc, at) => `${arc} ${all[at]}`));
  const directed = arcs.some(([from, to], at) => !known.has(`${to},${from} ${all[at]}`));
  /** @param {unknown} _ @param {number} at */
  const isDrawn = (_, at) => directed || arcs[at][0] <= arcs[at][1];
  const edges = /** @type {[number, number][]} */ (arcs.filter(isDrawn));
  const weights = all.filter(isDrawn);
  const text = JSON.stringify([keys, edges, directed, weights]);
  if (graphs.size > 50) graphs.clear();
  if (!graphs.has(text))
    graphs.set(text, {
      names: keys.map((key) => boxText(state, key, 12)),
      keys,
      edges,
      directed,
      weights,
    });
  return graphs.get(text) ?? null;
}

/** A list's nodes are its indexes. Any table of small numbers would pass for one, so the code must
 * walk it as a graph. @param {State} state @param {Datum} value */
function nodesIn(state, value) {
  const shape = state.shapeOf(value);
  if (shape === "dict") return state.entries(Number(value), MOST_NODES + 1);
  /** @param {string} name */
  const isNamed = (name) =>
    [...state.searched, state.finished].some((frame) => state.lookUp(frame, name) === value);
  if (shape !== "list" || !state.program.outline.graphs.some(isNamed)) return [];
  const items = state.items(value, MOST_NODES + 1) ?? [];
  const nodes = items.map((item, at) => ({ ...item, key: String(at) }));
  return items.length && isUnused(state, items) ? nodes.slice(1) : nodes;
}

/** Where nodes are numbered from 1, index 0 has no edge, and no call is ever at it.
 * @param {State} state @param {{value: Datum}[]} items */
function isUnused(state, [first, ...rest]) {
  const { program } = state;
  if (neighboursIn(state, first.value)?.length !== 0) return false;
  if (rest.some(({ value }) => neighboursIn(state, value)?.flat().includes("0"))) return false;
  return !program.outline.functions.some(({ pointers }, row) =>
    pointers.some(
      ([table, index]) =>
        program.outline.graphs.includes(table) &&
        program.samples[row].some((frame) =>
          program.visitOf(frame).args.some(([name, value]) => name === index && value === "0"),
        ),
    ),
  );
}

/** Each neighbour may come with a weight. Null for anything else. @param {State} state @param {Datum} value */
function neighboursIn(state, value) {
  const shape = state.shapeOf(value);
  if (!Array.isArray(value) && !["list", "tuple", "set", "dict"].includes(shape)) return null;
  const isKeyed = shape === "set" || shape === "dict";
  const entries = isKeyed
    ? state.entries(Number(value), MOST_NODES)
    : (state.items(value, MOST_NODES) ?? []);
  const isPlain = entries.every((entry) => typeof entry.value !== "number");
  return isPlain ? entries.map((entry) => (isKeyed ? entry.key : entry.value)) : null;
}

/** What comes with each neighbour, as text.
 * @param {State} state @param {Datum} value @param {number} place of the node in a tuple */
function weightsIn(state, value, place) {
  const shape = state.shapeOf(value);
  if (shape === "dict")
    return state.entries(Number(value), MOST_NODES).map((entry) => boxText(state, entry.value, 8));
  return (neighboursIn(state, value) ?? []).map((each) =>
    Array.isArray(each)
      ? each.flatMap((part, at) => (at === place ? [] : boxText(state, part, 8))).join(", ")
      : "",
  );
}

/** Halfway along an edge; or nearer its arrowhead, so that the way back has a place of its own.
 * @param {Adjacency} graph @param {number} edge */
function drawWeight(graph, edge) {
  const [from, to] = graph.edges[edge];
  const [x0, y0, x1, y1, x2, y2] =
    edgePath(graph, from, to, false)
      .match(/-?[\d.]+/g)
      ?.map(Number) ?? [];
  if (from === to) return label(graph.weights[edge], x0 + 18, y0 - 44, 26, "pointer weight");
  const hasWayBack = graph.directed && graph.edges.some(([a, b]) => a === to && b === from);
  const t = hasWayBack ? 0.72 : 0.5;
  /** @param {number} start @param {number} bend @param {number} end */
  const along = (start, bend, end) =>
    Math.round((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t ** 2 * end);
  return label(graph.weights[edge], along(x0, x1, x2), along(y0, y1, y2), 26, "pointer weight");
}

/** Which part of a neighbour's tuple is the node: the one that the code goes on with, or else the
 * only one that is ever a node. -1 if neither tells.
 * @param {State} state @param {Datum[][]} tuples @param {string[]} heads */
function placeOfNode({ program }, tuples, heads) {
  const possible = [...(tuples[0] ?? []).keys()].filter((place) =>
    tuples.some((tuple) => heads.includes(String(tuple[place]))),
  );
  const { neighbours } = program.outline;
  const places = neighbours.length ? possible.filter((at) => neighbours.includes(at)) : possible;
  return places.length === 1 ? places[0] : -1;
}

/** @param {Subject} subject @param {Surroundings} setting @param {Adjacency} graph @returns {Figure} */
export function graphFigure({ value }, { state, subjects }, graph) {
  const { points, width, height } = placed(graph);
  const route = [...state.frames.subarray(-MOST_NODES)]
    .map((frame) => nodeOf(state, frame, value, graph))
    .filter((node) => node >= 0);
  const steps = new Set(
    route.flatMap((node, at) => [
      `${route[at - 1]},${node}`,
      graph.directed ? "" : `${node},${route[at - 1]}`,
    ]),
  );
  const edges = graph.edges.map(([from, to]) =>
    sketch("path", {
      class: steps.has(`${from},${to}`) ? "edge path" : "edge",
      d: edgePath(graph, from, to, graph.directed),
    }),
  );
  // What the recursion has stored about each node, such as a visit or a colour.
  const { builds = [] } = state.program.functionOf(state.frame) ?? {};
  const tables = subjects.filter(
    (each) =>
      each.value !== value &&
      (state.program.changedByCalls.has(Number(each.value)) ||
        each.names.some((name) => builds.includes(name))) &&
      (["set", "dict"].includes(state.shapeOf(each.value)) || isByNode(state, each)),
  );
  const entries = nodesIn(state, value);
  // A word is too small inside its circle, so it changes places with what is stored.
  const areWords = graph.names.some(({ length }) => length > 4);
  const nodes = graph.keys.map((key, node) => {
    const [stored] = tables.flatMap((table) => {
      const entry = storedAt(state, Number(table.value), key);
      const isMark = state.shapeOf(table.value) === "set" || entry?.value === "True";
      return entry ? { table, entry, text: isMark ? "" : boxText(state, entry.value, 10) } : [];
    });
    const tone =
      node === route.at(-1) ? "current" : route.includes(node) ? "path" : stored ? "memo" : "";
    const mark = stored && (stored.text || "✓");
    const [inside, below] = areWords ? [mark, graph.names[node]] : [graph.names[node], mark];
    const own = entries.find((entry) => entry.key === key);
    const said = [
      `${key}: ${own ? state.text(own.value) : "no entry"}`,
      stored && `in ${stored.table.names[0]} ${stored.text}`,
      route.includes(node) && "on the path",
    ];
    return sketch(
      "g",
      {
        class: `node ${tone}`,
        transform: `translate(${points[node]})`,
        role: "listitem",
        "aria-label": said.filter(Boolean).join(", "),
        ...pickable({ value: "", changed: (stored?.entry ?? own)?.changed ?? 0 }),
      },
      sketch("circle", { r: RADIUS }),
      inside && label(inside, 0, 0, fitted(inside, 2 * RADIUS - 8, 32)),
      below && label(below, 0, RADIUS + 19, 28, areWords ? "pointer weight" : "pointer"),
      stored &&
        state.isFresh(stored.table.value, stored.entry) &&
        sketch("g", { transform: "scale(2)" }, changeDot(RADIUS * 0.36, -RADIUS * 0.36)),
    );
  });
  const picture = sketch(
    "g",
    { transform: `scale(${SCALE})` },
    sketch(
      "g",
      { "aria-hidden": "true" },
      edges,
      graph.weights.map((weight, edge) => weight && drawWeight(graph, edge)),
    ),
    nodes,
  );
  return { look: "graph", width: width * SCALE, height: height * SCALE + 10, parts: [picture] };
}

/** Is it a list that is indexed by what indexes a graph? @param {State} state @param {Subject} subject */
function isByNode({ program: { outline }, memory }, { names, value }) {
  return (
    memory.isSequence(Number(value)) &&
    outline.functions.some(({ pointers }) =>
      pointers.some(
        ([table, index]) =>
          names.includes(table) &&
          pointers.some(([graph, node]) => node === index && outline.graphs.includes(graph)),
      ),
    )
  );
}

/** A node's entry, unless it is still blank. @param {State} state @param {number} id @param {string} key */
function storedAt({ memory, program, step }, id, key) {
  const place = memory.isSequence(id) ? Number(key) : key;
  const began = Math.max(program.main.calls.start.items[0], memory.madeAt(id));
  const [entry, first] = [step, began].map((at) => memory.entry(id, place, at));
  const isBlank = /^(None|False|0|-1|inf)$/.test(String(entry?.value));
  return isBlank && entry?.value === first?.value ? undefined : entry;
}

/** The node with which a call indexes the graph, or -1.
 * @param {State} state @param {number} frame @param {Datum} value @param {Adjacency} graph */
function nodeOf(state, frame, value, { keys }) {
  const {
    pointers,
    parameters,
    is_helper: isHelper,
    has_branches: hasBranches,
  } = state.program.functionOf(frame);
  const names = pointers
    .filter(([container]) => state.lookUp(frame, container) === value)
    .map(([, name]) => name);
  const given = names.find((name) => parameters.includes(name));
  // In a waiting `main()`, a variable may be left from the loop that made the graph.
  const name = frame === state.frame || hasBranches ? (given ?? names[0]) : !isHelper && given;
  return name ? keys.indexOf(String(state.lookUp(frame, name))) : -1;
}
