// What the names in a typed move stand for. A student may name what the page shows, such as
// `board`, but not a variable that the call has yet to work out.
import { textOf } from "../../../run/program/text.js";
import { Unclear } from "../move.js";
import { areEqual, valueIn, valueOf } from "./values.js";

/** @import { Datum } from "../../../run/program/types.js" */
/** @import { ProgramView } from "../../../run/program/view.js" */
/** @import { Value } from "./values.js" */

const LONGEST_VALUE = 4000;

/** @param {ProgramView} view @param {Datum} datum @param {number} step @returns {Value} */
export function valueAt(view, datum, step) {
  const { memory } = view.program;
  const value = valueIn(textOf(memory, datum, step, LONGEST_VALUE));
  if (typeof datum !== "number") return value;
  const fields = () => memory.entries(datum, step).map((each) => valueAt(view, each.value, step));
  return { ...value, id: datum, isNew: memory.madeAt(datum) >= step - 1, fields };
}

export class Scope {
  /** @param {ProgramView} view @param {number} step that is on show
   * @param {number} until the last step before the move */
  constructor(view, step, until) {
    this.view = view;
    this.step = step;
    this.until = until;
    const { program } = view;
    this.frame = program.frameAt(view.calls.start.items[view.top(step)]);
    this.frames = [this.frame, ...view.stateAt(step).searched.toReversed()];
    const { line, last_line: last } = program.functionOf(this.frame);
    this.source = view.picture.listing.plain.slice(line - 1, last).join("\n");
  }

  /** With each name in it replaced by its value. Throws Unclear. @param {Value} value @returns {Value} */
  worked(value) {
    const { is, text, keyword } = value;
    if (is === "name") return { ...this.#named(this.place(value)), keyword };
    if (is === "call" && !this.#isClass(value))
      throw new Unclear(`${text}(…) is no call that is asked for. Give a value, worked out.`);
    return { ...value, items: value.items.map((item) => this.worked(item)) };
  }

  /** A name with its keys worked out: `board[row]` becomes `board[2]`. @param {Value} name */
  place(name) {
    return { ...name, items: name.items.map((item) => this.worked(item)) };
  }

  /** What a place holds at a step, if anything. @param {Value} place @param {number} step */
  held({ text, items }, step) {
    const state = this.view.stateAt(step);
    let datum = this.frames
      .map((frame) => state.lookUp(frame, text))
      .find((each) => each !== undefined);
    for (const key of items) {
      if (datum === undefined) break;
      const sequence = state.items(datum);
      const entries = typeof datum === "number" && !sequence ? state.entries(datum) : [];
      const isAttribute = state.shapeOf(datum) !== "dict";
      /** @param {{key: Datum}} entry */
      const isIt = (entry) =>
        isAttribute ? entry.key === key.text : areEqual(key, valueAt(this.view, entry.key, step));
      const isIndex = sequence && key.is === "number";
      datum = (isIndex ? sequence.at(Number(key.text)) : entries.find(isIt))?.value;
    }
    return datum === undefined ? undefined : valueAt(this.view, datum, step);
  }

  /** Any other word is a string without its quotes. @param {Value} value */
  isVariable({ is, text }) {
    const words = this.source.replace(/(['"]).*?\1|#.*/g, "").split(/[^\p{L}\d_]/u);
    const isFunction = this.view.program.outline.functions.some(({ name }) => name === text);
    return is === "name" && words.includes(text) && !isFunction;
  }

  /** @param {Value} place @returns {Value} */
  #named(place) {
    const [now, then] = [this.held(place, this.step), this.held(place, this.until)];
    const { parameters } = this.view.program.functionOf(this.frame);
    const isPassedOn = now?.id && now.id === then?.id && parameters.includes(place.text);
    if (then && (isPassedOn || areEqual(now, then))) return then;
    if (!now && !this.isVariable(place) && !place.items.length)
      return valueOf("string", place.text);
    throw new Unclear(
      `Work out ${place.text}${place.items.length ? "…" : ""}, and give its value.`,
    );
  }

  /** @param {Value} call */
  #isClass({ text }) {
    const { plain } = this.view.picture.listing;
    const lines = plain.map((line) => line.trim().split(/[^\p{L}\d_]+/u));
    return lines.some((words) =>
      words[0] === "class" ? words[1] === text : /^\p{Lu}/u.test(text) && words.includes(text),
    );
  }
}
