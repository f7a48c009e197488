// Where the stops of lessons on puzzles lie, against the records of `wrongturn trace`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { locate } from "../../../static/js/features/lesson/locate.js";
import { askPython, presets, runs } from "../runs.js";

// For each stop, what its words take for granted: the depth of the stack, and the event there.
const STOPS = {
  "way-back": [
    [1, { kind: "visit", cell: [0, 0] }],
    [3, { kind: "visit", cell: [0, 3] }],
    [2, { kind: "backtrack", value: false }],
    [3, { kind: "visit", cell: [1, 2] }],
    [5, { kind: "visit", cell: [3, 3] }],
  ],
  "visited-set": [
    [2, { kind: "backtrack", value: false }],
    [3, { kind: "visit", cell: [0, 0] }],
    [
      1000,
      {
        kind: "end",
        status: "unknown",
        cycle: [
          [0, 0],
          [0, 2],
        ],
      },
    ],
    [3, { kind: "visit", cell: [0, 0] }],
    [0, { kind: "end", status: "unsolvable" }],
    [0, { kind: "end", status: "unsolvable" }],
  ],
  "default-trap": [
    [2, { kind: "visit", arguments: { here: [0, 0], visited: "{0 items}" } }],
    [1, { kind: "note", topic: "again", facts: [true] }],
    [2, { kind: "visit", arguments: { here: [0, 0], visited: "{4 items}" } }],
    [1, { kind: "visit", arguments: { here: [0, 0], visited: "{0 items}" } }],
  ],
  "every-way-out": [
    [7, { kind: "visit", cell: [1, 5] }],
    [7, { kind: "visit", cell: [3, 5] }],
    [4, { kind: "put", changes: [[[2, 3], null]] }],
    [6, { kind: "visit", cell: [2, 3] }],
    [1, { kind: "put", changes: [[[1, 1], null]] }],
  ],
  mrv: [
    [3, { kind: "put", topic: "narrow", cell: [0, 2], facts: ["3", 3] }],
    [1, { kind: "put", topic: "opening" }],
    [2, { kind: "put", topic: "narrow", cell: [1, 2] }],
    [0, { kind: "end", status: "solved" }],
    [0, {}],
  ],
  "prune-and-order": [
    [2, { kind: "visit", arguments: { size: 4, column: 1, queens: "[0]" } }],
    [3, { kind: "visit", arguments: { size: 4, column: 2, queens: "[0, 2]" } }],
    [15, { kind: "note", topic: "trapped" }],
    [5, { kind: "put", changes: [[[3, 1], 5]] }],
    [25, { kind: "found" }],
  ],
  inference: [
    [7, { topic: "last-order", cell: [0, 6] }],
    [
      4,
      {
        topic: "narrow",
        changes: [
          [[0, 4], "green blue"],
          [[0, 5], "blue"],
        ],
      },
    ],
    [2, { topic: "arcs-queued" }],
    [3, { topic: "arc-holds", cell: [0, 6] }],
    [0, { kind: "end" }],
  ],
  backjumping: [
    [4, { kind: "put", changes: [[[0, 3], "green"]] }],
    [7, { topic: "no-value", cell: [0, 6] }],
    [6, { topic: "widen", cell: [0, 5] }],
    [0, { kind: "end" }],
  ],
  modelling: [
    [2, { topic: "fewest", cell: [0, 3] }],
    [6, { topic: "no-value", cell: [0, 5] }],
    [5, { topic: "no-value", cell: [0, 2] }],
    [0, { kind: "end" }],
  ],
};

const stops = askPython("tests.js.quiz.programs", {}).stops.filter(
  ({ run }) => !run.kind.includes("/"),
);
const count = (records, ...kinds) => records.filter(({ kind }) => kinds.includes(kind)).length;

test("each stop of our lessons is at the event it speaks of", () => {
  assert.equal(stops.length, Object.values(STOPS).flat().length);
  runs(stops.map(({ run }) => run)).forEach(({ view, records }, index) => {
    const [lesson, number] = stops[index].name.split(".");
    const [depth, expected] = STOPS[lesson][number - 1];
    const soFar = records.slice(0, locate(view, stops[index].at));
    assert.deepEqual({ ...soFar.at(-1), ...expected }, soFar.at(-1) ?? {}, stops[index].name);
    assert.equal(count(soFar, "visit") - count(soFar, "succeed", "backtrack"), depth);
  });
});

test("any event is found by its kind, cell and topic; a return has the cell of its call", () => {
  for (const { view, records, title } of presets(120)) {
    const [cells, seen] = [[], {}];
    records.forEach(({ kind: event, cell, topic }, before) => {
      if (event === "visit") cells.push(cell);
      if (event === "succeed" || event === "backtrack") cell = cells.pop();
      const ats = [{ event }, cell && { event, cell }, topic && { event, topic }];
      for (const at of ats.filter(Boolean)) {
        const nth = (seen[JSON.stringify(at)] = (seen[JSON.stringify(at)] ?? 0) + 1);
        assert.equal(locate(view, { ...at, nth }), before + 1, `${title} ${JSON.stringify(at)}`);
      }
    });
  }
});

test("a stop that the run does not have is named", () => {
  const [{ view }] = runs([{ kind: "jump", board: "1 1 0" }]);
  assert.match(locate(view, { event: "found", nth: 2 }), /events 'found', but the run has 1/);
  assert.match(locate(view, 99), /only 10 steps/);
});
