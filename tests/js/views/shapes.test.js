// Caches have tables, and data is drawn in the shape in which the code uses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HIT, RETURN, VISIT } from "../../../static/js/run/events.js";
import { choose } from "../../../static/js/views/data/choose.js";
import { callsOn } from "../../../static/js/views/data/evidence/tables.js";
import { hasNoNews } from "../../../static/js/views/data/subjects.js";
import { programs } from "../runs.js";

const cached = (decorator, last = "") => `from functools import cache, lru_cache
${decorator}
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
fib(6)
${last}`;
const paths = (stride) => `from functools import cache
@cache
def paths(r, c):
    return 1 if r == 0 or c == 0 else paths(r - ${stride}, c) + paths(r, c - ${stride})
paths(${3 * stride}, ${3 * stride})`;
const flat = (index) => `WIDTH = 4
def fill(cells, row, col):
    if row < 2:
        cells[${index}] = 1
        fill(cells, row + 1, col + 1)
fill([0] * 12, 0, 1)`;
const walk = (call) => `roads = [[(1, 7), (2, 9)], [(2, 5)], []]
seen = []
def go(town, far):
    seen.append(town)
    for to, length in roads[town]:
        ${call}
go(0, 0)`;
const RUNS = programs({
  cache: cached("@cache"),
  small: cached("@lru_cache(maxsize=3)"),
  cleared: cached("@cache", "fib.cache_clear()\nfib(1)"),
  dense: paths(1),
  sparse: paths(5),
  labelled: `def total(tree):
    return tree[0] + sum(total(branch) for branch in tree[1:])
total([1, [2, [4], [5]], [3]])`,
  sum: `def value(e):
    return e if isinstance(e, int) else value(e[1]) + value(e[2])
value(("+", ("+", 1, 1), 3))`,
  sliced:
    "def total(xs):\n    return xs[0][0] + total(xs[1:]) if xs else 0\ntotal([[1], [2], [3]])",
  halved: `import numpy as np
def total(block):
    return block.sum() if len(block) < 3 else total(block[:2]) + total(block[2:])
total(np.arange(12).reshape(4, 3))`,
  flat: flat("row * WIDTH + col"),
  turned: flat("col + WIDTH * row"),
  heap: flat("2 * row + 1"),
  weights: "graph = {'a': {'b': 7, 'c': 2}, 'b': {'a': 7}, 'c': {'a': 2}}\nprint(len(graph))",
  walked: walk("go(to, far + length)"),
  counted: walk("go(town + 1, to)"),
  disk: `disk = {"home": {"ann": {"cv": 120}, "bob": {}}, "boot": 64}
def size(entry):
    return entry if isinstance(entry, int) else sum(size(each) for each in entry.values())
print(size(disk))`,
  moves: `MOVES = [(0, 1), (1, 0)]
def far(n):
    return n and sum(a + b for a, b in MOVES) + far(n - 1)
far(2)`,
  tour: `cost, best = [[0, 5], [5, 0]], [[0, 0] for _ in range(4)]
def tour(mask, u):
    v = 1 - u
    best[mask][u] = cost[u][v] + (mask < 3 and tour(3, v))
    return best[mask][u]
tour(1, 0)`,
  ended: `class Link:
    def __init__(self, first, rest=()):
        self.first, self.rest = first, rest
s = Link(3, Link(4, Link(5)))`,
  mixed: `class Number:
    def __init__(self, n):
        self.n = n
    def value(self):
        return self.n
class Sum:
    def __init__(self, left, right):
        self.left, self.right = left, right
    def value(self):
        return self.left.value() + self.right.value()
Sum(Number(1), Sum(Number(2), Number(3))).value()`,
  fromOne: `def main():
    near, seen = [[], [2], [1, 3], [2]], [False] * 4
    for a in 1, 3:
        near[a].sort()
    def walk(u):
        seen[u] = True
        for v in near[u]:
            if not seen[v]:
                walk(v)
    walk(1)
main()`,
  coloured: `borders, colour = [[1], [0, 2], [1]], [None] * 3
def paint(k):
    for c in "RG" if k < 3 else "":
        if all(colour[o] != c for o in borders[k]):
            colour[k] = c
            paint(k + 1)
paint(0)`,
  hops: `board = [[1, 0], [0, 0]]
def hop(x, y):
    for nx, ny in (x + 1, y), (x, y + 1):
        if nx < 2 and ny < 2 and not board[nx][ny]:
            board[nx][ny] = 1
            hop(nx, ny)
hop(0, 0)`,
  stored: `found = []
def pick(chosen):
    if len(chosen) == 2:
        found.append(chosen)
        return
    for x in 1, 2:
        pick(chosen + [x])
pick([])
for each in found:
    print(each)`,
  tally: "found = 0\ndef count():\n    global found\n    found += 1\ncount()",
  double: `class Link:
    def __init__(self, key, before):
        self.before, self.after, self.key = before, None, key
        if before:
            before.after = self
def length(link):
    return 1 + length(link.after) if link else 0
head = Link(1, None)
Link(3, Link(2, head))
length(head)`,
});

