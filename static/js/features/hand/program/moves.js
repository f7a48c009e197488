// The move that a program makes at a step: how to write it, and which typed moves mean it.
import { HIT, LINE, OUTPUT, RAISE, RETURN, VISIT, YIELD } from "../../../run/events.js";
import { isSame } from "../../../run/program/memory.js";
import { textOf } from "../../../run/program/text.js";
import { valueAt } from "./scope.js";
import { areEqual, valueIn } from "./values.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/** @import { ProgramView } from "../../../run/program/view.js" */
/** @import { Typed } from "./typed.js" */
/** @import { Value } from "./values.js" */
/** @typedef {import("../move.js").Move<Typed>} Move */

/** A move that cannot be written in this many characters is done for the student. */
export const LONGEST_ANSWER = 120;

/** Null where a helper or the top level is at work. @param {ProgramView} view @param {number} step
 * @returns {Move | null} */
export function moveAt(view, step) {
  const { kind } = view.event(step);
  if (view.top(step - 1) < 0) return null;
  if (kind === VISIT || kind === HIT) return call(view, step);
  if (view.hides(view.program.frameAt(step))) return null;
  if (kind === RETURN || kind === YIELD) return handingBack(view, step, kind.toLowerCase());
  if (kind === RAISE) return raising(view, step);
  if (kind === OUTPUT) return printing(view, step);
  return kind === LINE && view.stops.has(step) ? change(view, step) : null;
}

/** @param {ProgramView} view @param {number} step @returns {Move} */
function call(view, step) {
  const { program } = view;
  const frame = program.frameAt(step);
  const { row, args } = program.calledAs(frame, true);
  const { name, starred } = program.outline.functions[row];
  const at = program.calledAt(frame);
  const callers = program.visitOf(program.frameAt(view.calls.start.items[view.top(step - 1)])).args;
  /** @type {Parameter[]} */
  const parameters = args.flatMap(([keyword, datum]) => {
    const value = valueAt(view, datum, at);
    if (starred.includes(keyword)) return spread(value);
    const isPassedOn = callers.some(([key, own]) => key === keyword && isSame(own, datum));
    return { keyword, value, isPassedOn, isUsual: areEqual(defaultOf(view, row, keyword), value) };
  });
  const whole = args.map(([, datum]) => textOf(program.memory, datum, at, LONGEST_ANSWER));
  const named = args.map(([keyword], index) =>
    parameters[index]?.isPassedOn && whole[index].length > 20 ? keyword : whole[index],
  );
  return {
    step,
    type: "call",
    role: "goesOn",
    texts: [view.titleOf(view.call.items[step]), `${name}(${named.join(", ")})`],
    matches: (given) => given.verb === "call" && given.name === name && fits(given, parameters),
  };
}

/** @typedef {{keyword: string, value: Value, isPassedOn?: boolean, isUsual?: boolean}} Parameter */

/** `*args` or `**options`. @param {Value} value @returns {Parameter[]} */
const spread = ({ is, items }) =>
  items.map((item) =>
    is === "dict"
      ? { keyword: item.items[0].text, value: item.items[1] }
      : { keyword: "", value: item },
  );

/** As the function's heading writes it. @param {ProgramView} view @param {number} row @param {string} keyword */
function defaultOf(view, row, keyword) {
  const { line, last_line: last } = view.program.outline.functions[row];
  const [heading] = view.picture.listing.plain
    .slice(line - 1, last)
    .join(" ")
    .split(/\)\s*(?:->.*?)?:/);
  const [, text] = new RegExp(`[(,]\\s*${keyword}\\b[^=,]*=([^,]*)`).exec(heading) ?? [];
  return text ? valueIn(text) : undefined;
}

/** An argument may be left out if it has its default, or is the caller's own, passed on unchanged.
 * @param {Typed} given @param {Parameter[]} parameters */
