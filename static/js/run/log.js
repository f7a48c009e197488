// The events of a run, by step. They stay as text, a fraction of the size of objects, until read.
import { Column } from "./column.js";
import { decode } from "./events.js";

/** @import { EventWindow, SearchEvent } from "./events.js" */

const KEPT_DECODED = 2000;
const MOST_WINDOWS = 2 ** 20;

export class EventLog {
  /** @type {{text: string, kinds: string[][]}[]} */
  #windows = [];
  #firstSteps = new Column();
  /** Where each step's event starts in its window's text. */
  #offsets = new Column();
  /** The newest window, which is read most while it is indexed. @type {SearchEvent[]} */
  #newest = [];
  /** @type {Map<number, SearchEvent>} */
  #decoded = new Map();

  /** Gives the window's events in order. An unknown event throws, and nothing is added.
   * @param {EventWindow} window */
  append({ kinds, events, order }) {
    const decoded = events.map((row) => decode(row, kinds));
    const lines = events.map((row) => JSON.stringify(row));
    let offset = 0;
    const offsets = lines.map((line) => (offset += line.length + 1) - line.length - 1);
    this.#windows.push({ text: [...lines, ""].join("\n"), kinds });
    this.#firstSteps.push(this.#offsets.length + 1);
    for (const index of order) this.#offsets.push(offsets[index]);
    return (this.#newest = order.map((index) => decoded[index]));
  }

  /** Two steps with one key have the same event. @param {number} step from 1 */
  keyOf(step) {
    return this.#offsets.items[step - 1] * MOST_WINDOWS + this.#firstSteps.countUpTo(step);
  }

  /** @param {number} step from 1 */
  at(step) {
    const known = this.#newest[step - this.#firstSteps.last] ?? this.#decoded.get(step);
    if (known) return known;
    const { text, kinds } = this.#windows[this.#firstSteps.countUpTo(step) - 1];
    const offset = this.#offsets.items[step - 1];
    const event = decode(JSON.parse(text.slice(offset, text.indexOf("\n", offset))), kinds);
    if (this.#decoded.size === KEPT_DECODED) this.#decoded.clear();
    this.#decoded.set(step, event);
    return event;
  }
}
