// The move that a program makes at a step: how to write it, and which typed moves mean it.
import { HIT, LINE, OUTPUT, RAISE, RETURN, VISIT, YIELD } from "../../../run/events.js";
import { callAt } from "./calls.js";
import { valueAt } from "./scope.js";
import { areEqual, valueIn } from "./values.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/** @import { ProgramView } from "../../../run/program/view.js" */
/** @import { Typed } from "./typed.js" */
/** @typedef {import("../move.js").Move<Typed>} Move */

/** A move that cannot be written in this many characters is done for the student. */
export const LONGEST_ANSWER = 120;

/** Null where a helper or the top level is at work. @param {ProgramView} view @param {number} step
 * @returns {Move | null} */
export function moveAt(view, step) {
  const { kind } = view.event(step);
  if (view.top(step - 1) < 0) return null;
  if (kind === VISIT || kind === HIT) return callAt(view, step);
  if (view.hides(view.program.frameAt(step))) return null;
  if (kind === RETURN || kind === YIELD) return handingBack(view, step, kind.toLowerCase());
  if (kind === RAISE) return raising(view, step);
  if (kind === OUTPUT) return printing(view, step);
  return kind === LINE && view.stops.has(step) ? change(view, step) : null;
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
  const isIt = (typed) =>
    tight(typed) === said || (/^[[({]/.test(said) && areEqual(valueIn(typed), valueIn(said)));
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
    .flatMap((each) => statementsFor(state, view.stateAt(view.stepFrom(step, -1)), each));
  /** @param {Typed} given */
  const matches = ({ claims = [], scope }) =>
    claims.every(({ place, value }) => areEqual(value, scope.held(place, step))) &&
    claims.some(({ place, value }) => !areEqual(value, scope.held(place, step - 1)));
  return texts.length ? { step, type: "change", role: "works", texts, matches } : null;
}

/** @param {State} state @param {State} shown at the question, whose names the student can use
 * @param {any[]} change @returns {string[]} */
function statementsFor(state, shown, [what, target, key, value, added]) {
  if (!["set", "delete", "splice"].includes(what) || target === null) return [];
  const text = (/** @type {Datum} */ datum) => state.text(datum, LONGEST_ANSWER);
  const name = target ? shown.nameOf(target, [state.frame, ...shown.searched]) : "";
  const place = target ? state.placeOf(target, key).replace(state.nameOf(target), () => name) : key;
  if (state.shapeOf(target) === "set")
    return [`${name}.${what === "set" ? "add" : "remove"}(${text(key)})`];
  if (what !== "splice") return [what === "set" ? `${place} = ${text(value)}` : `del ${place}`];
  const briefly = added.length ? `append(${text(added[0])})` : key ? "pop()" : "pop(0)";
  const isEmptied = !state.memory.size(target, state.step) && value === 1;
  return [`${name}.${isEmptied ? "pop()" : briefly}`, `${name} = ${text(target)}`];
}
