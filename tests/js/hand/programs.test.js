// A program by hand: which moves are asked for, which answers count, and what a wrong one is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Marker } from "../../../static/js/features/hand/marking.js";
import { helpersAnswers } from "../../../static/js/features/hand/program/rules.js";
import { MOST_MOVES, Task } from "../../../static/js/features/hand/task.js";
import { askPython, viewOf } from "../runs.js";

const PURE = {
  fib: ["def fib(n):\n    return n if n < 2 else fib(n-1) + fib(n-2)", "fib(5)", "fib"],
  words: ["def rev(s):\n    return rev(s[1:]) + s[0] if s else ''", 'rev("it\'s")', "rev"],
  halves: ["def h(x, d=0):\n    return (x, d) if x < 1 else h(x / 3, d + 1)", "h(10)", "h"],
  sets: [
    "def ps(s):\n    if not s: return {()}\n    r = ps(s[1:])\n    return r | {s[:1] + t for t in r}",
    "ps((1, 2))",
    "ps",
  ],
  helped: [
    "def ok(n):\n    return n % 2\ndef c(n):\n    return 0 if n == 1 else 1 + c(3*n+1 if ok(n) else n//2)",
    "c(6)",
    "c",
  ],
};
const OTHERS = {
  power: ["def power(n, base=2):\n    return base * power(n - 1, base) if n else 1", "power(1, 5)"],
  digits: [
    "def d(s):\n    print(s, 1, sep='-', end=' ')\n    print(s)\n    print()\n    print([s])",
    "d('00')",
  ],
  links: [
    "class L:\n    def __init__(self, v, next=None): self.v, self.next = v, next\ndef rev(h):\n    if not h.next: return h\n    r = rev(h.next)\n    h.next.next = h\n    h.next = None\n    return r",
    "rev(L(1, L(2)))",
  ],
  cached: [
    "from functools import cache\n@cache\ndef fib(n):\n    return n if n < 2 else fib(n-1) + fib(n-2)",
    "fib(4)",
  ],
  method: [
    "class N:\n    def __init__(self, v, rest=None):\n        self.v, self.rest = v, rest\n    def twice(self):\n        return N(2 * self.v, self.rest and self.rest.twice())",
    "N(1, N(2)).twice()",
  ],
  swap: [
    "def flip(a, i=0):\n    if i < len(a) // 2:\n        a[i], a[-1-i] = a[-1-i], a[i]\n        flip(a, i + 1)",
    "flip([1, 2, 3])",
  ],
  counter: [
    "total = 0\ndef down(n):\n    global total\n    total += n\n    print('at', n)\n    if n > 1: down(n - 1)",
    "down(2)",
  ],
  yields: ["def up(n):\n    if n:\n        yield from up(n - 1)\n        yield n", "list(up(2))"],
  raises: ["def f(n):\n    return 1 // n + f(n - 1)", "f(1)"],
};
const own = Object.entries({ ...PURE, ...OTHERS }).map(([name, each]) => [name, each.slice(0, 2)]);
const { programs } = askPython("tests.js.quiz.programs", Object.fromEntries(own));
const taskOf = (name, part) =>
  new Task(viewOf(programs[name]), { trusts: false, from: 0, ...part });
const movesOf = (name, part) => taskOf(name, part).questions;
const wordsFor = (name, index, typed) => movesOf(name)[index].judge(typed).words;

/** Each is right in its turn, and there are no more. */
function assertDone(questions, typed) {
  typed.forEach((text, at) =>
    assert.ok(questions[at].judge(text).isRight, `${text}: ${questions[at].judge(text).words}`),
  );
  assert.equal(questions.length, typed.length);
}

test("the moves are the calls and returns that Python makes, and no other is right", () => {
  for (const [name, typed] of Object.entries(askPython("tests.js.hand.student", PURE))) {
    const questions = movesOf(name);
    assertDone(questions, typed);
    questions.forEach((question, at) => {
      for (const other of typed)
        assert.equal(question.judge(other).isRight, other === typed[at], other);
    });
  }
});

test("changes, prints, yields and errors are moves too, in any of their usual forms", () => {
  assertDone(movesOf("swap"), ["a[0], a[2] = 3, 1", "flip(a, i=1)", "return", "None"]);
  assertDone(movesOf("swap"), ["a = [3,2,1]", "flip([3,2,1], 1)", "none", "return None"]);
  assertDone(movesOf("counter"), [
    "total = 2",
    "print('at', 2)",
    "down(1)",
    "total=3",
    "print at  1",
    "None",
    "None",
  ]);
  assertDone(movesOf("method"), ["self.rest.twice()", "N(4)", "N(2, N(4))"]);
  assertDone(movesOf("links"), ["rev(h.next)", "h", "h.next.next = h", "h.next = None", "r"]);
  assertDone(movesOf("digits"), [
    "print('00', 1, sep='-', end=' ')",
    "00",
    "print(['00'])",
    "None",
  ]);
  assertDone(movesOf("raises"), ["f(0)", "raise ZeroDivisionError", "ZeroDivisionError"]);
  assertDone(movesOf("yields"), [
    "up(1)",
    "up(0)",
    "return",
    "yield 1",
    "1",
    "None",
    "yield 2",
    "None",
  ]);
  assertDone(movesOf("hanoi.plain").slice(0, 3), [
    "hanoi(2, A, B, C)",
    "hanoi(1, source, spare, target)",
    "C = [1]",
  ]);
  for (const [name, at, typed] of [
    ["power", 0, "power(0)"],
    ["digits", 1, "print 0"],
    ["swap", 0, "a[0], a[2] = 3, 2"],
    ["swap", 1, "flip(a)"],
    ["counter", 1, "return 'at 2'"],
    ["method", 2, "N(2, N(5))"],
    ["method", 0, "self.twice()"],
    ["hanoi.plain", 0, "hanoi(2, A, C, B)"],
    ["permutations.plain", 0, "chosen.append('b')"],
  ]) {
    const { isRight, isUnclear } = movesOf(name)[at].judge(typed);
    assert.deepEqual([isRight, isUnclear], [false, undefined], typed);
  }
});

