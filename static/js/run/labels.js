// How a call is named, and how it came out, for any run.
import { OPEN } from "./calls.js";
import { cellAt, cellName, HIT, NOTE, python, RAISE, YIELD } from "./events.js";
import { causeOf } from "./program/changes.js";

/** @import { Tone } from "./events.js" */
/** @import { Trace } from "./trace.js" */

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
  const role = before?.kind === NOTE && trace.topicOf(before)?.role;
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
  const { program, calls } = trace;
  const step = calls.start.items[call];
  const { name, args = [] } = trace.visitOf(call);
  // A call that follows a change to the board, or whose arguments were cut short, may differ unseen.
  if (calls.cause.items[call] || (program && causeOf(trace, call))) return String(step);
  const texts = args.map(([, text], at) => {
    const value = program?.recorded(step).args?.[at][1];
    const isInstance =
      typeof value === "number" && program?.memory.kindOf(value).shape === "object";
    const isMemo = typeof value === "number" && program?.memos.has(value);
    return isInstance || isMemo || String(text).endsWith("…") ? [value] : text;
  });
  return JSON.stringify([name, texts]);
}

/** Such as `fib(4)`. @param {Trace} trace @param {number} call */
export function titleOf(trace, call) {
  const { program } = trace;
  if (program) return program.titles.title(program.frameAt(trace.calls.start.items[call]));
  const { name, args = [] } = trace.visitOf(call);
  return `${name}(${args.map(([, value]) => python(value)).join(", ")})`;
}

/** What tells a call from its siblings: the change made just before it, its cell, or its arguments.
 * @param {Trace} trace @param {number} call */
export function labelOf(trace, call) {
  if (trace.program) return trace.program.titles.label(call);
  const { scene } = trace.picture;
  const { name = "", cell } = trace.visitOf(call);
  const [place, put] = [trace.calls.cell.items[call], trace.calls.cause.items[call]];
  if (!put) return cell ? cellName(scene, cell) : name;
  const [where, { value }] = [cellName(scene, cellAt(scene, place)), trace.event(put)];
  return typeof value === "string" ? `${where} = ${value}` : where;
}
