// A call as a move. Its arguments are given as Python takes them: by place or by name, and only
// one with a default may be left out.
import { isSame } from "../../../run/program/memory.js";
import { textOf } from "../../../run/program/text.js";
import { valueAt } from "./scope.js";
import { areEqual, valueIn } from "./values.js";

/** @import { FunctionRow } from "../../../run/program/types.js" */
/** @import { ProgramView } from "../../../run/program/view.js" */
/** @import { Move } from "./moves.js" */
/** @import { Typed } from "./typed.js" */
/** @import { Value } from "./values.js" */
/** @typedef {{keyword: string, value: Value, mayLack?: boolean}} Argument */

/** An argument that is longer than this, and is passed on unchanged, is written by its name. */
const LONGEST_SPELT = 20;

/** @param {FunctionRow} row */
export const isMethod = ({ parameters }) => /^(self|cls)$/.test(parameters[0]);

/** @param {ProgramView} view @param {number} step @returns {Move} */
export function callAt(view, step) {
  const { program } = view;
  const frame = program.frameAt(step);
  const { row: index, args } = program.calledAs(frame, true);
  const [row, at] = [program.outline.functions[index], program.calledAt(frame)];
  const callers = program.visitOf(program.frameAt(view.calls.start.items[view.top(step - 1)])).args;
  const isPassedOn = args.map(([name, datum]) =>
    callers.some(([key, own]) => key === name && isSame(own, datum)),
  );
  /** @type {Argument[]} */
  const wanted = args.flatMap(([keyword, datum], place) => {
    const [value, usual] = [valueAt(view, datum, at), defaultOf(view, row, keyword)];
    if (row.starred.includes(keyword)) return spread(value);
    // A default such as memo={} is one object, which fills as it is handed on.
    const isSharedDefault = isPassedOn[place] && value.id && usual?.is === value.is;
    const isSelf = !place && isMethod(row) && isPassedOn[0];
    return {
      keyword,
      value,
      mayLack: Boolean(isSelf || isSharedDefault || areEqual(usual, value)),
    };
  });
  const spelt = args.map(([keyword, datum], place) => {
    const text = textOf(program.memory, datum, at);
    return isPassedOn[place] && text.length > LONGEST_SPELT ? keyword : text;
  });
  /** @param {Typed} given */
  const matches = ({ verb, name, receiver, items = [] }) => {
    if (verb !== "call" || name !== row.name) return false;
    if (receiver) return fits([receiver, ...items], wanted);
    return fits(items, wanted) || (isMethod(row) && isPassedOn[0] && fits(items, wanted.slice(1)));
  };
  const texts = [view.titleOf(view.call.items[step]), `${row.name}(${spelt.join(", ")})`];
  return { step, type: "call", role: "goesOn", texts, matches };
}

/** What Python would refuse, whichever call comes next; or "". @param {ProgramView} view @param {Typed} given */
export function whyRefused(view, { name, receiver, items = [] }) {
  const rows = view.program.outline.functions.filter((row) => row.name === name);
  /** @param {FunctionRow} row */
  const takesThem = (row) => {
    const names = row.parameters.filter((each) => !row.starred.includes(each));
    const least =
      names.filter((each) => !defaultOf(view, row, each)).length -
      Number(isMethod(row) && !receiver);
    const count = items.length + Number(Boolean(receiver));
    return count >= least && (count <= names.length || row.starred.length > 0);
  };
  return rows.length && !rows.some(takesThem)
    ? `Give the arguments of ${name}(${rows[0].parameters.join(", ")}).`
    : "";
}

/** `*args` or `**options`. @param {Value} value @returns {Argument[]} */
const spread = ({ is, items }) =>
  items.map((item) =>
    is === "dict"
      ? { keyword: item.items[0].text, value: item.items[1] }
      : { keyword: "", value: item },
  );

/** As the function's heading writes it. @param {ProgramView} view @param {FunctionRow} row @param {string} keyword */
function defaultOf(view, { line, last_line: last }, keyword) {
  const [heading] = view.picture.listing.plain
    .slice(line - 1, last)
    .join(" ")
    .split(/\)\s*(?:->.*?)?:/);
  const [, text] = new RegExp(`[(,]\\s*${keyword}\\b[^=,]*=([^,]*)`).exec(heading) ?? [];
  return text ? valueIn(text) : undefined;
}

/** @param {Value[]} items @param {Argument[]} wanted */
function fits(items, wanted) {
  const placed = items.filter(({ keyword }) => !keyword);
  const given = wanted.map(
    ({ keyword }, at) => placed[at] ?? items.find((item) => keyword && item.keyword === keyword),
  );
  const isRight = wanted.every(({ value, mayLack }, at) =>
    given[at] ? areEqual(given[at], value) : mayLack,
  );
  return isRight && given.filter(Boolean).length === items.length;
}
