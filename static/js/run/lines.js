// A project's files lie end to end in one listing, so the line of a step also names its file.

/** @import { Listing } from "./events.js" */
/** `offset` lines come before it, and `end` is its last. Its `index` also holds its globals.
 * @typedef {{index: number, name: string, offset: number, end: number}} ListedFile */

/** A typed program, like a solver, is one file with no name.
 * @param {Listing} listing @param {number} line @returns {ListedFile} */
export function fileAt({ files = [["", 0]], generator }, line) {
  const found = files.findLastIndex(([, offset]) => offset < line);
  const index = Math.max(0, found);
  const [name, offset] = files[index];
  return { index, name, offset, end: files[index + 1]?.[1] ?? generator.length };
}

/** To follow the word "line": `12`, or among several files `12 of maze.py`.
 * @param {Listing} listing @param {number} line */
export function lineName(listing, line) {
  if (!listing.files?.[1]) return String(line);
  const { name, offset } = fileAt(listing, line);
  return `${line - offset} of ${name}`;
}
