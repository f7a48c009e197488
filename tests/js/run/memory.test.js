// The history of objects, against plain arrays and maps that are copied at every step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Memory } from "../../../static/js/run/program/memory.js";

function seeded(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

test("a list and a dictionary can be read at any step, in order", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(seed * 7919);
    const datum = () =>
      [String(random(40) - 5), `'${random(9)}'`, ["1", String(random(4))], 7][random(4)];
    const list = Array.from({ length: random(12) }, datum);
    const dict = new Map([['"0"', "None"]]);
    const changes = [
      ["new", 1, "list", "list", [...list]],
      ["new", 2, "dict", "dict", [["0", "None"]]],
    ];
    const memory = new Memory(() => ({ changes }));
    for (const [, id, shape] of changes) memory.make(id, 1, shape, shape);
    const copies = [];
    for (let step = 2; step < 400; step++) {
      const start = random(list.length + 1);
      const [removed, added] = [
        random(Math.min(4, list.length - start + 1)),
        Array.from({ length: random(4) }, datum),
      ];
      list.splice(start, removed, ...added);
      memory.splice(1, start, removed, added, step);
      if (start < list.length) memory.set(1, start, (list[start] = datum()), step);
      const [key, value] = [datum(), random(3) ? datum() : undefined];
      if (value) dict.set(JSON.stringify(key), value);
      else dict.delete(JSON.stringify(key));
      memory.set(2, key, value, step);
      copies[step] = [[...list], [...dict]];
    }
    copies.forEach(([items, pairs], step) => {
      assert.deepEqual(
        memory.entries(1, step).map(({ value }) => value),
        items,
      );
      assert.deepEqual(
        memory.entries(2, step).map(({ key, value }) => [JSON.stringify(key), value]),
        pairs,
      );
      assert.equal(memory.size(2, step), pairs.length);
    });
  }
});
