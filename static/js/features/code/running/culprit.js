// Opens a run at the call in which a check found the fault, with right and wrong calls marked.
import { showNote, whenEnded } from "./notes.js";

/** @import { Trace } from "../../../run/trace.js" */
/** @import { Stage } from "../../../views/stage.js" */
/** @import { Finding } from "../desk/findings.js" */

/** @param {HTMLElement} root @param {Stage} stage @param {Finding} finding */
export function showFinding(root, stage, { message, run }) {
  const { player, trace } = stage;
  showNote(root, "conflict", message);
  whenEnded(player, trace, () => {
    const [name, nth, edge] = run?.at ?? ["", 0, ""];
    if (name && !callsByName(trace).has(name)) trace.showHelpers(true);
    const calls = callsByName(trace);
    const marks = new Map();
    for (const [marked, index, isRight] of run?.marks ?? []) {
      const call = calls.get(marked)?.[index];
      if (call !== undefined) marks.set(call, isRight ? "right" : "wrong");
    }
    stage.tree.markCalls(marks);
    if (root.dataset.step) return; // the link names a step of its own
    const culprit = calls.get(name)?.[nth];
    const steps = edge === "begin" ? trace.calls.start : trace.calls.end;
    const step = culprit === undefined ? 0 : steps.items[culprit];
    player.seek(step > 0 ? step : trace.length);
  });
}

/** The calls of each function in order. A cache's hit is no call of it. @param {Trace} trace */
function callsByName(trace) {
  /** @type {Map<string, number[]>} */
  const calls = new Map();
  const { start, end } = trace.calls;
  for (let call = 0; call < start.length; call++) {
    if (start.items[call] === end.items[call]) continue;
    const name = trace.event(start.items[call]).name ?? "";
    if (!calls.has(name)) calls.set(name, []);
    calls.get(name)?.push(call);
  }
  return calls;
}