test("copying the code is neither right nor wrong", () => {
  for (const [name, at, typed] of [
    ["fib", 0, "fib(n - 1)"],
    ["fib", 0, "return fib(4) + fib(3)"],
    ["fib", 0, ""],
    ["fib", 0, "Fib(4)"],
    ["hanoi.plain", 0, "hanoi(2, B, C)"],
    ["swap", 1, "a[2] = 1"],
    ["digits", 0, "print(f'{s}-1')"],
    ["digits", 2, "print()"],
    ["helped", 0, "ok(6)"],
    ["merge-sort.plain", 0, "merge_sort(items[:mid])"],
    ["merge-sort.plain", 8, "merge(left, right)"],
    ["permutations.plain", 0, "chosen.append(letter)"],
    ["counter", 0, "total += n"],
    ["hanoi.plain", 2, "target.append(source.pop())"],
  ])
    assert.ok(movesOf(name)[at].judge(typed).isUnclear, typed);
});

test("a wrong move is told its misconception", () => {
  assert.match(wordsFor("fib", 0, "fib(3)"), /second does not begin before the first has finished/);
  assert.match(wordsFor("fib", 2, "fib(3)"), /later move of fib\(5\), which waits/);
  assert.match(wordsFor("fib", 4, "fib(-1)"), /past a base case/);
  assert.match(wordsFor("fib", 5, "fib(3)"), /back to the caller, not to the first call/);
  assert.match(wordsFor("factorial.plain", 5, "24"), /to its caller, not to the first call/);
  assert.match(wordsFor("factorial.plain", 7, "2"), /what factorial\(2\) handed back/);
  const afterHit = movesOf("cached").at(-1);
  assert.match(afterHit.judge("fib(0)").words, /cache already held fib\(2\)/);
  const memo = movesOf("fibonacci.memo");
  const hit = memo.findLast(({ answer }) => answer === "return 1");
  assert.match(hit.judge("fib(1)").words, /memo already holds/);
  assert.match(hit.judge("memo[2] = 1").words, /memo already holds/);
  assert.match(
    wordsFor("permutations.plain", 10, "chosen.append('c')"),
    /until a line takes it back/,
  );
});

test("nothing that is asked, or said of a wrong move, holds the right one", () => {
  for (const name of Object.keys(programs)) {
    for (const { prompt, hint, answer, judge, step, reveal, offers } of movesOf(name)) {
      assert.ok(step < reveal);
      assert.match(prompt, /is running\. What does it do next\?$/);
      assert.ok([...offers().values()].flat().includes(answer), `${name}: ${answer} can be tapped`);
      const said = [prompt.split("What")[1], judge("987654").words, judge("print ?!").words];
      if (!answer.includes("(")) said.push(hint);
      assert.ok(!said.join().includes(answer), `${name}: ${answer}`);
    }
  }
});

test("one who trusts does the first call alone", () => {
  assertDone(movesOf("fib", { trusts: true }), ["fib(4)", "fib(3)", "5"]);
  const [, second] = movesOf("fib", { trusts: true });
  assert.equal(second.hint, "So far, fib(4) gave 3.");
  assertDone(movesOf("fib", { trusts: true, from: movesOf("fib")[0].reveal }), [
    "fib(3)",
    "fib(2)",
    "3",
  ]);
});

test("neither a trusted call's frame nor a helper tells the next move", () => {
  const { view, questions } = taskOf("merge-sort.plain", { trusts: true });
  const { step, reveal } = questions.at(-1);
  assert.equal(view.stateAt(step).frame, 0);
  assert.deepEqual(helpersAnswers(view, step, reveal), [
    "merge([2, 5, 6], [1, 3, 4]) is yours to work out",
  ]);
});

test("a long run is cut to its first moves", () => {
  const task = taskOf("factorial.no-base-case");
  assert.deepEqual(
    [task.questions.length, task.isCut, taskOf("fib").isCut],
    [MOST_MOVES, true, false],
  );
});

test("the like of a subtree that was done right may be skipped, and earns its points only then", () => {
  const marker = new Marker(viewOf(programs.fib), { query: "hand=1" });
  const { questions } = marker;
  // The second fib(2) makes moves 12 to 16.
  const moves = questions.map(({ key, answer }, at) =>
    at >= 12 && at <= 16 ? { at: key, tries: [], ended: "like" } : { at: key, tries: [answer] },
  );
  const points = (saved) => marker.mark(saved).filter(({ right }) => right).length;
  assert.equal(points(moves), 29);
  assert.equal(points(moves.with(4, { at: questions[4].key, tries: ["7", "1"] })), 29 - 1 - 5);
  assert.equal(points(moves.map((move) => ({ ...move, tries: [], ended: "like" }))), 0);
  assert.equal(points(moves.map((move) => ({ ...move, tries: [], ended: "right" }))), 0);
  assert.equal(points(moves.with(0, { at: questions[0].key, tries: ["fib(n-1)", "fib(4)"] })), 29);
});
