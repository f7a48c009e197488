// Places a stage's panes, and follows its size, its content and the user's choices.
// A pane with `hidden` takes no room, and setting the stage's `data-tab` brings a pane into view.
import { clamp, find, findAll, press, remSize, within } from "../dom.js";
import { arrange, moved } from "./arrange.js";
import { choices, choose, setHidden } from "./choices.js";
import { planFor, shapeOf, TELLING } from "./plans.js";
import { dividerElement, paneTools, tabStrip } from "./tools.js";

/** @import { Stage } from "../stage.js" */
/** @import { Box, Divider } from "./arrange.js" */

const TABS_HEIGHT = 2.1;
const TOOLS = { left: 5, width: 3.5 };
/** A pane behind tabs that is lower than this does without its header. */
const LOWEST_WITH_HEADER = 13;
/** The code's usual type, in rem, and a character's width and a line's height in that type. */
const CODE = { size: 0.9, character: 0.602, line: 1.34 };

/** At the end of a run, a pane with nothing in it is spent, and what was printed is final.
 * A pane with a queue in it is watched at every step. */
const STORY = ["data-spent", "data-final", "data-queue"];

/** @param {HTMLElement} pane */
const nameOf = (pane) => pane.dataset.pane ?? "";

/** Only of a recording: a puzzle's calls are still to come when its panes are placed.
 * @param {Stage["view"]} view */
function isBroad(view) {
  const { calls, end, isRecording } = view;
  if (!isRecording || !end || calls.length > 200) return false;
  const leaves = calls.size.items.subarray(0, calls.length).filter((size) => size === 1);
  return leaves.length > view.index.deepest(1, view.length);
}

export class Layout {
  /** The panes that were brought into view, the latest first. @type {string[]} */
  #recent = [];
  /** Those that a feature needs in view, whatever the user chose earlier. @type {Set<string>} */
  #needed = new Set();
  /** Tabs and dividers stay from one layout to the next, to keep the focus. @type {Map<string, HTMLElement>} */
  #extras = new Map();
  /** @type {WeakMap<Element, Divider>} */
  #dividers = new WeakMap();
  rem = 16;
  enlarged = "";
  placedFor = "";
  hadEnded = false;

