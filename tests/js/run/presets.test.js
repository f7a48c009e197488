// Every preset, from the windows that the page gets, against what `wrongturn trace` prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { windowOf } from "../../../static/js/run/events.js";
import { narrate } from "../../../static/js/run/narrate.js";
import { presets, runs, traceOf } from "../runs.js";

const PRESETS = presets(700);

/** An event in the words of docs/trace.md. */
function asRecord({ kind, name, args, callerLine, success, why, ...rest }) {
  if (kind === "Visit") {
    const named = { function: name, arguments: Object.fromEntries(args), caller_line: callerLine };
    return { kind: "visit", ...named, ...rest };
  }
  if (kind === "Return") return { kind: success ? "succeed" : "backtrack", ...rest };
  if (kind === "Put") delete rest.value;
  if (why) rest.why = why.map(([cell, values, rule, by]) => ({ cell, values, rule, by }));
  return { kind: kind === "Revise" ? "put" : kind.toLowerCase(), ...rest };
}

test("windows decode to the events of the trace", () => {
  for (const { title, trace, records } of PRESETS) {
    assert.equal(trace.length, records.length, title);
    records.forEach((record, at) => {
      const decoded = asRecord(trace.event(at + 1));
      if (decoded.solution === null) {
        const stack = trace.calls.chain(trace.top(at + 1));
        const cells = Array.from(stack, (call) => trace.event(trace.calls.start.items[call]).cell);
        decoded.solution = cells.filter(Boolean);
      }
      // The page may be told more than the trace prints.
      for (const [name, value] of Object.entries(record))
        assert.deepEqual(decoded[name], value, `${title}, step ${at + 1}: ${name}`);
    });
  }
});

test("an unknown kind of event is an error, and adds no step", () => {
  const trace = traceOf({ ...PRESETS[0], windows: [] });
  assert.throws(() => trace.append(windowOf({ kind: "Teleport", line: 1 })), /"Teleport"/);
  assert.deepEqual([trace.length, trace.end], [0, null]);
});

test("every step has a whole sentence", () => {
  for (const { title, trace } of PRESETS) {
    for (let step = 1; step <= trace.length; step++) {
      const sentence = narrate(trace, step);
      assert.match(sentence, /\.$/, title);
      assert.doesNotMatch(sentence, /\{[a-z\d][\w.]*[|}]|None|undefined| {2}/, title);
    }
  }
});

test("a backtrack is a return with no solution under it", () => {
  for (const { title, trace, records } of PRESETS) {
    const [found, deadEnds] = [[false], []];
    records.forEach(({ kind }, at) => {
      if (kind === "visit") found.push(false);
      if (kind === "found" || kind === "succeed") found.fill(true);
      if ((kind === "succeed" || kind === "backtrack") && !found.pop()) deadEnds.push(at + 1);
    });
    const { items, length } = trace.landmarks.backtrack;
    assert.deepEqual([...items.subarray(0, length)], deadEnds, title);
  }
});

test("the last sentence says how the run ended", () => {
  const [proof, loop] = runs([
    { kind: "queens", options: { size: 3 } },
    { kind: "jump", board: "1 1 0/0 0 0", options: { memory: "none" } },
  ]).map(({ trace }) => narrate(trace, trace.length));
  assert.match(proof, /There is no solution/);
  assert.match(loop, /depth 1,000.*\(0, 0\) → \(0, 1\)/);
});
