// Typed values are compared as Python compares them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  areEqual,
  plainly,
  Reader,
  valueIn,
} from "../../../static/js/features/hand/program/values.js";

const equal = (typed, real) => areEqual(valueIn(plainly(typed)), valueIn(real));

test("one value may be written in many ways", () => {
  for (const [typed, real] of [
    ["[1,2 , 3,]", "[1, 2, 3]"],
    ['"a\'b"', "'a\\'b'"],
    ["“ab”", "'ab'"],
    ["−3", "-3"],
    ["2.0", "2"],
    ["1_000", "1000"],
    ["0.333", "0.3333333333333333"],
    ["0.3", "0.30000000000000004"],
    ["{2, 1}", "{1, 2}"],
    ["{}", "set()"],
    ["{'b': [2], 'a': 1}", "{'a': 1, 'b': [2]}"],
    ["1, 2", "(1, 2)"],
    ["((1,))", "(1,)"],
    ["true", "True"],
    ["float('inf')", "inf"],
    ["[1]", "deque([1])"],
  ])
    assert.ok(equal(typed, real), `${typed} is ${real}`);
});

test("different values stay different", () => {
  for (const [typed, real] of [
    ["1", "True"],
    ["'1'", "1"],
    ["[1, 2]", "(1, 2)"],
    ["[2, 1]", "[1, 2]"],
    ["(1)", "(1,)"],
    ["((1), (2,))", "((1,), (2,))"],
    ["{1, 1}", "{1, 2}"],
    ["{'a': 2}", "{'a': 1}"],
    ["0.3", "0.3333333333333333"],
    ["0.334", "0.3333333333333333"],
    ["0.998", "0.9999"],
    ["100.1", "100"],
    ["0", "1e-15"],
    ["12345678901234567891", "12345678901234567890"],
    ["None", "'None'"],
  ])
    assert.ok(!equal(typed, real), `${typed} is not ${real}`);
});

test("what cannot be read says why", () => {
  const read = (text) => () => {
    const reader = new Reader(text);
    reader.values();
    reader.expect();
  };
  assert.throws(read("[1, 2"), /closing \] is missing/);
  assert.throws(read("1 + 2"), /Work it out/);
  assert.throws(read("[".repeat(300)), /too many brackets/);
});
