// A student's own search in the call tree: its labels, its answers, and whether it fits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { questionsOnOutcome } from "../../../static/js/features/quiz/moments.js";
import { Cursor } from "../../../static/js/run/cursor.js";
import { momentAt } from "../../../static/js/run/moment.js";
import { choose } from "../../../static/js/views/data/choose.js";
import { callsOn, tableOf } from "../../../static/js/views/data/evidence/tables.js";
import { Tree } from "../../../static/js/views/tree/tree.js";
import { programs } from "../runs.js";

const RUNS = programs("looks");
const PANE = { width: 520, height: 340 };

const upTo = (count) => [...Array(count).keys()];
const at = (view, step) => momentAt(new Cursor(view).seek(step));
const each = (name, what) =>
  upTo(RUNS[name].view.calls.length).map((call) => RUNS[name].view[what](call));
const drawn = (name, step = RUNS[name].view.length) =>
  new Tree(RUNS[name].view, PANE).draw(at(RUNS[name].view, step));
const words = (drawing) => drawing.words.map(({ text }) => text);

test("a node says the choice that led to it", () => {
  const first = (name) => each(name, "labelOf").slice(1, 4);
  assert.deepEqual(first("dice_sum"), ["1", "1", "1"]);
  assert.deepEqual(first("take_or_leave"), ["take 5", "take 3", "skip 3"]);
  assert.deepEqual(first("timetable").slice(0, 2), ["Algebra = Monday", "Biology = Monday"]);
  assert.deepEqual(first("bst_paths"), ["left: 3", "left: 1", "None"]);
  assert.deepEqual(first("count_queens"), ["cols[0] = 0", "cols[1] = 2", "cols[2] = 4"]);
  assert.deepEqual(first("flag_queens"), ["x = 0", "x = 2", "x = 4"]);
  assert.deepEqual(first("paint"), ["colour[0] = R", "colour[1] = G", "colour[2] = B"]);
  assert.deepEqual(first("rat"), ["1, 0", "2, 0", "1, 1"]);
  assert.deepEqual(first("trie"), ["insert('ar')", "insert('r')", "insert('')"]);
  assert.ok(
    each("bits", "labelOf")
      .slice(1)
      .every((label) => /^arr\[\d\] = [01]$/.test(label)),
  );
  assert.deepEqual(first("ladder"), ["6", "11", "16"]);
  assert.deepEqual(first("derange"), ["go", "p[0] = 1", "go(2)"]);
  assert.deepEqual(first("fib10"), ["11", "10", "9"]);
});

test("a search that only keeps its best total has answers, and a walk that does so has none", () => {
  assert.deepEqual(each("longest", "labelOf").slice(0, 4), ["go", "last = 3", "skip", "last = 4"]);
  assert.deepEqual(each("longest", "keptBy").filter(Boolean), ["2"]);
  assert.equal(RUNS.deepest.view.landmarks.solution.length, 0);
});

test("a range has both its ends, though only one moves, and sys.maxsize has its name", () => {
  assert.deepEqual(each("halving", "labelOf"), ["0, 8", "5, 8", "7, 8", "8, 8"]);
  assert.ok(words(drawn("no_way")).includes("↑maxsize"));
});

test("a function that never returns a value has no ↑None", () => {
  assert.equal(each("trie", "captionOf")[0], "");
});

test("a maze that only a helper reads is in view, under the calls", () => {
  const state = RUNS.rat.view.stateAt(RUNS.rat.view.calls.start.items[1]);
  const [sol, maze] = choose(state, new Map());
  assert.deepEqual([sol.names, maze.names], [["sol"], ["maze"]]);
  assert.equal(callsOn(state, maze.value).length, 2);
});

test("a graph has the colours of an assignment that each call copies", () => {
  const state = RUNS.australia.view.stateAt(RUNS.australia.view.calls.start.items[2]);
  const subjects = choose(state, new Map());
  const { parts } = subjects[0].draw({ state, subjects, width: 500, litCall: -1 });
  assert.deepEqual(JSON.stringify(parts).match(/in assignment \w+/g), [
    "in assignment red",
    "in assignment green",
  ]);
});

test("among several recursions, a first call has its function's name", () => {
  const { parent } = RUNS.two_recursions.view.calls;
  const firsts = each("two_recursions", "labelOf").filter((_, call) => parent.items[call] < 0);
  assert.deepEqual(
    firsts.map((label) => label.split("(")[0]),
    [...Array(5).fill("add"), "height"],
  );
});

test("a graph has the way of calls that keep their node in a local variable", () => {
  const { view } = RUNS.flights;
  const state = view.stateAt(view.landmarks.solution.last);
  const subjects = choose(state, new Map());
  const graph = subjects.find(({ isGraph }) => isGraph);
  const { parts } = graph.draw({ state, subjects, width: 500, litCall: -1 });
  assert.equal(JSON.stringify(parts).match(/edge path/g).length, 3);
});

test("answers that are handed up in a list are counted, and not written again", () => {
  assert.deepEqual(each("casing", "captionOf").slice(1, 5), ["↑✓×4", "↑✓×4", "↑✓×2", "✓'a1bc'"]);
});

test("names of one length are no board, and a list of edges does not outstay its use", () => {
  const atEnd = ({ view }) => view.stateAt(view.length);
  assert.equal(tableOf(atEnd(RUNS.seating), atEnd(RUNS.seating).lookUp(-1, "guests")), null);
  assert.deepEqual(
    choose(atEnd(RUNS.bipart), new Map()).map(({ names }) => names[0]),
    ["g", "side"],
  );
});

