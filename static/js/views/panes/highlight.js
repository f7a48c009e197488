// Colours a line of Python. Enough for short functions; it is not a parser.
import { html } from "../dom.js";

const KEYWORDS =
  "and|as|break|class|continue|def|elif|else|except|for|from|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield";
const TOKEN = new RegExp(
  `(#.*|""".*?(?:"""|$))|("[^"]*"|'[^']*')|\\b(${KEYWORDS})\\b|\\b(True|False|None|\\d+)\\b`,
  "g",
);
const CLASSES = ["comment", "string", "keyword", "constant"];

/** @param {string} line @returns {(Node | string)[]} */
export function highlight(line) {
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const name = CLASSES[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(done, match.index), html("span", { class: name }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done)];
}
