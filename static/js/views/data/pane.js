// The Data pane: a figure for each collection, as large as fits.
import { find, remSize, watchSize, within } from "../dom.js";
import { render, sketch } from "../sketch.js";
import { choose } from "./choose.js";
import { listenForPicks, openButton } from "./picking.js";
import { flow } from "./picture.js";
import { isStoreOfAnswers } from "./subjects.js";

/** @import { State } from "../../run/program/state.js" */
/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Choice } from "./choose.js" */
/** @import { Figure } from "./figures/figure.js" */

/** Against the size of type. */
const SCALES = [1.9, 1.75, 1.6, 1.45, 1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.52, 0.45];
/** Against type of 14 pixels, so a projector has further to shrink. Below this, the pane scrolls. */
const LEAST_ZOOM = 0.6;
/** Constants are drawn this small, and scroll out of view before the rest goes below the kept zoom. */
const [CONSTANT_SCALE, KEPT_ZOOM] = [0.8, 0.85];
/** @type {Record<string, string>} */
const ICONS = { pinned: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7", hidden: "M7 7l10 10M17 7 7 17" };
/** A figure that is taller wants the room of a board. */
const LARGE = 160;
const ROW = 70;
/** In rem, as data.css has them. */
const [HEADER, GAP, PADDING, BUTTONS, LETTER] = [1.9, 0.6, 1.2, 4.2, 0.62];

export class DataPane {
  /** It only shrinks as the run goes on, so that the figures do not swell and dwindle. */
  #scale = 0;
  #rem = 14;
  #claimedFor = "";
  #wasOutside = true;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.pane = find(stage.element, "[data-pane=data]");
    this.element = find(this.pane, "[data-figures]");
    this.size = watchSize(this.element, () => this.#refit(), stage.signal);
    listenForPicks(stage, "[data-figures]");
    stage.on("[data-figures]", "keydown", moveFocus);
    // A click leaves the focus where it was, so that the arrow keys go on stepping the run.
    stage.on(
      "[data-figures]",
      "mousedown",
      (event) => within(event, ".data-figure") && event.preventDefault(),
    );
  }

  /** @param {Moment} moment */
  show({ state }) {
    if (!state) return;
    const { view } = state;
    const { wishes } = view.settings;
    const basis = String([
      view.calls.length > 0,
      Boolean(view.end),
      Boolean(view.game),
      view.game?.lists[0],
      ...wishes,
    ]);
    if (basis !== this.#claimedFor) this.#claimRoom(view);
    this.#claimedFor = basis;
    const isOver = Boolean(view.end) && state.step >= view.length;
    const subjects = this.size.width || isOver ? choose(state, wishes) : [];
    this.pane.toggleAttribute("data-spent", isOver && subjects.every((each) => isOld(state, each)));
    // The globals may need a smaller scale than the calls' data does.
    if (this.#wasOutside !== state.frame < 0) this.#scale = 0;
    this.#wasOutside = state.frame < 0;
    if (!this.size.width) return;
    const figures = this.#fit(state, subjects);
    this.element.classList.toggle("several", figures.length > 2);
    const board = figures.findIndex(({ look }) => look === "board");
    const cards = figures.map((figure, at) =>
      this.#card(state, subjects[at], figure, at === board),
    );
    render(
      this.element,
      cards.length
        ? cards
        : [
            sketch(
              "p",
              { class: "soft" },
              state.step
                ? "No data to draw at this step."
                : "The data appears as the program runs.",
            ),
          ],
    );
  }

  #refit() {
    this.#scale = 0;
    this.#rem = remSize();
    this.show(this.stage.moment);
  }

  /** The pane's room goes by a few steps from all over the run, so that it does not change with each.
   * A run with nothing but numbers needs none. @param {State["view"]} view */
  #claimRoom(view) {
    const { wishes } = view.settings;
    this.#scale = 0;
    const { start, end, length } = view.calls;
    const calls = length ? [0, length >> 2, length >> 1, length - 1] : [];
    const steps = [...calls.flatMap((call) => [start.items[call], end.items[call]]), view.length];
    const sampled = steps.map((step) => {
      const state = view.stateAt(Math.min(step, view.length));
      const subjects = choose(state, wishes);
      return subjects.map(({ draw, value, isLarge }) => {
        const { look, width, height } = draw({ state, subjects, litCall: -1, width: 600 });
        // Neither a list of answers nor a table that is only looked through may crowd out the tree.
        const most = isStoreOfAnswers(state, value)
          ? ROW
          : view.game || (look === "board" && !isLarge)
            ? LARGE
            : height;
        return { width, height: Math.min(height, most) };
      });
    });
    const figures = sampled.flat();
    const sizes = sampled.map((each) => each.map(({ width, height }) => [width, height]));
    this.pane.dataset.sizes = JSON.stringify(sizes);
    this.pane.hidden = !figures.length && !wishes.size;
    this.pane.toggleAttribute(
      "data-large",
      figures.some(({ height }) => height > LARGE),
    );
  }

  /** @param {State} state @param {Choice[]} subjects */
  #fit(state, subjects) {
    const [rem, litCall] = [this.#rem, this.stage.lit.call];
    const room = this.size.width - PADDING * rem;
    for (; ; this.#scale++) {
      const zooms = subjects.map((subject) => this.#zoomOf(subject));
      const figures = subjects.map(({ draw, leftBy }, at) => {
        const figure = draw({ state, subjects, litCall, width: room / zooms[at] - 8 });
        return leftBy ? { ...figure, note: `left by ${leftBy}` } : figure;
      });
      const boxes = figures.map((figure, at) => ({
        width: Math.min(room, this.#widthOf(subjects[at], figure)),
        height: figure.height * zooms[at] + HEADER * rem,
      }));
      const next = ((SCALES[this.#scale + 1] ?? 0) * rem) / 14;
      const needed = boxes.filter((_, at) => !subjects[at].isConstant || next >= KEPT_ZOOM);
      const fits =
        flow(needed, room, GAP * rem).height <= this.size.height - GAP * rem &&
        figures.every(({ width }, at) => width * zooms[at] <= room);
      if (fits || next < LEAST_ZOOM) return figures;
    }
  }

  /** In pixels, with room for its header. @param {Choice} subject @param {Figure} figure */
  #widthOf(subject, { width, note = "", isCut }) {
    const { names, value } = subject;
    const isTagged = this.stage.moment.state?.isShared(value);
    const letters = (names.join(" = ") + note).length + (isCut ? 6 : 0) + (isTagged ? 5 : 0);
    return Math.ceil(
      Math.max(width * this.#zoomOf(subject), (BUTTONS + LETTER * letters) * this.#rem),
    );
  }

  /** @param {Choice} subject */
  #zoomOf({ isConstant }) {
    return (Math.min(SCALES[this.#scale], isConstant ? CONSTANT_SCALE : Infinity) * this.#rem) / 14;
  }

  /** @param {State} state @param {Choice} subject @param {Figure} figure @param {boolean} isBoard */
  #card(state, subject, figure, isBoard) {
    const { names, value } = subject;
    const { look, width, height, parts, role = "list", label, note, isCut } = figure;
    const [name, id] = [names[0], typeof value === "number" ? value : null];
    /** @param {string} wish @param {string} verb */
    const button = (wish, verb) =>
      wishButton(name, wish, verb, this.stage.view.settings.wishes.get(name) === wish);
    const picture = {
      class: "data-figure",
      viewBox: `0 0 ${width} ${height}`,
      preserveAspectRatio: "xMinYMin",
      width: this.#widthOf(subject, figure),
      height: Math.floor(height * this.#zoomOf(subject)),
      role,
      tabindex: role === "img" ? null : 0,
      "aria-label": `${name}: ${label ?? (value && role === "list" ? state.text(value) : look)}`,
    };
    return sketch(
      "section",
      {
        class: "data-card",
        "data-look": look,
        "data-object": id,
        "aria-label": isBoard && !state.view.cells ? "Board" : null,
      },
      sketch(
        "header",
        {},
        sketch("h3", {}, names.join(" = ")),
        state.isShared(value) && sketch("span", { class: "tag" }, `#${id}`),
        note && sketch("span", { class: "soft" }, note),
        isCut && openButton(name, value),
        sketch(
          "span",
          { class: "card-actions" },
          value && button("pinned", "Pin"),
          button("hidden", "Hide"),
        ),
      ),
      sketch("svg", picture, parts),
    );
  }
}

/** Is it a plain row that has been as it is since before the first call, and is not pinned?
 * @param {State} state @param {Choice} choice */
function isOld(state, choice) {
  const { program, view } = state;
  const isPinned = choice.names.some((name) => view.settings.wishes.get(name) === "pinned");
  if (isPinned || choice.isLarge || !program.main.calls.length) return false;
  return choice.changed > 0 && state.lastChange(choice) < program.main.calls.start.items[0];
}

/** @param {string} name @param {string} wish @param {string} verb @param {boolean} isOn */
function wishButton(name, wish, verb, isOn) {
  const words = {
    title: verb,
    "aria-label": `${verb} ${name}`,
    "aria-pressed": wish === "pinned" && String(isOn),
  };
  const icon = sketch(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    sketch("path", { d: ICONS[wish] }),
  );
  return sketch(
    "button",
    { type: "button", class: "chip square", "data-wish": wish, "data-name": name, ...words },
    icon,
  );
}

/** Arrows move among a figure's cells, and Enter picks one. @param {KeyboardEvent} event */
function moveFocus(event) {
  const figure = within(event, ".data-figure");
  if (!figure || !/^(Arrow|Enter)/.test(event.key)) return;
  event.preventDefault();
  const cells = [...figure.querySelectorAll("[role=cell], [role=listitem]")];
  const at = cells.indexOf(/** @type {Element} */ (event.target));
  if (event.key === "Enter")
    return void cells[at]?.dispatchEvent(new Event("click", { bubbles: true }));
  const across = figure.querySelector("[role=row]")?.children.length ?? 1;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key] ?? 0;
  const next = /** @type {SVGElement | undefined} */ (cells[at < 0 ? 0 : at + by]);
  next?.setAttribute("tabindex", "-1");
  next?.focus();
}
