// What a program's calls came to, beyond their values: answers kept, dead ends, and calls not made.
import { lineName } from "../lines.js";
import { LINE, RETURN } from "../events.js";
import { textOf } from "./text.js";

/** @import { ProgramRun } from "./run.js" */
/** @import { Datum, Recorded } from "./types.js" */

/** How far before its return a call's last test is looked for. */
const STEPS_SEARCHED = 12;

/** @param {Recorded} event @param {string} kind */
const changesOf = ({ changes = [] }, kind) => changes.filter(([what]) => what === kind);

/** The answer that was kept at a step, if one was. @param {ProgramRun} program @param {number} step
 * @returns {Datum | undefined} */
export const keptAt = (program, step) => changesOf(program.recorded(step), "keep").at(-1)?.[2];

/** The items that a call's loop never reached, each with the line that left the loop.
 * @param {ProgramRun} program @param {number} step of its return @param {number} most */
export function skippedAt(program, step, most) {
  const cuts = changesOf(program.recorded(step), "skip");
  /** @type {Datum[]} */
  const items = cuts.flatMap(([, , , left]) => left);
  const texts = items.slice(0, most).map((item) => textOf(program.memory, item, step, 30));
  return { texts, count: items.length, line: Number(cuts[0]?.[2] ?? 0) };
}

/** The last test that a call made before it returned, in words; or "".
 * @param {ProgramRun} program @param {number} step of its return */
export function lastTest(program, step) {
  const frame = program.frameAt(step);
  const first = Math.max(program.calledAt(frame), step - STEPS_SEARCHED);
  for (let at = step - 1; at > first; at--) {
    const { kind, statement, line } = program.recorded(at);
    if (kind !== LINE || program.frameAt(at) !== frame) continue;
    const outcome = program.outline.statements[statement ?? 0].kind;
    if (outcome === "done" || outcome === "next") break; // its loop ran out, and no one test is to blame
    const source = sourceOf(program, line);
    if (/^\S+ *= *(min|max)\(/.test(source)) return `“${source.split(";")[0]}” changes nothing`;
    if (outcome === "true" || outcome === "false")
      return `${testOn(program, line) ?? `the test on line ${lineName(program.picture.listing, line)}`} is ${outcome}`;
  }
  return "";
}

/** A line's test in quotes, unless it is very long. @param {ProgramRun} program @param {number} line */
export function testOn(program, line) {
  const test = /^(?:if|elif|while)\b\s*(.{1,80}):$/.exec(sourceOf(program, line))?.[1];
  return test && `“${test}”`;
}

/** Without its comment. @param {ProgramRun} program @param {number} line */
export const sourceOf = ({ picture }, line) =>
  picture.listing.plain[line - 1]?.replace(/\s+#[^'"]*$/, "").trim() ?? "";

/** Does a call hand back nothing, a count of 0 or an empty list?
 * @param {ProgramRun} program @param {Recorded} event @param {number} step */
export function isEmptyHanded({ memory }, { kind, value, memo }, step) {
  if (kind !== RETURN || memo) return false;
  if (typeof value === "number") return memory.isSequence(value) && !memory.size(value, step);
  return value === "None" || value === "False" || value === "0";
}
