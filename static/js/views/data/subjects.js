// Which of a program's values are worth drawing at a step.
import { END, LINE, RETURN, YIELD } from "../../run/events.js";
import { isSame } from "../../run/program/memory.js";
import { TOP_LEVEL } from "../../run/program/state.js";
import { MOST_FIELDS } from "./evidence/classes.js";
import { isNode } from "./evidence/nodes.js";
import { graphOf } from "./figures/graph.js";

/** @import { State } from "../../run/program/state.js" */
/** @import { Datum } from "../../run/program/types.js" */
/** @import { Subject } from "./figures/figure.js" */
/** @import { Wishes } from "../../run/view.js" */

/** @type {Record<string, string>} */
const RESULTS = { [RETURN]: "returned", [END]: "returned", [YIELD]: "yielded" };

/** Does the recursion change it, or its rows? @param {State} state @param {Datum} value */
export const isChanged = (state, value) =>
  (state.program.memos.has(Number(value)) && state.shapeOf(value) === "dict") ||
  [...state.within(value, 2, 30)].some((id) => state.program.changedByCalls.has(id));

/** Is it the list in which a search stores its answers, which Solutions shows as well?
 * @param {State} state @param {Datum} value */
export function isStoreOfAnswers({ program }, value) {
  const { solution } = program.landmarks;
  const changes = solution.length ? (program.recorded(solution.items[0]).changes ?? []) : [];
  const kept = changes.find(([what]) => what === "keep")?.[2];
  return changes.some(
    ([what, id, , , added]) => what === "splice" && id === value && isSame(added[0], kept),
  );
}

/** Did a loop of the top level leave it behind, after the calls? @param {State} state @param {{changed: number}} variable */
function isLeftOver({ program, frame }, { changed }) {
  const { kind, statement } = program.recorded(Math.max(changed, 1));
  const isLooped = kind === LINE && program.outline.statements[statement ?? 0].kind === "next";
  return frame < 0 && isLooped && program.main.calls.length > 0;
}

/** Was it only used to make other data, as a list of edges is? No call has read or changed it.
 * @param {State} state @param {string} name @param {Datum} value @param {number} changed */
function isScaffold(state, name, value, changed) {
  const { main, outline, samples } = state.program;
  if (!main.calls.length || typeof value !== "number" || isStructure(state, value)) return false;
  const isGiven = samples.some(
    ([first]) => first >= 0 && state.program.visitOf(first).args.some((arg) => arg[1] === value),
  );
  const isUsed =
    isGiven ||
    name.includes(".") ||
    outline.functions.some(({ globals }) => globals.includes(name));
  return !isUsed && state.lastChange({ value, changed }) < main.calls.start.items[0];
}

/** Is there no call, and no plain global that has changed since the first call? Collections are
 * drawn as data. @param {State} state */
export function hasNoNews(state) {
  const { calls } = state.program.main;
  const began = calls.length ? calls.start.items[0] : 0;
  const globals = state
    .variables(TOP_LEVEL)
    .filter((each) => typeof each.value !== "number" && !isLeftOver(state, each));
  return !state.frames.length && globals.every((each) => state.lastChange(each) < began);
}

/**
 * All the data of the running call, and its result. Of the globals and the calls that wait, only
 * what is pinned, what the recursion changes, what its helpers index, and structures in which the
 * running call may stand.
 * @param {State} state @param {Wishes} wishes
 */
export function subjectsOf(state, wishes) {
  const { program, searched, event } = state;
  // A helper works for the call that is on show, so both count as running.
  const depth = 1 + searched.findIndex((frame) => !program.functionOf(frame)?.is_helper);
  const running =
    state.frame < 0 ? [TOP_LEVEL] : searched.slice(0, depth).filter((frame) => frame >= 0);
  /** An object by its id, and any other value by its name. @type {Map<number | string, Subject>} */
  const subjects = new Map();
  const named = new Set();
  const isOver = event?.kind === END;
  for (const frame of new Set([...running.toReversed(), TOP_LEVEL, ...searched])) {
    const isRunning = running.includes(frame);
    for (const { name, value, changed, origin } of variablesOf(state, frame)) {
      if (
        isOver &&
        !wishes.has(name) &&
        (isLeftOver(state, { changed }) || isScaffold(state, name, value, changed))
      )
        continue;
      const key = typeof value === "number" ? value : name;
      const [known, isPinned] = [subjects.get(key), wishes.get(name) === "pinned"];
      const isWanted = isRunning
        ? isPinned || typeof value === "number" || isTakenApart(state, frame, name, value)
        : (!named.has(name) &&
            (isPinned || isChanged(state, value) || isLookedUp(state, name, value))) ||
          isStructure(state, value);
      if (isWanted && (!known || (isRunning && key === name)))
        subjects.set(key, { names: [name], value, changed, isGlobal: origin === "global" });
      else if ((isRunning || frame < 0) && !known?.names.includes(name)) known?.names.push(name);
      named.add(name);
    }
  }
  if (!subjects.size && state.finished >= 0) {
    const leftBy = program.functionOf(state.finished).name;
    for (const { name, value, changed } of variablesOf(state, state.finished))
      if (
        typeof value === "number" &&
        (isChanged(state, value) ||
          isStructure(state, value) ||
          state.lastChange({ value, changed }) > changed)
      )
        subjects.set(value, { names: [name], value, changed, leftBy });
  }
  for (const id of program.caches.at(state.step))
    subjects.set(id, { names: [program.caches.nameOf(id)], value: id, changed: 0 });
  const result = event && RESULTS[event.kind];
  if (result && typeof event.value === "number" && !subjects.has(event.value))
    subjects.set(event.value, { names: [result], value: event.value, changed: 0 });
  return [...subjects.values()].filter(
    ({ names }) => !names.some((name) => wishes.get(name) === "hidden"),
  );
}

/** Does a helper index it on the recursion's behalf, as `is_open` does a maze?
 * @param {State} state @param {string} name @param {Datum} value */
const isLookedUp = ({ program }, name, value) =>
  typeof value === "number" &&
  program.outline.functions.some(
    ({ is_helper: isHelper, globals, cells, pointers }) =>
      isHelper &&
      globals.includes(name) &&
      [...cells, ...pointers].some(([table]) => table === name),
  );

/** @param {State} state @param {Datum} value */
const isStructure = (state, value) => Boolean(graphOf(state, value)) || isNode(state, value);

/** An instance that is no node gives way to the collections that it holds, as `self.board`.
 * @param {State} state @param {number} frame */
function variablesOf(state, frame) {
  return state.variables(frame).flatMap((variable) => {
    const { name, value } = variable;
    if (state.shapeOf(value) !== "object" || isNode(state, value)) return variable;
    const attributes = state.entries(Number(value), MOST_FIELDS);
    const isOpened = name === "self" || attributes.some((entry) => typeof entry.value === "number");
    return isOpened
      ? attributes.map((entry) => ({ ...variable, ...entry, name: `${name}.${entry.key}` }))
      : variable;
  });
}

/** A string or a short tuple is worth boxes where the code slices it, indexes it by a variable or
 * loops over it. @param {State} state @param {number} frame @param {string} name @param {Datum} value */
function isTakenApart(state, frame, name, value) {
  const row = state.program.functionOf(frame);
  if (!row || !state.items(value, 1) || !/^[\p{L}\d_.]+$/u.test(name)) return false;
  const source = state.view.picture.listing.plain.slice(row.line - 1, row.last_line).join("\n");
  return new RegExp(`(?<![\\w.])${name}\\[(?!-?\\d+\\])|\\bfor [\\w, ]+ in ${name}\\b`).test(
    source,
  );
}
