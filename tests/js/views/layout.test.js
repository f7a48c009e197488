import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, GAP, moved } from "../../../static/js/views/layout/arrange.js";
import { planFor, TELLING } from "../../../static/js/views/layout/plans.js";

const PANES = ["board", "data", "code", "stack", "tree", "why", "printed", "solutions"];
const SIZES = [
  [96, 42],
  [72, 42],
  [66, 29],
  [47, 38],
  [58, 20],
  [27, 48],
  [27, 21],
];

function laidOut([width, height], panes, chosen = {}, lines = 12, enlarged = "") {
  const code = { width: 36, height: 1.2 * lines };
  const lead = panes.includes("board") ? "board" : null;
  const plan = planFor(
    { width, height, lead, hasData: panes.includes("data"), isBroad: lines === 6, code },
    enlarged,
  );
  return arrange(plan, { x: 0, y: 0, width, height }, [...panes, TELLING], chosen);
}

const boxOf = ({ slots }, pane) => slots.find(({ panes }) => panes.includes(pane)).box;

test("at any size, any set of panes is placed once each and leaves no room empty", () => {
  for (const size of SIZES) {
    for (let set = 1; set < 2 ** PANES.length; set++) {
      const panes = PANES.filter((_, at) => set & (1 << at));
      const { slots } = laidOut(size, panes, {}, set % 3 ? 6 : 40);
      const where = `${size}: ${panes}`;
      assert.deepEqual(
        slots.flatMap((slot) => slot.panes).sort(),
        [...panes, TELLING].sort(),
        where,
      );
      const area = slots.reduce((sum, { box }) => sum + (box.width + GAP) * (box.height + GAP), 0);
      assert.ok(Math.abs(area - (size[0] + GAP) * (size[1] + GAP)) < 1e-6, where);
      assert.ok(
        slots.every(({ box }) => box.width > 3 && box.height >= 3),
        where,
      );
    }
  }
});

test("the first solution moves neither the board, the code nor the tree", () => {
  const panes = ["board", "code", "stack", "tree", "why"];
  for (const size of SIZES) {
    const [before, after] = [panes, [...panes, "solutions"]].map((shown) => laidOut(size, shown));
    for (const pane of ["board", "code", "tree"])
      assert.deepEqual(boxOf(after, pane), boxOf(before, pane));
  }
});

test("a divider moves by as much as it is dragged, and never shuts a pane", () => {
  const before = laidOut(SIZES[0], PANES);
  before.dividers.forEach((divider, at) => {
    const axis = divider.way === "row" ? "x" : "y";
    const after = laidOut(SIZES[0], PANES, moved(divider, -1));
    assert.ok(Math.abs(after.dividers[at].box[axis] - divider.box[axis] + 1) < 1e-6);
    for (const distance of [-999, 999]) {
      const { slots } = laidOut(SIZES[0], PANES, moved(divider, distance));
      assert.ok(slots.every(({ box }) => box.width > 0 && box.height > 0));
    }
  });
});

test("an enlarged pane leaves only the sentence", () => {
  const { slots } = laidOut(SIZES[0], PANES, {}, 12, "tree");
  assert.deepEqual(
    slots.map(({ panes }) => panes),
    [["tree"], [TELLING]],
  );
});
