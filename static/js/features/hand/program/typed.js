// Reads a typed move: `fib(2)`, `3`, `print abc`, `memo[2] = 1`, `chosen.pop()` or `raise KeyError`.
import { Unclear } from "../move.js";
import { isMethod } from "./calls.js";
import { areEqual, plainly, Reader, valueIn, valueOf } from "./values.js";

/** @import { Scope } from "./scope.js" */
/** @import { Value } from "./values.js" */
/** After the move, this place holds this value, or none. @typedef {{place: Value, value?: Value}} Claim */
/**
 * The verb "give" is a value by itself, which may be returned, yielded or printed.
 * @typedef {{verb: string, role: string, scope: Scope, name?: string, value?: Value,
 *   texts?: string[], receiver?: Value, items?: Value[], claims?: Claim[]}} Typed
 */

export const LONGEST_MOVE = 400;

/** What each method leaves in its collection.
 * @type {Record<string, (items: Value[], first: Value, second: Value) => Value[]>} */
const METHODS = {
  append: (items, item) => [...items, item],
  appendleft: (items, item) => [item, ...items],
  extend: (items, more) => [...items, ...more.items],
  insert: (items, at, item) => items.toSpliced(Number(at.text), 0, item),
  pop: (items, at) => items.toSpliced(Number(at?.text ?? -1), 1),
  popleft: (items) => items.slice(1),
  add: (items, item) => [...without(items, item), item],
  remove: without,
  discard: without,
  clear: () => [],
};

/** @param {Value[]} items @param {Value} item */
function without(items, item) {
  const at = items.findIndex((each) => areEqual(item, each));
  return at < 0 ? items : items.toSpliced(at, 1);
}

/** Throws Unclear. @param {string} typed @param {Scope} scope @returns {Typed} */
export function readMove(typed, scope) {
  if (typed.length > LONGEST_MOVE)
    throw new Unclear(`A move has at most ${LONGEST_MOVE} characters.`);
  const text = plainly(typed);
  if (!text) throw new Unclear("Type the next call, or the value that this call returns.");
  const [, word, rest] = /^(return|yield|raise|print|del)s?\b\s*(.*)$/is.exec(text) ?? [];
  const verb = word?.toLowerCase();
  if (verb === "print") return { verb, role: "works", scope, texts: printed(rest, scope) };
  if (verb === "raise") return { verb, role: "ends", scope, name: /^\w*/.exec(rest)?.[0] };
  const reader = new Reader(verb ? rest || "None" : text);
  const first = reader.values();
  const second = !verb && reader.takes("=") ? reader.values() : null;
  if (reader.tokens[1] === "=") throw new Unclear("Give its new value, as in count = 3.");
  reader.expect();
  if (verb === "del") return changing([{ place: placeIn(first, scope) }], scope);
  if (second) return changing(assigned(first, scope.worked(second), scope), scope);
  const called = !verb && first.is === "call" && calling(first, scope);
  return (
    called || {
      verb: verb ?? "give",
      role: "ends",
      scope,
      value: scope.worked(first),
      texts: [text],
    }
  );
}

/** @param {Claim[]} claims @param {Scope} scope @returns {Typed} */
const changing = (claims, scope) => ({ verb: "change", role: "works", scope, claims });

/** @param {Value} name @param {Scope} scope */
function placeIn(name, scope) {
  if (name.is !== "name") throw new Unclear("Name what changes, as in memo[2] = 1.");
  if (!scope.held({ ...name, items: [] }, scope.step))
    throw new Unclear(`A call's own variables, such as ${name.text}, are kept for you.`);
  return scope.place(name);
}

/** @param {Value} target @param {Value} value @param {Scope} scope @returns {Claim[]} */
function assigned(target, value, scope) {
  const [targets, values] =
    target.is === "tuple" ? [target.items, value.items] : [[target], [value]];
  if (targets.length !== values.length) throw new Unclear("Give one value for each place.");
  return targets.map((name, at) => ({ place: placeIn(name, scope), value: values[at] }));
}

/** Null if it makes a value, such as `Node(3)`.
 * @param {Value} call @param {Scope} scope @returns {Typed | null} */
function calling({ text: name, items: given, callee = valueOf("name") }, scope) {
  const rows = scope.view.program.outline.functions.filter((row) => row.name === name);
  const owner = callee.items.length ? { ...callee, items: callee.items.slice(0, -1) } : undefined;
  const place = owner && Object.hasOwn(METHODS, name) ? scope.place(owner) : undefined;
  const before = place && scope.held(place, scope.step);
  const isChange = before && ["list", "set", "dict"].includes(before.is);
  if (!rows.length && !isChange) return null;
  if (!isChange && rows.every((row) => row.is_helper))
    throw new Unclear(`${name} is a helper, and is done for you. What happens after it?`);
  const items = given.map((item) => scope.worked(item));
  if (!isChange || !place)
    return {
      verb: "call",
      role: "goesOn",
      scope,
      name,
      items,
      receiver: rows.some(isMethod) ? owner && scope.worked(owner) : undefined,
    };
  if (items.length < METHODS[name].length - 1 - Number(name === "pop"))
    throw new Unclear(`${name} needs a value in its brackets.`);
  if (before.is === "dict" && items.length)
    return changing([{ place: { ...place, items: [...place.items, items[0]] } }], scope);
  const after = METHODS[name](before.items, items[0], items[1]);
  return changing([{ place, value: valueOf(before.is, "", after) }], scope);
}

/** `print a b` is the text itself, and `print("a", "b")` is Python's.
 * @param {string} rest @param {Scope} scope */
function printed(rest, scope) {
  if (/^(\(\s*\))?$/.test(rest)) throw new Unclear("An empty line is printed for you.");
  if (!rest.startsWith("("))
    return [rest, valueIn(rest).is === "string" ? valueIn(rest).text : rest];
  const { is, items } = valueIn(`print${rest}`);
  const isCode =
    is !== "call"
      ? /['"]/.test(rest)
      : items.some((item) => item.is === "call" || scope.isVariable(item));
  if (isCode) throw new Unclear("Give the text that is printed, as in print 1 2 3.");
  const between = items.find(({ keyword }) => keyword === "sep")?.text ?? " ";
  const end = items.find(({ keyword }) => keyword === "end")?.text ?? "";
  const texts = items
    .filter(({ keyword }) => !keyword)
    .map((item) => (item.is === "string" ? item.text : spelt(item)));
  return [rest, texts.join(between) + end];
}

/** As Python prints it, near enough to be compared as text. @param {Value} value @returns {string} */
function spelt({ is, text, items }) {
  if (is === "string") return `'${text}'`;
  if (is === "dict") return `{${items.map((pair) => pair.items.map(spelt).join(": ")).join(", ")}}`;
  const [left, right] = { list: "[]", set: "{}", tuple: "()" }[String(is)] ?? "";
  return left ? left + items.map(spelt).join(", ") + right : text;
}
