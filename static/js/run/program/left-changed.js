// What a call has left changed when it ends, among the things that were there before it.
import { isSame } from "./memory.js";
import { textOf } from "./text.js";

/** @import { Entry } from "./memory.js" */
/** @import { State } from "./state.js" */
/** @import { Holder } from "./types.js" */
/** @typedef {{name: string, before: string, after: string, step: number}} Difference */

/** A collection that has grown or shrunk is given whole if it is short, and by its size if it is large. */
const [SHORT_TEXT, LARGE] = [36, 300];

/** @param {State} state at the call's last step */
export function leftChanged(state, most = 12) {
  const { memory, step, program, frame } = state;
  const began = program.calledAt(frame);
  /** @type {Difference[]} */
  const found = [];
  for (const [holder, last] of memory.touched(began, step)) {
    if (found.length >= most) break;
    if (memory.madeAt(holder) > began || holder === program.holderOf(frame)) continue;
    found.push(...(resized(state, holder, began, last) ?? byKey(state, holder, began, last, most)));
  }
  return found.slice(0, most);
}

/** @param {State} state @param {Holder} holder @param {number} began @param {number} last */
function resized(state, holder, began, last) {
  const { memory } = state;
  if (!["list", "set", "dict"].includes(state.shapeOf(holder))) return null;
  const sizes = [began, state.step].map((step) => memory.size(holder, step));
  const texts = [began, state.step].map((step) => textOf(memory, holder, step, SHORT_TEXT + 1));
  const isShort = texts.every(({ length }) => length <= SHORT_TEXT);
  if (sizes[0] === sizes[1] || (!isShort && Math.max(...sizes) < LARGE)) return null;
  const [before, after] = isShort ? texts : sizes.map((size) => `${size} items`);
  return [{ name: state.nameOf(holder), before, after, step: last }];
}

/** @param {State} state @param {Holder} holder @param {number} began @param {number} last @param {number} most */
function byKey(state, holder, began, last, most) {
  const { memory } = state;
  /** @param {number} step */
  const entriesAt = (step) =>
    new Map(memory.entries(holder, step).map((entry) => [JSON.stringify(entry.key), entry]));
  const [then, now] = [entriesAt(began), entriesAt(state.step)];
  const keys = [...new Set([...then.keys(), ...now.keys()])].filter(
    (key) => !isSame(then.get(key)?.value, now.get(key)?.value),
  );
  const isSet = state.shapeOf(holder) === "set";
  /** @param {Entry | undefined} entry @param {number} step */
  const said = (entry, step) => {
    if (isSet) return entry ? "True" : "False";
    return entry ? textOf(memory, entry.value, step, SHORT_TEXT) : "nothing";
  };
  return keys.slice(0, most).map((key) => ({
    name: isSet
      ? `${state.text(JSON.parse(key), 40)} in ${state.nameOf(holder)}`
      : state.placeOf(holder, JSON.parse(key)),
    before: said(then.get(key), began),
    after: said(now.get(key), state.step),
    step: now.get(key)?.changed ?? last,
  }));
}
