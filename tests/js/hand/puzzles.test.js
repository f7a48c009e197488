// A puzzle by hand, against the records of `wrongturn trace`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Task } from "../../../static/js/features/hand/task.js";
import { presets, runs } from "../runs.js";

const movesOf = ({ view }) => new Task(view, { trusts: false, from: 0 }).questions;
const TRIANGLE = "A: B C\nB: C\nC: D";
const [queens, maze, jump, forward, arcs, sudoku] = runs([
  { kind: "queens", options: { size: "4", find: "first" } },
  { kind: "maze", board: "S.#\n..#\n#.E", options: { method: "dfs" } },
  { kind: "jump", board: "1 1 3\n3 3 0" },
  { kind: "coloring", board: TRIANGLE, options: { infer: "forward", pick: "mrv" } },
  { kind: "coloring", board: "A: B\nB: C", options: { infer: "ac3", pick: "order", colors: "2" } },
  { kind: "sudoku", board: "1...\n..2.\n.3..\n...4" },
]).map(movesOf);
const answers = (questions) => questions.map(({ answer }) => answer);

test("four queens are placed, and taken back, as in the textbook", () => {
  const back = "backtrack";
  const to = (row, col) => `go to (${row}, ${col})`;
  assert.deepEqual(answers(queens), [
    ...[to(0, 0), to(2, 1), back, to(3, 1), to(1, 2), back, back, back],
    ...[to(1, 0), to(3, 1), to(0, 2), to(2, 3), "solution"],
  ]);
  assert.match(queens[1].judge(to(1, 1)).words, /attacked by the queen on \(0, 0\)/);
  assert.match(queens[1].judge(to(3, 1)).words, /comes later/);
  assert.match(queens.at(-1).judge(to(0, 0)).words, /past a base case/);
});

test("a cell that the memo holds is named as that", () => {
  assert.match(maze[1].judge("go to (0, 0)").words, /visited before/);
  const again = jump.find((each, at) => at && jump[at - 1].answer === "go to (0, 0)");
  assert.match(again.judge("go to (0, 1)").words, /memo already holds this cell/);
});

test("forward checking and AC-3 are struck out by the student", () => {
  assert.deepEqual(answers(forward).slice(0, 3), [
    "go to C",
    "place red",
    "strike A: red; B: red; D: red",
  ]);
  assert.match(forward[2].judge("strike A: red").words, /More than that/);
  assert.match(forward[2].judge("strike A: blue").words, /A: blue is not removed/);
  const struck = answers(arcs).filter((each) => each.startsWith("strike"));
  assert.deepEqual(struck.slice(0, 6), [
    ...Array(4).fill("strike nothing"),
    "strike B: red",
    "strike C: green",
  ]);
});

test("a tie is explained beforehand, and a tied pick does not count", () => {
  assert.match(
    forward[0].hint,
    /A tie goes to the most uncoloured neighbours, and then to the first/,
  );
  assert.ok(forward[0].judge("go to D").isUnclear);
  const loose = sudoku[0].judge("go to (0, 1)");
  assert.deepEqual([loose.isRight, loose.isUnclear], [false, undefined]);
});

test("on every preset each move can be given, and no step on show tells it", () => {
  for (const { view, records, title } of presets(1500)) {
    for (const { step, reveal, answer, place, choices, hint, judge, type } of movesOf({ view })) {
      const about = `${title}: ${answer}`;
      if (place === "buttons" || !/^(go|strike)/.test(answer))
        assert.ok(choices.includes(answer), about);
      if (place === "board") assert.match(hint, /^Click on the board\. \w/, about);
      for (const other of choices) assert.equal(judge(other).isRight, other === answer, about);
      assert.ok(step < reveal, about);
      const { kind, topic = "", scores } = records[step - 1];
      const isOwnPick = scores && ["place", "cell", "backtrack"].includes(type);
      assert.ok(kind !== "note" || topic.startsWith("arc") || isOwnPick, `${about} after ${topic}`);
    }
  }
});
