// The beginning and the end of each call, in numbers, so that a search need not read events again.
import { Column } from "../../run/column.js";
import { HIT, python, RAISE, RESUME, RETURN } from "../../run/events.js";

/** @import { Datum } from "../../run/program/types.js" */
/** @import { View } from "../../run/view.js" */

/** Gives each different thing a number. @template Thing */
class Numbered {
  /** @type {Thing[]} */
  things = [];
  /** @type {Map<unknown, number>} */
  #numbers = new Map();

  /** @param {unknown} key @param {Thing} thing */
  numberOf(key, thing) {
    let number = this.#numbers.get(key);
    if (number === undefined) this.#numbers.set(key, (number = this.things.push(thing) - 1));
    return number;
  }
}

export class Catalogue {
  /** The last step that has been read. */
  read = 0;
  /** For each entry: its step, its call, and where its end is in `rows`, or 0 for a beginning. */
  entries = { step: new Column(), call: new Column(), end: new Column() };
  /** For each call: its first step, and where its beginning is in `rows`. */
  calls = { step: new Column(), row: new Column() };
  /** A beginning is a head and then its arguments. An end is a kind of event and a value. */
  rows = Column.of(0);
  /** @type {Numbered<{name: string, parameters: string[]}>} */
  heads = new Numbered();
  /** @type {Numbered<string>} */
  kinds = new Numbered();
  /** @type {Numbered<Datum>} */
  values = new Numbered();
  /** The rows of the events that were read lately, since most events come many times.
   * @type {Map<number, number[]>} */
  #rowsOfEvents = new Map();

  /** Helpers count, whether or not they are on show. @param {View} view */
  constructor(view) {
    this.view = view;
    this.index = view.program?.all ?? view.index;
  }

  /** @param {number} last a step that has been loaded */
  readUpTo(last) {
    const { index, view } = this;
    for (let step = this.read + 1; step <= last; step++) {
      const shown = index.call.items[step];
      if (shown < 0 || (index.calls.start.items[shown] !== step && index.top(step) === shown))
        continue;
      // A generator that goes on in another place of the tree is still the same call.
      const call = view.program?.frameAt(step) ?? shown;
      const [beginning, end] = this.#rowsAt(step);
      if (beginning) {
        this.calls.step.set(call, step);
        this.calls.row.set(call, beginning);
        this.#enter(step, call, 0);
      }
      if (end) this.#enter(step, call, end);
    }
    this.read = Math.max(this.read, last);
  }

  /** @param {number} step @param {number} call @param {number} end */
  #enter(step, call, end) {
    this.entries.step.push(step);
    this.entries.call.push(call);
    this.entries.end.push(end);
  }

  /** Of its beginning and its end, or 0. A cache's hit is both. @param {number} step */
  #rowsAt(step) {
    const { log } = this.view.run;
    const key = log.keyOf(step);
    let rows = this.#rowsOfEvents.get(key);
    if (rows) return rows;
    const { kind, name, args, value, error } = log.at(step);
    const ends = kind === HIT || (!args && kind !== RESUME);
    rows = [
      args ? this.#addBeginning(name ?? "", args) : 0,
      ends ? this.#addEnd(kind === HIT ? RETURN : kind, kind === RAISE ? error : value) : 0,
    ];
    if (this.#rowsOfEvents.size > 10_000) this.#rowsOfEvents.clear();
    this.#rowsOfEvents.set(key, rows);
    return rows;
  }

  /** @param {string} name @param {[string, unknown][]} args */
  #addBeginning(name, args) {
    const [row, parameters] = [this.rows.length, args.map(([parameter]) => parameter)];
    this.rows.push(this.heads.numberOf(`${name} ${parameters}`, { name, parameters }));
    for (const [, value] of args) this.#addValue(value);
    return row;
  }

  /** @param {string} kind @param {unknown} value */
  #addEnd(kind, value) {
    this.rows.push(this.kinds.numberOf(kind, kind));
    this.#addValue(value);
    return this.rows.length - 2;
  }

  /** @param {any} value */
  #addValue(value) {
    const datum = this.view.program ? value : python(value);
    const key = Array.isArray(datum) ? `\0${JSON.stringify(datum)}` : datum;
    this.rows.push(this.values.numberOf(key, datum));
  }
}
