// Hands the Search button, its keys and the clicks on line numbers to a script that loads on demand.
import { find } from "../dom.js";

/** @import { Stage } from "../stage.js" */

/** Gives its moves. A stage's element gets "pick-line", whose `detail` is a line of the plain
 * listing and a way, 1 or -1. @param {HTMLElement} controls @param {Stage[]} stages */
export function connectFinding(controls, stages) {
  const [opener, [first]] = [find(controls, "[data-move=find]"), stages];
  /** @param {(bar: any) => void} act */
  const withBar = async (act) => {
    const { barOf } = await import(opener.dataset.script ?? "");
    if (!first.signal.aborted) act(barOf(controls));
  };
  for (const stage of stages) {
    /** @param {any} event */
    const go = ({ detail }) => withBar((bar) => bar.goToLine(stage, ...detail));
    stage.element.addEventListener("pick-line", go, { signal: stage.signal });
  }
  if (opener.ariaExpanded === "true") withBar((bar) => bar.follow(first));
  return {
    find: () => withBar((bar) => bar.open(first)),
    "next-match": () => withBar((bar) => bar.go(1)),
    "previous-match": () => withBar((bar) => bar.go(-1)),
  };
}
