// What the user does while the next workspace is on its way is meant for that workspace.
// Leaving a field asks for a new run, so the very click that left it falls in this time.
import { shortcutOf } from "../views/controls/keys.js";
import { findAll, within } from "../views/dom.js";
import { mounting } from "./assemble.js";

const CONTROLS = "#workspace :is(button, summary, select):not(dialog *)";
/** A click on one of these is meant for a point of it. */
const SURFACES = "#workspace :is([data-timeline], .board)";
const OPTIONS_BUTTON = "[data-action=options]";
const NOWHERE = { focused: document.body, showedOptions: false };

/** htmx's record of the request that is awaited. @type {any} */
let awaited = null;
/** Did the options ask for the last one? A lesson or a room may bring a question not yet seen. */
let isForOptions = false;
/** The clicks and keys that wait for it. @type {(() => void)[]} */
const actions = [];
/** The control under a mouse button that is down, or whose list is open. @type {HTMLElement | null} */
let pressed = null;
/** The surface under a mouse button that is down. @type {HTMLElement | null} */
let pointedAt = null;
/** @type {{id: string, value: string, start: number | null, end: number | null} | null} */
let typing = null;
/** What had the focus before the swap, and whether a phone showed the options. */
let before = NOWHERE;

/** @param {string} name @param {(event: any) => void} handle */
const intercept = (name, handle) => addEventListener(name, handle, { capture: true });

export function carryActionsOver() {
  intercept("htmx:before:request", ({ detail: { ctx } }) => {
    if (ctx.target?.id === "workspace") setAwaited(ctx);
  });
  intercept("htmx:before:swap", ({ detail: { ctx } }) => {
    if (ctx !== awaited) return;
    notePlace();
    noteTyping(ctx);
  });
  intercept("htmx:after:swap", ({ detail: { ctx } }) => ctx === awaited && resumeEditing());
  intercept("htmx:finally:request", async ({ detail: { ctx } }) => {
    if (ctx === awaited) await mounting.catch(reportError);
    if (ctx !== awaited) return;
    setAwaited(null);
    // Some buttons appear only with the player.
    if (isForOptions && document.activeElement === document.body) restorePlace();
    for (const act of actions.splice(0)) act();
  });
  intercept("click", holdClick);
  intercept("keydown", holdKey);
  intercept("mousedown", (event) => (pressed = within(event, CONTROLS)));
  intercept("mouseup", finishClick);
  intercept("mousedown", (event) => (pointedAt = within(event, SURFACES)));
  intercept("mouseup", finishPointing);
  intercept("change", (event) => {
    if (event.target === pressed) pressed = null;
    if (typing) event.stopPropagation(); // Chrome sends one for a field that is being removed
  });
}

/** @param {any} request */
function setAwaited(request) {
  awaited = request;
  if (request) isForOptions = request.sourceElement.id === "setup";
  if (request) before = NOWHERE;
  document.body.classList.toggle("awaiting", Boolean(request));
}

/** @param {Event} event @param {() => void} repeat */
function hold(event, repeat) {
  event.preventDefault();
  event.stopPropagation();
  actions.push(repeat);
}

/** @param {MouseEvent} event */
function holdClick(event) {
  const control = awaited && within(event, CONTROLS);
  // A button that itself asks for a workspace, such as a form's, takes the request's place.
  if (control?.matches("summary, [type=button]:not([hx-target='#workspace'])"))
    hold(event, () => counterpartOf(control)?.click());
}

/** @param {KeyboardEvent} event */
function holdKey(event) {
  pressed = null;
  if (awaited && shortcutOf(event))
    hold(event, () => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
}

/** A browser sends no click to a button that was replaced after it was pressed.
 * @param {MouseEvent} event */
function finishClick(event) {
  if (!pressed || pressed.matches("select")) return;
  const released = within(event, CONTROLS);
  if (!pressed.isConnected && released === counterpartOf(pressed)) released?.click();
  pressed = null;
}

/** @param {MouseEvent} event */
function finishPointing(event) {
  const surface = isForOptions && pointedAt;
  pointedAt = null;
  if (surface && awaited) actions.push(() => pointAgain(event));
  else if (surface && !surface.isConnected) pointAgain(event);
}

/** At the same place on the screen, once the new timeline has stopped growing.
 * @param {MouseEvent} event */
async function pointAgain({ clientX, clientY }) {
  const [slider] = /** @type {HTMLInputElement[]} */ (findAll(document, "[data-timeline]"));
  let steps = "0";
  while (slider?.isConnected && (steps === "0" || steps !== slider.max)) {
    steps = slider.max;
    await new Promise((resume) => setTimeout(resume, 200));
  }
  const target = document.elementFromPoint(clientX, clientY);
  if (!slider?.isConnected || !target?.closest(SURFACES)) return;
  if (target === slider) {
    const { left, width } = slider.getBoundingClientRect();
    slider.valueAsNumber = (Number(slider.max) * (clientX - left)) / width;
  }
  const name = target === slider ? "input" : "click";
  target.dispatchEvent(new MouseEvent(name, { bubbles: true, clientX, clientY }));
}

/** @param {HTMLElement} control */
const nameOf = (control) =>
  control.id ||
  (control.matches("summary") ? control.nextElementSibling : control)?.getAttribute("aria-label") ||
  control.textContent;

/** The same control in the workspace that is on show now. @param {HTMLElement} control */
function counterpartOf(control) {
  if (control.isConnected) return control;
  /** Two runs side by side have the same buttons. @param {ParentNode} root */
  const alike = (root) =>
    findAll(root, CONTROLS).filter(
      (other) => other.tagName === control.tagName && nameOf(other) === nameOf(control),
    );
  const old = alike(control.closest("#workspace") ?? control);
  return alike(document)[Math.max(0, old.indexOf(control))];
}

/** Keeps what was typed in an option since the form was sent. @param {any} request */
function noteTyping({ sourceElement, request }) {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || field.form !== sourceElement) return;
  const { id, name, value, selectionStart: start, selectionEnd: end } = field;
  if (field.form?.id === "setup" && value !== request.body.get(name))
    typing = { id, value, start, end };
}

function notePlace() {
  const showedOptions = document.querySelector(OPTIONS_BUTTON)?.ariaExpanded === "true";
  before = { focused: /** @type {HTMLElement} */ (document.activeElement), showedOptions };
}

/** After a change of option the user carries on where they were. */
function restorePlace() {
  const { focused, showedOptions } = before;
  if (showedOptions) document.querySelector(OPTIONS_BUTTON)?.setAttribute("aria-expanded", "true");
  const same = document.getElementById(focused.id) ?? counterpartOf(focused);
  if (same !== document.body) same?.focus({ preventScroll: true });
}

function resumeEditing() {
  if (isForOptions) restorePlace();
  const [typed, list] = [typing, pressed && counterpartOf(pressed)];
  const field = document.getElementById(typed?.id ?? "");
  typing = null;
  if (typed && field instanceof HTMLInputElement) {
    field.value = typed.value;
    field.setSelectionRange(typed.start, typed.end);
    // A browser reports no change for a value that a script has set.
    const apply = () =>
      field.value === typed.value && field.dispatchEvent(new Event("change", { bubbles: true }));
    field.addEventListener("blur", apply, { once: true });
  }
  if (list instanceof HTMLSelectElement && navigator.userActivation.isActive) list.showPicker?.();
}
