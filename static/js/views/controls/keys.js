// The keyboard's shortcuts for the player.
import { within } from "../dom.js";
import { isProjecting } from "../projector.js";

/** What a slide clicker sends besides Page Up and Page Down. @type {Record<string, string>} */
const CLICKER = { ArrowUp: "back", ArrowDown: "forward", F5: "play", ".": "play" };

/** @type {Record<string, string>} */
const NAMED = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "back",
  PageDown: "forward",
  Home: "start",
  End: "end",
  Escape: "cancel",
};

/** @type {Record<string, string>} */
const LETTERS = {
  k: "play",
  o: "over",
  u: "out",
  "[": "earlier",
  "]": "later",
  "-": "slower",
  "+": "faster",
  "=": "faster",
  h: "heat",
  p: "project",
  "/": "find",
  "?": "keys",
};

/** @type {Record<string, string>} */
const LANDMARKS = { b: "backtrack", s: "solution", m: "memo", c: "choice", n: "match" };

/** The name of what this key does for the player, if anything. @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const named = NAMED[event.key] ?? (isProjecting() ? CLICKER[event.key] : undefined);
  const name =
    named ?? (document.querySelector("[data-letter-keys]:checked") && letterAction(event));
  return name && !isUsedElsewhere(event) ? name : null;
}

/** @param {KeyboardEvent} event */
function letterAction({ key, shiftKey }) {
  const landmark = LANDMARKS[key.toLowerCase()];
  return landmark ? `${shiftKey ? "previous" : "next"}-${landmark}` : LETTERS[key.toLowerCase()];
}

/** Does the browser, or the control in focus, have its own use for this key? @param {KeyboardEvent} event */
function isUsedElsewhere(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector("dialog[open]")) return true;
  if (event.key === " " && within(event, "button, summary, [type=checkbox], [type=radio]"))
    return true;
  if (within(event, "[data-speed], [type=radio]")) return /^(Arrow|Home|End)/.test(event.key);
  // A list of options keeps the focus after a choice; only up and down go on changing it.
  if (within(event, "select"))
    return !within(event, "#setup, [form=setup]") || /^Arrow(Up|Down)/.test(event.key);
  return Boolean(
    within(
      event,
      "textarea, [contenteditable], [data-editor], input:not([type=range], [type=checkbox])",
    ),
  );
}
