// Changes of a program's data, in words.
import { GLOBALS, isSame } from "./memory.js";
import { State } from "./state.js";
import { isData, textOf } from "./text.js";

/** @import { Trace } from "../trace.js" */
/** @import { Holder } from "./types.js" */

/** An object whose text is no longer than this is given whole. */
const SHORT = 36;

/** Each change that the step made, as a clause and as a short label.
 * @param {State} state @returns {{clause: string, label: string}[]} */
export function changesInWords(state) {
  const changes = state.event?.changes ?? [];
  const moved = diskMoved(state, changes);
  if (moved) return [moved];
  const words = changes
    .filter(([what]) => what === "set" || what === "delete" || what === "splice")
    .slice(0, 12)
    .flatMap((change) => inWords(state, change) ?? []);
  return words.filter(({ clause }, at) => words.findIndex((each) => each.clause === clause) === at);
}

/** @param {State} state @param {any[]} change */
function inWords(state, [what, target, key, value, added]) {
  const { memory, step } = state;
  const again = state.event?.undoes ? " again" : "";
  /** @param {string} name */
  const assigned = (name, label = name) => {
    if (what === "delete") return { clause: `${name} is deleted`, label: `del ${label}` };
    const text = state.text(value, 60);
    return {
      clause: again ? `${name} is ${text} again` : `${name} = ${text}`,
      label: `${label} = ${text}`,
    };
  };
  if (!target || state.shapeOf(target) === "scope")
    return what === "delete" || isData(memory, value) ? assigned(key) : null;
  const name = state.nameOf(target) || `a ${memory.kindOf(target).type}`;
  const isSet = state.shapeOf(target) === "set";
  if (what !== "splice" && !isSet) {
    const place = name + state.suffix(target, key);
    return assigned(
      place,
      place.replace(/^[\w.]+\[(\d+)\]\[(\d+)\]$/, "($1, $2)").replace(/^[\w.]+\[('.*')\]$/, "$1"),
    );
  }
  const lost = () =>
    Array.from(
      { length: Math.min(value, 8) },
      (_, at) => memory.entry(target, key + at, step - 1)?.value ?? "…",
    );
  const gains = isSet ? what === "set" : added.length > 0;
  const items = isSet ? [key] : gains ? added.slice(0, 8) : lost();
  const listed = items.map((/** @type {any} */ item) => state.text(item, 40)).join(", ");
  const [whole, label] = [state.text(target, SHORT + 1), `${gains ? "+" : "−"}${listed}`];
  const isReplaced = !isSet && gains && value > 0;
  if (whole.length <= SHORT || isReplaced)
    return { clause: again ? `${name} is ${whole} again` : `${name} is now ${whole}`, label };
  return { clause: `${name} ${gains ? "gains" : "loses"} ${listed}`, label };
}

/** @param {State} state @param {any[][]} changes */
function diskMoved(state, changes) {
  const pegs = state.program.pegs.flat();
  const splices = changes.filter(([what, id]) => what === "splice" && pegs.includes(id));
  const [from, to] = [
    splices.find((each) => each[3] === 1),
    splices.find((each) => each[4].length === 1),
  ];
  if (splices.length !== 2 || !from || !to) return null;
  const [disk, start, end] = [state.text(to[4][0]), pegName(state, from[1]), pegName(state, to[1])];
  return { clause: `Disk ${disk} moves from ${start} to ${end}`, label: `${start} → ${end}` };
}

/** A peg by its outermost name, since the names in the calls go round. @param {State} state @param {number} id */
export function pegName(state, id) {
  const name = state.nameOf(id, state.searched.toReversed());
  return /\['(.+)'\]$/.exec(name)?.[1] ?? name;
}

/** The step of the last change that a call's caller made before it, since its previous call; or 0.
 * @param {Trace} trace @param {number} call */
export function causeOf(trace, call) {
  const { start, parent } = trace.calls;
  const stops = trace.program?.stopsOf(trace.index);
  const caller = parent.items[call];
  if (!stops || caller < 0) return 0;
  // Output may lie between the change and the call.
  for (let at = stops.countUpTo(start.items[call]) - 2, left = 8; at >= 0 && left--; at--) {
    const step = stops.items[at];
    if (trace.call.items[step] !== caller || step === start.items[caller]) break;
    const { undoes, changes = [] } = trace.program?.recorded(step) ?? {};
    if (undoes) break;
    if (changes.some(([what, target]) => target && what !== "new" && what !== "draw")) return step;
  }
  return 0;
}

/**
 * What a call that ends at this step has left changed, among the things that were there before it.
 * @param {State} state @returns {{name: string, before: string, after: string, step: number}[]}
 */
export function leftChanged(state, most = 12) {
  const { memory, step, program } = state;
  const began = program.calledAt(state.frame);
  const found = [];
  for (const [holder, last] of memory.touched(began, step)) {
    if (found.length >= most) break;
    if (holder !== GLOBALS && memory.madeAt(holder) > began) continue;
    if (holder !== program.holderOf(state.frame))
      found.push(...differences(state, holder, began, last));
  }
  return found.slice(0, most);
}

/** @param {State} state @param {Holder} holder @param {number} began @param {number} last */
function differences(state, holder, began, last) {
  const { memory } = state;
  const [then, now] = [began, state.step].map(
    (step) =>
      new Map(memory.entries(holder, step).map((entry) => [JSON.stringify(entry.key), entry])),
  );
  const keys = [...new Set([...then.keys(), ...now.keys()])].filter(
    (key) => !isSame(then.get(key)?.value, now.get(key)?.value),
  );
  if (!keys.length) return [];
  const shape = state.shapeOf(holder);
  const name = shape === "scope" ? "" : state.nameOf(holder) || `a ${memory.kindOf(holder).type}`;
  const [before, after] = [began, state.step].map(
    (step) => name && textOf(memory, holder, step, SHORT + 1),
  );
  const isShort = before.length <= SHORT && after.length <= SHORT;
  if (then.size !== now.size && shape !== "object" && name && isShort)
    return [{ name, before, after, step: last }];
  return keys.slice(0, 50).map((text) => {
    const [key, old, entry] = [JSON.parse(text), then.get(text), now.get(text)];
    const step = entry?.changed ?? last;
    if (shape === "set")
      return {
        name: `${state.text(key, 40)} in ${name}`,
        before: old ? "True" : "False",
        after: old ? "False" : "True",
        step,
      };
    return {
      name: name ? name + state.suffix(holder, key) : key,
      before: old ? textOf(memory, old.value, began, SHORT) : "nothing",
      after: entry ? state.text(entry.value, SHORT) : "nothing",
      step,
    };
  });
}

/** The first change of a step, in words. @param {Trace} trace @param {number} step */
export const firstChange = (trace, step) => changesInWords(new State(trace, step))[0];
