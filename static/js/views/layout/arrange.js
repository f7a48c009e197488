// Turns a plan into boxes. Panes that are not on show leave their room to their neighbours.
import { TELLING } from "./plans.js";

/** @import { Part } from "./plans.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * The gap after part `index` of a split. `names` and `shares` are of all the split's parts,
 * and `length` is the room that they share.
 * @typedef {{box: Box, way: string, index: number, names: string[], shares: number[],
 *   length: number, pane: string}} Divider
 */

export const GAP = 0.5;
/** No drag makes a part smaller than this. */
const SMALLEST = 5;

/** @param {Part} part @returns {string[]} */
const panesOf = ({ panes, parts = [] }) => panes ?? parts.flatMap(panesOf);

/**
 * @param {Part} plan @param {Box} whole @param {string[]} shown
 * @param {Record<string, number>} chosen the shares that the user gave to parts, by name
 */
export function arrange(plan, whole, shown, chosen) {
  /** @type {{box: Box, panes: string[]}[]} */
  const slots = [];
  /** @type {Divider[]} */
  const dividers = [];
  /** @param {Part} part */
  const shownIn = (part) => panesOf(part).filter((pane) => shown.includes(pane));
  /** @param {Part} part @param {Box} box */
  function place(part, box) {
    if (!part.way) return void slots.push({ box, panes: shownIn(part) });
    const { way } = part;
    const [start, side] = /** @type {["x", "width"] | ["y", "height"]} */ (
      way === "row" ? ["x", "width"] : ["y", "height"]
    );
    const parts = (part.parts ?? []).filter((each) => shownIn(each).length);
    const names = parts.map((each) => `${way} ${panesOf(each).join(" ")}`);
    const length = box[side] - GAP * (parts.length - 1);
    const lengths = divide(
      length,
      parts,
      names.map((name) => chosen[name]),
    );
    const shares = lengths.map((each) => each / length);
    let at = box[start];
    parts.forEach((each, index) => {
      place(each, { ...box, [start]: at, [side]: lengths[index] });
      at += lengths[index] + GAP;
      if (index === parts.length - 1 || parts.some(isFixed)) return;
      const gap = { ...box, [start]: at - GAP, [side]: GAP };
      dividers.push({ box: gap, way, index, names, shares, length, pane: shownIn(each)[0] });
    });
  }
  place(plan, whole);
  return { slots, dividers };
}

/** @param {Part} part */
const isFixed = ({ panes }) => panes?.[0] === TELLING;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number} length @param {Part[]} parts @param {(number | undefined)[]} shares */
function divide(length, parts, shares) {
  const wants = parts.map(({ want }, at) => (shares[at] ?? 0) * length || want);
  const spare = length - sum(wants);
  const grows = parts.map(({ grow }, at) => shares[at] ?? grow);
  // What is short is taken from each in proportion; so is spare room that no part asks for.
  const byWant = parts.map((part, at) => (isFixed(part) ? 0 : wants[at]));
  const weights = (spare > 0 || !sum(byWant)) && sum(grows) ? grows : byWant;
  return wants.map((want, at) => want + (spare * weights[at]) / (sum(weights) || 1));
}

/** The shares of a split's parts, by name, once a divider has moved.
 * @param {Divider} divider @param {number} distance */
export function moved({ index, names, shares, length }, distance) {
  const [before, after] = [index, index + 1].map((at) => shares[at] - SMALLEST / length);
  const change = Math.max(Math.min(-before, 0), Math.min(distance / length, Math.max(after, 0)));
  const changed = shares.with(index, shares[index] + change);
  changed[index + 1] -= change;
  return Object.fromEntries(names.map((name, at) => [name, changed[at]]));
}
