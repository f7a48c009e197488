// Values as Python text, as solvers/programs/recording/spelling.py writes them.

/** @import { Memory } from "./memory.js" */
/** @import { Datum } from "./types.js" */

/** @type {Record<string, string>} */
const BRACKETS = { list: "[]", tuple: "()", dict: "{}", set: "{}" };

/** @param {string} text @param {number} most */
export const cut = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/**
 * Up to `most` characters, at a cost that does not grow with the value. An instance is named by
 * its plain attributes, as `Node(3)`, unless `isWhole` asks for all that it leads to.
 * @param {Memory} memory @param {Datum} datum @param {number} step
 */
export function textOf(memory, datum, step, most = 200, isWhole = false) {
  if (typeof datum === "string") return cut(withClosure(memory, datum, step), most);
  let text = "";
  /** @type {Set<number>} */
  const open = new Set();
  /** @template T @param {string} before @param {T[]} items @param {string} after @param {(item: T) => void} each */
  const list = (before, items, after, each) => {
    text += before;
    for (let at = 0; at < items.length && text.length <= most; at++) {
      if (at) text += ", ";
      each(items[at]);
    }
    text += after;
  };
  /** @param {Datum} value */
  const write = (value) => {
    if (typeof value === "string") text += withClosure(memory, value, step);
    else if (Array.isArray(value)) list("(", value, value.length === 1 ? ",)" : ")", write);
    else writeObject(value);
  };
  /** @param {number} id */
  const writeObject = (id) => {
    const { shape, type } = memory.kindOf(id);
    const [left, right] = BRACKETS[shape] ?? [`${type}(`, ")"];
    if (open.has(id) || open.size > 500) return void (text += `${left}...${right}`);
    open.add(id);
    const entries = memory.entries(id, step, Math.max(2, (most - text.length) / 3 + 1) | 0);
    const values = entries.map(({ value }) => value);
    const isWrapped = type === "deque" || type === "frozenset";
    const [before, after] = isWrapped ? [`${type}(${left}`, `${right})`] : [left, right];
    if (shape === "text") text += values[0];
    else if (shape === "class") text += `<class ${type}>`;
    else if (shape === "list") list(before, values, after, write);
    else if (shape === "tuple") write(values);
    else if (shape === "set" && !entries.length) text += `${type}()`;
    else if (shape === "set") list(before, entries, after, ({ key }) => write(key));
    else if (shape === "dict")
      list(before, entries, after, ({ key, value }) => (write(key), (text += ": "), write(value)));
    else if (isWhole)
      list(before, entries, after, ({ key, value }) => ((text += `${key}=`), write(value)));
    else list(before, values.filter(isPlain).slice(0, 3), after, write);
    // A whole instance is written only once, since links can reach it in very many ways.
    if (!isWhole || shape !== "object") open.delete(id);
  };
  write(datum);
  return cut(text, most);
}

const CLOSURE = /^<function (\S+) with (.+) of #(\d+)>$/;

/** The scope whose variables a function holds, or 0. @param {Datum} value */
export const scopeOf = (value) => Number(CLOSURE.exec(String(value))?.[3] ?? 0);

/** A closure with the values that it holds at a step, as `<function add with n=2>`.
 * @param {Memory} memory @param {string} text @param {number} step */
function withClosure(memory, text, step) {
  const [, name, names, scope] = (text[0] === "<" && CLOSURE.exec(text)) || [];
  if (!name) return text;
  const held = heldIn(memory, Number(scope), names.split(", "), step);
  return `<function ${name}${held && ` with ${held}`}>`;
}

/** Such as `n=2`. An object goes by its tag, since it may hold the closure itself.
 * @param {Memory} memory @param {number} scope @param {string[]} names @param {number} step */
export function heldIn(memory, scope, names, step) {
  const entries = names.flatMap((name) => memory.entry(scope, name, step) ?? []);
  return entries
    .filter(({ value }) => isData(memory, value))
    .map(
      ({ key, value }) =>
        `${key}=${typeof value === "string" ? cut(value, 12) : typeof value === "number" ? `#${value}` : "(…)"}`,
    )
    .join(", ");
}

/** @param {Datum} value */
const isPlain = (value) =>
  typeof value !== "number" && value !== "None" && !(Array.isArray(value) && !value.length);

/** Functions, classes and modules are not a program's data. @param {Memory} memory @param {Datum} value */
export const isData = (memory, value) =>
  typeof value === "number"
    ? memory.kindOf(value).shape !== "class"
    : !/^<(function|module|class|built-in|bound method)|^<.*(Alias|SpecialForm|TypeVar|Turtle|Screen)\w*>$|^typing\./.test(
        String(value),
      );

/** @type {Record<string, string>} */
const ESCAPES = { n: "\n", t: "\t", r: "\r" };

/** The characters of a string's Python text, or null if it is not a string.
 * @param {Datum | undefined} text */
export function charactersOf(text) {
  if (typeof text !== "string" || !/^(['"]).*\1$/s.test(text)) return null;
  /** @param {string} _ @param {string} code */
  const unescape = (_, code) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
  return [...text.slice(1, -1).replace(/\\(x\w{2}|u\w{4}|U\w{8}|.)/g, unescape)];
}

/** @param {Datum | undefined} value */
export const integerOf = (value) =>
  typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : null;
