// Reads what is typed into the search bar: `solve`, `fib(3)`, `n == 3 returned None` or `line 12 of maze.py`.
// It looks only at the source, so not even a refusal tells anything of the run.
import { RAISE, RETURN, YIELD } from "../../run/events.js";
import { Unclear } from "../hand/move.js";
import { plainly, Reader, valueOf } from "../hand/program/values.js";

/** @import { Listing } from "../../run/events.js" */
/** @import { Value } from "../hand/program/values.js" */
/** `attributes` lead from an argument or a result to what is compared.
 * @typedef {{sign: string, value: Value, attributes: string[]}} Test */
/**
 * All that is given must hold.
 * @typedef {object} Query
 * @property {(name: string) => boolean} [isNamed]
 * @property {[string | number, Test][]} args each by its name or its place
 * @property {boolean} [skipsObjects] whether places may leave out lists and other objects
 * @property {{kind: string, test?: Test}} [ending]
 * @property {Test} [anywhere] a value by itself, which any argument or the result may have
 */

const LONGEST = 400;
/** One character for each sign, since the reader of values takes `<…>` for an object.
 * @type {Record<string, string>} */
const SIGNS = {
  "==": "=",
  "!=": "≠",
  "<=": "≤",
  ">=": "≥",
  "<": "≺",
  ">": "≻",
  "->": " returned ",
};
const COMPARISONS = ["=", "≠", "≤", "≥", "≺", "≻", "is"];
const SIGN_OR_STRING = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[=!<>]=|->|[<>]/g;
/** @type {[RegExp, string][]} */
const VERBS = [
  [/^return(s|ed|ing)?$/i, RETURN],
  [/^rais(es?|ed|ing)$/i, RAISE],
  [/^yield(s|ed|ing)?$/i, YIELD],
];
const HOW = "Try a function's name, n == 3, returned None or line 12.";

/** @param {string} [word] */
const kindMeantBy = (word = "") => VERBS.find(([pattern]) => pattern.test(word))?.[1];

/** The line of the listing that a text such as `line 12 of maze.py` names, or 0. Throws Unclear.
 * @param {string} text @param {Listing} listing @param {string} usual the file, if it names none */
export function lineIn(text, { files = [["", 0]], plain }, usual) {
  const [, number, named = usual] =
    /^line\s+(\d+)(?:\s+(?:of|in)\s+(.+))?$/i.exec(text.trim()) ?? [];
  if (!number) return 0;
  const whole = files.findIndex(([name]) => name === named);
  const at = whole < 0 ? files.findIndex(([name]) => name.endsWith(`/${named}`)) : whole;
  if (at < 0) throw new Unclear(`No call of this run is recorded in ${named}.`);
  const line = files[at][1] + Number(number);
  if (!Number(number) || line > (files[at + 1]?.[1] ?? plain.length))
    throw new Unclear(`There is no line ${number}.`);
  return line;
}

/** Throws Unclear. @param {string} text @param {Listing} listing @returns {Query} */
export function readQuery(text, listing) {
  if (text.length > LONGEST) throw new Unclear(`A search has at most ${LONGEST} characters.`);
  const reader = new Reader(
    plainly(text).replace(SIGN_OR_STRING, (found) => SIGNS[found] ?? found),
  );
  reader.tokens = withoutJoiningCommas(reader.tokens);
  /** @type {Query} */
  const query = { args: [] };
  const source = listing.plain.join("\n");
  while (reader.tokens.length) if (!reader.takes("and")) readTerm(reader, query, source);
  return query;
}

/** In `n == 3, k == 2` the comma makes no tuple. @param {string[]} tokens */
function withoutJoiningCommas(tokens) {
  let depth = 0;
  return tokens.map((token, at) => {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    const joins = kindMeantBy(tokens[at + 1]) || [...COMPARISONS, "."].includes(tokens[at + 2]);
    return token === "," && !depth && joins ? "and" : token;
  });
}

