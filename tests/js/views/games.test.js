// Games, found from the values of a run; their trees; and the question of what is cut.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstGames, gameOf } from "../../../static/js/features/game/evidence.js";
import { Lens } from "../../../static/js/features/game/game.js";
import { typedTreeOf } from "../../../static/js/features/game/typed.js";
import { cutsQuestion } from "../../../static/js/features/hand/cuts.js";
import { Marker } from "../../../static/js/features/hand/marking.js";
import { Cursor } from "../../../static/js/run/cursor.js";
import { momentAt } from "../../../static/js/run/moment.js";
import { LOADED } from "../../../static/js/views/tree/lenses.js";
import { Tree } from "../../../static/js/views/tree/tree.js";
import { programs } from "../runs.js";

LOADED.game = Lens;
const firstGame = (program) => firstGames(program)[0];
const { alpha_beta, noughts, ttt_flat, ...LOOKS } = programs("looks");
const GAMES = programs("games");
const RUNS = {
  ...GAMES,
  alpha_beta,
  noughts,
  ttt_flat,
  ...programs({
    plain: { classic: "minimax" },
    cutting: { classic: "minimax", version: "alpha-beta" },
    uncut: {
      classic: "minimax",
      version: "alpha-beta",
      call: "minimax([[3, 12, 8], [6, 4, 2], [14, 5, 2]], True)",
    },
    board: { classic: "tic-tac-toe" },
    "board, cutting": { classic: "tic-tac-toe", version: "alpha-beta" },
    "board, memo": { classic: "tic-tac-toe", version: "memo" },
  }),
};

function drawn(name, step = RUNS[name].view.length, settings = {}) {
  const view = RUNS[name].view.another();
  view.settings = { ...view.settings, ...settings };
  const [tree, moment] = [
    new Tree(view, { width: 600, height: 400 }),
    momentAt(new Cursor(view).seek(step)),
  ];
  const { strokes, words } = tree.draw(moment);
  return {
    strokes,
    words,
    texts: words.map(({ text }) => text),
    note: tree.lenses.made.game.note(moment),
  };
}

test("games in many styles are read by their values", () => {
  const expected = {
    pair: "max 3 a,b",
    keyed: "max 7",
    tuples: "min -1",
    records: "max 6",
    negamax: "negated 8 lo,hi",
    hard: "max 8 a,b",
    flat: "max 5 alpha,beta",
    nim: "max 1",
    wins: "negated True",
    misnamed: "min 5",
    twice: "max 3",
    alpha_beta: "max 3 alpha,beta",
    noughts: "max 0",
    plain: "max 3",
    cutting: "max 3 alpha,beta",
    board: "min -1",
    "board, cutting": "min -1 alpha,beta",
    "board, memo": "min -1",
  };
  const found = Object.keys(expected).map((name) => {
    const game = firstGame(RUNS[name].view.program);
    if (!game) return [name, null];
    const { first, isNegated, bounds } = game.reading;
    const side = isNegated ? "negated" : first > 0 ? "max" : "min";
    return [name, `${side} ${game.text(game.bestOf(game.top))} ${bounds ?? ""}`.trim()];
  });
  assert.deepEqual(Object.fromEntries(found), expected);
});

test("no other program is taken for one", () => {
  const others = [
    ...Object.entries(GAMES).filter(([name]) => name.startsWith("no ")),
    ...Object.entries(LOOKS),
  ];
  assert.deepEqual(
    others.filter(([, { view }]) => firstGame(view.program)).map(([name]) => name),
    [],
  );
});

