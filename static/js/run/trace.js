// All the events of a run that have arrived, indexed so that any step is quick to reach.
// Step N is the state after N events; every column has an entry for step 0.
import { CallIndex } from "./call-index.js";
import { Column } from "./column.js";
import { END, FOUND, indexOf, NOTE, PUT, RETURN, VISIT } from "./events.js";
import { EventLog } from "./log.js";
import { Program } from "./program/program.js";

/** @import { EventWindow, Picture, SearchEvent, Value } from "./events.js" */

export class Trace {
  length = 0;
  /** The cell that each step is about, or -1. */
  cell = Column.of(-1);
  /** The board's history: each change flips bits of one slot, so doing it again undoes it. */
  changes = { slot: new Column(), flip: new Column(), upTo: Column.of(0) };
  /** A slot holds an index into this. @type {Value[]} */
  values = [null];
  /** The steps worth jumping to. @type {Record<string, Column>} */
  landmarks = Object.fromEntries(
    ["backtrack", "solution", "memo", "choice", "output"].map((name) => [name, new Column()]),
  );
  /** @type {SearchEvent | null} */
  end = null;
  /** Whether stepping stops at every statement of a program, or only at its calls and changes. */
  byStatements = false;
  /** Goes up when the calls are numbered anew. */
  revision = 0;

  #log = new EventLog();
  /** @type {Map<Value, number>} */
  #valueIds = new Map([[null, 0]]);
  /** @type {Map<number | string, number>} */
  #firstSeenBy = new Map();
  #lastPut = 0;
  #board;
  #layerStarts;
  #hasMemo;

  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.cells = picture.scene.rows * picture.scene.cols;
    /** What a recorded program has beyond its calls: statements, variables and objects. */
    this.program = picture.program ? new Program(this, this.#log) : null;
    /** The calls on show. @type {CallIndex} */
    this.index = this.program?.main ?? new CallIndex();
    this.#board = new Int32Array(this.cells * picture.layers.length);
    this.#layerStarts = new Map(picture.layers.map(({ name }, at) => [name, at * this.cells]));
    this.#hasMemo = Object.values(picture.topics).some(({ role }) => role === "memo");
  }

  get calls() {
    return this.index.calls;
  }

  /** The call that each step's event belongs to, or -1. */
  get call() {
    return this.index.call;
  }

  get memoSource() {
    return this.index.memoSource;
  }

  /** A recording is at hand already, and how its data is drawn depends on all of it. */
  get loadsWhole() {
    return this.program !== null;
  }

  /** What a picture depends on besides its step, as a text to compare. A program's data and the
   * names of its calls are settled only once all is loaded. */
  get settings() {
    return String([this.revision, this.byStatements, this.loadsWhole && Boolean(this.end)]);
  }

  get showsHelpers() {
    return this.program !== null && this.index !== this.program.main;
  }

  /** @param {boolean} shown */
  showHelpers(shown) {
    if (!this.program || shown === this.showsHelpers) return;
    this.index = shown ? this.program.all : this.program.main;
    this.revision++;
  }