/** @param {Reader} reader @param {Query} query @param {string} source */
function readTerm(reader, query, source) {
  const { tokens } = reader;
  const kind = kindMeantBy(tokens[0]);
  if (kind) {
    tokens.shift();
    const hasValue = tokens.length && tokens[0] !== "and";
    return void (query.ending = { kind, test: hasValue ? readTest(reader) : undefined });
  }
  if (tokens[0] === "or") throw new Unclear("Search for one thing at a time, without “or”.");
  const first = reader.values();
  if (COMPARISONS.includes(tokens[0])) query.args.push(onArgument(first, readTest(reader), source));
  else if (reader.takes("in"))
    query.args.push(onArgument(reader.values(), testOf("has", first), source));
  else if (/^[-+*/%]$/.test(tokens[0] ?? "")) throw new Unclear(`Nothing is worked out. ${HOW}`);
  else if (first.is === "call") readCall(first, query, source);
  else {
    const word = first.is === "name" ? (first.items.at(-1) ?? first).text : "";
    const isNamed = word && !query.isNamed && functionsLike(word, source);
    if (isNamed) query.isNamed = isNamed;
    else if (query.anywhere) throw new Unclear(HOW);
    else query.anywhere = testOf("=", first);
  }
}

/** @param {string} sign @param {Value} value @returns {Test} */
const testOf = (sign, value) => ({ sign, value, attributes: [] });

/** With no sign, it is `==`. @param {Reader} reader */
function readTest(reader) {
  const sign = COMPARISONS.find((each) => reader.takes(each)) ?? "=";
  const isNegated = ["is", "="].includes(sign) && reader.takes("not");
  return testOf(isNegated ? "≠" : sign === "is" ? "=" : sign, reader.values());
}

/** @param {Value} name such as `n` or `node.value` @param {Test} test @param {string} source
 * @returns {[string, Test]} */
function onArgument({ is, text, items }, test, source) {
  if (is !== "name" || items.some((item) => item.is !== "word"))
    throw new Unclear("Compare a whole argument or its attribute: n == 3, or node.value > 3.");
  const heads = source.match(/\bdef\s+[^\s(]+\s*\([^]*?\)\s*(->.*)?:|\blambda\b.*?:/g) ?? [];
  if (!heads.some((head) => head.split(/[^\p{L}\d_]+/u).includes(text)))
    throw new Unclear(`No function has an argument named ${text}.`);
  return [text, { ...test, attributes: items.map((item) => item.text) }];
}

/** In `place(_, 2)`, the first argument may be anything.
 * @param {Value} call @param {Query} query @param {string} source */
function readCall(call, query, source) {
  query.isNamed = functionsLike(call.text, source);
  if (!query.isNamed) return void (query.anywhere = testOf("=", call)); // an object, as Node(3)
  // The tree writes `fill(grid, 0, 4)` as `fill(0, 4)`.
  query.skipsObjects = call.items.every(({ is }) => ["number", "string", "word"].includes(is));
  call.items.forEach((item, at) => {
    const test = testOf("=", item);
    if (item.keyword) query.args.push(onArgument(valueOf("name", item.keyword), test, source));
    else if (item.is !== "name" || item.text !== "_") query.args.push([at, test]);
  });
}

/** The function of that name, or else those that have the word in theirs.
 * @param {string} word @param {string} source */
function functionsLike(word, source) {
  const all = [...source.matchAll(/\bdef\s+([\p{L}\d_]+)/gu)].map(([, name]) => name);
  const like = all.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  // A capital letter alone is more likely a node of a graph, and `Node(3)` is an object.
  const names = all.includes(word) ? [word] : /^\p{Lu}/u.test(word) ? sameWords(like, word) : like;
  return names.length ? (/** @type {string} */ name) => names.includes(name) : undefined;
}

/** @param {string[]} names @param {string} word */
const sameWords = (names, word) => names.filter((name) => name.length === word.length);
