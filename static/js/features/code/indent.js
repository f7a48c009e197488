// What Enter, Tab and Backspace do in Python source. Each gives the text to put in place of a span.

/** @typedef {{from: number, to: number, text: string, select?: boolean}} Edit */

const WIDTH = 4;
const ENDS_BLOCK = /^\s*(return|pass|break|continue|raise)\b/;

/** @param {string} source @param {number} at */
const lineStart = (source, at) => (at ? source.lastIndexOf("\n", at - 1) + 1 : 0);

/** @param {string} indent */
const oneLess = (indent) => indent.replace(new RegExp(`^(\t| {1,${WIDTH}})`), "");

/** @param {string} source @param {number} from @param {number} to @returns {Edit} */
export function newLine(source, from, to) {
  const before = source.slice(lineStart(source, from), from);
  let indent = before.match(/^[ \t]*/)?.[0] ?? "";
  if (/^[^#]*[:([{]\s*(#.*)?$/.test(before)) indent += indent.endsWith("\t") ? "\t" : spaces(0);
  else if (ENDS_BLOCK.test(before)) indent = oneLess(indent);
  return { from, to, text: `\n${indent}` };
}

/** @param {string} source @param {number} from @param {number} to @returns {Edit} */
export function indent(source, from, to) {
  if (from === to) return { from, to, text: spaces(from - lineStart(source, from)) };
  return eachLine(source, from, to, (line) => line && spaces(0) + line);
}

/** @param {string} source @param {number} from @param {number} to @returns {Edit} */
export function dedent(source, from, to) {
  return eachLine(source, from, to, oneLess);
}

/** Within the indentation, a whole level goes at once.
 * @param {string} source @param {number} from @param {number} to @returns {Edit | null} */
export function backspace(source, from, to) {
  const before = source.slice(lineStart(source, from), from);
  if (from !== to || !/^ +$/.test(before)) return null;
  return { from: from - (before.length % WIDTH || WIDTH), to, text: "" };
}

/** Up to the next tab stop. @param {number} column */
const spaces = (column) => " ".repeat(WIDTH - (column % WIDTH));

/**
 * @param {string} source @param {number} from @param {number} to
 * @param {(line: string) => string} change @returns {Edit}
 */
function eachLine(source, from, to, change) {
  const start = lineStart(source, from);
  const text = source.slice(start, to).split("\n").map(change).join("\n");
  return { from: start, to, text, select: from !== to };
}
