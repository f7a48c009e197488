// What the user has chosen about the panes. It holds for every run, and is kept in the browser.

const KEY = "wrongturn.panes";

/** `shares` has, for each shape of stage, the share of its split that a part was dragged to.
 * @typedef {{hidden: string[], enlarged: string, shares: Record<string, Record<string, number>>}} Choices */

/** @type {Choices} */
export const NO_CHOICES = { hidden: [], enlarged: "", shares: {} };

/** @returns {Choices} */
function stored() {
  try {
    const { hidden, enlarged, shares } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { hidden: [...hidden], enlarged: String(enlarged), shares: { ...shares } };
  } catch {
    return NO_CHOICES; // nothing is stored, or storage is forbidden, as in some frames
  }
}

export let choices = stored();

/** `document` then gets a "panes" event. @param {Partial<Choices>} change */
export function choose(change) {
  choices = { ...choices, ...change };
  document.dispatchEvent(new Event("panes"));
  try {
    localStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

/** @param {string} pane @param {boolean} isHidden */
export function setHidden(pane, isHidden) {
  const others = choices.hidden.filter((name) => name !== pane);
  choose({ hidden: isHidden ? [...others, pane] : others, enlarged: "" });
}
