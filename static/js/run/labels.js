// How a call is named, and how it came out, for any run.
import { OPEN } from "./calls.js";
import { cellAt, cellName, HIT, NOTE, python, RAISE, YIELD } from "./events.js";
import { causeOf, firstChange } from "./program/changes.js";
import { textOf } from "./program/text.js";

/** @import { Tone } from "./events.js" */
/** @import { Program } from "./program/program.js" */
/** @import { Trace } from "./trace.js" */

/** An argument whose text is longer goes by its name. */
const LONGEST_ARGUMENT = 32;
/** So many calls show which arguments vary. */
const SAMPLE = 200;

/** @param {Trace} trace @param {number} call */
const visitOf = (trace, call) => trace.event(trace.calls.start.items[call]);

/** How a call that has ended came out. @param {Trace} trace @param {number} call @returns {Tone} */
export function verdictOf(trace, call) {
  const { end, size, failed, fruitful } = trace.calls;
  const step = end.items[call];
  if (step === OPEN) return "path";
  if (trace.program) {
    const { kind, memo, success } = trace.program.recorded(step);
    if (kind === RAISE) return "conflict";
    if (kind === HIT || memo) return "memo";
    return failed.items[call] ? "dead" : success ? "solution" : "plain";
  }
  const before = size.items[call] === 1 ? trace.event(step - 1) : null;
  const role = before?.kind === NOTE && trace.picture.topics[before.topic ?? ""]?.role;
  if (role === "memo" && !before?.other) return "memo";
  return fruitful.items[call] ? "solution" : "dead";
}

/** What a call handed back, or null while it is open. @param {Trace} trace @param {number} call */
export function resultOf(trace, call) {
  const step = trace.calls.end.items[call];
  if (step === OPEN) return null;
  const { kind, value } = trace.event(step);
  return `${kind === RAISE ? "raises " : kind === YIELD ? "yields " : ""}${python(value)}`;
}

/** Equal for calls of one function with equal arguments. @param {Trace} trace @param {number} call */
export function repeatKey(trace, call) {
  const { name, args = [] } = visitOf(trace, call);
  // Arguments that were cut short may differ further on, and objects may only look alike.
  const step = trace.calls.start.items[call];
  const isUnsure = args.some(([, text]) => String(text).endsWith("…"));
  const recorded = trace.program?.recorded(step).args ?? [];
  const ids = recorded.filter(
    ([, value]) =>
      trace.program?.memory.kindOf(Number(value)).shape === "object" && typeof value === "number",
  );
  return JSON.stringify([name, args, ids, isUnsure || trace.calls.cause.items[call] ? step : 0]);
}

/** Such as `fib(4)`. @param {Trace} trace @param {number} call */
export function titleOf(trace, call) {
  const { program } = trace;
  if (program) return titleOfFrame(program, program.frameAt(trace.calls.start.items[call]));
  const { name, args = [] } = visitOf(trace, call);
  return `${name}(${args.map(([, value]) => python(value)).join(", ")})`;
}

/** An argument that is long, or an object handed on as it was, goes by its name.
 * @param {Program} program @param {number} frame */
export function titleOfFrame(program, frame) {
  const { memory, all } = program;
  const { name, args } = program.visitOf(frame);
  const step = memory.madeAt(program.holderOf(frame));
  const caller = all.frameOf.items[all.calls.parent.items[all.call.items[step]]];
  const handed = caller === undefined ? [] : program.visitOf(caller).args;
  const texts = args.flatMap(([key, value], at) => {
    if (!at && (key === "self" || key === "cls")) return [];
    const text = textOf(memory, value, step, LONGEST_ARGUMENT + 1);
    const isHandedOn = typeof value === "number" && handed.some(([, other]) => other === value);
    const isOld =
      isHandedOn &&
      memory.kindOf(value).shape !== "object" &&
      text.length > 9 &&
      text === textOf(memory, value, memory.madeAt(program.holderOf(caller)), LONGEST_ARGUMENT + 1);
    const isNamed =
      text.length > LONGEST_ARGUMENT ||
      isOld ||
      program.memos.has(Number(typeof value === "number" && value));
    return isNamed || program.pegs.flat().some((peg) => peg === value)
      ? key
      : text.replace(/^<function (.*)>$/, "$1");
  });
  return `${name}(${texts.join(", ")})`;
}

/** What tells a call from its siblings: its cell, the arguments that vary, or the change that was
 * made just before it. @param {Trace} trace @param {number} call */
export function labelOf(trace, call) {
  const { scene } = trace.picture;
  const { name = "", args = [], cell } = visitOf(trace, call);
  const [place, put] = [trace.calls.cell.items[call], trace.calls.cause.items[call]];
  if (put) {
    const [where, { value }] = [cellName(scene, cellAt(scene, place)), trace.event(put)];
    return typeof value === "string" ? `${where} = ${value}` : where;
  }
  if (cell && !trace.program) return cellName(scene, cell);
  const varying = varyingArguments(trace);
  const texts = args
    .filter(([key]) => varying.get(`${name} ${key}`))
    .map(([, value]) => python(value));
  const label = texts.join(", ");
  const cause =
    label &&
    !trace.program?.functionOf(trace.program.frameAt(trace.calls.start.items[call])).is_search
      ? 0
      : causeOf(trace, call);
  const change = cause && !cell && firstChange(trace, cause)?.label;
  if (change && (!label || change.includes(" = "))) return change;
  const isAlone = varying.names.size === 1;
  return isAlone ? label || name : `${name}(${label})`;
}

/** @type {WeakMap<object, {count: number, varying: Map<string, boolean> & {names: Set<string>}}>} */
const sampled = new WeakMap();

/** For each "function parameter", whether it varies between calls and is short enough to show.
 * @param {Trace} trace */
function varyingArguments(trace) {
  const { calls, program } = trace;
  const count = Math.min(SAMPLE, calls.length);
  const known = sampled.get(calls);
  if (known?.count === count) return known.varying;
  /** @type {Map<string, Set<string>>} */
  const seen = new Map();
  const varying = Object.assign(new Map(), { names: new Set() });
  for (let call = 0; call < count; call++) {
    const { name, args = [] } = visitOf(trace, call);
    varying.names.add(name);
    for (const [key, value] of args) {
      const texts = seen.get(`${name} ${key}`) ?? new Set();
      seen.set(`${name} ${key}`, texts.add(python(value)));
    }
    // One object that all calls share and fill, such as a memo or the results, tells none apart.
    for (const [key, value] of program?.recorded(calls.start.items[call]).args ?? [])
      if (
        typeof value === "number" &&
        (program?.memos.has(value) || program?.pegs.flat().includes(value))
      )
        varying.set(`${name} ${key}`, false);
  }
  for (const [key, texts] of seen) {
    const isShared = [...texts].some((text) => text.length > 2 * LONGEST_ARGUMENT);
    if (!varying.has(key)) varying.set(key, (texts.size > 1 || count === 1) && !isShared);
  }
  sampled.set(calls, { count, varying });
  return varying;
}
