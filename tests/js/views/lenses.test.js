// The totals of each level, and equal calls as one node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { foundInTree } from "../../../static/js/features/find/marks.js";
import { Lens as Levels } from "../../../static/js/features/tree/levels.js";
import { Lens as Merged } from "../../../static/js/features/tree/merged.js";
import { Totals } from "../../../static/js/features/tree/totals.js";
import { Column } from "../../../static/js/run/column.js";
import { Cursor } from "../../../static/js/run/cursor.js";
import { momentAt } from "../../../static/js/run/moment.js";
import { LOADED } from "../../../static/js/views/tree/lenses.js";
import { Tree } from "../../../static/js/views/tree/tree.js";
import { programs, runs } from "../runs.js";

Object.assign(LOADED, { levels: Levels, merge: Merged });
const RUNS = programs({
  sort: { classic: "merge-sort", call: "merge_sort([7 * i % 16 for i in range(16)])" },
  inPlace: `
def sort(a, lo, hi):
    if hi - lo > 1:
        mid = (lo + hi) // 2
        sort(a, lo, mid)
        sort(a, mid, hi)
        join(a, lo, mid, hi)

def join(a, lo, mid, hi):
    left, i, k = a[lo:mid], 0, lo
    while k < hi:
        if mid == hi or (i < len(left) and left[i] <= a[mid]):
            a[k], i = left[i], i + 1
        else:
            a[k], mid = a[mid], mid + 1
        k += 1

sort([5, 2, 7, 1, 8, 3, 6, 4], 0, 8)`,
  search: { classic: "binary-search" },
  fib: { classic: "fibonacci", call: "fib(10)" },
  memo: { classic: "fibonacci", version: "memo", call: "fib(10)" },
  deep: { classic: "factorial", call: "factorial(400)" },
  loop: { classic: "factorial", version: "no-base-case" },
  fill: { classic: "flood-fill" },
  chance:
    "import random\ndef f(n):\n    return f(n - 1) + f(n - 1) if n else random.random()\nf(2)",
  namesakes: "def f(n):\n    return n\nf(1)\ndef f(n):\n    return -n\nf(1)\nf(1)",
  circle: "def f(n):\n    f((n + 1) % 2)\nf(0)",
});
[RUNS.queens] = runs([{ kind: "queens", options: { size: 5 } }]);

function totals(name, step = RUNS[name].view.length) {
  const all = new Totals(RUNS[name].view);
  all.readTo(RUNS[name].view.length);
  return all.at(step);
}

function drawn(name, settings, step = RUNS[name].view.length) {
  const view = RUNS[name].view.another();
  Object.assign(view, { step, settings: { ...view.settings, ...settings } });
  const [tree, moment] = [
    new Tree(view, { width: 600, height: 400 }),
    momentAt(new Cursor(view).seek(step)),
  ];
  let drawing = tree.draw(moment);
  while (tree.lenses.isBehind) drawing = tree.draw(moment);
  const { strokes, words, seen } = drawing;
  return {
    tree,
    seen,
    strokes,
    words,
    texts: words.map(({ text }) => text),
    note: tree.lenses.made.merge?.note(moment),
  };
}

test("merge sort does n on each of its levels, however it is written", () => {
  assert.deepEqual(
    totals("sort"),
    [1, 2, 4, 8, 16].map((calls) => ({ calls, work: 16 })),
  );
  assert.deepEqual(
    totals("inPlace"),
    [1, 2, 4, 8].map((calls) => ({ calls, work: 8 })),
  );
});

test("a call with no loop and no collection is one unit of work", () => {
  for (const name of ["search", "fib", "memo"])
    for (const { calls, work } of totals(name)) assert.equal(work, calls, name);
});

test("the totals are those up to the step", () => {
  for (const name of ["sort", "queens"]) {
    const { view } = RUNS[name];
    for (const step of [0, 1, 40, view.length])
      assert.equal(
        totals(name, step).reduce((sum, { calls }) => sum + calls, 0),
        view.counters(step).calls,
      );
  }
});

test("levels that there is no room for share a row, and none is lost", () => {
  const { words } = drawn("deep", { levels: true });
  const column = words.filter(({ x }) => x === words.find(({ text }) => text === "calls").x);
  const [all, ...rows] = column
    .slice(1)
    .map(({ text }) => Number(text))
    .reverse();
  assert.equal(all, RUNS.deep.view.calls.length);
  assert.equal(
    rows.reduce((a, b) => a + b),
    all,
  );
  assert.ok(column.every(({ y }) => y > 0 && y < 400));
});

test("Fibonacci's tree folds into its n + 1 subproblems, each called a Fibonacci number of times", () => {
  const { seen, texts, note, tree } = drawn("fib", { merge: true });
  assert.equal(seen.length, 11);
  assert.equal(tree.layout.links.length, 2 * 9);
  const times = texts.flatMap((text) => /×(\d+)/.exec(text)?.[1] ?? []);
  assert.deepEqual(times.map(Number), [2, 3, 5, 8, 13, 21, 34, 55, 34]);
  assert.match(note, /^177 calls so far, but only 11 different/);
  assert.deepEqual(drawn("memo", { merge: true }).tree.layout.layers, tree.layout.layers);
});

test("equal calls that return different values say so, and too many different calls stay a tree", () => {
  assert.ok(drawn("chance", { merge: true }).texts.includes("↑ varies ×4"));
  assert.match(drawn("deep", { merge: true }).note, /^More than 300 calls differ/);
});

test("any run can be drawn through both, at any step", () => {
  for (const [name, { view }] of Object.entries(RUNS))
    for (const step of [0, 1, 2, view.length >> 1, view.length])
      for (const settings of [
        { levels: true },
        { merge: true, levels: true, hidesFuture: step > 1 },
      ]) {
        const { strokes, words } = drawn(name, settings, step);
        assert.doesNotMatch(
          JSON.stringify([strokes.map(({ path }) => path), words]),
          /NaN|undefined|null/,
          `${name} ${step}`,
        );
      }
});

test("two functions of one name are never one node", () => {
  assert.match(drawn("namesakes", { merge: true }).note, /^3 calls so far, but only 2 different/);
});

test("a match has a diamond in the tree, wherever it is folded away", () => {
  for (const name of ["fib", "deep"]) {
    const { view } = RUNS[name];
    const step = view.calls.start.items[view.calls.length - 1];
    const { tree } = drawn(name, {}, step);
    const moment = momentAt(new Cursor(tree.view).seek(step));
    const small = new Tree(tree.view, { width: 300, height: 260 });
    for (const start of view.calls.start.items.subarray(0, view.calls.length)) {
      small.found = foundInTree(tree.view, Column.of(start));
      const diamonds = small.draw(moment).strokes.filter(({ stroke }) => stroke === "ink");
      assert.equal(
        diamonds
          .map(({ path }) => path)
          .join("")
          .split("z").length,
        2,
        `${name} ${start}`,
      );
    }
  }
});
