// The figures of a step, in order: what is pinned, then what the recursion changes, then the rest.
import { isSame } from "../../run/program/memory.js";
import { nestOf } from "./evidence/nested.js";
import { isNode, structuresOf } from "./evidence/nodes.js";
import { tableOf } from "./evidence/tables.js";
import { boardFigure } from "./figures/board.js";
import { graphFigure, graphOf } from "./figures/graph.js";
import { linkedFigure } from "./figures/linked.js";
import { nestedFigure } from "./figures/nested.js";
import { pegsFigure } from "./figures/pegs.js";
import { rowFigure } from "./figures/row.js";
import { turtleFigure } from "./figures/turtle.js";
import { isChanged, isStoreOfAnswers, subjectsOf } from "./subjects.js";

/** @import { State } from "../../run/program/state.js" */
/** @import { Figure, Surroundings, Subject } from "./figures/figure.js" */
/** @import { Wishes } from "../../run/view.js" */
/** A row that `isConstant` is a global which the recursion only reads, beside data that changes;
 * or the list of a search's answers.
 * @typedef {Subject & {isLarge: boolean, isGraph?: boolean, isConstant?: boolean, draw: (setting: Surroundings) => Figure}} Choice */

const MOST_FIGURES = 12;

/** @param {State} state @param {Wishes} wishes @returns {Choice[]} */
export function choose(state, wishes) {
  const { program, step, memory } = state;
  const pegs = program.pegs.findLast((ids) => ids.every((id) => memory.madeAt(id) <= step));
  const nest = nestOf(state);
  // A game's nodes are its boards. One that is a string never changes, so it has no more to show.
  const running = program.main.frameOf.items[program.main.call.items[step]];
  const inNodes = state.view.game && running >= 0 ? state.view.choices.boardName(running) : "";
  /** @param {unknown} value */
  const isInTree = (value) => state.view.game?.lists.some((list) => isSame(list, value));
  const subjects = subjectsOf(state, wishes).filter(
    ({ names, value }) =>
      !(typeof value === "string" && names[0] === inNodes && !wishes.has(inNodes)) &&
      !isInTree(value) &&
      !pegs?.some((id) => state.within(value, 2, 3).has(id)) &&
      !nest?.all.some(({ entry }) => isSame(entry.value, value)),
  );
  /** @param {string} name @param {Choice["draw"]} draw @param {Subject["value"]} value @returns {Choice[]} */
  const picture = (name, draw, value = "") =>
    wishes.get(name) === "hidden"
      ? []
      : [{ names: [name], value, changed: 0, isLarge: true, draw }];
  const choices = [
    ...(program.drawing.isUsed ? picture("turtle", turtleFigure) : []),
    ...(pegs ? picture("pegs", (setting) => pegsFigure(pegs, setting)) : []),
    ...(nest && !isInTree(nest.root.entry.value)
      ? picture(nest.name, (setting) => nestedFigure(nest, setting), nest.root.entry.value)
      : []),
    ...withLooks(state, subjects),
  ];
  const began = program.main.calls.start.items[0] || Infinity;
  const constants = choices.filter(
    ({ names, value, changed, isGlobal, isLarge }) =>
      wishes.get(names[0]) !== "pinned" &&
      ((isGlobal && !isLarge && !isChanged(state, value) && changed < began) ||
        (state.frame >= 0 && isStoreOfAnswers(state, value))),
  );
  if (constants.length < choices.length) for (const each of constants) each.isConstant = true;
  /** @param {Choice} choice */
  const rank = ({ names, value, isLarge, isGraph, isConstant }) => {
    if (isConstant) return -1;
    const isPinned = names.some((name) => wishes.get(name) === "pinned");
    // A graph shows the path of the calls, so its picture changes even if it does not.
    const changes = !value || isGraph || isChanged(state, value);
    return 4 * Number(isPinned) + 2 * Number(changes) + Number(isLarge);
  };
  const ranks = new Map(choices.map((choice) => [choice, rank(choice)]));
  return choices.sort((a, b) => Number(ranks.get(b)) - Number(ranks.get(a))).slice(0, MOST_FIGURES);
}

/** A node is drawn only in its structure. @param {State} state @param {Subject[]} subjects */
function withLooks(state, subjects) {
  const graphs = subjects.map(({ value }) => graphOf(state, value));
  const nodes = subjects.flatMap(({ value }, at) =>
    !graphs[at] && isNode(state, value) ? value : [],
  );
  const structures = structuresOf(state, nodes.reverse());
  return subjects.flatMap((subject, at) => {
    const { value } = subject;
    /** @param {boolean} isLarge @param {Choice["draw"]} draw @returns {Choice} */
    const as = (isLarge, draw) => ({ ...subject, isLarge, draw });
    const graph = graphs[at];
    if (graph)
      return { ...as(true, (setting) => graphFigure(subject, setting, graph)), isGraph: true };
    const structure = structures.find((each) => typeof value === "number" && each.nodes.has(value));
    if (structure && structure.roots[0].id !== value) return [];
    // The running call's names stand at their nodes, so the title has the outermost alone.
    if (structure)
      return {
        ...as(true, (setting) => linkedFigure(structure, setting)),
        names: subject.names.slice(-1),
      };
    const table = tableOf(state, value);
    if (table) {
      // A global that is only looped over, such as a list of moves, is no board to play on.
      const isGlobal = subject.isGlobal || (state.frame < 0 && state.program.main.calls.length > 0);
      const isListed = isGlobal && !table.isKeyed && !table.isFlat && !isChanged(state, value);
      const isLarge = !isListed || state.program.indexedByCell.has(String(value));
      return as(isLarge, (setting) => boardFigure(subject, setting, table));
    }
    return as(false, (setting) => rowFigure(subject, setting));
  });
}
