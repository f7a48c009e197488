// The source with its current line lit. After a return, the line that gets the value is marked too.
import { find, html, press, watchSize } from "../dom.js";
import { HIT, LEAVE, python, RETURN } from "../../run/events.js";
import { fileAt } from "../../run/lines.js";
import { cut } from "../../run/program/text.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

/** @typedef {{line: number, attributes: Record<string, string>, note?: string, tone?: string}} LineMark */

/** Where a program's editor stands beside the stage, in this pane's place. desk.css has the same. */
const ROOM_FOR_EDITOR = "(width >= 1000px) and (height >= 500px)";

/** The file that a stage's step is in, if any, and the lines of it to mark. The last is the one to
 * bring into view. @param {Stage} stage */
export function marksOf(stage) {
  const { listing } = stage.view.picture;
  const all = marksInListing(stage);
  const file = fileAt(listing, all.at(-1)?.line ?? 0);
  const marks = all
    .filter(({ line }) => line > file.offset && line <= file.end)
    .map((mark) => ({ ...mark, line: mark.line - file.offset }));
  return { file, marks };
}

/** @param {Stage} stage @returns {LineMark[]} */
function marksInListing({ view, moment, pointed }) {
  const { event, call, tone, state, step } = moment;
  const isReturn = event && [RETURN, LEAVE, HIT].includes(event.kind);
  const visit = isReturn && (state?.program.visitOf(state.frame) ?? view.visitOf(call));
  const [line, resumes] = [event?.line ?? 0, visit ? (visit.callerLine ?? 0) : 0];
  const gets = `← ${cut(python(event?.value), 30)}`;
  const { compared, error_step: failed = 0, line: failing } = view.end ?? {};
  const isFailure = compared && line === failing && (step === failed || step >= view.length);
  const [expected, got] = isFailure ? compared.slice(2) : [];
  const worked = got ? `expected ${expected}, got ${got}` : cut(state?.withValues ?? "", 60);
  const now = { class: `now ${tone}${resumes === line ? " resumes" : ""}`, "aria-current": "step" };
  /** @type {LineMark[]} */
  const marks = [
    { line: resumes === line ? 0 : resumes, attributes: { class: "resumes" }, note: gets },
    { line, attributes: now, note: worked || (resumes === line ? gets : ""), tone },
  ];
  if (pointed.step === step) {
    // Only the line that was asked for is lit, though the step that shows its fault is on another.
    const attributes = { class: "pointed", "aria-current": "true" };
    if (pointed.line !== line) return [{ line: pointed.line, attributes }];
  }
  return marks.filter((mark) => mark.line);
}

/** Goes to the next time that a line of the plain listing runs, or the previous.
 * @param {Stage} stage @param {number} line @param {boolean} isBack */
export function pickLine(stage, line, isBack) {
  stage.element.dispatchEvent(new CustomEvent("pick-line", { detail: [line, isBack ? -1 : 1] }));
}