const within = (part) => (part?.tag ? [part, ...part.children.flatMap(within)] : []);
const stepsOf = (name, kind) =>
  Array.from({ length: RUNS[name].view.length }, (_, at) => at + 1).filter(
    (step) => RUNS[name].view.program.recorded(step).kind === kind,
  );

/** The first figure at a step: its look, its texts, and what it says of the parts with a class. */
function figure(name, step = RUNS[name].view.length) {
  const state = RUNS[name].view.stateAt(step);
  const subjects = choose(state, new Map());
  const { look, parts } = subjects[0].draw({ state, subjects, width: 500, litCall: -1 });
  const all = parts.flatMap(within);
  const having = (mark) =>
    all.filter(({ attributes }) => attributes.class?.split(" ").includes(mark));
  return {
    look,
    texts: (mark) => having(mark).map(({ children }) => children[0]),
    said: (mark) => having(mark).flatMap(({ attributes }) => attributes["aria-label"] ?? []),
  };
}

test("a cache's table holds what Python's would, and a hit marks its entry", () => {
  const held = (name) =>
    figure(name)
      .said("box")
      .map((text) => text.split(",")[0])
      .sort();
  assert.deepEqual(held("cache"), ["0: 0", "1: 1", "2: 1", "3: 2", "4: 3", "5: 5", "6: 8"]);
  assert.deepEqual(held("small"), ["4: 3", "5: 5", "6: 8"]);
  assert.deepEqual(held("cleared"), ["1: 1"]);
  assert.deepEqual(
    stepsOf("cache", HIT).flatMap((step) => figure("cache", step).said("read")),
    ["1: 1", "2: 1", "3: 2", "4: 3"].map((entry) => `${entry}, just read`),
  );
});

test("a memo is a grid only if it fills one", () => {
  assert.deepEqual([figure("dense").look, figure("sparse").look], ["grid", "table"]);
});

test("what a function recurs on is a tree, with the running call's part lit", () => {
  const lit = (name, mark) =>
    stepsOf(name, VISIT).map((step) =>
      figure(name, step)
        .said(mark)
        .map((text) => text.replace(/, (the|equal).*/, "")),
    );
  assert.deepEqual(figure("labelled", stepsOf("labelled", VISIT)[0]).texts("value"), [..."12453"]);
  assert.deepEqual(lit("labelled", "current").flat().slice(1), [
    "[2, [4], [5]]",
    "[4]",
    "[5]",
    "[3]",
  ]);
  assert.deepEqual(lit("sum", "current").slice(1), [["('+', 1, 1)"], [], [], ["3"]]);
  assert.deepEqual(lit("sum", "read")[2], ["1", "1"]);
  assert.equal(figure("sliced", stepsOf("sliced", VISIT)[1]).look, "row");
});

test("a flat list is a board where a row and a column index it", () => {
  const last = (name) => figure(name, stepsOf(name, VISIT).at(-1));
  const filled = last("flat")
    .said("board-cell")
    .filter((text) => text.includes(") 1"));
  assert.deepEqual(
    filled.map((text) => text.slice(0, 6)),
    ["(0, 1)", "(1, 2)"],
  );
  assert.equal(last("heap").look, "row");
});

test("the calls stand on a flat board, whichever way round its index is written", () => {
  for (const name of ["flat", "turned"]) {
    const state = RUNS[name].view.stateAt(stepsOf(name, VISIT)[1]);
    const calls = callsOn(state, state.lookUp(state.frame, "cells"));
    assert.deepEqual(
      calls.map(({ cell, moves }) => `${cell} ${moves}`),
      ["0,1 true", "1,2 true"],
    );
  }
});