  /** @param {EventWindow} window */
  append(window) {
    for (const event of this.#log.append(window)) {
      const step = ++this.length;
      this.cell.push(this.program ? this.program.add(event, step) : this.#add(event, step));
      this.changes.upTo.push(this.changes.slot.length);
      if (event.kind === END) this.end = event;
    }
  }

  /** The event that led to this step. @param {number} step from 1 @returns {SearchEvent} */
  event(step) {
    return this.program ? this.program.event(step, this.index) : this.#log.at(step);
  }

  /** The event with which a call began. @param {number} call */
  visitOf(call) {
    return this.event(this.calls.start.items[call]);
  }

  /** What the picture declares about an event's topic. @param {SearchEvent | null} event */
  topicOf(event) {
    return this.picture.topics[event?.topic ?? ""];
  }

  /** The step that is so many stops later, or earlier. @param {number} step @param {number} count */
  stepFrom(step, count) {
    const stops = this.byStatements ? null : this.program?.stopsOf(this.index);
    if (!stops || !count) return Math.max(0, step + count);
    const at = count > 0 ? stops.countUpTo(step) + count - 1 : stops.countUpTo(step - 1) + count;
    if (at < stops.length) return at < 0 ? 0 : stops.items[at];
    return Math.max(this.length, step) + (this.end ? 0 : 1);
  }

  /** The call on top of the stack after this step, or -1. @param {number} step */
  top(step) {
    return this.index.top(step);
  }

  /** @param {number} step */
  depth(step) {
    return this.index.depth(step);
  }

  /** The greatest depth in a span of steps. @param {number} first @param {number} last */
  deepest(first, last) {
    return this.index.deepest(first, last);
  }

  /** @param {number} step */
  counters(step) {
    return {
      calls: this.index.count(step),
      depth: this.depth(step),
      backtracks: this.landmarks.backtrack.countUpTo(step),
      solutions: this.landmarks.solution.countUpTo(step),
    };
  }

  /** Gives the cell that the step is about. @param {SearchEvent} event @param {number} step */
  #add(event, step) {
    const { index } = this;
    let cell = indexOf(this.picture.scene, event.cell);
    if (event.kind === VISIT) cell = this.#begin(event, step, cell);
    const call = index.running;
    if (event.kind === RETURN) {
      cell = index.calls.cell.items[call];
      index.finish(step, Boolean(event.success));
      if (index.calls.failed.items[call]) this.landmarks.backtrack.push(step);
    } else if (event.changes) this.#change(event, step, cell);
    else if (event.kind === NOTE) this.#note(event, step, cell);
    else if (event.kind === FOUND) {
      this.landmarks.solution.push(step);
      index.calls.fruitful.items[call] = 1;
    }
    index.add(call);
    return cell;
  }

  /** @param {SearchEvent} visit @param {number} step @param {number} cell */
  #begin(visit, step, cell) {
    const isCaused = !visit.cell && this.#lastPut === step - 1 && step > 1;
    const place = isCaused ? this.cell.items[step - 1] : cell;
    const call = this.index.begin(step, place, isCaused ? step - 1 : 0);
    if (this.#hasMemo) {
      const key = cell < 0 ? signature(visit) : cell;
      if (!this.#firstSeenBy.has(key)) this.#firstSeenBy.set(key, call);
    }
    return place;
  }

  /** @param {SearchEvent} event @param {number} step @param {number} cell */
  #change(event, step, cell) {
    const start = this.#layerStarts.get(event.layer ?? "") ?? 0;
    for (const [where, value] of event.changes ?? []) {
      const index = indexOf(this.picture.scene, where);
      if (index < 0) continue;
      const id = this.#valueId(value);
      this.changes.slot.push(start + index);
      this.changes.flip.push(this.#board[start + index] ^ id);
      this.#board[start + index] = id;
    }
    if (event.kind === PUT && event.value !== null) {
      this.#lastPut = step;
      // A forgotten cell can be marked anew; a hit is then due to the later call.
      if (this.#hasMemo) this.#firstSeenBy.set(cell, this.index.running);
    }
  }

  /** @param {SearchEvent} note @param {number} step @param {number} cell */
  #note(note, step, cell) {
    const role = this.topicOf(note)?.role;
    this.landmarks[role]?.push(step);
    if (role !== "memo") return;
    const call = this.index.running;
    const key = cell < 0 ? signature(this.event(this.calls.start.items[call] || 1)) : cell;
    const source = this.#firstSeenBy.get(key) ?? -1;
    this.memoSource.push(source === call ? -1 : source);
  }

  /** @param {Value} value */
  #valueId(value) {
    let id = this.#valueIds.get(value);
    if (id === undefined) this.#valueIds.set(value, (id = this.values.push(value) - 1));
    return id;
  }
}

/** @param {SearchEvent} visit */
const signature = (visit) => JSON.stringify([visit.name, visit.args]);
