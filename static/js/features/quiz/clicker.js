// Lets a slide clicker work the questions. Whatever is on show marks the button that each key
// presses, with `data-clicker`; a key that finds none goes on to the player.
import { findAll, within } from "../../views/dom.js";
import { isProjecting } from "../../views/projector.js";

/** @import { Asker } from "./asker.js" */

/** A run of quick presses stops at a question, and does not give its answer away. */
const PAUSE_MILLISECONDS = 500;

/** @param {Asker} asker */
export function listenToClicker(asker) {
  let lastPress = -Infinity;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isProjecting() && asker.role?.name !== "presenter") return;
    const [dialog] = findAll(document, "dialog[open]");
    const key = clickerKey(event, Boolean(dialog || asker.open));
    const isHasty = event.repeat || event.timeStamp - lastPress < PAUSE_MILLISECONDS;
    if (event.key in FORWARD) lastPress = event.timeStamp;
    if (!key || (dialog && !dialog.matches("[data-takes-clicker]"))) return;
    const button = dialog ? null : buttonFor(asker, key);
    if (!dialog && !button) return;
    event.preventDefault();
    if (event.repeat) return;
    if (dialog) pressIn(dialog, key);
    else if (!(isHasty && button?.matches("[data-reveals]"))) button?.click();
  };
  addEventListener("keydown", onKey, { capture: true, signal: asker.stage.signal });
}

const FORWARD = { PageDown: true, ArrowDown: true, ArrowRight: true };

/** Left and right step the run whenever it can move, so that a keyboard loses nothing.
 * @param {KeyboardEvent} event @param {boolean} isWaiting */
function clickerKey(event, isWaiting) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (within(event, "textarea, select, [contenteditable], input:not([type=range])")) return null;
  if (
    key.startsWith("Arrow") &&
    within(event, "svg, canvas, [data-stack], [data-speed], [role=separator]")
  )
    return null;
  if (/^Arrow(Left|Right)/.test(key) && !isWaiting) return null;
  if (key in FORWARD) return "forward";
  if (["PageUp", "ArrowUp", "ArrowLeft"].includes(key)) return "back";
  return key === "." || (key === "b" && isProjecting()) ? "blank" : null;
}

/** @param {Asker} asker @param {string} key */
function buttonFor({ root, element, open, stage }, key) {
  if (key === "forward" && open && stage.player.step < open.step) return null; // stepped back
  const marked = `[data-clicker=${key}]`;
  return [...findAll(element, marked), ...findAll(root, marked)].find(isUsable);
}

/** Blank moves to the next button, forward presses it, and back closes.
 * @param {HTMLElement} dialog @param {string} key */
function pressIn(dialog, key) {
  const buttons = findAll(dialog, "button").filter(isUsable);
  const at = buttons.findIndex((button) => button === document.activeElement);
  if (key === "blank") buttons[(at + 1) % buttons.length].focus();
  else if (key === "forward" && at >= 0) buttons[at].click();
  else /** @type {HTMLDialogElement} */ (dialog).close();
}

/** @param {HTMLElement} button */
const isUsable = (button) => Boolean(button.offsetParent) && !button.matches(":disabled");
