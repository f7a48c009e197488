// Small helpers for the DOM.
import { build, HTML, sketch, SVG } from "./sketch.js";

/** @import { Attributes, Optional } from "./sketch.js" */

/** A sketch, built at once. @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {(Optional | Optional[])[]} children */
export const html = (tag, attributes, ...children) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (build(sketch(tag, attributes, ...children), HTML));

/** @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {(Optional | Optional[])[]} children */
export const svg = (tag, attributes, ...children) =>
  /** @type {SVGElementTagNameMap[Tag]} */ (build(sketch(tag, attributes, ...children), SVG));

/** @param {string} label @param {(event: Event) => void} act @param {Attributes} [attributes] */
export function button(label, act, attributes) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** One of the symbols in templates/icons.html. @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));

/**
 * An element that the template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root @param {string} selector @returns {T}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export function findAll(root, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
}

/** What a template wrote into a script element. @param {ParentNode} root @param {string} selector */
export const jsonIn = (root, selector) => JSON.parse(find(root, selector).textContent ?? "");

/** The nearest match around the event's target, but none around the element that listens.
 * @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function within({ target, currentTarget: listener }, selector) {
  /** @type {HTMLElement | null} */
  const match = target instanceof Element ? target.closest(selector) : null;
  return listener instanceof Element && match !== listener && match?.contains(listener)
    ? null
    : match;
}

/** For a mousedown on a picture: nothing keeps the focus, so the keys step the run.
 * @param {Event} event */
export function releaseFocus(event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Writing equal text would still cost a layout, and make a screen reader repeat it.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  const { firstChild: node, lastChild } = element;
  if (!(node instanceof Text && node === lastChild)) element.textContent = text;
  else if (node.data !== text) node.data = text;
}

/** @param {Element} toggle @param {boolean} [pressed] the opposite of now, if left out */
export function press(toggle, pressed = toggle.getAttribute("aria-pressed") !== "true") {
  if (toggle.ariaPressed !== String(pressed)) toggle.setAttribute("aria-pressed", String(pressed));
  return pressed;
}

/**
 * An element's size, kept up to date so that drawing never has to ask for a layout.
 * @param {Element} element @param {() => void} changed @param {AbortSignal} signal
 */
export function watchSize(element, changed, signal) {
  const size = { width: element.clientWidth, height: element.clientHeight };
  const observer = new ResizeObserver(() => {
    Object.assign(size, { width: element.clientWidth, height: element.clientHeight });
    changed();
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  return size;
}

/** The pixels in one rem, which grows with the screen. */
export const remSize = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * A cleared canvas that is sharp on any screen, to be drawn on in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
export function blank(canvas, width, height) {
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without Intl, which takes longer to start than the page's own scripts. @param {number} number */
export const commas = (number) => String(number).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ",");

/** Orders texts so that `f(9)` comes before `f(10)`. @param {string} a @param {string} b */
export const naturally = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** The page's title, less the product's name. */
export const pageTitle = () => document.title.split(" · ")[0];

/** Such as 1.2K or 35M. @param {number} count */
export function briefly(count) {
  const power = Math.min(3, Math.floor(Math.log10(count * 1.0005) / 3));
  const lead = count / 1000 ** power;
  return `${Number(lead.toFixed(lead < 10 ? 1 : 0))}${["", "K", "M", "B"][power]}`;
}

/** @param {number} value @param {number} lowest @param {number} highest */
export const clamp = (value, lowest, highest) => Math.max(lowest, Math.min(highest, value));
