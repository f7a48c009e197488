// What Why says of a program's step: the line with its values, and what a call has left changed.
import { RAISE, RETURN } from "../../run/events.js";
import { lineName } from "../../run/lines.js";
import { leftChanged } from "../../run/program/left-changed.js";
import { aside, heading, stepButton } from "../panes/why-parts.js";
import { sketch } from "../sketch.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { State } from "../../run/program/state.js" */

const MOST_CHANGES = 12;
const THINNED =
  "This far into the run only calls and changes of data were kept, not every statement.";

/** @param {Moment} moment */
export function programReasons({ state }) {
  if (!state?.event) return [];
  const { kind, undoes } = state.event;
  const undone =
    undoes > 0 && stepButton(undoes, "dead", `This takes back the change of step ${undoes}.`);
  const parts = [...lineWithValues(state), undone && sketch("ol", {}, undone)];
  if (kind === RETURN || kind === RAISE) parts.push(...changesLeft(state));
  const thinned = state.view.end?.thinned;
  if (thinned && state.step > thinned) parts.push(aside(THINNED));
  return parts.filter(Boolean);
}

/** @param {State} state */
function lineWithValues({ withValues, event, program }) {
  if (!withValues || !event) return [];
  const { pieces, operands, line } = program.outline.statements[event.statement ?? 0];
  const source = pieces.map((piece, at) => piece + (operands[at] ?? "")).join("");
  const lines = [source, withValues].map((text) =>
    sketch("p", { class: "worked" }, sketch("code", {}, text)),
  );
  const skipped = operands.find((_, at) => event.parts[at] === null);
  const remark = skipped !== undefined && aside(`${skipped} was not needed, and did not run.`);
  const named = lineName(program.picture.listing, line);
  return [heading(`Line ${named}, with its values`), ...lines, remark];
}

/** @param {State} state */
function changesLeft(state) {
  const title = state.view.titles.title(state.frame);
  const changes = leftChanged(state, MOST_CHANGES + 1);
  const { drawing } = state.program;
  const began = state.program.calledAt(state.frame);
  const marks = drawing.steps.countUpTo(state.step) - drawing.steps.countUpTo(began);
  const drew = marks > 0 && sketch("p", {}, `It drew ${marks} ${marks === 1 ? "mark" : "marks"}.`);
  if (!state.program.changedByCalls.size) return [drew];
  if (!changes.length) return [sketch("p", {}, `${title} leaves the data as it found it.`), drew];
  const items = changes
    .slice(0, MOST_CHANGES)
    .map(({ name, before, after, step }) =>
      stepButton(step, "current", `${name}: ${before} → ${after}`),
    );
  const more = changes.length > MOST_CHANGES && aside("And more.");
  return [heading(`${title} leaves changed`), sketch("ol", {}, items), more, drew];
}
