// The controls that change the layout: tabs, dividers, each pane's buttons and the Panes menu.
import { find, html, icon, within } from "../dom.js";
import { choices, choose, NO_CHOICES, setHidden } from "./choices.js";

/** @import { Divider } from "./arrange.js" */
/** @import { Layout } from "./layout.js" */

/** Pixels that an arrow key moves a divider. */
const NUDGE = 24;

/** @param {string} pane */
const titleOf = (pane) => pane[0].toUpperCase() + pane.slice(1);

/** @param {string} pane @param {boolean} canHide */
export function paneTools(pane, canHide) {
  /** @param {string} verb @param {string} symbol */
  const button = (verb, symbol) => {
    const name = `${verb} the ${titleOf(pane).toLowerCase()}`;
    const attributes = { type: "button", "aria-label": name, title: name };
    const action = { [`data-${verb.toLowerCase()}`]: pane };
    return html("button", { ...attributes, ...action, class: "chip square" }, icon(symbol));
  };
  const buttons = [button("Enlarge", "wide"), canHide && button("Hide", "close")];
  return html("span", { class: "pane-tools" }, ...buttons);
}

/** Its last child is the place for the tools of the pane in front. @param {string[]} panes */
export function tabStrip(panes) {
  const tabs = panes.map((pane) =>
    html("button", { type: "button", "data-tab": pane }, titleOf(pane)),
  );
  const attributes = { class: "pane-tabs", role: "group", "aria-label": "Pane to show" };
  return html("div", attributes, ...tabs, html("span"));
}

/** @param {Divider} divider @param {(pixels: number) => void} move */
export function dividerElement({ way, pane }, move) {
  const isUpright = way === "row";
  const element = html("div", {
    class: "divider",
    role: "separator",
    tabindex: 0,
    "aria-orientation": isUpright ? "vertical" : "horizontal",
    "aria-label": `${isUpright ? "Width" : "Height"} of the ${titleOf(pane).toLowerCase()}`,
  });
  element.addEventListener("pointerdown", ({ pointerId }) => element.setPointerCapture(pointerId));
  element.addEventListener("mousedown", (event) => event.preventDefault()); // or it takes the arrows
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!element.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    move(isUpright ? clientX - x - width / 2 : clientY - y - height / 2);
  });
  element.addEventListener("keydown", (event) => {
    const keys = isUpright ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    if (!keys.includes(event.key)) return;
    event.preventDefault();
    move(event.key === keys[0] ? -NUDGE : NUDGE);
  });
  return element;
}

/** Lists the panes, to hide them or bring them back.
 * @param {HTMLElement} menu @param {Layout[]} layouts @param {AbortSignal} signal */
export function connectPanesMenu(menu, layouts, signal) {
  const list = find(menu, "[data-stays-open]");
  /** @param {string} pane */
  const entry = (pane) => {
    const box = html("input", { type: "checkbox", checked: !choices.hidden.includes(pane) });
    box.addEventListener("change", () => setHidden(pane, !box.checked));
    return html("label", {}, box, titleOf(pane));
  };
  const click = (/** @type {Event} */ event) => {
    if (within(event, "[data-reset]")) choose(NO_CHOICES);
    if (!within(event, "summary")) return;
    list.replaceChildren(...[...new Set(layouts.flatMap((at) => at.available))].map(entry));
  };
  menu.addEventListener("click", click, { signal });
}
