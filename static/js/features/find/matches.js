// The steps that a search finds, in order. They are looked for a stretch of the run at a time.
import { Column } from "../../run/column.js";
import { Catalogue } from "./catalogue.js";
import { judgeOf } from "./comparing.js";

/** @import { View } from "../../run/view.js" */
/** @import { Query } from "./query.js" */

/** @type {WeakMap<View, Catalogue>} */
const catalogues = new WeakMap();

/** @param {View} view */
export const catalogueOf = (view) =>
  catalogues.get(view) ??
  /** @type {Catalogue} */ (catalogues.set(view, new Catalogue(view)).get(view));

export class Matches {
  steps = new Column();
  /** The last step that has been looked at. */
  searched = 0;
  #look;

  /** @param {(from: number, to: number, found: Column) => void} look at the steps after `from` */
  constructor(look) {
    this.#look = look;
  }

  /** @param {number} last a step that has been loaded */
  searchUpTo(last) {
    if (last > this.searched) this.#look(this.searched, last, this.steps);
    this.searched = Math.max(this.searched, last);
  }
}

/** The lines of steps that a line of the plain listing stands for: its yields in a puzzle, and in
 * a program the first line of its statement. @param {View} view @param {number} line */
export function linesBehind({ picture: { listing, program } }, line) {
  if (!program) return listing.plain_line.flatMap((plain, at) => (plain === line ? at : []));
  const around = program.statements.filter((each) => each.line <= line && line <= each.last_line);
  return [line, ...around.map((each) => each.line)];
}

/** @param {View} view @param {number} line of the plain listing */
export function timesOfLine(view, line) {
  const { run } = view;
  const isMeant = new Uint8Array(run.picture.listing.generator.length + 1);
  for (const each of linesBehind(view, line)) isMeant[each] = 1;
  const index = view.program?.all ?? view.index;
  /** A call that ends on the line that it has just run does not run it again. @param {number} step */
  const isEcho = (step) =>
    run.line.items[step - 1] === run.line.items[step] &&
    index.call.items[step - 1] === index.call.items[step] &&
    index.top(step) !== index.call.items[step];
  return new Matches((from, to, found) => {
    const lines = run.line.items;
    for (let step = from + 1; step <= to; step++)
      if (isMeant[lines[step]] && !isEcho(step)) found.push(step);
  });
}

/** A match is a call's beginning, or its end if the search asks how it ended.
 * @param {View} view @param {Query} query */
export function callsLike(view, { isNamed, args, skipsObjects, ending, anywhere }) {
  const catalogue = catalogueOf(view);
  const { entries, calls, rows, heads, kinds, values } = catalogue;
  /** @param {import("./query.js").Test} test */
  const judging = (test) => judgeOf(test, values.things, view.program?.memory);
  const judges = args.map(([, test]) => judging(test));
  const [isResult, isAnywhere] = [ending?.test, anywhere].map((test) => test && judging(test));
  /** For each head, the place of each argument that is asked about; null if none of its calls can match.
   * @type {(number[] | null)[]} */
  const places = [];
  /** @param {number} head */
  const placesIn = (head) => {
    const { name, parameters } = heads.things[head];
    const first = Number(["self", "cls"].includes(parameters[0]));
    const all = args.map(([key]) =>
      typeof key === "string" ? parameters.indexOf(key) : first + key,
    );
    return (isNamed?.(name) ?? true) && all.every((at) => at in parameters) ? all : null;
  };
  /** @param {number} row @param {number} began */
  const hasArguments = (row, began) => {
    const head = rows.items[row];
    if (places[head] === undefined) places[head] = placesIn(head);
    return places[head]?.every((place, at) => {
      const [key] = args[at];
      const meant = skipsObjects && typeof key === "number" ? plainPlaces(row)[key] : place;
      return meant !== undefined && judges[at](rows.items[row + 1 + meant], began);
    });
  };
  /** Of a call's arguments that are no objects. @param {number} row */
  const plainPlaces = (row) =>
    heads.things[rows.items[row]].parameters.flatMap((_, at) =>
      typeof values.things[rows.items[row + 1 + at]] === "number" ? [] : at,
    );
  /** @param {number} row @param {number} began */
  const isGiven = (row, began) => {
    const last = row + heads.things[rows.items[row]].parameters.length;
    for (let at = row + 1; at <= last; at++) if (isAnywhere?.(rows.items[at], began)) return true;
    return false;
  };
  /** @param {number} entry */
  const isMatch = (entry) => {
    const [step, call] = [entries.step.items[entry], entries.call.items[entry]];
    const [end, row, began] = [
      entries.end.items[entry],
      calls.row.items[call],
      calls.step.items[call],
    ];
    if (!end) return !ending && hasArguments(row, began) && (!isAnywhere || isGiven(row, began));
    if (!ending && !isAnywhere) return false;
    if (ending && kinds.things[rows.items[end]] !== ending.kind) return false;
    if (!hasArguments(row, began)) return false;
    const result = rows.items[end + 1];
    if (!ending) return isAnywhere?.(result, step) && !isGiven(row, began);
    return (isResult?.(result, step) ?? true) && (!isAnywhere || isGiven(row, began));
  };
  return new Matches((from, to, found) => {
    catalogue.readUpTo(to);
    const last = entries.step.countUpTo(to);
    for (let entry = entries.step.countUpTo(from); entry < last; entry++)
      if (isMatch(entry)) found.push(entries.step.items[entry]);
  });
}
