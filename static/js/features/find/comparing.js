// Whether a value of the run passes a search's test.
import { textOf } from "../../run/program/text.js";
import { areEqual, valueIn } from "../hand/program/values.js";

/** @import { Memory } from "../../run/program/memory.js" */
/** @import { Datum } from "../../run/program/types.js" */
/** @import { Value } from "../hand/program/values.js" */
/** @import { Test } from "./query.js" */

const LONGEST_VALUE = 4000;
const SHORT_INTEGER = /^-?\d{1,15}$/;
const [UNKNOWN, FAILS, PASSES] = [0, 1, 2];
const COLLECTIONS = ["list", "tuple", "set", "dict"];

/** @type {Record<string, (real: any, wanted: any) => boolean>} */
const ORDERS = {
  "≺": (real, wanted) => real < wanted,
  "≤": (real, wanted) => real <= wanted,
  "≻": (real, wanted) => real > wanted,
  "≥": (real, wanted) => real >= wanted,
  "=": (real, wanted) => real === wanted,
  "≠": (real, wanted) => real !== wanted,
};

/**
 * An object is taken as it is at the step. Any other value is judged only once.
 * @param {Test} test @param {Datum[]} values @param {Memory} [memory] of a program
 * @returns {(number: number, step: number) => boolean} of one of the values
 */
export function judgeOf(test, values, memory) {
  const { sign, value: wanted, attributes } = test;
  /** @type {number[]} */
  const verdicts = [];
  /** @type {Map<string, boolean>} */
  const ofTexts = new Map();
  const integer = sign !== "has" && wanted.is === "number" && SHORT_INTEGER.test(wanted.text);
  /** @param {Datum | undefined} datum @param {number} step */
  const judge = (datum, step) => {
    for (const name of attributes)
      datum = typeof datum === "number" ? memory?.entry(datum, name, step)?.value : undefined;
    if (datum === undefined) return false;
    // Most values are small numbers, or collections that plainly differ, and need no reading.
    if (integer && typeof datum === "string" && SHORT_INTEGER.test(datum))
      return ORDERS[sign](Number(datum), Number(wanted.text));
    if (memory && sign !== "has" && plainlyDiffers(memory, datum, step, wanted))
      return sign === "≠";
    const text = memory ? textOf(memory, datum, step, LONGEST_VALUE) : String(datum);
    if (ofTexts.size > 2000) ofTexts.clear();
    if (!ofTexts.has(text)) ofTexts.set(text, passes(valueIn(text), test));
    return Boolean(ofTexts.get(text));
  };
  return (number, step) => {
    while (verdicts.length <= number) verdicts.push(UNKNOWN);
    if (verdicts[number] !== UNKNOWN) return verdicts[number] === PASSES;
    const isPassed = judge(values[number], step);
    if (!canChange(values[number])) verdicts[number] = isPassed ? PASSES : FAILS;
    return isPassed;
  };
}

/** @param {Datum} datum @returns {boolean} */
const canChange = (datum) =>
  typeof datum === "number" || (Array.isArray(datum) && datum.some(canChange));

/** By its size, or by a small number in it.
 * @param {Memory} memory @param {Datum} datum @param {number} step @param {Value} wanted */
function plainlyDiffers(memory, datum, step, { is, items }) {
  if (typeof datum !== "number" || !COLLECTIONS.includes(memory.kindOf(datum).shape)) return false;
  if (!COLLECTIONS.includes(is) || memory.size(datum, step) !== items.length) return true;
  if (is === "set" || is === "dict" || !memory.isSequence(datum)) return false;
  return items.some(({ text }, at) => {
    const real = memory.entry(datum, at, step)?.value;
    const areSmall =
      typeof real === "string" && SHORT_INTEGER.test(real) && SHORT_INTEGER.test(text);
    return areSmall && Number(real) !== Number(text);
  });
}

/** @param {Value} given @param {Test} test */
function passes(given, { sign, value }) {
  const [real, wanted] = [quoted(given), quoted(value)];
  if (sign === "=" || sign === "≠") return areEqual(wanted, real) === (sign === "=");
  if (sign === "has") {
    if (real.is === "string") return wanted.is === "string" && real.text.includes(wanted.text);
    return real.items.some((item) => areEqual(wanted, real.is === "dict" ? item.items[0] : item));
  }
  if (real.is !== wanted.is) return false;
  if (real.is === "number") return ORDERS[sign](Number(real.text), Number(wanted.text));
  return real.is === "string" && ORDERS[sign](real.text, wanted.text);
}

/** A word may stand for a string, as it does on a puzzle's board. @param {Value} value @returns {Value} */
function quoted(value) {
  if (value.is === "name" && !value.items.length) return { ...value, is: "string" };
  return { ...value, items: value.items.map(quoted) };
}
