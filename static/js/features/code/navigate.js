// Goes from one workspace to another without leaving the page, so that Python stays started.
import { find } from "../../views/dom.js";
import { fragmentOf } from "./work.js";

/** @import { Work } from "./work.js" */

let shouldPlay = false;

/**
 * @param {string} address with no fragment @param {Work[]} works
 * @param {{play?: boolean, history?: "push" | "replace"}} [how]
 */
export async function openRun(address, works, { play = false, history = "push" } = {}) {
  const url = address + (await fragmentOf(...works));
  const root = find(document, "#workspace");
  shouldPlay = play;
  await htmx.ajax("GET", address, {
    source: root,
    target: root,
    swap: "outerHTML settle:0",
    [history]: url,
  });
}

/** True once, for the run that was opened in order to play. */
export function takeRequestToPlay() {
  const wasAsked = shouldPlay;
  shouldPlay = false;
  return wasAsked;
}