export class CodePane {
  #showsYields = false;
  /** @type {Element[]} */
  #marked = [];
  /** Measured once for each size, so that a step never waits for a layout. */
  #sight = { line: 0, lines: 0, columns: 0, top: 0 };

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.listing = stage.view.picture.listing;
    this.file = fileAt(this.listing, 0);
    this.element = find(stage.element, "[data-code]");
    const button = find(stage.element, "[data-generator]");
    button.hidden = !this.listing.colours.generator;
    press(button, false);
    stage.on("[data-generator]", "click", () => {
      this.#showsYields = press(button);
      this.#list();
      this.show(stage.moment);
    });
    stage.on(
      "[data-code]",
      "scroll",
      () => (this.#sight.top = this.element.scrollTop / this.#sight.line),
    );
    stage.on("[data-code]", "click", (event) => this.#onClick(event));
    this.pane = find(stage.element, "[data-pane=code]");
    if (stage.element.closest(".with-desk")) {
      const room = matchMedia(ROOM_FOR_EDITOR);
      const giveWay = () => (this.pane.hidden = room.matches);
      room.addEventListener("change", giveWay, { signal: stage.signal });
      giveWay();
    }
    this.#list();
    watchSize(this.element, () => this.#measure(), stage.signal);
  }

  /** @param {Moment} moment */
  show({ state }) {
    if (this.pane.hidden) return;
    for (const line of this.#marked) {
      for (const { name } of [...line.attributes]) line.removeAttribute(name);
      line.querySelector(".line-note")?.remove();
    }
    this.#marked = [];
    const { file, marks } = marksOf(this.stage);
    if (file.index !== this.file.index) {
      this.file = file;
      this.#list();
    }
    const index = marks.map((mark) => this.#mark(mark)).at(-1) ?? 0;
    const row = marks.at(-1)?.tone ? state?.program.functionOf(state.frame) : null;
    this.#reveal(
      Math.max(0, index),
      row && [row.line, row.last_line].map((line) => line - file.offset - 1),
    );
  }

  /** A line's number is drawn before its text. @param {MouseEvent} event */
  #onClick({ target, clientX, shiftKey }) {
    if (!(target instanceof HTMLLIElement)) return;
    const { width, marginRight } = getComputedStyle(target, "::before");
    const across = clientX - target.getBoundingClientRect().left;
    if (across > parseFloat(width) + parseFloat(marginRight)) return;
    getSelection()?.removeAllRanges(); // as Shift has made one
    const line = this.file.offset + [...this.element.children].indexOf(target) + 1;
    pickLine(this.stage, this.#showsYields ? this.listing.plain_line[line] : line, shiftKey);
  }

  /** @param {LineMark} mark */
  #mark({ line, attributes, note = "" }) {
    const index = (this.#showsYields ? line : (this.listing.plain_line[line] ?? 0)) - 1;
    const element = this.element.children[index];
    if (!element) return -1;
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    // A short note may lie over the end of a long line. A longer one goes under it.
    const isBelow =
      note.length > 10 && `${element.textContent}${note}`.length + 7 > this.#sight.columns;
    if (note) element.append(html("span", { class: `line-note${isBelow ? " below" : ""}` }, note));
    this.#marked.push(element);
    return index;
  }

  /** Scrolls no further than it must to show a line, or its whole function if that fits.
   * @param {number} index @param {number[] | null} [whole] the function's first and last line */
  #reveal(index, whole) {
    const { line, lines, top } = this.#sight;
    const fits = whole && whole[1] - whole[0] + 2 <= lines;
    const [first, last] = fits
      ? [whole[0], whole[1] + 2]
      : [index - 1, index + Math.min(2.2, lines)];
    const wanted = Math.max(0, Math.min(Math.max(top, last - lines), first));
    if (line && Math.abs(wanted - top) > 0.2)
      this.element.scrollTop = (this.#sight.top = wanted) * line;
  }

  #measure() {
    const { lineHeight, fontSize } = getComputedStyle(this.element);
    const line = this.element.clientHeight && parseFloat(lineHeight);
    this.#sight = {
      line,
      lines: this.element.clientHeight / line,
      columns: this.element.clientWidth / (0.6 * parseFloat(fontSize)),
      top: this.element.scrollTop / line,
    };
    this.show(this.stage.moment);
  }

  #list() {
    const form = this.#showsYields ? "generator" : "plain";
    const spans = this.listing.colours[form];
    const { name, offset, end } = this.file;
    this.element.replaceChildren(
      ...this.listing[form]
        .slice(offset, end)
        .map((line, at) => coloured(line, spans[offset + at])),
    );
    if (this.listing.files?.[1]) this.pane.dataset.file = name;
  }
}

/** @param {string} line @param {[number, number, string][]} spans in Python's columns */
function coloured(line, spans) {
  const [item, characters] = [html("li"), [...line]];
  let done = 0;
  /** @param {number} end */
  const upTo = (end) => characters.slice(done, (done = end)).join("");
  for (const [start, end, colour] of spans)
    item.append(upTo(start), html("span", { class: colour }, upTo(end)));
  item.append(upTo(Infinity));
  return item;
}
