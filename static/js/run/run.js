// All the events of a run that have arrived, indexed so that any step is quick to reach.
// A run only grows. Whatever a reader chooses, such as the step, belongs to a View of it.
// Step N is the state after N events; every column has an entry for step 0.
import { Column } from "./column.js";
import { END, OUTPUT, RESUME } from "./events.js";
import { EventLog } from "./log.js";

/** @import { EventWindow, Picture, SearchEvent, Value } from "./events.js" */

export class Run {
  length = 0;
  /** The cell that each step is about, or -1. */
  cell = Column.of(-1);
  /** The line that runs at each step, or 0. Printing and going on after a yield are not its turn. */
  line = Column.of(0);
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
  log = new EventLog();

  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    this.cells = picture.scene.rows * picture.scene.cols;
  }

  /** @param {EventWindow} window */
  append(window) {
    for (const event of this.log.append(window)) {
      this.cell.push(this.add(event, ++this.length));
      const { kind, line } = event;
      this.line.push(kind === OUTPUT || kind === RESUME || kind === END ? 0 : line);
      this.changes.upTo.push(this.changes.slot.length);
      if (kind === END) this.end = event;
    }
  }

  /** Indexes one more event, and gives the cell that it is about.
   * @abstract @param {SearchEvent} event @param {number} step @returns {number} */
  add(event, step) {
    throw new TypeError(`A bare run cannot take the ${event.kind} of step ${step}.`);
  }
}