test("a graph has its weights, and a doubly linked list is a chain", () => {
  assert.deepEqual(figure("weights").texts("weight"), ["7", "2"]);
  const chain = figure("double", stepsOf("double", VISIT).at(-2));
  assert.deepEqual([chain.look, chain.texts("value")], ["chain", [..."123"]]);
});

test("a list of neighbours is a graph only where the calls walk it", () => {
  const third = (name) => figure(name, stepsOf(name, VISIT)[2]);
  assert.deepEqual(third("walked").texts("weight"), ["7", "9", "5"]);
  assert.deepEqual(third("walked").said("current"), ["2: [], on the path"]);
  assert.notEqual(third("counted").look, "graph");
});

test("nested data keeps its shape before and after the recursion, with nothing lit", () => {
  const [first] = stepsOf("disk", VISIT);
  for (const step of [first - 1, RUNS.disk.view.length]) {
    assert.deepEqual(figure("disk", step).texts("value"), figure("disk", first).texts("value"));
    assert.deepEqual(figure("disk", step).said("current"), []);
  }
});

test("at the end, a stack of constants is no news, but a global that the calls changed is", () => {
  const atEnd = ({ view }) => hasNoNews(view.stateAt(view.length));
  assert.deepEqual([RUNS.disk, RUNS.tally].map(atEnd), [true, false]);
});

test("a list of moves does not become a large board when the calls are over", () => {
  const { view } = RUNS.moves;
  const [moves] = choose(view.stateAt(view.length), new Map());
  assert.deepEqual([moves.names, moves.isLarge], [["MOVES"], false]);
});

test("a call's position is not drawn on a table that has other axes", () => {
  const state = RUNS.tour.view.stateAt(stepsOf("tour", VISIT)[1]);
  const cells = (name) =>
    callsOn(state, state.lookUp(state.frame, name)).map(({ cell }) => `${cell}`);
  assert.deepEqual([cells("best"), cells("cost")], [["1,0", "3,1"], ["0,1"]]);
});

test("a chain that ends in an empty tuple shows only its values", () => {
  assert.deepEqual(figure("ended").texts("value"), [..."345"]);
});

const drawnAt = (name, step = RUNS[name].view.length) =>
  choose(RUNS[name].view.stateAt(step), new Map());

test("an expression of several classes is one tree", () => {
  const tree = figure("mixed", stepsOf("mixed", RETURN).at(-2));
  assert.deepEqual([tree.look, tree.texts("value")], ["tree", ["Sum", "1", "Sum", "2", "3"]]);
});

test("a graph that is numbered from 1 has no node 0, and only the calls' nodes are lit", () => {
  const graph = figure("fromOne", stepsOf("fromOne", VISIT)[1]);
  assert.deepEqual(
    graph.said("node").map((said) => said.replace(/: \[.*\]/, "")),
    ["1, on the path", "2", "3"],
  );
});

test("a graph that is coloured has each node's colour", () => {
  const graph = figure("coloured", stepsOf("coloured", VISIT)[2]);
  assert.deepEqual([graph.look, graph.texts("pointer")], ["graph", ["R", "G"]]);
});

test("what main() had stays in view when it has returned", () => {
  const left = drawnAt("fromOne").map(({ names, leftBy }) => `${names} ${leftBy}`);
  assert.deepEqual(left, ["near main", "seen main"]);
});

test("a call stands on the cell that its caller marked for it", () => {
  const state = RUNS.hops.view.stateAt(stepsOf("hops", VISIT)[2]);
  const cells = callsOn(state, state.lookUp(state.frame, "board")).map(({ cell }) => `${cell}`);
  assert.deepEqual(cells, ["0,0", "1,0", "1,1"]);
});

test("the stored answers come last, and a printing loop's variable is not left on show", () => {
  const names = (step) => drawnAt("stored", step).map(({ names }) => names[0]);
  assert.deepEqual(names(stepsOf("stored", VISIT).at(-1)), ["chosen", "found"]);
  assert.deepEqual(names(), ["found"]);
  assert.ok(hasNoNews(RUNS.stored.view.stateAt(RUNS.stored.view.length)));
});

test("an array of two dimensions is a grid, though it is only sliced", () => {
  for (const step of stepsOf("halved", VISIT)) assert.equal(figure("halved", step).look, "board");
});
