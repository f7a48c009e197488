// Recorded programs as the page indexes, narrates and draws them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { leftChanged } from "../../../static/js/run/program/left-changed.js";
import { State } from "../../../static/js/run/program/state.js";
import { textOf } from "../../../static/js/run/program/text.js";
import { choose } from "../../../static/js/views/data/choose.js";
import { programs } from "../runs.js";

const CLASSICS = [
  "factorial",
  "binary-search",
  "merge-sort",
  "hanoi",
  "subsets",
  "permutations",
  "word-search",
  "flood-fill",
  "tree-height",
  "fractal-tree",
];
const RUNS = {
  ...programs("drawn"),
  ...programs({
    ...Object.fromEntries(CLASSICS.map((classic) => [classic, { classic }])),
    paths: { classic: "grid-paths", version: "memo" },
    sameList: { sample: "bug_same_list" },
    noUndo: { sample: "bug_no_undo" },
    colours: { sample: "assignment_is_no_memo" },
    notFound: { sample: "minus_one_is_success", call: "locate([1, 3], 2, 0)" },
    spell: { sample: "index_before_position", call: 'spell("cat", 0, 0, 0)' },
    orders: { sample: "result_hidden", call: "orders([1, 2, 3, 4, 5])" },
    closure: { sample: "closure_state_hidden", call: 'picks("ab")' },
    crash: "def f(n):\n    return f(n - 1) if n else 1 / n\nf(2)\n",
  }),
};

const upTo = (count) => [...Array(count).keys()];
const steps = (view) => upTo(view.length).map((step) => step + 1);
const eachCall = (name, what) =>
  upTo(RUNS[name].view.calls.length).map((call) => RUNS[name].view[what](call));

function stops(view) {
  const found = [view.stepFrom(0, 1)];
  while (found.at(-1) < view.length) found.push(view.stepFrom(found.at(-1), 1));
  return found;
}

/** The state at the first stop whose sentence has these words. */
function when(name, words) {
  const { view } = RUNS[name];
  const step = [...stops(view), ...steps(view)].find((at) => view.narrate(at).includes(words));
  assert.ok(step, `${name} never says ${words}`);
  return new State(view, step);
}

const flat = (part) => (part?.tag ? [part, ...part.children.flatMap(flat)] : []);

/** Each figure by its first name, with what a screen reader is told of its parts. */
function figures(state, wishes = new Map(), litCall = -1) {
  const subjects = choose(state, wishes);
  const entries = subjects.map(({ names, draw }) => {
    const figure = draw({ state, subjects, width: 500, litCall });
    const all = figure.parts.flatMap(flat).map(({ attributes }) => attributes);
    const having = (name) => all.filter((each) => each.class?.split(" ").includes(name));
    return [
      names[0],
      { ...figure, names, all, having, said: all.flatMap((each) => each["aria-label"] ?? []) },
    ];
  });
  return Object.fromEntries(entries);
}