test("a method's one instance is not among its arguments", () => {
  assert.equal(each("uniqpaths", "titleOf")[1], "walk(grid, 0, 0, 5)");
});

test("a small board is drawn, with its last move marked", () => {
  const [root, child] = each("noughts", "boardOf");
  assert.deepEqual(root.cells, ["X", "O", "X", "", "O", "", "O", "X", ""]);
  assert.deepEqual([root.marked, child.marked, child.cells[3]], [[], [3], "X"]);
  assert.ok(!each("swap_perm", "boardOf").some(Boolean));
});

test("the page's solutions are the answers of the trace", () => {
  for (const [name, { view, records }] of Object.entries(RUNS)) {
    const { items, length } = view.landmarks.solution;
    const shown = Array.from(items.subarray(0, length), (step) => [step, view.answerAt(step, 1e4)]);
    const traced = records.flatMap(({ answer }, index) => (answer ? [[index + 1, answer]] : []));
    assert.deepEqual(shown, traced, name);
    for (const [step] of shown) assert.match(view.narrate(step), /kept an answer/);
  }
});

test("a leaf that keeps nothing is a dead end, with the test that stopped it", () => {
  const { view } = RUNS.dice_sum;
  const verdicts = each("dice_sum", "verdictOf").filter(
    (_, call) => view.calls.size.items[call] === 1,
  );
  assert.equal(verdicts.filter((verdict) => verdict === "solution").length, 10);
  assert.deepEqual(new Set(verdicts), new Set(["dead", "solution"]));
  assert.match(view.narrate(view.calls.end.items[3]), /“wanted == 0” is false: a dead end/);
  const [{ choices, right }] = questionsOnOutcome(view);
  assert.equal(choices[right[0]], "Keep an answer");
});

test("a traversal that could report a cycle has no dead ends", () => {
  assert.deepEqual(new Set(each("cycle", "verdictOf")), new Set(["plain"]));
});

test("a decorator's wrapper is no call, and its hits are the function's own", () => {
  const titles = [6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4].map((n) => `stairs(${n})`);
  assert.deepEqual(each("memo_decorator", "titleOf"), titles);
  assert.deepEqual(each("memo_decorator", "verdictOf").slice(6), [
    "plain",
    ...Array(4).fill("memo"),
  ]);
  const stacked = [5, 4, 3, 2, 1, 0, 1, 2, 3].map((n) => `fib(${n})`);
  assert.deepEqual(each("traced", "titleOf"), stacked);
  const { memoSource } = RUNS.memo_decorator.view.index;
  assert.deepEqual([...memoSource.items.subarray(0, 4)], [5, 4, 3, 2]);
});

test("calls that were not made are drawn once their caller has returned", () => {
  const { view } = RUNS.alpha_beta;
  const end = view.calls.end.items[5];
  const ghosts = (step) =>
    words(drawn("alpha_beta", step)).filter((text) => /^(8|9|line 15)$/.test(text));
  assert.deepEqual([ghosts(end - 1), ghosts(end)], [[], ["8", "line 15", "9"]]);
  assert.match(view.narrate(end), /Line 15 left its loop before 8, 9\.$/);
});

test("the first call and the open path are in view and legible, and a small tree is whole", () => {
  for (const [name, { view }] of Object.entries(RUNS)) {
    const tree = new Tree(view, PANE);
    for (const step of upTo(20).map((part) => Math.ceil(((part + 1) * view.length) / 20))) {
      const moment = at(view, step);
      const drawing = tree.draw(moment);
      const seen = drawing.seen.map(({ call }) => call);
      const path = moment.stack.length > 12 ? [0, moment.stack.at(-1)] : moment.stack;
      const wanted = view.calls.length <= 40 ? upTo(view.calls.start.countUpTo(step)) : path;
      for (const call of wanted) {
        const { left, top, width, height } = drawing.boxOf(call);
        const isInside = left >= 0 && top >= 0 && left + width <= 520 && top + height <= 340;
        assert.ok(
          seen.includes(call) && isInside && drawing.scale > 0.65,
          `${name} ${step} ${call}`,
        );
      }
    }
  }
});

test("the folds count every call and every answer", () => {
  const { view } = RUNS.dice_sum;
  const drawing = drawn("dice_sum");
  const extras = drawing.layout.extras().map(({ face }) => `${face.label} ${face.result}`);
  const texts = [...drawing.seen.map(({ call }) => drawing.boxOf(call).face.result), ...extras];
  const sum = (count) => texts.reduce((total, text) => total + Number(count(text)), 0);
  assert.equal(
    sum((text) => /(\d+) call/.exec(text)?.[1] ?? 1),
    view.calls.length,
  );
  assert.equal(
    sum((text) => /✓(\d+)/.exec(text)?.[1] ?? text.includes("✓")),
    10,
  );
});

test("a generator that has paused keeps its edge", () => {
  const { view } = RUNS.take_or_leave;
  const step = view.landmarks.solution.items[0];
  const edges = drawn("take_or_leave", step).strokes.filter(({ fill }) => !fill);
  const count = edges.reduce(
    (sum, { path }) => sum + (path.match(/M[^Mz]*(?=M|$)/g)?.length ?? 0),
    0,
  );
  assert.equal(count, view.calls.start.countUpTo(step) - 1);
});
