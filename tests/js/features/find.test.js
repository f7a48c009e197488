// What a search finds is held against the records of `trace`, and against counts worked out by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../../static/js/features/find/search.js";
import { Unclear } from "../../../static/js/features/hand/move.js";
import { Player } from "../../../static/js/run/player.js";
import { programs, runs } from "../runs.js";

const made = programs({
  fib: "def fib(n):\n    if n < 2:\n        return n\n    return (fib(n - 1) +\n            fib(n - 2))\nprint(fib(6))",
  cached:
    "from functools import cache\n@cache\ndef f(n):\n    return n if n < 2 else f(n-1) + f(n-2)\nf(5)",
  mixed: `
class Node:
    def __init__(self, value, rest=None):
        self.value, self.rest = value, rest
    def has(self, wanted):
        return self.value == wanted or (self.rest and self.rest.has(wanted))
def pick(left, path, seen):
    if not left:
        return None
    path.append(left[0])
    pick(left[1:], path, seen | {len(left)})
    path.pop()
    return 2.0
def count(n):
    yield n
    yield n + 1
def fail(cell):
    raise KeyError(cell)
def total(row):
    return sum(row)
total([1, 2, 3]), total([1, 2, 4])
Node(1, Node(2, Node(3))).has(3)
pick("abc", [], set())
list(zip(count(1), count(2)))
fail((1, "a, b"))
`,
});

/** A search that has looked at all that it may. */
function search(view, text, settings = {}, step = 0) {
  const fresh = view.another();
  const player = new Player([fresh], [() => {}], new AbortController().signal);
  player.seek(step);
  player.set(settings);
  const found = new Search(player, fresh, text, "");
  while (found.isBehind) found.work();
  return found;
}
const stepsOf = ({ matches: { steps }, count }) => [...steps.items.subarray(0, count)];

for (const [name, counts] of Object.entries({
  fib: {
    fib: 25,
    FIB: 25,
    fi: 25,
    "fib(2)": 5,
    "n == 3": 3,
    "n=3.0": 3,
    "n > 1 and n < 4": 8,
    "n >= 2, n != 3": 9,
    "fib returned 1": 13,
    "fib(n=2) -> 1": 5,
    "returns > 2": 4,
    "returned True": 0,
    8: 1,
    "line 3": 13,
    "line 5": 12,
    "line 6": 1,
  },
  cached: { "f(3)": 2, "returned 2": 2 },
  mixed: {
    "has(3)": 3,
    "Node.has self.value >= 2": 2,
    "Node(3)": 2,
    "path == ['a', 'b']": 1,
    "path == [a,b] returned 2": 1,
    "'a' in path": 3,
    "seen == {2, 3}": 1,
    "pick(_, [])": 1,
    "pick('bc')": 1,
    "[1, 2.0, 3]": 1,
    "row != [1, 2, 4]": 1,
    "left == ‘bc’": 1,
    "pick returned None": 1,
    "rest is not None": 2,
    "yielded 2": 2,
    "count(2) yields": 2,
    "raised KeyError": 1,
    "cell == (1, 'a, b')": 1,
  },
}))
  for (const [text, count] of Object.entries(counts))
    test(`${text} has ${count} matches in ${name}`, () =>
      assert.equal(search(made[name].view, text).count, count));

test("what cannot be searched for is refused, with a reason", () => {
  for (const text of [
    "k == 3",
    "n ==",
    "fib(",
    "n + 1 == 3",
    "line 99",
    "line 1 of x.py",
    "1 or 2",
  ])
    assert.throws(() => search(made.fib.view, text), Unclear, text);
});

test("a puzzle's calls are found at the steps of its trace", () => {
  const [{ view }] = runs([{ kind: "queens", board: null, options: { size: 6 } }]);
  const all = Array.from({ length: view.length }, (_, at) => at + 1);
  const [[name, value]] = view.visitOf(2).args;
  const visits = all.filter((step) => view.event(step).args?.[0][1] === value);
  assert.deepEqual(stepsOf(search(view, `${name} == ${value}`)), visits);
  const { plain_line: plain } = view.picture.listing;
  const line = plain[view.event(view.calls.end.items[2]).line];
  const times = all.filter((step) => step < view.length && plain[view.event(step).line] === line);
  assert.deepEqual(stepsOf(search(view, `line ${line}`)), times);
});

test("it goes to the next and the previous match, and comes round", () => {
  const found = search(made.fib.view, "n == 3");
  const [first, second, third] = stepsOf(found);
  const go = (way) => (found.go(way), found.player.step);
  assert.deepEqual([1, 1, -1, -1, 1].map(go), [first, second, first, third, first]);
  found.player.seek(Infinity);
  assert.equal(go(1), third);
});

test("while a question waits, only the past is counted or gone to", () => {
  const [first, second] = stepsOf(search(made.fib.view, "n == 3"));
  const found = search(made.fib.view, "n == 3", { hidesFuture: true }, second - 1);
  assert.deepEqual([stepsOf(found), found.mayGrow], [[first], false]);
  for (const way of [1, 1, -1]) assert.equal((found.go(way), found.player.step), first);
  const open = search(made.fib.view, "n == 3 returned 2", { hidesFuture: true }, first);
  assert.equal(open.count, 0);
});
