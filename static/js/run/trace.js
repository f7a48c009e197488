// All the events of a run that have arrived, indexed so that any step is quick to reach.
// Step N is the state after N events; every column has an entry for step 0.
import { Calls } from "./calls.js";
import { Column } from "./column.js";
import { decode, END, FOUND, indexOf, NOTE, PUT, RETURN, VISIT } from "./events.js";

/** @import { EventWindow, Picture, SearchEvent, Value } from "./events.js" */

/** Steps to a bar of the depth profile. */
const BLOCK = 64;

export class Trace {
  length = 0;
  calls = new Calls();
  /** The call that each step's event belongs to. */
  call = new Column();
  /** The cell that each step is about, or -1. */
  cell = new Column();
  /** The board's history: each change flips bits of one slot, so doing it again undoes it. */
  changes = { slot: new Column(), flip: new Column(), upTo: new Column() };
  /** A slot holds an index into this. @type {Value[]} */
  values = [null];
  /** The steps worth jumping to. @type {Record<string, Column>} */
  landmarks = Object.fromEntries(
    ["backtrack", "solution", "memo", "choice", "output"].map((name) => [name, new Column()]),
  );
  /** For each memo hit, the call that first saw what it hit, or -1. */
  memoSource = new Column();
  /** The greatest depth in each block of steps. */
  #profile = new Column();
  /** @type {SearchEvent | null} */
  end = null;

  // Events stay as text, which is a fraction of the size of objects, until someone reads one.
  /** @type {string[]} */
  #texts = [];
  /** @type {string[][][]} */
  #kinds = [];
  #textStarts = new Column();
  #offset = new Column();
  /** @type {Map<Value, number>} */
  #valueIds = new Map([[null, 0]]);
  /** @type {Map<number | string, number>} */
  #firstSeenBy = new Map();
  #top = -1;
  #lastPut = 0;
  #board;
  #layerStarts;
  #hasMemo;

  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.cells = picture.scene.rows * picture.scene.cols;
    this.#board = new Int32Array(this.cells * picture.layers.length);
    this.#layerStarts = new Map(picture.layers.map(({ name }, at) => [name, at * this.cells]));
    this.#hasMemo = Object.values(picture.topics).some(({ role }) => role === "memo");
    this.call.push(-1);
    this.cell.push(-1);
    this.changes.upTo.push(0);
    this.#offset.push(0);
  }

  /** @param {EventWindow} window */
  append({ kinds, events, order }) {
    const decoded = events.map((row) => decode(row, kinds));
    this.#kinds.push(kinds);
    const lines = events.map((row) => JSON.stringify(row));
    let offset = 0;
    const offsets = lines.map((line) => (offset += line.length + 1) - line.length - 1);
    this.#texts.push([...lines, ""].join("\n"));
    this.#textStarts.push(this.length + 1);
    for (const index of order) {
      this.#offset.push(offsets[index]);
      this.#add(decoded[index], ++this.length);
    }
  }

  /** The event that led to this step. @param {number} step from 1 */
  event(step) {
    const window = this.#textStarts.countUpTo(step) - 1;
    const [text, offset] = [this.#texts[window], this.#offset.items[step]];
    return decode(JSON.parse(text.slice(offset, text.indexOf("\n", offset))), this.#kinds[window]);
  }

  /** The call on top of the stack after this step, or -1. @param {number} step */
  top(step) {
    const call = this.call.items[step];
    return call >= 0 && this.calls.end.items[call] === step ? this.calls.parent.items[call] : call;
  }

  /** @param {number} step */
  depth(step) {
    const top = this.top(step);
    return top < 0 ? 0 : this.calls.depth.items[top];
  }

  /** The greatest depth in a span of steps. @param {number} first @param {number} last */
  deepest(first, last) {
    let depth = 0;
    for (let step = first; step <= last;) {
      const isWholeBlock = step % BLOCK === 0 && step + BLOCK <= last;
      depth = Math.max(depth, isWholeBlock ? this.#profile.items[step / BLOCK] : this.depth(step));
      step += isWholeBlock ? BLOCK : 1;
    }
    return depth;
  }

  /** @param {number} step */
  counters(step) {
    return {
      calls: this.calls.start.countUpTo(step),
      depth: this.depth(step),
      backtracks: this.landmarks.backtrack.countUpTo(step),
      solutions: this.landmarks.solution.countUpTo(step),
    };
  }

  /** @param {SearchEvent} event @param {number} step */
  #add(event, step) {
    let cell = indexOf(this.picture.scene, event.cell);
    if (event.kind === VISIT) cell = this.#begin(event, step, cell);
    const call = this.#top;
    if (event.kind === RETURN) {
      cell = this.calls.cell.items[call];
      this.#top = this.calls.close(call, step, Boolean(event.success));
      if (!this.calls.fruitful.items[call]) this.landmarks.backtrack.push(step);
    } else if (event.changes) this.#change(event, step, cell);
    else if (event.kind === NOTE) this.#note(event, step, cell);
    else if (event.kind === FOUND) {
      this.landmarks.solution.push(step);
      this.calls.fruitful.items[call] = 1;
    } else if (event.kind === END) this.end = event;
    this.call.push(call);
    this.cell.push(cell);
    this.changes.upTo.push(this.changes.slot.length);
    const block = Math.floor(step / BLOCK);
    if (block === this.#profile.length) this.#profile.push(0);
    this.#profile.items[block] = Math.max(this.#profile.items[block], this.depth(step));
  }

  /** @param {SearchEvent} visit @param {number} step @param {number} cell */
  #begin(visit, step, cell) {
    const isCaused = !visit.cell && this.#lastPut === step - 1 && step > 1;
    const place = isCaused ? this.cell.items[step - 1] : cell;
    this.#top = this.calls.open(this.#top, step, place, isCaused ? step - 1 : 0);
    if (this.#hasMemo) {
      const key = cell < 0 ? signature(visit) : cell;
      if (!this.#firstSeenBy.has(key)) this.#firstSeenBy.set(key, this.#top);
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
      if (this.#hasMemo) this.#firstSeenBy.set(cell, this.#top);
    }
    if (event.why?.length) this.calls.reasons.items[this.#top] = step;
  }

  /** @param {SearchEvent} note @param {number} step @param {number} cell */
  #note(note, step, cell) {
    const role = this.picture.topics[note.topic ?? ""]?.role;
    this.landmarks[role]?.push(step);
    if (role === "memo") {
      const key = cell < 0 ? signature(this.event(this.calls.start.items[this.#top] || 1)) : cell;
      const source = this.#firstSeenBy.get(key) ?? -1;
      this.memoSource.push(source === this.#top ? -1 : source);
    }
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