function fits({ items = [], receiver }, parameters) {
  const placed = items.filter(({ keyword }) => !keyword);
  const isKnown = items.every(
    (item) => !item.keyword || parameters.some(({ keyword }) => keyword === item.keyword),
  );
  /** @param {Value[]} values @param {Parameter[]} wanted @returns {boolean} */
  const match = (values, [next, ...rest]) => {
    if (!next) return !values.length;
    const byName = items.find(({ keyword }) => keyword && keyword === next.keyword);
    if (byName) return areEqual(byName, next.value) && match(values, rest);
    const mayLack = next.isPassedOn || (next.isUsual && !values.length);
    return (
      (areEqual(values[0], next.value) && match(values.slice(1), rest)) ||
      (Boolean(mayLack) && values.length <= rest.length && match(values, rest))
    );
  };
  return isKnown && match(receiver ? [receiver, ...placed] : placed, parameters);
}

/** @param {ProgramView} view @param {number} step @param {string} verb @returns {Move} */
function handingBack(view, step, verb) {
  const datum = view.program.recorded(step).value;
  const value = valueAt(view, datum, step);
  const state = view.stateAt(step);
  const texts = [
    state.text(datum, LONGEST_ANSWER + 1),
    typeof datum === "number" && state.nameOf(datum),
  ];
  return {
    step,
    type: verb,
    role: "ends",
    texts: texts.filter(Boolean).map((text) => `${verb} ${text}`),
    matches: (given) => [verb, "give"].includes(given.verb) && areEqual(given.value, value),
  };
}

/** @param {ProgramView} view @param {number} step @returns {Move} */
function raising(view, step) {
  const { error } = view.program.recorded(step);
  /** @param {Typed} given */
  const matches = ({ verb, name, value }) =>
    (verb === "raise" ? name : verb === "give" && value?.text) === error;
  return { step, type: "raise", role: "ends", texts: [`raise ${error}`], matches };
}

/** Spaces and line breaks are not counted. @param {ProgramView} view @param {number} step
 * @returns {Move | null} */
function printing(view, step) {
  const { text, stream } = view.program.recorded(step);
  const tight = (/** @type {string} */ words) => words.trim().replace(/\s+/g, " ");
  const said = tight(text);
  if (stream !== "out" || !said) return null;
  /** @param {string} typed */
  const isIt = (typed) => tight(typed) === said || areEqual(valueIn(typed), valueIn(said));
  /** @param {Typed} given */
  const matches = ({ verb, texts = [], value }) =>
    ["print", "give"].includes(verb) &&
    (texts.some(isIt) || (value?.is === "string" && isIt(value.text)));
  return { step, type: "print", role: "works", texts: [`print ${said}`], matches };
}

/** Whatever is claimed must hold afterwards, and something of it must be new.
 * @param {ProgramView} view @param {number} step @returns {Move | null} */
function change(view, step) {
  const state = view.stateAt(step);
  const texts = (state.event?.changes ?? [])
    .toReversed()
    .flatMap((each) => statementsFor(state, each));
  /** @param {Typed} given */
  const matches = ({ claims = [], scope }) =>
    claims.every(({ place, value }) => areEqual(value, scope.held(place, step))) &&
    claims.some(({ place, value }) => !areEqual(value, scope.held(place, step - 1)));
  return texts.length ? { step, type: "change", role: "works", texts, matches } : null;
}

/** @param {State} state @param {any[]} change @returns {string[]} */
function statementsFor(state, [what, target, key, value, added]) {
  if (!["set", "delete", "splice"].includes(what) || target === null) return [];
  const text = (/** @type {Datum} */ datum) => state.text(datum, LONGEST_ANSWER);
  const [name, place] = target ? [state.nameOf(target), state.placeOf(target, key)] : ["", key];
  if (state.shapeOf(target) === "set")
    return [`${name}.${what === "set" ? "add" : "remove"}(${text(key)})`];
  if (what !== "splice") return [what === "set" ? `${place} = ${text(value)}` : `del ${place}`];
  const briefly = added.length ? `append(${text(added[0])})` : key ? "pop()" : "pop(0)";
  const isEmptied = !state.memory.size(target, state.step) && value === 1;
  return [`${name}.${isEmptied ? "pop()" : briefly}`, `${name} = ${text(target)}`];
}
