// What the user has chosen about the panes. It holds for every run, and is kept in the browser.

import { stored } from "../stored.js";

/** `shares` has, for each shape of stage, the share of its split that a part was dragged to.
 * @typedef {{hidden: string[], enlarged: string, shares: Record<string, Record<string, number>>}} Choices */

/** @type {Choices} */
export const NO_CHOICES = { hidden: [], enlarged: "", shares: {} };

const saved = stored("localStorage", "panes", NO_CHOICES);
export let choices = { ...NO_CHOICES, ...saved.get() };

/** `document` then gets a "panes" event. @param {Partial<Choices>} change */
export function choose(change) {
  choices = { ...choices, ...change };
  document.dispatchEvent(new Event("panes"));
  saved.set(choices);
}

/** @param {string} pane @param {boolean} isHidden */
export function setHidden(pane, isHidden) {
  const others = choices.hidden.filter((name) => name !== pane);
  choose({ hidden: isHidden ? [...others, pane] : others, enlarged: "" });
}
