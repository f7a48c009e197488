// The reasons behind the step, or the history of the cell that the user picked.
import { ofPrograms } from "../of-programs.js";
import { commas, find, html, within } from "../dom.js";
import { cellAt, cellName, END, indexOf } from "../../run/events.js";
import { CellHistory, endOfPropagation } from "../../run/reasons.js";
import { toast } from "../shell.js";
import { render, sketch } from "../sketch.js";
import { aside, attemptList, contenders, exhibitList, goneList, heading } from "./why-parts.js";
import { placeWord, queueList, removalList, stepItem } from "./why-parts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

const HISTORY_SHOWN = 8;

export class WhyPane {
  /** @type {CellHistory | null} */
  #history = null;
  /** @type {unknown[]} */
  #drawn = [];
  #head = html("div", { class: "cell-head" });
  #body = html("div");
  #stopsHere = html("input", { type: "checkbox" });
  #hasQueue = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { player, view } = stage;
    this.element = find(stage.element, "[data-why]");
    this.element.replaceChildren(this.#head, this.#body);
    view.breakpoints.add((from, to) => {
      const next = this.#stopsHere.checked ? this.#history?.steps.after(from) : null;
      return next && next <= to ? next : null;
    });
    stage.on("[data-why]", "click", (event) => {
      const { step, cellMove, skip } = within(event, "button")?.dataset ?? {};
      const { step: now } = view;
      if (step) stage.seek(Number(step));
      if (cellMove === "close") stage.pickCell(stage.selected);
      if (cellMove === "next")
        player.pursueIn(view, {
          find: () => this.#history?.steps.after(now) ?? null,
          missing: () => toast("It does not come up again."),
        });
      if (skip !== undefined)
        player.pursueIn(view, { find: () => endOfPropagation(stage.view, now) });
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { selected, isRushed } = this.stage;
    const subject = [isRushed || moment, selected];
    if (subject.every((part, at) => part === this.#drawn[at])) return;
    this.#drawn = subject;
    const hadFocus = this.element.contains(document.activeElement);
    if (selected !== (this.#history?.cell ?? -1)) this.#select(selected);
    render(this.#body, this.#parts(moment));
    // Where panes share their room, the queue of arcs is brought to the front.
    if (!this.#hasQueue && this.#body.querySelector(".arcs, .queue"))
      this.#hasQueue = find(this.stage.element, "[data-pane=why]").toggleAttribute(
        "data-queue",
        true,
      );
    if (hadFocus && document.activeElement === document.body)
      this.element.focus({ preventScroll: true });
  }

  /** @param {Moment} moment */
  #parts(moment) {
    if (this.stage.isRushed) return [aside("Pause or slow down to read the reasons.")];
    return this.#history ? this.#aboutCell(moment, this.#history) : this.#aboutStep(moment);
  }

  /** @param {number} cell */
  #select(cell) {
    const { view } = this.stage;
    const { scene } = view.picture;
    this.#history = cell < 0 ? null : new CellHistory(view, cell);
    this.#stopsHere.checked = false;
    if (cell < 0) return this.#head.replaceChildren();
    this.#head.replaceChildren(
      html("h3", {}, `${placeWord(view)} ${cellName(scene, cellAt(scene, cell))}`),
      html("button", { type: "button", class: "chip", "data-cell-move": "next" }, "Next time"),
      html("button", { type: "button", class: "chip", "data-cell-move": "close" }, "Close"),
      html("label", {}, this.#stopsHere, "Pause whenever it comes up"),
    );
  }

  /** @param {Moment} moment @param {CellHistory} history */
  #aboutCell(moment, { cell, steps, view }) {
    const count = steps.countUpTo(moment.step);
    const latest = [...steps.items.subarray(Math.max(0, count - HISTORY_SHOWN), count)].reverse();
    const title = count
      ? `${commas(count)} step${count === 1 ? "" : "s"} so far, latest first`
      : "Nothing has happened here yet.";
    const items = latest.map((step) => stepItem(view, step));
    return [...goneList(moment, cell), heading(title), sketch("ol", {}, items)];
  }

  /** @param {Moment} moment */
  #aboutStep(moment) {
    const { event, tone, cursor } = moment;
    const hint = aside(
      cursor.view.cells
        ? `Reasons appear here as the search runs. Pick a ${placeWord(cursor.view).toLowerCase()} to see its history.`
        : "Reasons appear here as the code runs.",
    );
    const own = moment.state ? ofPrograms.programReasons(moment) : [];
    if (own.length) return own;
    if (event?.kind === END) return [aside(closingWords(moment))];
    if (!event) return [hint];
    const ranOut =
      tone === "dead" ? goneList(moment, indexOf(cursor.view.picture.scene, event.cell)) : [];
    const reasons = [...removalList(moment), ...exhibitList(moment)];
    const parts =
      [contenders(moment), reasons, ranOut, queueList(moment)].find(({ length }) => length) ??
      attemptList(moment);
    return parts.length ? parts : [hint];
  }
}

/** @param {Moment} moment */
function closingWords({ cursor, step, solved }) {
  const isTakenBack = !solved && cursor.view.landmarks.solution.countUpTo(step) > 0;
  if (isTakenBack && cursor.view.program)
    return "Pick an answer under Solutions to see where it was kept.";
  return isTakenBack
    ? "The search went on after each solution. Pick one under Solutions to see it on the board."
    : "The run is over. Step back, or drag the timeline, to look again.";
}