test("the variables at every step are those of `trace code --variables`", () => {
  let compared = 0;
  for (const [name, { view, records }] of Object.entries(RUNS)) {
    records.forEach(({ variables = {} }, at) => {
      const state = new State(view, at + 1);
      for (const [variable, text] of Object.entries(variables)) {
        const value = state.lookUp(state.frame, variable);
        if (/^<|\w\(|\.\.\./.test(text) && !text.startsWith("set(")) continue; // not plain data
        assert.equal(
          textOf(state.memory, value, at + 1, 1e6),
          text,
          `${name}, step ${at + 1}: ${variable}`,
        );
        compared++;
      }
    });
  }
  assert.ok(compared > 10_000);
});

test("every step has a whole sentence, and every stop can be drawn", () => {
  for (const [name, { view }] of Object.entries(RUNS)) {
    for (const step of steps(view)) {
      assert.match(view.narrate(step), /\S\.$/, name);
      assert.doesNotMatch(view.narrate(step), /undefined|null|NaN|\[object| {2}/, name);
    }
    for (const step of [0, ...stops(view).slice(0, 150), view.length]) {
      for (const { all, width, height } of Object.values(figures(new State(view, step)))) {
        assert.ok(width > 0 && height > 0, name);
        assert.doesNotMatch(JSON.stringify(all), /undefined|NaN|Infinity/, `${name}, step ${step}`);
      }
    }
  }
});

test("stepping by calls passes over helpers, and back again by the same stops", () => {
  const [view, { records }] = [RUNS.sudoku.view.another(), RUNS.sudoku];
  const named = () => new Set(stops(view).flatMap((step) => records[step - 1].function ?? []));
  const visits = (...names) =>
    records.filter((each) => each.kind === "visit" && names.includes(each.function)).length;
  assert.deepEqual([...named()], ["solve"]);
  assert.deepEqual(
    stops(view).map((step) => view.stepFrom(step, -1)),
    [0, ...stops(view).slice(0, -1)],
  );
  assert.equal(view.counters(view.length).calls, visits("solve"));
  view.settings = { ...view.settings, helpers: true };
  assert.equal(named().size, 3);
  assert.equal(view.counters(view.length).calls, visits("solve", "valid", "find_empty"));
  assert.equal(RUNS.sudoku.view.counters(view.length).calls, visits("solve"), "in another view");
  view.settings = { ...view.settings, helpers: false, statements: true };
  assert.deepEqual(stops(view), steps(view));
});

test("a call that only returns is neither a dead end nor a solution", () => {
  for (const name of ["hanoi", "merge-sort", "notFound", "flood-fill"])
    assert.deepEqual([...new Set(eachCall(name, "verdictOf"))], ["plain"], name);
  const backtracks = (name) => RUNS[name].view.landmarks.backtrack.length;
  assert.deepEqual(["hanoi", "merge-sort", "notFound", "noUndo"].map(backtracks), [0, 0, 0, 0]);
  assert.equal(backtracks("permutations"), 3 + 3 * 2 + 3 * 2); // each choice is undone once
  assert.equal(
    backtracks("sudoku"),
    RUNS.sudoku.records.filter(({ success }) => success === false).length,
  );
  assert.deepEqual(eachCall("crash", "resultOf"), Array(3).fill("raises ZeroDivisionError"));
  assert.equal(eachCall("cached", "verdictOf").filter((verdict) => verdict === "memo").length, 3);
  assert.ok(!eachCall("colours", "verdictOf").includes("memo"));
});

test("generators that take turns keep a true stack, and a resume is not a call", () => {
  const { view, records } = RUNS.interleaved;
  const change = { visit: 1, resume: 1, yield: -1, return: -1, raise: -1 };
  let depth = 0;
  records.forEach(({ kind }, at) => assert.equal(view.depth(at + 1), (depth += change[kind] ?? 0)));
  assert.equal(
    view.counters(view.length).calls,
    records.filter(({ kind }) => kind === "visit").length,
  );
  const { parent, size } = view.calls;
  for (const call of upTo(view.calls.length).filter((each) => parent.items[each] >= 0))
    assert.ok(call < parent.items[call] + size.items[parent.items[call]]);
});

test("calls are named by what tells them apart", () => {
  assert.deepEqual(eachCall("hanoi", "titleOf").slice(0, 2), [
    "hanoi(3, A, C, B)",
    "hanoi(2, A, B, C)",
  ]);
  assert.deepEqual(eachCall("binary-search", "labelOf"), ["0, 10", "6, 10", "6, 7", "7, 7"]);
  assert.equal(eachCall("sudoku", "labelOf")[1], "(0, 2) = 3");
  when("factorial", "factorial(3) returns 3 * 2, which is 6, to factorial(4).");
  when("sudoku", "bo[0][2] = 5, and solve calls itself.");
  when("permutations", "Backtrack: chosen is ['a', 'b'] again.");
});

test("a frame has its closure, and the value at the call", () => {
  const state = when("closure", "held is now ['a', 'b']");
  const outer = state.variables(state.frame).filter(({ origin }) => origin === "outer");
  assert.deepEqual(outer.map(({ name }) => name).sort(), ["held", "out", "text"]);
  const later = when("noUndo", "current is now [1, 2, 3]");
  const current = (frame) => later.variables(frame).find(({ name }) => name === "current");
  assert.deepEqual(
    [...later.frames].map((frame) => later.atCall(frame, current(frame))),
    ["[]", "[1]", "[1, 2]"],
  );
  assert.ok(later.isShared(current(later.frame).value));
  assert.equal(new State(later.view, later.step + 3).lastChange(current(later.frame)), later.step);
});

test("what a call left changed", () => {
  const left = (name, words) =>
    leftChanged(when(name, words)).map((each) => `${each.name}: ${each.before} ${each.after}`);
  assert.deepEqual(left("permutations", "permute('abc', ['a']) reaches its end"), []);
  assert.ok(
    left("noUndo", "permute(nums, [1]) reaches its end").includes("current: [1] [1, 2, 3]"),
  );
  assert.deepEqual(left("flood-fill", "fill(2, 3) reaches its end"), ["picture[2][3]: '.' 'o'"]);
});

test("boards have their values and a look that fits", () => {
  const { bo } = figures(when("sudoku", "bo[0][2] = 5."));
  assert.equal(bo.said.length, 81);
  assert.equal(bo.said[2], "(0, 2) 5, on the path, just changed");
  assert.deepEqual([bo.having("blocks").length, bo.having("thread").length], [1, 0]);
  const { maze, seen, path } = figures(when("maze", "calls walk(2, 0"));
  assert.equal(maze.said.filter((words) => words.includes("wall")).length, 10);
  assert.deepEqual([maze.having("blocks").length, maze.having("thread").length], [0, 1]);
  assert.deepEqual([maze.look, seen.look, path.look], ["board", "grid", "row"]);
  const onPath = figures(when("spell", "calls spell('cat', 2, 1, 1)")).LETTERS.said.filter(
    (words) => words.includes("path"),
  );
  assert.deepEqual(
    onPath.map((words) => words.slice(0, 10)),
    ["(0, 0) 'c'", "(0, 1) 'a'", "(1, 1) 't'"],
  );
  assert.equal(figures(when("same_rows", "mark(grid, 2)")).grid.having("tag").length, 3);
});

test("rows have pointers, and results that pile up are no board", () => {
  const { items } = figures(when("binary-search", "mid = 8"));
  assert.deepEqual(
    items.said.filter((words) => words.includes("here")),
    ["6: 17, low here", "8: 23, mid here", "10: 31, high here"],
  );
  assert.deepEqual(items.names, ["items", "primes"]);
  const { view } = RUNS.orders;
  const { returned } = figures(new State(view, view.length));
  assert.deepEqual([returned.look, returned.note, returned.isCut], ["row", "120 items", true]);
  const { res } = figures(when("sameList", "res is now [[1, 2], [1, 2], [1, 2]]"));
  assert.equal(new Set(res.said.map((words) => /object #\d+/.exec(words)[0])).size, 1);
});

test("linked objects are drawn once, with the call's node lit", () => {
  const { tree, ...others } = figures(when("tree-height", "calls height(Node(6))"));
  assert.deepEqual([tree.look, tree.said.length, others], ["tree", 6, {}]);
  assert.deepEqual(
    tree.having("current").map((node) => node["aria-label"]),
    ["6, left 4, right None, node is here"],
  );
  const chains = Object.values(figures(when("reverse", "head.next = None")));
  assert.deepEqual(
    chains.map(({ look, said }) => [look, said.length]),
    [["chain", 5]],
  );
  const { graph } = figures(when("graph", "calls dfs('E'"));
  assert.deepEqual(
    graph.said.filter((words) => words.includes("path")).map((words) => words[1]),
    ["A", "B", "E"],
  );
});

test("disks sit on pegs, and the turtle's picture follows the step", () => {
  const { pegs, ...others } = figures(when("hanoi", "Disk 3 moves from A to C."));
  assert.deepEqual(
    [pegs.said, others],
    [["A (source): []", "B (spare): [2, 1]", "C (target): [3]"], {}],
  );
  assert.deepEqual(figures(new State(RUNS.hanoi.view, 0)).pegs.said, [
    "A: [3, 2, 1]",
    "B: []",
    "C: []",
  ]);
  const { view } = RUNS["fractal-tree"];
  const lines = (parts) => parts.flatMap(({ d }) => d.match(/L/g) ?? []).length;
  const drawn = (step, call) => figures(new State(view, step), new Map(), call).turtle;
  // Each of the 31 calls goes along its stick and back.
  assert.equal(lines(drawn(view.length).having("pen")), 2 * 31);
  assert.equal(lines(drawn(view.calls.start.items[1]).having("pen")), 1);
  assert.equal(lines(drawn(view.length, 1).having("path")), 2 * 15);
});

test("what the recursion changes comes first, unless the user says otherwise", () => {
  const state = when("subsets", "calls subsets(items, 1, [1])");
  const order = (...wishes) => Object.keys(figures(state, new Map(wishes)));
  assert.deepEqual(order(), ["chosen", "items", "found"]);
  assert.deepEqual(order(["i", "pinned"], ["found", "hidden"]), ["i", "chosen", "items"]);
});
