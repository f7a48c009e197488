// Where the nodes of a graph stand. Only exact arithmetic and a seeded shuffle are used, so one
// graph has one layout in every browser.

/** @typedef {[number, number]} Point */
/** @typedef {{names: string[], edges: [number, number][], positions?: Point[], outlines?: Point[][],
 *   domains?: string[][], labels?: string[], weights?: string[], placement?: Placement}} Graph a placement is taken as it is */
/** @typedef {{points: Point[], outlines: Point[][], width: number, height: number}} Placement */

/** In board units: from one node to the nearest, and from a node to the picture's edge. */
const SPACING = 140;
const MARGIN = 88;
/** A longer name is written above its node, and needs this spacing, as weights on the edges do. */
export const LONGEST_INSIDE = 5;
const WIDE_SPACING = 190;
/** Room for a variable's values, and for constraints on the edges. */
const PROBLEM_SPACING = 235;
const ROUNDS = 40;
/** A small graph is laid out several times, as far as this many moves of a pair allow. */
const WORK = 150_000;

/** @type {WeakMap<Graph, Placement>} */
const placements = new WeakMap();

/** @param {Graph} graph */
export function placed(graph) {
  if (graph.placement) return graph.placement;
  if (!placements.has(graph)) {
    const points = graph.positions?.length
      ? graph.positions
      : layOut(graph.names.length, graph.edges);
    const isWide =
      graph.names.some(({ length }) => length > LONGEST_INSIDE) || graph.weights?.some(Boolean);
    const spacing = graph.domains?.length ? PROBLEM_SPACING : isWide ? WIDE_SPACING : SPACING;
    placements.set(graph, fitted(points, graph.outlines ?? [], spacing));
  }
  return /** @type {Placement} */ (placements.get(graph));
}

/** Is this node a constraint on more than two variables? @param {Graph} graph @param {number} node */
export const isHub = ({ domains }, node) => node >= (domains?.length || Infinity);

/** @param {Point} a @param {Point} b */
export const distance = ([ax, ay], [bx, by]) =>
  Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));

/** Scaled so that nodes keep their spacing, and moved to the corner.
 * @param {Point[]} points @param {Point[][]} outlines @param {number} spacing @returns {Placement} */
function fitted(points, outlines, spacing) {
  const gaps = points
    .map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)))
    .sort((a, b) => a - b);
  // Two nodes that were put almost on one spot must not shrink all the others.
  const scale = spacing / Math.max(gaps[0], gaps[gaps.length >> 1] / 2) || 1;
  const margin = Math.max(MARGIN, spacing - 110);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const nodes = points.flatMap((point) =>
      [-margin, margin].map((by) => point[axis] * scale + by),
    );
    const all = [...nodes, ...outlines.flat().map((point) => point[axis] * scale)];
    return [Math.min(...all), Math.max(...all)];
  });
  /** @param {Point} point @returns {Point} */
  const move = ([x, y]) => [Math.round(x * scale - left), Math.round(y * scale - top)];
  const size = { width: Math.round(right - left), height: Math.round(bottom - top) };
  return { points: points.map(move), outlines: outlines.map((each) => each.map(move)), ...size };
}

/** Points about 1 apart, with few edges crossing. @param {number} count @param {[number, number][]} edges */
function layOut(count, edges) {
  const pairs = hops(count, edges);
  const random = seeded();
  const tries = Math.max(1, Math.min(12, Math.floor(WORK / (ROUNDS * (pairs.length + 1)))));
  const layouts = Array.from({ length: tries }, () => relaxed(count, pairs, random));
  const faults = layouts.map((points) => (tries > 1 ? crossings(points, edges) : 0));
  return parted(squarer(lengthwise(layouts[faults.indexOf(Math.min(...faults))])), pairs);
}

/** Each two nodes, with the number of edges between them.
 * @param {number} count @param {[number, number][]} edges @returns {number[][]} */
function hops(count, edges) {
  const neighbours = Array.from({ length: count }, () => /** @type {number[]} */ ([]));
  for (const [a, b] of edges) (neighbours[a].push(b), neighbours[b].push(a));
  const pairs = neighbours.flatMap((_, from) => {
    const reached = new Map([[from, 0]]);
    for (const [node, length] of reached)
      for (const next of neighbours[node]) if (!reached.has(next)) reached.set(next, length + 1);
    return Array.from({ length: from }, (_, to) => [from, to, reached.get(to) ?? 0]);
  });
  const apart = 1 + pairs.reduce((most, [, , length]) => Math.max(most, length), 1) / 2;
  return pairs.map(([from, to, length]) => [from, to, length || apart]);
}

/** Moves each pair towards its proper distance, less in each round.
 * @param {number} count @param {number[][]} pairs @param {() => number} random @returns {Point[]} */
function relaxed(count, pairs, random) {
  const points = Array.from({ length: count }, () => /** @type {Point} */ ([random(), random()]));
  const longest = pairs.reduce((most, [, , length]) => Math.max(most, length), 1);
  for (let at = pairs.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [pairs[at], pairs[other]] = [pairs[other], pairs[at]];
  }
  for (let round = 0, rate = longest * longest; round < ROUNDS; round++, rate *= 0.8)
    for (const pair of pairs)
      pull(points[pair[0]], points[pair[1]], pair[2], Math.min(1, rate / (pair[2] * pair[2])));
  return points;
}

/** Moves two points by a share of what would make them this far apart.
 * @param {Point} a @param {Point} b @param {number} length @param {number} share */
function pull(a, b, length, share) {
  const by = (share * (1 - length / (distance(a, b) || 1))) / 2;
  for (const axis of [0, 1]) {
    const shift = (b[axis] - a[axis]) * by;
    a[axis] += shift;
    b[axis] -= shift;
  }
}

/** Pushes apart the nodes that are too close. @param {Point[]} points @param {number[][]} pairs */
function parted(points, pairs) {
  for (let round = 0; round < ROUNDS; round++)
    for (const pair of pairs)
      if (distance(points[pair[0]], points[pair[1]]) < 0.85)
        pull(points[pair[0]], points[pair[1]], 0.9, 1);
  return points;
}

/** A board's pane is about square, so a wide layout is squeezed. @param {Point[]} points @returns {Point[]} */
function squarer(points) {
  const [width, height] = [0, 1].map((axis) => {
    const all = points.map((point) => point[axis]);
    return 1 + Math.max(...all) - Math.min(...all);
  });
  const squeeze = Math.max(0.7, Math.min(1, (1.2 * height) / width));
  return points.map(([x, y]) => [x * squeeze, y]);
}

/** Twice the signed area of a triangle: on which side of a→b is c? @param {Point} a @param {Point} b @param {Point} c */
export const side = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** @param {Point[]} points @param {[number, number][]} edges */
function crossings(points, edges) {
  const lines = edges.map(([a, b]) => [points[a], points[b]]);
  let count = 0;
  for (const [a, b] of lines)
    for (const [c, d] of lines)
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) count++;
  return count;
}

/** Turned so that the two furthest nodes are level, the earlier one on the left.
 * @param {Point[]} points @returns {Point[]} */
function lengthwise(points) {
  let [from, to] = [points[0], points[0]];
  for (const a of points)
    for (const b of points) if (distance(a, b) > distance(from, to)) [from, to] = [a, b];
  if (from === to) return points;
  const [x, y] = [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));
  return points.map(([across, down]) => [across * x + down * y, down * x - across * y]);
}

/** Park and Miller's generator. */
function seeded() {
  let state = 20_240_229;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
