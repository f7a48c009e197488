// The source with its current line lit. After a return, the line that gets the value is marked too.
import { find, html, press, watchSize } from "../dom.js";
import { highlight } from "./highlight.js";
import { python, RETURN } from "../../run/events.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

export class CodePane {
  #showsYields = false;
  /** @type {Element[]} */
  #marked = [];
  /** Measured once for each size, so that a step never waits for a layout. */
  #view = { line: 0, lines: 0, top: 0 };

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.listing = stage.trace.picture.listing;
    this.element = find(stage.element, "[data-code]");
    const button = find(stage.element, "[data-generator]");
    button.hidden = this.listing.generator.join() === this.listing.plain.join();
    press(button, false);
    stage.on("[data-generator]", "click", () => {
      this.#showsYields = press(button);
      this.#list();
      this.show(stage.moment);
    });
    stage.on(
      "[data-code]",
      "scroll",
      () => (this.#view.top = this.element.scrollTop / this.#view.line),
    );
    this.#list();
    watchSize(this.element, () => this.#measure(), stage.signal);
  }

  /** @param {Moment} moment */
  show({ event, call, tone }) {
    for (const line of this.#marked)
      for (const { name } of [...line.attributes]) line.removeAttribute(name);
    this.#marked = [];
    if (event?.kind === RETURN) {
      const { trace } = this.stage;
      const { callerLine = 0 } = trace.event(trace.calls.start.items[call]);
      this.#mark(callerLine, { class: "resumes", "data-note": `← ${python(event.value)}` });
    }
    const index = this.#mark(event?.line ?? 0, { class: `now ${tone}`, "aria-current": "step" });
    this.#reveal(Math.max(0, index));
  }

  /** @param {number} line @param {Record<string, string>} attributes */
  #mark(line, attributes) {
    const index = (this.#showsYields ? line : (this.listing.plain_line[line] ?? 0)) - 1;
    const element = this.element.children[index];
    if (!element) return -1;
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    this.#marked.push(element);
    return index;
  }

  /** Scrolls no further than it must. @param {number} index */
  #reveal(index) {
    const { line, lines, top } = this.#view;
    const wanted = Math.max(0, Math.min(Math.max(top, index + 1.6 - lines), index - 1));
    if (line && Math.abs(wanted - top) > 0.2)
      this.element.scrollTop = (this.#view.top = wanted) * line;
  }

  #measure() {
    const line = this.element.firstElementChild?.getBoundingClientRect().height ?? 0;
    this.#view = {
      line,
      lines: this.element.clientHeight / line,
      top: this.element.scrollTop / line,
    };
    this.show(this.stage.moment);
  }

  #list() {
    const lines = this.#showsYields ? this.listing.generator : this.listing.plain;
    this.element.replaceChildren(...lines.map((line) => html("li", {}, ...highlight(line))));
  }
}
