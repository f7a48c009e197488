// What a program has printed, up to the step on show.
import { showText } from "../data/picking.js";
import { find } from "../dom.js";
import { render, sketch } from "../sketch.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

/** The newest pieces of output are on show; the rest can be opened. */
const SHOWN = 200;

export class PrintedPane {
  #drawn = "";

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.pane = find(stage.element, "[data-pane=printed]");
    this.screen = find(this.pane, "pre");
    this.steps = stage.view.landmarks.output;
    this.button = find(this.pane, "[data-all-printed]");
    stage.on("[data-all-printed]", "click", () => {
      const pieces = this.#pieces(0, this.steps.countUpTo(stage.moment.step));
      showText(stage, "Printed so far", pieces.map(({ text }) => text).join(""));
    });
  }

  /** @param {Moment} moment */
  show({ step }) {
    if (!this.steps.length || !this.stage.view.program) return;
    const count = this.steps.countUpTo(step);
    if (this.pane.hidden !== !count) this.pane.hidden = !count;
    const { end, length } = this.stage.view;
    this.pane.toggleAttribute("data-final", Boolean(end) && step >= length);
    const isFresh = this.steps.has(step);
    if (this.#drawn === `${count} ${isFresh}`) return;
    this.#drawn = `${count} ${isFresh}`;
    this.button.hidden = count <= SHOWN;
    const pieces = this.#pieces(Math.max(0, count - SHOWN), count);
    const parts = pieces.map(({ text, stream }, at) =>
      sketch(
        isFresh && at === pieces.length - 1 ? "mark" : "span",
        { "data-stream-name": stream },
        text,
      ),
    );
    const lines = pieces
      .map(({ text }) => text)
      .join("")
      .trimEnd()
      .split("\n");
    const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
    this.screen.style.cssText = `--lines: ${lines.length}; --columns: ${columns}`;
    this.screen.classList.toggle("lone", lines.length === 1 && columns > 24);
    render(this.screen, [sketch("span", {}, parts)]);
  }

  /** @param {number} first @param {number} last */
  #pieces(first, last) {
    const { program } = this.stage.view;
    return program
      ? Array.from(this.steps.items.subarray(first, last), (at) => program.recorded(at))
      : [];
  }
}
