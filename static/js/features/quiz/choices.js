// Wrong answers that look as likely as the right one. They come from the run itself, not from
// chance, so that every page of a room offers the same.
import { python, RETURN } from "../../run/events.js";
import { naturally } from "../../views/dom.js";

/** @import { View } from "../../run/view.js" */

const MOST_CHOICES = 4;
/** A longer text does not fit on a button. */
const LONGEST = 48;
/** How many calls on either side are searched for wrong answers. */
const NEARBY = 30;

/** @param {string} text */
export const fits = (text) => text.length <= LONGEST && !text.includes("…");

/** The right answer among some others, in an order that does not betray it. None if it is alone.
 * @param {string} right @param {string[]} others the most tempting first @param {number} [most] */
export function choicesAmong(right, others, most = MOST_CHOICES) {
  const choices = [...new Set([right, ...others.filter(fits)])].slice(0, most);
  return fits(right) && choices.length > 1 ? choices.sort(inNaturalOrder) : [];
}

/** @param {string} a @param {string} b */
const inNaturalOrder = (a, b) => Number(a) - Number(b) || naturally(a, b);

/** The calls that began just before and after this one, the nearest first.
 * @param {View} view @param {number} call */
export function callsNear({ calls }, call) {
  const around = Array.from({ length: NEARBY }, (_, at) => [call + at + 1, call - at - 1]);
  return around.flat().filter((each) => each >= 0 && each < calls.length);
}

/** @param {View} view @param {number} call one that has returned */
export function callsMadeBy({ calls: { size } }, call) {
  const made = [];
  for (let at = call + 1; at < call + size.items[call]; at += size.items[at]) made.push(at);
  return made;
}

/** Values that a call might return, with the one that it does. @param {View} view @param {number} call */
export function valueChoices(view, call) {
  const end = view.calls.end.items[call];
  const value = python(view.event(end).value);
  if (value === "True" || value === "False") return ["True", "False", "None"];
  if (view.program) return choicesAmong(value, likelyValues(view, call, value));
  if (!/^\d+$/.test(value)) return [];
  const lowest = Number(value) < 4 ? 0 : Number(value) - (end % 4);
  return [0, 1, 2, 3].map((more) => String(lowest + more));
}

/** What students take for a call's value: that of a call it made, of its caller, or its argument.
 * @param {View} view @param {number} call @param {string} value */
function likelyValues(view, call, value) {
  const { end, parent } = view.calls;
  /** @param {number[]} calls */
  const valuesOf = (calls) =>
    calls
      .filter((each) => each >= 0 && end.items[each] <= view.length)
      .map((each) => view.event(end.items[each]))
      .filter(({ kind }) => kind === RETURN)
      .map((event) => python(event.value));
  const given = (view.visitOf(call).args ?? []).map(([, text]) => python(text));
  const isLike = (/** @type {string} */ text) => sortOf(text) === sortOf(value);
  const made = valuesOf(callsMadeBy(view, call).slice(-2).reverse());
  const [callers, near] = [valuesOf([parent.items[call]]), valuesOf(callsNear(view, call))];
  // None is an answer only where calls return something else too.
  if (value === "None") return [...made, ...near];
  const beside = /^-?\d{1,15}$/.test(value) ? [1, -1, 2, 3].map((by) => Number(value) + by) : [];
  const counts = beside.filter((count) => count >= 0 || Number(value) < 0).map(String);
  const first = [made[0], callers[0], given.find(isLike), counts[0], made[1]].filter(Boolean);
  // Turned round by the step, or the right answer would always stand in the same place.
  const turn = end.items[call] % (first.length || 1);
  const all = [...first.slice(turn), ...first.slice(0, turn), ...near, ...counts];
  return [.../** @type {string[]} */ (all).filter(isLike), "None"];
}

/** Numbers are one sort; other values go by their opening bracket or quote. @param {string} text */
const sortOf = (text) => (/^-?(\d|inf)/.test(text) ? "number" : text[0].replace('"', "'"));
