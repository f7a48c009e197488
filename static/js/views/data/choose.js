// Which of a program's data to draw, in what order, and as what.
import { END, RETURN, YIELD } from "../../run/events.js";
import { isSame } from "../../run/program/memory.js";
import { boardFigure } from "./board.js";
import { graphFigure, graphOf } from "./graph.js";
import { linkedFigure, nodesFrom } from "./linked.js";
import { pegsFigure } from "./pegs.js";
import { rowFigure } from "./row.js";
import { tableOf } from "./tables.js";
import { turtleFigure } from "./turtle.js";

/** @import { State, Variable } from "../../run/program/state.js" */
/** @import { Datum } from "../../run/program/types.js" */
/** @import { Figure, Setting, Subject } from "./figure.js" */
/** What the user has asked of a variable, by its name. @typedef {Map<string, "pinned" | "hidden">} Wishes */
/** @typedef {Subject & {draw: (setting: Setting) => Figure}} Choice */

const MOST_FIGURES = 12;

/** @param {State} state @param {Wishes} wishes @returns {Choice[]} */
export function choose(state, wishes) {
  const { program, step, memory } = state;
  const pegs = program.pegs.filter((ids) => ids.every((id) => memory.madeAt(id) <= step)).slice(-1);
  /** @param {Datum} value */
  const isOfPegs = (value) => pegs.flat().some((id) => state.within(value, 2, 3).has(id));
  const subjects = subjectsOf(state, wishes).filter(({ value }) => !isOfPegs(value));
  /** @param {Subject} subject */
  const rank = ({ names, value }) =>
    names.some((name) => wishes.get(name) === "pinned") ? 0 : isChanged(state, value) ? 1 : 2;
  const choices = withLooks(state, subjects).sort((a, b) => rank(a) - rank(b));
  /** @param {string} name @param {Choice["draw"]} draw */
  const special = (name, draw) =>
    wishes.get(name) === "hidden" ? [] : [{ names: [name], value: "", changed: 0, draw }];
  return [
    ...(program.drawing.isUsed ? special("turtle", turtleFigure) : []),
    ...pegs.flatMap((ids) => special("pegs", (setting) => pegsFigure(ids, setting))),
    ...choices.slice(0, MOST_FIGURES),
  ];
}

/** Does the recursion change it, or its rows? @param {State} state @param {Datum} value */
const isChanged = (state, value) =>
  [...state.within(value, 2, 30)].some((id) => state.program.changedByCalls.has(id));

/**
 * All the data of the running call. Of the calls that wait and the globals, only what the
 * recursion changes, what is pinned, and linked objects and graphs, where the running call may stand.
 * @param {State} state @param {Wishes} wishes
 */
function subjectsOf(state, wishes) {
  const { program, searched, event } = state;
  // A helper works for the call that is on show, so both count as running.
  const running = searched.slice(
    0,
    1 + searched.findIndex((frame) => !program.functionOf(frame)?.is_helper),
  );
  /** @type {Subject[]} */
  const subjects = [];
  const [named, waiting] = [new Set(), new Set()];
  for (const frame of [...running.toReversed(), ...searched.slice(running.length)]) {
    const isRunning = running.includes(frame) && (frame >= 0 || state.frame < 0);
    for (const { name, value, changed } of withAttributes(state, state.variables(frame))) {
      const [wish, known] = [
        wishes.get(name),
        subjects.find((each) => typeof value === "number" && each.value === value),
      ];
      // A global names it better than a variable of a call that waits.
      if (known && frame < 0 && waiting.delete(known)) known.names = [];
      if (known && (isRunning || frame < 0) && !known.names.includes(name)) known.names.push(name);
      if (known) continue;
      const isWanted = isRunning
        ? wish === "pinned" || typeof value === "number" || isTakenApart(state, frame, name, value)
        : (!named.has(name) && (wish === "pinned" || isChanged(state, value))) ||
          nodesFrom(state, value) ||
          graphOf(state, value);
      if (isWanted) subjects.push({ names: [name], value, changed });
      if (isWanted && !isRunning && frame >= 0) waiting.add(subjects.at(-1));
      named.add(name);
    }
  }
  const handsBack =
    event && [RETURN, YIELD, END].includes(event.kind) && typeof event.value === "number";
  if (handsBack) {
    const known = subjects.find(({ value }) => isSame(value, event.value));
    if (!known)
      subjects.push({
        names: [event.kind === YIELD ? "yielded" : "returned"],
        value: event.value,
        changed: 0,
      });
  }
  return subjects.filter(({ names }) => !names.some((name) => wishes.get(name) === "hidden"));
}

/** An instance that is no node gives way to the collections that it holds, as `self.board`.
 * @param {State} state @param {Variable[]} variables */
function withAttributes(state, variables) {
  return variables.flatMap((variable) => {
    const { name, value } = variable;
    if (state.shapeOf(value) !== "object" || nodesFrom(state, value)) return [variable];
    const held = state
      .entries(Number(value), 30)
      .map((entry) => ({ ...variable, ...entry, name: `${name}.${entry.key}` }));
    return name === "self" || held.some((each) => typeof each.value === "number")
      ? held
      : [variable];
  });
}

/** A string or short tuple is worth boxes where the code takes it apart.
 * @param {State} state @param {number} frame @param {string} name @param {Datum} value */
function isTakenApart(state, frame, name, value) {
  const row = state.program.functionOf(frame);
  if (!row || !state.items(value, 1)) return false;
  const source = state.trace.picture.listing.plain.slice(row.line - 1, row.last_line).join("\n");
  return new RegExp(
    `(?<![\\w.])${name}\\[${Array.isArray(value) ? "\\D" : ""}|\\bfor [\\w, ]+ in ${name}\\b`,
  ).test(source);
}

/** A node that is part of a larger structure is drawn only there.
 * @param {State} state @param {Subject[]} subjects @returns {Choice[]} */
function withLooks(state, subjects) {
  const graphs = subjects.map(({ value }) => graphOf(state, value));
  const structures = subjects.map(({ value }, at) => (graphs[at] ? null : nodesFrom(state, value)));
  return subjects.flatMap((subject, at) => {
    const { value } = subject;
    const [graph, nodes, table] = [graphs[at], structures[at], tableOf(state, value)];
    const size = nodes?.size ?? 1;
    const isPart = structures.some(
      (other, place) =>
        other?.has(Number(value)) &&
        typeof value === "number" &&
        (other.size > size || (other.size === size && place > at)),
    );
    if (isPart) return [];
    /** @param {Setting} setting */
    const draw = (setting) => {
      if (graph) return graphFigure(subject, setting, graph);
      if (nodes) return linkedFigure(subject, setting, nodes);
      return table ? boardFigure(subject, setting, table) : rowFigure(subject, setting);
    };
    return [{ ...subject, draw }];
  });
}
