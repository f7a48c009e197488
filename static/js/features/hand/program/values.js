// Reads Python values as a student types them, and compares them as values: {1, 2} equals {2,1}.
import { charactersOf } from "../../../run/program/text.js";
import { Unclear } from "../move.js";

/**
 * `text` is a number's digits, a string's characters or a word. A dictionary's items are pairs.
 * A name's items are the attributes and keys that follow it, and a call has such a name.
 * @typedef {object} Value
 * @property {"number" | "string" | "word" | "list" | "tuple" | "set" | "dict" | "name" | "call"} is
 * @property {string} text
 * @property {Value[]} items
 * @property {Value} [callee]
 * @property {string} [keyword] of an argument
 * @property {number} [id] of the program's object that has this value
 * @property {boolean} [isNew] whether the move itself makes that object
 * @property {() => Value[]} [fields] of such an object
 */

const TOKEN =
  /b?'(?:\\.|[^'\\])*'|b?"(?:\\.|[^"\\])*"|<(?:[^<>]|<[^<>]*>)*>|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?|[\p{L}_][\p{L}\d_]*|\S/giu;
const NAME = /^[\p{L}_][\p{L}\d_]*$/u;
const WORDS = ["True", "False", "None"];
/** A fraction may be rounded, or cut, to so many digits. */
const LEAST_DIGITS = 3;
const DEEPEST = 50;

const WORK_IT_OUT = "Work it out, and give the value: 3, and not n - 1 or 1 + 2.";

/** @param {Value["is"]} is @param {string} text @param {Value[]} items @returns {Value} */
export const valueOf = (is, text = "", items = []) => ({ is, text, items });

/** With the quotes and the minus that a phone's keyboard prefers made plain. @param {string} text */
export const plainly = (text) =>
  text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[−–]/g, "-").trim();

/** Reads one text from left to right. Its methods throw Unclear. */
export class Reader {
  #depth = 0;

  /** @param {string} text */
  constructor(text) {
    /** @type {string[]} */
    this.tokens = text.match(TOKEN) ?? [];
  }

  /** Takes the next token if it is this one. @param {string} token */
  takes(token) {
    return this.tokens[0] === token && Boolean(this.tokens.shift());
  }

  /** @param {string} [token] by default, the end of the text */
  expect(token) {
    const next = this.tokens.shift();
    if (next === token) return;
    if (/^([-+*/%<>:]|and|or|if)$/.test(next ?? "")) throw new Unclear(WORK_IT_OUT);
    throw new Unclear(next ? `“${next}” is not expected there.` : `A closing ${token} is missing.`);
  }

  /** One value, or several with commas, which make a tuple. */
  values() {
    const items = [this.#value()];
    if (this.tokens[0] !== ",") return items[0];
    while (this.takes(",") && this.tokens.length) items.push(this.#value());
    return valueOf("tuple", "", items);
  }

  /** @returns {Value} */
  #value() {
    const token = this.tokens.shift();
    if (token === undefined) throw new Unclear("A value is missing.");
    if (token === "-") return this.#negative();
    if (token === "[") return valueOf("list", "", this.#items("]"));
    if (token === "(") return this.#bracketed();
    if (token === "{") return this.#braced();
    if (/^\.?\d/.test(token)) return valueOf("number", token.replaceAll("_", ""));
    if (/^b?(['"]).*\1$/s.test(token))
      return valueOf("string", charactersOf(token.replace(/^b/, ""))?.join(""));
    if (/^<.+>$/.test(token)) return valueOf("word", token);
    if (!NAME.test(token)) throw new Unclear(`“${token}” is not expected there.`);
    if (token === "inf") return valueOf("number", "Infinity");
    const word = WORDS.find((each) => each.toLowerCase() === token.toLowerCase());
    return word ? valueOf("word", word) : this.#named(token);
  }

  #negative() {
    const { is, text } = this.tokens[0] === "-" ? valueOf("word") : this.#value();
    if (is !== "number") throw new Unclear(WORK_IT_OUT);
    return valueOf("number", `-${text}`);
  }

  #bracketed() {
    let hasComma = false;
    const items = this.#items(")", () => {
      const item = this.#value();
      hasComma = this.tokens[0] === ",";
      return item;
    });
    return items.length === 1 && !hasComma ? items[0] : valueOf("tuple", "", items);
  }

  #braced() {
    let isSet = false;
    const items = this.#items("}", () => {
      const key = this.#value();
      isSet = !this.takes(":");
      return isSet ? key : valueOf("tuple", "", [key, this.#value()]);
    });
    return valueOf(isSet ? "set" : "dict", "", items);
  }

