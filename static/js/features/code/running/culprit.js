// Opens a run at the call in which a check found the fault, with right and wrong calls marked.
import { fileAt } from "../../../run/lines.js";
import { showNote, whenEnded } from "./notes.js";

/** @import { View } from "../../../run/view.js" */
/** @import { Stage } from "../../../views/stage.js" */
/** @import { Finding } from "../desk/findings.js" */

/** An exported page carries its finding.
 * @param {HTMLElement} element @param {import("../../../views/workspace.js").Workspace} workspace */
export function mount({ dataset }, { root, stages }) {
  const finding = JSON.parse(dataset.finding || "null");
  if (finding && !finding.isOld) showFinding(root, stages[0], finding);
}

/** @param {HTMLElement} root @param {Stage} stage @param {Finding} finding */
export function showFinding(root, stage, { message, run }) {
  const { player, view } = stage;
  showNote(root, "conflict", message);
  whenEnded(player, view, () => {
    const [name, nth, edge] = run?.at ?? ["", 0, ""];
    if (name && !callsByName(view).has(name)) player.set({ helpers: true });
    const calls = callsByName(view);
    const marks = new Map();
    for (const [marked, index, isRight] of run?.marks ?? []) {
      const call = calls.get(marked)?.[index];
      if (call !== undefined) marks.set(call, isRight ? "right" : "wrong");
    }
    stage.tree.markCalls(marks);
    if (root.dataset.step) return; // the link names a step of its own
    const culprit = calls.get(name)?.[nth];
    const steps = edge === "begin" ? view.calls.start : view.calls.end;
    const step = culprit === undefined ? 0 : steps.items[culprit];
    player.seek(step > 0 ? step : view.length);
  });
}

/** The calls of each function in order. A cache's hit is no call of it. Outside the main file a
 * function goes by `file.py:name`. @param {View} view */
function callsByName(view) {
  /** @type {Map<string, number[]>} */
  const calls = new Map();
  const { start, end } = view.calls;
  for (let call = 0; call < start.length; call++) {
    if (start.items[call] === end.items[call]) continue;
    const { name: own = "", line } = view.event(start.items[call]);
    const file = fileAt(view.picture.listing, line);
    const name = file.index ? `${file.name}:${own}` : own;
    if (!calls.has(name)) calls.set(name, []);
    calls.get(name)?.push(call);
  }
  return calls;
}
