// Questions on programs, and every question of every lesson.
import assert from "node:assert/strict";
import { test } from "node:test";
import { locate } from "../../../static/js/features/lesson/locate.js";
import { StopQuestions } from "../../../static/js/features/lesson/questions.js";
import { questionsOnOffer } from "../../../static/js/features/quiz/asks.js";
import { answerText } from "../../../static/js/features/quiz/question.js";
import { Schedule } from "../../../static/js/features/quiz/schedule.js";
import { isGivenAway } from "../../../static/js/features/quiz/way-back.js";
import { askPython, runs, viewOf } from "../runs.js";
import { all, answer, giveaways } from "./student.js";

const { programs, stops } = askPython("tests.js.quiz.programs", {
  dropped: ["def size(xs):\n    if not xs:\n        return 0\n    1 + size(xs[1:])\n", "size([7])"],
  helped: [
    "def f(n):\n    return n and via(n)\ndef via(n):\n    return odd(n) + f(n - 1)\ndef odd(n):\n    return n % 2\n",
    "f(5)",
  ],
  generator: [
    "def up(n):\n    if n:\n        yield from up(n - 1)\n        yield n\n",
    "list(up(4))",
  ],
  cached: [
    "from functools import cache\n@cache\ndef f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n",
    "f(6)",
  ],
  failing: ["def f(n):\n    return f(n - 1) if n else 1 // n\n", "f(3)"],
  flat: ["print(1)\n", ""],
});
const views = Object.fromEntries(
  Object.entries(programs).map(([name, run]) => [name, viewOf(run)]),
);
const questionsOf = (view) => all(new Schedule(view));
const rightText = (view, question) => answerText(view, question, question.right[0]);

test("the values asked for are those that the functions have", () => {
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  const factorial = (n) => (n ? n * factorial(n - 1) : 1);
  const known = {
    "factorial.plain": factorial,
    "fibonacci.plain": fib,
    "fibonacci.memo": fib,
    cached: fib,
    "merge-sort.plain": (items) => `[${items.sort().join(", ")}]`,
  };
  for (const [name, value] of Object.entries(known)) {
    const view = views[name];
    const offered = Array.from({ length: view.length }, (_, step) => questionsOnOffer(view, step));
    const asked = [...questionsOf(view), ...offered.flat().map(({ question }) => question)];
    const values = asked.flatMap((question) => {
      const given = /^What will \w+\((.*)\) return/.exec(question.prompt)?.[1];
      return given ? [[rightText(view, question), String(value(JSON.parse(given)))]] : [];
    });
    assert.ok(values.length > 5, name);
    for (const [offer, expected] of values) assert.equal(offer, expected, name);
  }
});

test("on any program, each question has a right answer that is still to come", () => {
  for (const [name, view] of Object.entries(views)) {
    const asked = questionsOf(view);
    if (name.includes(".")) assert.ok(asked.length >= 2 && asked.length <= 12, name);
    for (const [at, question] of asked.entries()) {
      const { step, choices, right, prompt, reason } = question;
      const where = `${name}, step ${step}: ${prompt}`;
      assert.ok(step >= (asked[at - 1]?.step ?? 0), where);
      assert.ok(right[0] >= 0 && right[0] < (choices.length || view.depth(step)), where);
      assert.equal(new Set(choices).size, choices.length, where);
      assert.doesNotMatch(`${prompt} ${reason} ${choices}`, /undefined|NaN|,\./, where);
      assert.deepEqual(giveaways(question, { ...programs[name], view }), [], where);
    }
  }
});

test("a result that is dropped is asked about, and None is the answer", () => {
  const question = questionsOf(views.dropped).findLast(({ type }) => type === "back");
  assert.equal(rightText(views.dropped, question), "None");
});

test("a reader's switches do not change the questions", () => {
  const view = viewOf(programs["merge-sort.plain"]);
  view.settings = { ...view.settings, helpers: true, statements: true };
  const words = (questions) => JSON.stringify(questions);
  assert.equal(words(questionsOf(view.another())), words(questionsOf(views["merge-sort.plain"])));
});

