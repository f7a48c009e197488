// Changes of a program's data, in words.
import { LINE } from "../events.js";
import { State } from "./state.js";
import { isData } from "./text.js";

/** @import { ProgramView } from "./view.js" */
/** @import { Datum } from "./types.js" */

/** An object whose text is no longer than this is given whole. */
const SHORT = 36;
const LISTED = 4;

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
  if (what === "splice") {
    /** @param {unknown} _ @param {number} at */
    const removed = (_, at) => state.memory.entry(target, key + at, state.step - 1)?.value ?? "…";
    return resized(
      state,
      target,
      added,
      Array.from({ length: Math.min(value, LISTED + 1) }, removed),
    );
  }
  if (state.shapeOf(target) === "set")
    return what === "set" ? resized(state, target, [key], []) : resized(state, target, [], [key]);
  const place = target ? state.placeOf(target, key) : key;
  const brief = place
    .replace(/^[\w.]+\[(\d+)\]\[(\d+)\]$/, "($1, $2)")
    .replace(/^[\w.]+\[('.*')\]$/, "$1");
  if (what === "delete") return { clause: `${place} is deleted`, label: `del ${brief}` };
  if (!isData(state.memory, value)) return null;
  const text = state.text(value, 60);
  if (state.shapeOf(target) === "object" && state.shapeOf(value) === "object") {
    const node = state.text(target, 30);
    const link = node.endsWith("()") ? place : `${node}.${key}`;
    return { clause: `${link} now points to ${text}`, label: `${brief} = ${text}` };
  }
  const clause = state.event?.undoes ? `${place} is ${text} again` : `${place} = ${text}`;
  return { clause, label: `${brief} = ${text}` };
}

/** @param {State} state @param {number} id @param {Datum[]} gained @param {Datum[]} lost */
function resized(state, id, gained, lost) {
  const [name, whole] = [state.nameOf(id), state.text(id, SHORT + 1)];
  const [items, sign, verb] = gained.length ? [gained, "+", "gains"] : [lost, "−", "loses"];
  const texts = items.slice(0, LISTED).map((item) => state.text(item, 40));
  const listed = texts.join(", ") + (items.length > LISTED ? " and more" : "");
  const now = state.event?.undoes ? `${name} is ${whole} again` : `${name} is now ${whole}`;
  const isWhole = whole.length <= SHORT || (gained.length && lost.length);
  return { clause: isWhole ? now : `${name} ${verb} ${listed}`, label: sign + listed };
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
 * @param {ProgramView} view @param {number} call */
export function causeOf(view, call) {
  const { start, parent } = view.calls;
  const { stops } = view;
  const caller = parent.items[call];
  if (caller < 0) return 0;
  // A choice that a slot holds already, from an earlier try, changes nothing and is no stop.
  // Or it looks like an undoing, since it puts back what that try left.
  const last = start.items[call] - 1;
  const { kind, undoes, changes = [] } = view.program.recorded(last);
  const isStore = changes.some(([what, target]) => target && what === "set");
  const isOwn = kind === LINE && view.call.items[last] === caller && (undoes || !stops.has(last));
  if (isOwn && isStore && view.program.isKeeper(view.program.frameAt(last))) return last;
  // Output may lie between the change and the call.
  for (let at = stops.countUpTo(start.items[call]) - 2, left = 8; at >= 0 && left--; at--) {
    const step = stops.items[at];
    if (view.call.items[step] !== caller || step === start.items[caller]) break;
    const { undoes, changes = [] } = view.program.recorded(step);
    if (undoes) break;
    if (changes.some(([what, target]) => target && what !== "new" && what !== "draw")) return step;
  }
  return 0;
}

/** The first change of a step, in words. @param {ProgramView} view @param {number} step */
export const firstChange = (view, step) => changesInWords(new State(view, step))[0];
