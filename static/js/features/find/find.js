// The search bar beside the timeline. The controls load it when it is first asked for.
import { lineName } from "../../run/lines.js";
import { commas, find, html, icon, setText, watchSize } from "../../views/dom.js";
import { marksOf } from "../../views/panes/code.js";
import { Unclear } from "../hand/move.js";
import { drawOnTimeline, foundInTree } from "./marks.js";
import { catalogueOf } from "./matches.js";
import { forASlice, Search } from "./search.js";

/** @import { Stage } from "../../views/stage.js" */

/** A bar lasts as long as its controls, so a search outlasts an edit or a change of option.
 * @type {WeakMap<HTMLElement, Bar>} */
const bars = new WeakMap();

/** @param {HTMLElement} controls */
export function barOf(controls) {
  if (!bars.has(controls)) bars.set(controls, new Bar(controls));
  return /** @type {Bar} */ (bars.get(controls));
}

class Bar {
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Search | null} */
  #search = null;
  /** Ends what listens to the stage. */
  #following = new AbortController();
  #timer = 0;
  #size = { width: 0, height: 0 };
  /** What the marks were last drawn from. */
  #drawn = "";

  /** @param {HTMLElement} controls */
  constructor(controls) {
    this.opener = find(controls, "[data-move=find]");
    this.slider = /** @type {HTMLInputElement} */ (find(controls, "[data-timeline]"));
    this.canvas = html("canvas", { "aria-hidden": "true" });
    this.field = html("input", {
      "aria-label": "Search for a call or a line",
      placeholder: "solve, n == 3, returned None, line 12",
      ...{
        autocomplete: "off",
        spellcheck: "false",
        autocapitalize: "off",
        enterkeyhint: "search",
      },
    });
    this.status = html("span", { role: "status", "aria-label": "Matches" });
    this.problem = html("p", { class: "find-problem", role: "alert" });
    /** @param {string} name @param {string} key @param {string} symbol @param {() => void} act */
    const tool = (name, key, symbol, act) => {
      const about = {
        type: "button",
        class: "square",
        "aria-label": name,
        title: `${name} (${key})`,
      };
      const button = html("button", about, icon(symbol));
      button.addEventListener("click", act);
      return button;
    };
    const previous = tool("Previous match", "Shift+Enter", "back", () => this.go(-1));
    const next = tool("Next match", "Enter", "forward", () => this.go(1));
    const close = tool("Close the search", "Esc", "close", () => this.#close());
    const moves = html("div", { class: "joined" }, previous, next);
    const parts = [this.field, this.status, moves, close, this.problem];
    this.element = html("div", { class: "find", role: "search", hidden: true }, parts);
    this.slider.before(this.canvas);
    find(controls, ".timeline").append(this.element);
    controls.append(html("link", { rel: "stylesheet", href: this.opener.dataset.styles }));
    this.field.addEventListener("input", () => this.#read());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Stage} stage */
  open(stage) {
    this.element.hidden = false;
    this.follow(stage);
    this.field.focus();
    this.field.select();
  }

  /** The focus stays away, so that the arrows step on from there and no phone shows its keyboard.
   * @param {Stage} stage @param {number} line of the plain listing @param {number} way */
  goToLine(stage, line, way) {
    const text = `line ${lineName(stage.view.picture.listing, line)}`;
    const isNew = this.element.hidden || stage !== this.#stage || text !== this.field.value;
    [this.field.value, this.element.hidden] = [text, false];
    if (isNew) this.follow(stage);
    this.go(way);
  }

  /** @param {number} way */
  go(way) {
    this.#search?.go(way);
    this.#show();
  }

  /** Searches another stage, such as that of a new run. @param {Stage} stage */
  follow(stage) {
    if (this.element.hidden) return;
    this.#leave();
    this.#stage = stage;
    this.opener.ariaExpanded = "true";
    const { signal } = (this.#following = new AbortController());
    const redraw = () => ((this.#drawn = ""), this.#show());
    stage.player.addEventListener("change", () => this.#show(), { signal });
    document.addEventListener("theme", redraw, { signal });
    this.#size = watchSize(this.canvas, redraw, signal);
    this.#read();
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, shiftKey, target, isComposing }) {
    if (key === "Escape") this.#close();
    if (key === "Enter" && target === this.field && !isComposing) this.go(shiftKey ? -1 : 1);
  }

  #close() {
    this.#leave();
    this.element.hidden = true;
    this.opener.ariaExpanded = "false";
    this.#show();
    this.opener.focus();
  }

  #leave() {
    this.#following.abort();
    if (this.#stage) this.#stage.tree.tree.found = null;
    if (this.#stage?.signal.aborted === false) this.#stage.tree.redraw();
    [this.#stage, this.#search, this.#drawn] = [undefined, null, ""];
  }

  #read() {
    const [stage, text] = [this.#stage, this.field.value.trim()];
    if (!stage) return;
    [this.#search, this.#drawn] = [null, ""];
    try {
      if (text) this.#search = new Search(stage.player, stage.view, text, marksOf(stage).file.name);
      this.problem.textContent = "";
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      this.problem.textContent = error.message;
    }
    stage.tree.tree.found = this.#search && foundInTree(stage.view, this.#search.matches.steps);
    this.#work();
  }

  /** With no search to finish, it reads the calls ahead of the one that is being typed. */
  #work() {
    const [stage, search] = [this.#stage, this.#search];
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!stage || stage.signal.aborted) return;
    const catalogue = catalogueOf(stage.view);
    if (search?.isBehind) search.work();
    else if (!search?.line)
      forASlice(catalogue.read, stage.view.length, (step) => catalogue.readUpTo(step));
    this.#show();
  }

  #show() {
    const [stage, search] = [this.#stage, this.#search];
    const isUnread = stage && !search?.line && catalogueOf(stage.view).read < stage.view.length;
    if (search?.isBehind || isUnread) this.#timer ||= setTimeout(() => this.#work());
    this.status.ariaLive = stage?.player.playing || search?.isBehind ? "off" : "polite";
    if (search) setText(this.problem, search.caveat);
    setText(this.status, search ? tally(search) : "");
    const [count, steps] = [search?.count ?? 0, Number(this.slider.max)];
    const basis = `${count} ${steps}`;
    if (basis === this.#drawn) return;
    this.#drawn = basis;
    if (!stage?.player.playing) stage?.tree.redraw();
    drawOnTimeline(this.canvas, this.#size, (share) => {
      const step = search?.player.stepIn(search.view, Math.round(share * steps)) ?? 0;
      return Math.min(count, search?.matches.steps.countUpTo(step) ?? 0);
    });
  }
}

/** Such as `3 of 12`. @param {Search} search */
function tally({ count, isBehind, mayGrow, line, view, matches: { steps } }) {
  const soFar = view.settings.hidesFuture ? " so far" : "";
  if (!count && isBehind) return "Searching…";
  if (!count) return `${line ? "No step here" : "No match"}${mayGrow ? " yet" : soFar}`;
  const total = `${commas(count)}${!soFar && (isBehind || mayGrow) ? "+" : ""}`;
  if (steps.has(view.step)) return `${commas(steps.countUpTo(view.step))} of ${total}${soFar}`;
  return `${total} ${total === "1" ? "match" : "matches"}${soFar}`;
}