  /** @param {Stage} stage */
  constructor({ element, view, player, signal }) {
    this.element = element;
    this.view = view;
    this.firstTab = element.dataset.tab ?? "";
    const lines = view.picture.listing.plain;
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
    // Room for the line's number, and after short lines for the value that a call returns.
    const columns = Math.max(Math.min(longest, 76), Math.min(longest + 9, 58)) + 7;
    this.listing = { columns, lines: lines.length };
    const observers = /** @type {const} */ ([
      new ResizeObserver(() => this.#place()),
      new MutationObserver((records) => this.#follow(records)),
    ]);
    observers[0].observe(element);
    const attributeFilter = [
      "hidden",
      "data-tab",
      "data-large",
      "data-sizes",
      "data-answer-on",
      ...STORY,
    ];
    observers[1].observe(element, { attributeFilter, attributeOldValue: true });
    for (const pane of this.panes) observers[1].observe(pane, { attributeFilter });
    signal.addEventListener("abort", () => observers.forEach((each) => each.disconnect()));
    player.addEventListener("change", () => this.hadEnded !== Boolean(view.end) && this.#place());
    const obey = () => (this.#needed.clear(), this.#place());
    document.addEventListener("panes", obey, { signal });
    element.addEventListener("click", (event) => this.#click(event), { signal });
    this.#place();
  }

  get panes() {
    return findAll(this.element, ":scope > .pane");
  }

  /** The names of the panes that have something to show. */
  get available() {
    return this.panes.filter(({ hidden }) => !hidden).map(nameOf);
  }

  /** @param {MutationRecord[]} records */
  #follow(records) {
    // Several panes may have been asked for since the last look.
    const asks = records.filter(({ attributeName }) => attributeName === "data-tab");
    const tabs = asks.map((_, at) => asks[at + 1]?.oldValue ?? this.element.dataset.tab ?? "");
    for (const tab of tabs) {
      this.#recent = [tab, ...this.#recent.filter((name) => name !== tab)];
      this.#needed.add(tab);
    }
    // A pane may set `hidden` to what it was at every step.
    if (tabs.length || this.#content() !== this.placedFor) this.#place();
  }

  #content() {
    const isLarge = Boolean(this.element.querySelector(":scope > [data-large]"));
    const story = STORY.map((mark) => this.#marked(mark)).join(";");
    return `${this.available} ${isLarge} ${this.#sizes} ${this.element.dataset.answerOn} ${story}`;
  }

  /** Of the data's figures at a few steps, as JSON. */
  get #sizes() {
    return this.panes.find((pane) => pane.dataset.sizes)?.dataset.sizes ?? "[]";
  }

  /** @param {string} attribute */
  #marked(attribute) {
    return this.panes.filter((pane) => pane.hasAttribute(attribute)).map(nameOf);
  }

  /** @param {Event} event */
  #click(event) {
    const { tab, enlarge, hide } =
      within(event, ".pane-tabs button, .pane-tools button")?.dataset ?? {};
    if (tab) this.element.dataset.tab = tab;
    if (enlarge) choose({ enlarged: this.enlarged ? "" : enlarge });
    if (hide) setHidden(hide, true);
    // The button that was pressed may have gone out of view.
    const next = hide ? "[data-panes] summary" : `[data-enlarge=${enlarge}]`;
    if (hide || enlarge)
      findAll(hide ? document : this.element, next)
        .find((at) => at.offsetParent)
        ?.focus();
  }

  #place() {
    const { element, available } = this;
    this.placedFor = this.#content();
    this.hadEnded = Boolean(this.view.end);
    this.rem = remSize();
    const size = { width: element.clientWidth / this.rem, height: element.clientHeight / this.rem };
    const wanted = available.filter(
      (name) => this.#needed.has(name) || !choices.hidden.includes(name),
    );
    const canEnlarge = [...this.#needed].every((name) => name === choices.enlarged);
    this.enlarged = canEnlarge && wanted.includes(choices.enlarged) ? choices.enlarged : "";
    const needs = this.#needs(size, wanted);
    const shape = (element.dataset.shape = shapeOf(size));
    const final = this.#marked("data-final").filter((name) => wanted.includes(name));
    const spent = final.length && !this.enlarged ? this.#marked("data-spent") : [];
    // Printed moves into the first spent pane's place, and the other's goes to its neighbours.
    // Beside an editor, large data heads a column that would otherwise be left to Why.
    const places = needs.hasEditor && needs.lead === "data" ? ["data", "stack"] : ["stack", "data"];
    const place = places.find((name) => spent.includes(name) && wanted.includes(name));
    const gone = place ? [...spent.filter((name) => name !== place), ...final] : [];
    const { slots, dividers } = arrange(
      planFor(needs, this.enlarged),
      { x: 0, y: 0, ...size },
      [...wanted.filter((name) => !gone.includes(name)), TELLING],
      choices.shares[shape] ?? {},
    );
    const news = [...final, ...this.#marked("data-queue")];
    const order = [...this.#recent, "cost", needs.lead, this.firstTab, "tree", ...news];
    const earlier = this.#extras;
    this.#extras = new Map();
    const inView = slots.map(({ box, panes: planned }) => {
      const panes = planned.map((name) => (name === place ? final[0] : name));
      const front = order.find((name) => name && panes.includes(name)) ?? panes[0];
      return this.#fill(box, panes, front, earlier);
    });
    for (const pane of this.panes) pane.classList.toggle("placed", inView.includes(pane));
    for (const divider of dividers) this.#divide(divider, earlier);
    for (const [key, extra] of earlier) if (!this.#extras.has(key)) extra.remove();
    for (const button of findAll(element, "[data-enlarge]")) press(button, Boolean(this.enlarged));
  }

  /** @param {{width: number, height: number}} size @param {string[]} wanted */
  #needs(size, wanted) {
    const hasData = wanted.includes("data");
    const isLarge = hasData && this.element.querySelector(":scope > [data-large]");
    const hasEditor = !this.available.includes("code");
    const code = {
      width: this.listing.columns * CODE.character * CODE.size,
      height: this.listing.lines * CODE.line * CODE.size + 2.8,
    };
    const lead = wanted.includes("board") ? "board" : isLarge ? "data" : null;
    const asksOnStack = this.element.dataset.answerOn === "stack";
    const figures = JSON.parse(this.#sizes);
    return {
      ...size,
      figures,
      isProgram: this.view.isRecording,
      asksOnStack,
      hasCost: wanted.includes("cost"),
      hasEditor,
      lead,
      hasData,
      isBroad: isBroad(this.view),
      code,
    };
  }

  /** Shows one pane of a slot, under tabs if there are others, and gives its element.
   * @param {Box} box @param {string[]} names @param {string} front @param {Map<string, HTMLElement>} earlier */
  #fill(box, names, front, earlier) {
    const telling = find(this.element, ".telling");
    const pane = this.panes.find((at) => nameOf(at) === front) ?? telling;
    const tabs = names.length > 1 ? TABS_HEIGHT : 0;
    if (tabs) {
      const strip = this.#extra(names.join(), earlier, () => tabStrip(names));
      if (!strip.isConnected) this.panes.find((at) => names.includes(nameOf(at)))?.before(strip);
      for (const tab of findAll(strip, "[data-tab]")) press(tab, tab.dataset.tab === front);
      strip.lastElementChild?.replaceWith(paneTools(front, false));
      this.#put(strip, { ...box, height: tabs });
    }
    const height = box.height - tabs;
    this.#put(pane, { ...box, y: box.y + tabs, height });
    pane.classList.toggle("tabbed", tabs > 0);
    pane.classList.toggle("low", height < LOWEST_WITH_HEADER);
    if (!tabs && pane !== telling && box.width > 10) {
      // Outside the pane, whose own buttons are its content. The board has no title to follow.
      const tools = this.#extra(`tools of ${front}`, earlier, () => paneTools(front, true));
      if (!tools.isConnected) pane.after(tools);
      const x = box.x + (front === "board" ? box.width - TOOLS.width - 0.3 : TOOLS.left);
      this.#put(tools, { x, y: box.y + 0.1, width: TOOLS.width, height: 2 });
    }
    if (front === "code") this.#fitCode(pane, box.width, height);
    return pane;
  }

  /** The largest type in which the lines fit, within what can be read.
   * @param {HTMLElement} pane @param {number} width @param {number} height */
  #fitCode(pane, width, height) {
    const across = width / (this.listing.columns * CODE.character);
    const down = Math.max(CODE.size, (height - 2.8) / (this.listing.lines * CODE.line));
    pane.style.setProperty("--code-size", `${clamp(Math.min(across, down), 0.72, 1.25)}rem`);
  }

  /** @param {Divider} divider @param {Map<string, HTMLElement>} earlier */
  #divide(divider, earlier) {
    const { names, index, shares, box } = divider;
    const element = this.#extra(`after ${names[index]}`, earlier, () =>
      dividerElement(divider, (pixels) => this.#drag(element, pixels)),
    );
    if (!element.isConnected) this.element.append(element);
    this.#dividers.set(element, divider);
    element.setAttribute("aria-valuenow", String(Math.round(100 * shares[index])));
    this.#put(element, box);
  }

  /** @param {HTMLElement} element a divider @param {number} pixels */
  #drag(element, pixels) {
    const [divider, { shape = "" }] = [this.#dividers.get(element), this.element.dataset];
    if (!divider) return;
    const shares = { ...choices.shares[shape], ...moved(divider, pixels / this.rem) };
    choose({ shares: { ...choices.shares, [shape]: shares } });
  }

  /** @param {string} key @param {Map<string, HTMLElement>} earlier @param {() => HTMLElement} create */
  #extra(key, earlier, create) {
    const element = earlier.get(key) ?? create();
    this.#extras.set(key, element);
    return element;
  }

  /** On whole pixels, so that borders and canvases are sharp. @param {HTMLElement} element @param {Box} box */
  #put({ style }, { x, y, width, height }) {
    const edges = [x, y, x + width, y + height].map((edge) => Math.round(edge * this.rem));
    const [left, top, right, bottom] = edges;
    Object.assign(style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${right - left}px`,
      height: `${bottom - top}px`,
    });
  }
}
