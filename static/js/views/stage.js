// The panes of one view of a run. They are all drawn from one moment, so they cannot disagree.
import { Board } from "./board/board.js";
import { showLegend } from "./board/legend.js";
import { makePointable } from "./board/pointing.js";
import { ofPrograms } from "./of-programs.js";
import { commas, find, press, setText } from "./dom.js";
import { connectSwitches } from "./switches.js";
import { CodePane } from "./panes/code.js";
import { Gallery } from "./panes/gallery.js";
import { StackPane } from "./panes/stack.js";
import { WhyPane } from "./panes/why.js";
import { Cursor } from "../run/cursor.js";
import { momentAt } from "../run/moment.js";
import { TreePane } from "./tree/pane.js";

/** @import { Player } from "../run/player.js" */
/** @import { View } from "../run/view.js" */

const AT_START = "Nothing has been called yet. Press Play, or step forward.";

/**
 * Its element gets "pick-cell" and "pick-call" events (`detail` is the cell or call).
 * A listener that cancels one keeps the click for itself.
 */
export class Stage {
  /** What the pointer is over; each pane lights its counterpart. */
  lit = { call: -1, cell: -1 };
  /** The cell whose history is on show. */
  selected = -1;
  heat = false;
  /** A line that a hint speaks of, and the step at which it is lit. */
  pointed = { step: -1, line: 0 };
  #pace = "";
  /** What the moment depends on besides its step. */
  /** @type {unknown[]} */
  #basis = [];

  /** Listeners end with the player's signal.
   * @param {HTMLElement} element @param {Player} player @param {View} view */
  constructor(element, player, view) {
    this.element = element;
    this.view = view;
    this.player = player;
    this.signal = player.signal;
    this.cursor = new Cursor(view);
    this.moment = momentAt(this.cursor);
    find(element, "[data-pane=board]").hidden = !view.cells;
    this.board = new Board(find(element, "[data-board]"), view);
    this.tree = new TreePane(this);
    this.panes = [
      this.tree,
      new CodePane(this),
      new StackPane(this),
      new WhyPane(this),
      new Gallery(this),
      ...(view.program ? [new ofPrograms.DataPane(this), new ofPrograms.PrintedPane(this)] : []),
    ];
    connectSwitches(this);
    makePointable(this);
    this.#listen();
    this.#showLegend();
    this.redraw();
  }

  /** Too fast for anyone to read a list, so the panes leave theirs out. */
  get isRushed() {
    return this.#pace === "rushed";
  }

  /** @param {string} selector @param {string} name @param {(event: any) => void} handle */
  on(selector, name, handle) {
    find(this.element, selector).addEventListener(name, handle, { signal: this.signal });
  }

  redraw() {
    const { moment } = this;
    // The tree first: writing on a canvas after the DOM has changed forces an extra layout.
    for (const pane of this.panes) pane.show(moment);
    this.board.show(moment, this);
    this.#narrate();
  }

  /** @param {number} step of this stage's run */
  seek(step) {
    this.player.seek(step, this.view);
  }

  /** Goes to a step, and lights this line there. @param {number} line @param {number} step */
  showLine(line, step) {
    this.pointed = { step, line };
    this.seek(step);
    this.showTab("code");
    this.redraw();
  }

  /** @param {number} call */
  lightCall(call) {
    this.#light(call, call < 0 ? -1 : this.view.calls.cell.items[call]);
  }

  /** Lights the cell's frame if it has one, and otherwise its latest call. @param {number} cell */
  lightCell(cell) {
    const { calls } = this.view;
    const framed = this.moment.stack.findLast((call) => calls.cell.items[call] === cell);
    const begun = calls.cell.items.subarray(0, calls.start.countUpTo(this.moment.step));
    this.#light(cell < 0 ? -1 : (framed ?? begun.lastIndexOf(cell)), cell);
  }

  /** @param {number} cell */
  pickCell(cell) {
    if (!this.#announce("pick-cell", cell)) return;
    this.selected = cell === this.selected ? -1 : cell;
    if (this.selected >= 0) this.showTab("why");
    this.redraw();
  }

  /** @param {number} call @param {() => void} act what the click does, unless a listener keeps it */
  pickCall(call, act = () => this.seek(this.view.calls.start.items[call])) {
    if (this.#announce("pick-call", call)) act();
  }

  /** Pins or hides a variable, or with "" does neither. @param {string} name @param {string} wish */
  wish(name, wish) {
    const wishes = new Map(this.view.settings.wishes);
    if (wish === "pinned" || wish === "hidden") wishes.set(name, wish);
    else wishes.delete(name);
    this.player.set({ wishes });
  }

  /** Brings a pane into view. @param {string} name */
  showTab(name) {
    this.element.dataset.tab = name;
  }

  /** False if a listener cancels it. @param {string} name @param {number} detail */
  #announce(name, detail) {
    return this.element.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
  }

  /** @param {number} call @param {number} cell */
  #light(call, cell) {
    if (call === this.lit.call && cell === this.lit.cell) return;
    this.lit = { call, cell };
    this.redraw();
  }

  #listen() {
    this.player.addEventListener("change", () => this.#follow());
    document.addEventListener("theme", () => this.redraw(), { signal: this.signal });
    this.on("[data-heat]", "click", (event) => {
      this.heat = press(event.currentTarget);
      this.#showLegend();
      this.redraw();
    });
  }

  #follow() {
    const { playing, speed } = this.player;
    const step = Math.min(this.view.step, this.view.length);
    const pace = !playing ? "still" : speed > 1000 ? "rushed" : speed > 8 ? "hurried" : "calm";
    const { index, settings, end, isRecording } = this.view;
    const basis = [index, settings, isRecording && end];
    const isNew = step !== this.moment.step || basis.some((part, at) => part !== this.#basis[at]);
    if (index !== this.#basis[0]) this.lit = { call: -1, cell: -1 }; // calls are numbered anew
    this.#basis = basis;
    if (!isNew && pace === this.#pace) return this.#narrate();
    if (pace !== this.#pace) {
      this.#pace = pace;
      // A screen reader hears the step that playback stops on, not each one on the way.
      find(this.element, "[data-narration]").setAttribute("aria-live", playing ? "off" : "polite");
      this.element.classList.toggle("hurried", playing && speed > 8);
    }
    if (isNew) this.moment = momentAt(this.cursor.seek(step));
    this.redraw();
  }

  #narrate() {
    const { step, tone } = this.moment;
    const narration = find(this.element, "[data-narration]");
    setText(
      narration,
      step ? this.view.narrate(step) : this.player.goal ? "Loading the run…" : AT_START,
    );
    narration.classList.toggle("long", (narration.textContent ?? "").length > 125);
    narration.dataset.tone = step ? tone : "";
    for (const [name, count] of Object.entries(this.view.counters(step))) {
      const counter = find(this.element, `[data-count=${name}]`);
      setText(counter, commas(count));
      // What a program keeps is not known to be right. It may keep nothing, and never backtrack.
      if (name === "solutions" && this.view.isRecording)
        setText(find(counter.parentElement ?? counter, "dt"), "answers");
      const isIdle = this.view.isRecording && this.view.landmarks[name.slice(0, -1)]?.length === 0;
      counter.parentElement?.toggleAttribute("hidden", isIdle);
    }
  }

  #showLegend() {
    showLegend(find(this.element, "[data-legend]"), this.view.picture, this.heat);
  }
}
