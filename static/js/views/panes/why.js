// The reasons behind the step, or the history of the cell that the user picked.
import { commas, find, html, within } from "../dom.js";
import { cellAt, END, indexOf, python } from "../../run/events.js";
import { CellHistory } from "../../run/reasons.js";
import {
  attemptList,
  contenders,
  goneList,
  queueList,
  removalList,
  stepItem,
} from "./why-parts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

const HISTORY_SHOWN = 8;

export class WhyPane {
  /** @type {CellHistory | null} */
  #history = null;
  #drawn = "";
  #head = html("div", { class: "cell-head" });
  #body = html("div");
  #stopsHere = html("input", { type: "checkbox" });

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { player } = stage;
    find(stage.element, "[data-why]").replaceChildren(this.#head, this.#body);
    player.breakpoints.add((from, to) => {
      const next = this.#stopsHere.checked ? this.#history?.steps.after(from) : null;
      return next && next <= to ? next : null;
    });
    stage.on("[data-why]", "click", (event) => {
      const { step, cellMove } = within(event, "button")?.dataset ?? {};
      const { step: now } = player;
      if (step) player.seek(Number(step));
      if (cellMove === "close") stage.pickCell(stage.selected);
      if (cellMove === "next")
        player.pursue({ find: () => this.#history?.steps.after(now) ?? null });
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { selected, isRushed } = this.stage;
    const subject = `${isRushed ? "" : moment.step} ${selected}`;
    if (this.#drawn === subject) return;
    this.#drawn = subject;
    if (selected !== (this.#history?.cell ?? -1)) this.#select(selected);
    if (isRushed)
      return this.#body.replaceChildren(
        html("p", { class: "soft" }, "Pause or slow down to read the reasons."),
      );
    const parts = this.#history ? this.#aboutCell(moment, this.#history) : this.#aboutStep(moment);
    this.#body.replaceChildren(...parts);
  }

  /** @param {number} cell */
  #select(cell) {
    const { trace } = this.stage;
    this.#history = cell < 0 ? null : new CellHistory(trace, cell);
    this.#stopsHere.checked = false;
    if (cell < 0) return this.#head.replaceChildren();
    this.#head.replaceChildren(
      html("h3", {}, `Cell ${python(cellAt(trace.picture.scene, cell))}`),
      html("button", { type: "button", class: "chip", "data-cell-move": "next" }, "Next time"),
      html("button", { type: "button", class: "chip", "data-cell-move": "close" }, "Close"),
      html("label", {}, this.#stopsHere, "Pause whenever it comes up"),
    );
  }

  /** @param {Moment} moment @param {CellHistory} history */
  #aboutCell(moment, { cell, steps, trace }) {
    const count = steps.countUpTo(moment.step);
    const latest = [...steps.items.subarray(Math.max(0, count - HISTORY_SHOWN), count)].reverse();
    const heading = count
      ? `${commas(count)} step${count === 1 ? "" : "s"} so far, latest first`
      : "Nothing has happened here yet.";
    return [
      ...goneList(moment, cell),
      html("h3", {}, heading),
      html("ol", {}, ...latest.map((step) => stepItem(trace, step))),
    ];
  }

  /** @param {Moment} moment */
  #aboutStep(moment) {
    const { event, tone, cursor } = moment;
    const hint = html(
      "p",
      { class: "soft" },
      cursor.trace.cells
        ? "Reasons appear here as the search runs. Pick a cell to see its history."
        : "Reasons appear here as the code runs.",
    );
    if (event?.kind === END) return [html("p", { class: "soft" }, afterword(moment))];
    if (!event) return [hint];
    const ranOut =
      tone === "dead" ? goneList(moment, indexOf(cursor.trace.picture.scene, event.cell)) : [];
    const parts =
      [contenders(moment), removalList(moment), ranOut, queueList(moment)].find(
        ({ length }) => length,
      ) ?? attemptList(moment);
    return parts.length ? parts : [hint];
  }
}

/** @param {Moment} moment */
function afterword({ cursor, step, solved }) {
  const isTakenBack = !solved && cursor.trace.landmarks.solution.countUpTo(step) > 0;
  return isTakenBack
    ? "The search went on after each solution. Pick one under Solutions to see it on the board."
    : "The run is over. Step back, or drag the timeline, to look again.";
}