// What each stop's words take for granted: the call that is running, and the answers in order.
const ON_PROGRAMS = {
  "call-and-return.1": ["factorial(3)"],
  "call-and-return.2": [String(views["factorial.plain"].index.deepest(1, 21))],
  "call-and-return.3": ["1", "Frame 4, factorial(1)"],
  "call-and-return.4": ["6", "24"],
  "call-and-return.5": ["factorial(-1)"],
  "call-and-return.6": [
    "factorial(3)",
    "factorial(2)",
    "factorial(1)",
    "factorial(0)",
    "return 1",
    "return 1",
    "return 2",
    "return 6",
    "return 24",
  ],
  "two-calls.1": ["Once fib(4) has returned"],
  "two-calls.2": ["fib(0)", "Frame 4, fib(2)"],
  "two-calls.3": ["3"],
  "two-calls.4": ["10"],
  "two-calls.5": ["Disk 3 moves from A to C", "hanoi(2, B, C, A)"],
  "two-calls.6": [
    "fib(3)",
    "fib(2)",
    "fib(1)",
    "return 1",
    "fib(0)",
    "return 0",
    "return 1",
    "fib(1)",
    "return 1",
    "return 2",
    "fib(2)",
    "fib(1)",
    "return 1",
    "fib(0)",
    "return 0",
    "return 1",
    "return 3",
  ],
  "memo.1": ["3 times"],
  "memo.2": ["memo[2] becomes 1"],
  "memo.3": ["None: it returns"],
  "memo.4": ["59"],
  "memo.5": ["coins is the same in every call"],
  "memo.6": [
    "fib(3)",
    "fib(2)",
    "fib(1)",
    "return 1",
    "fib(0)",
    "return 0",
    "memo[2] = 1",
    "return 1",
    "fib(1)",
    "return 1",
    "memo[3] = 2",
    "return 2",
    "fib(2)",
    "return 1",
    "memo[4] = 3",
    "return 3",
  ],
  "divide-and-conquer.1": ["search(items, 19, 6, 10)"],
  "divide-and-conquer.2": ["7", "20"],
  "divide-and-conquer.3": ["merge_sort([2, 6])"],
  "divide-and-conquer.4": ["[1, 3, 4]"],
  "divide-and-conquer.5": ["5"],
  "divide-and-conquer.6": [
    "merge_sort([5, 2, 6])",
    "merge_sort([1, 4, 3])",
    "return [1, 2, 3, 4, 5, 6]",
  ],
  "alpha-beta.1": ["3"],
  "alpha-beta.2": ["No"],
  "alpha-beta.3": ["It returns at once"],
  "alpha-beta.4": ["5"],
  "alpha-beta.5": [],
  "cost.1": ["501"],
  "cost.2": ["2,700,000"],
  "cost.3": ["n"],
  "cost.4": ["20"],
  "cost.5": ["n log n"],
  "choose-explore-undo.1": ["chosen becomes ['a', 'b']"],
  "choose-explore-undo.2": ["chosen becomes ['a', 'b']", "Frame 2, permute('abc', ['a'])"],
  "choose-explore-undo.3": ["Frame 1, permute('abc', [])", "bac"],
  "choose-explore-undo.4": ["1"],
  "choose-explore-undo.5": ["Eight empty lists"],
  "choose-explore-undo.6": [
    "chosen.append('b')",
    "permute('abc', ['a', 'b'])",
    "chosen.append('c')",
    "permute('abc', ['a', 'b', 'c'])",
    "print abc",
    "return None",
    "chosen.pop()",
    "return None",
    "chosen.pop()",
    "chosen.append('c')",
    "permute('abc', ['a', 'c'])",
    "chosen.append('b')",
    "permute('abc', ['a', 'c', 'b'])",
    "print acb",
    "return None",
    "chosen.pop()",
    "return None",
    "chosen.pop()",
    "return None",
  ],
};

function questionsAt({ name, at, questions }, view) {
  const step = locate(view, at);
  assert.equal(typeof step, "number", `${name}: ${step}`);
  const asked = all(new StopQuestions(view, step, questions));
  if (!asked[0]?.judge) assert.equal(asked.length, questions.length, name);
  for (const question of asked) assert.ok(!isGivenAway(view, question), name);
  return asked;
}

test("the lessons on the classics ask what their words lead up to", () => {
  const answers = stops
    .filter(({ run }) => run.kind.startsWith("classics/"))
    .map((stop) => {
      const { kind, options } = stop.run;
      const versions = Object.keys(views).filter((name) => name.startsWith(`${kind.slice(9)}.`));
      const view = views[versions.find((name) => name.endsWith(options.version ?? ""))];
      return [
        stop.name,
        questionsAt(stop, view).map((each) => each.answer ?? rightText(view, each)),
      ];
    });
  assert.deepEqual(Object.fromEntries(answers), ON_PROGRAMS);
});

test("the counts of calls in those lessons are the runs' own", () => {
  const counts = {
    "fibonacci.plain": 15,
    "fibonacci.memo": 9,
    "coin-change.plain": 24,
    "coin-change.memo": 14,
    "merge-sort.plain": 11,
  };
  for (const [name, count] of Object.entries(counts)) assert.equal(views[name].calls.length, count);
});

test("the lessons on the puzzles can be answered from the solver's records", () => {
  const asking = stops.filter(
    ({ run, questions }) =>
      !run.kind.includes("/") && questions.some(({ ask }) => ask && ask !== "hand"),
  );
  const made = runs(
    asking.map(({ run }) => run),
    400,
  );
  for (const [index, stop] of asking.entries()) {
    const run = made[index];
    for (const [at, question] of questionsAt(stop, run.view).entries()) {
      const { ask, text } = stop.questions[at];
      if (!ask) continue;
      assert.deepEqual(giveaways(question, run), [], stop.name);
      const isKnown = !text && !["value", "backjump"].includes(ask);
      if (isKnown) assert.ok(question.right.includes(answer(question, run).given), stop.name);
    }
  }
});

test("an event that a program does not have is named", () => {
  const at = { event: "raise", function: "fib", line: 0, nth: 1 };
  assert.match(locate(views["fibonacci.plain"], at), /events 'raise fib', but the run has 0/);
  assert.match(locate(views["fibonacci.plain"], 99), /only 61 steps/);
});
