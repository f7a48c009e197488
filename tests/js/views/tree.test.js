import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../../static/js/run/cursor.js";
import { momentAt } from "../../../static/js/run/moment.js";
import { Camera } from "../../../static/js/views/tree/camera.js";
import { survey } from "../../../static/js/views/tree/survey.js";
import { runs } from "../runs.js";

const [{ trace, records }] = runs([{ kind: "queens", options: { size: "6" } }]);

for (const folding of [false, true]) {
  test(`there is a node for each call, and none ever moves (folding: ${folding})`, () => {
    const places = new Map();
    let nodes = [];
    for (const step of [1, 100, 433, 900, trace.length]) {
      const moment = momentAt(new Cursor(trace).seek(step));
      nodes = survey(moment, new Camera({ width: 1e6, height: 1e6 }), folding);
      const sizes = nodes.map(({ call, shape }) => (shape === "fold" ? trace.calls.size.items[call] : 1));
      const visits = records.slice(0, step).filter(({ kind }) => kind === "visit");
      assert.equal(sizes.reduce((sum, size) => sum + size), visits.length);
      assert.equal(new Set(nodes.map(({ x, y }) => `${x} ${y}`)).size, nodes.length);
      for (const { call, x, y } of nodes) {
        assert.deepEqual([x, y], places.get(call) ?? [x, y]);
        places.set(call, [x, y]);
      }
    }
    assert.equal(nodes.length < 153, folding);
  });
}