  /** Such as `board[1][2]`, `node.left` or `fib(3)`. @param {string} word @returns {Value} */
  #named(word) {
    const name = valueOf("name", word);
    for (;;) {
      if (this.takes(".")) name.items.push(valueOf("word", this.tokens.shift()));
      else if (this.takes("[")) name.items.push(this.#key());
      else break;
    }
    if (!this.takes("(")) return name;
    const items = this.#items(")", () => this.#argument());
    const text = name.items.at(-1)?.text ?? word;
    if (/^(frozen)?set$/.test(text)) return valueOf("set", "", items[0]?.items);
    if (text === "deque") return valueOf("list", "", items[0]?.items);
    if (text === "float" && /^-?inf/.test(items[0]?.text))
      return new Reader(items[0].text).values();
    return { ...valueOf("call", text, items), callee: name };
  }

  #key() {
    const items = this.#items("]");
    return items.length === 1 ? items[0] : valueOf("tuple", "", items);
  }

  #argument() {
    const [keyword] = this.tokens[1] === "=" ? this.tokens.splice(0, 2) : [];
    return { ...this.#value(), keyword };
  }

  /** @param {string} closing */
  #items(closing, item = () => this.#value()) {
    if (++this.#depth > DEEPEST) throw new Unclear("That has too many brackets in brackets.");
    const items = [];
    while (this.tokens.length && this.tokens[0] !== closing) {
      items.push(item());
      if (!this.takes(",")) break;
    }
    this.expect(closing);
    this.#depth--;
    return items;
  }
}

/** Python's text of a value. What cannot be read is one word. @param {string} text */
export function valueIn(text) {
  try {
    const reader = new Reader(text);
    const value = reader.values();
    reader.expect();
    return value;
  } catch {
    return valueOf("word", text);
  }
}

/** As Python's `==`, but True is not 1.
 * @param {Value | undefined} given @param {Value | undefined} real @returns {boolean} */
export function areEqual(given, real) {
  if (!given || !real) return given === real;
  // Two empty pegs are equal, but to name one is not to name the other. A new copy has no name.
  if (given.id && real.id && !real.isNew) return given.id === real.id;
  const [, name] =
    /^<function (\S+?)(?: with .*)?>$/.exec(real.is === "word" ? real.text : "") ?? [];
  if (name && given.text === name) return true;
  // An object may be written as it was made, as well as by its label: Link(1, Link(2)) or Link(1).
  const fields =
    given.is === "call" && given.text === real.text && given.items.length && real.fields?.();
  if (fields && given.items.every((item, at) => areEqual(item, fields[at]))) return true;
  if (given.is === "dict" && real.is === "set") return !given.items.length && !real.items.length;
  if (given.is !== real.is || given.items.length !== real.items.length) return false;
  if (real.is === "number") return areNear(given.text, real.text);
  if (real.is === "set" || real.is === "dict")
    return real.items.every((item) => given.items.some((each) => areEqual(each, item)));
  return (
    given.text === real.text && real.items.every((item, at) => areEqual(given.items[at], item))
  );
}

/** @param {string} given @param {string} real */
function areNear(given, real) {
  if (/^-?\d+$/.test(given) && /^-?\d+$/.test(real)) return BigInt(given) === BigInt(real);
  const [mine, theirs] = [Number(given), Number(real)];
  const decimals = /\.(\d{1,15})$/.exec(given)?.[1].length;
  const isRounded = decimals && given.replace(/^[-0.]*|\./g, "").length >= LEAST_DIGITS;
  const [scaled, own] = [theirs, mine].map((each) => each * 10 ** (decimals ?? 0));
  if (isRounded && [Math.round(scaled), Math.trunc(scaled)].includes(Math.round(own))) return true;
  return mine === theirs || Math.abs(mine / theirs - 1) < 1e-12;
}