test("the best line leads to a leaf that has the game's value", () => {
  assert.equal(drawn("cutting").note, "Best line of play: B → 3. It is worth 3.");
  assert.equal(drawn("pair").note, drawn("cutting").note);
  assert.equal(drawn("negamax").note, "Best line of play: D → I → 8. It is worth 8.");
  assert.equal(drawn("hard").note, drawn("negamax").note);
  for (const name of ["board, cutting", "board, memo"])
    assert.equal(drawn(name).note, drawn("board").note);
  assert.match(drawn("board").note, /^Best line of play: \(1, 1\) = O/);
  assert.equal(drawn("tuples").note, drawn("board").note);
  assert.equal(drawn("flat").note, "Best line of play: 1, 0 → 2, 0 → 3, 1. It is worth 5.");
  const game = firstGame(RUNS.nim.view.program);
  assert.match(RUNS.nim.view.titleOf(game.line.at(-1)), /^nim\(0, False/);
});

test("an open call has its best value so far, and the bounds that its variables hold", () => {
  const { view } = RUNS.cutting;
  const { texts, note } = drawn("cutting", view.calls.end.items[6]);
  for (const text of ["max", "min", "≥3", "≤2", "α=3", "β=∞"])
    assert.ok(texts.includes(text), text);
  assert.equal(note, "C takes the minimum. Best so far: 2. α = 3, β = ∞.");
  assert.ok(drawn("cutting", view.calls.end.items[5] - 1).texts.includes("β=2"));
});

test("a typed tree is whole from the start, and tells nothing of the cuts to come", () => {
  const { texts } = drawn("cutting", 0);
  assert.deepEqual(texts.filter((text) => /^\d+$/.test(text)).join(), "3,12,8,2,4,6,14,5,2");
  // These two have the same shape, and only the first has a cut.
  for (const step of [0, 1, RUNS.cutting.view.calls.start.items[5]])
    assert.deepEqual(
      drawn("cutting", step, { hidesFuture: true }).strokes,
      drawn("uncut", step, { hidesFuture: true }).strokes,
    );
  assert.ok(drawn("cutting").strokes.some(({ dashed }) => dashed));
  assert.ok(!drawn("uncut").strokes.some(({ dashed }) => dashed));
});

test("every game can be drawn at every step, with and without helpers", () => {
  for (const [name, { view }] of Object.entries(RUNS).filter(([each]) => !each.startsWith("no ")))
    for (let step = 0; step <= view.length; step += Math.ceil(view.length / 25))
      for (const helpers of [false, true])
        assert.doesNotMatch(
          JSON.stringify(drawn(name, step, { helpers })),
          /NaN|undefined/,
          `${name} ${step}`,
        );
});

test("the cuts are those of the textbook, however they are marked", () => {
  const answer = (name) => cutsQuestion(RUNS[name].view, 0)?.answer;
  assert.deepEqual(["cutting", "pair", "twice"].map(answer), Array(3).fill("cut C2, C3"));
  assert.deepEqual(["negamax", "hard"].map(answer), Array(2).fill("cut H, F2, J2"));
  assert.deepEqual(["plain", "board", "flat"].map(answer), ["cut nothing", undefined, undefined]);
  const { judge, reason } = cutsQuestion(RUNS.negamax.view, 0);
  assert.ok(judge("cut F2, H1, H2, J2").isRight);
  assert.match(reason, /^F finds 7 while β is 6, and so skips 4\./);
  assert.equal(judge("cut H, F2, J2, E2").words, "The search does look at the 6 under E.");
  assert.match(judge("cut nothing").words, /^F stops sooner/);
  assert.ok(judge("cut Z").isUnclear && judge("").isUnclear);
});

test("a hand-in's first try is marked", () => {
  const marker = new Marker(RUNS.cutting.view, { query: "hand=cuts" });
  const point = (...tries) => marker.mark([{ at: "cuts", tries }])[0].right;
  assert.deepEqual(
    [point("cut C3, C2"), point("cut C", "cut C2, C3"), point()],
    [true, false, false],
  );
  assert.throws(() => new Marker(RUNS.board.view, { query: "hand=cuts" }), /no game tree/);
});

test("each of a program's two searches is a game of its own", () => {
  const { program, calls } = RUNS.twice.view;
  const [first, last] = [1, calls.length - 1].map((call) => typedTreeOf(gameOf(program, call)));
  assert.deepEqual(
    [first, last].map((nodes) => nodes.filter(({ call }) => call < 0).length),
    [0, 2],
  );
});
