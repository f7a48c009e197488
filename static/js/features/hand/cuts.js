// The question of which branches alpha-beta will cut from a typed game tree. Its answer is a text such
// as `cut C2, C3`, or `cut nothing`. It needs no DOM, so `wrongturn mark` asks it too.
import { firstGames } from "../game/evidence.js";
import { boundMet, canCut, subtreeOf, typedTreeOf } from "../game/typed.js";

/** @import { View } from "../../run/view.js" */
/** @import { Game } from "../game/evidence.js" */
/** @import { TypedNode } from "../game/typed.js" */
/** @import { Question, Verdict } from "../quiz/question.js" */
/** `open` are the nodes that the search has neither reached nor cut when it is asked.
 * @typedef {Question & {nodes: TypedNode[], open: TypedNode[]}} CutsQuestion */

/** @param {TypedNode[]} nodes */
export const cutsText = (nodes) => `cut ${nodes.map(({ name }) => name).join(", ") || "nothing"}`;

/** Such as "the 4 under C". @param {TypedNode} node */
export const inWords = ({ text, children, parent }) =>
  children.length ? text : `the ${text} under ${parent?.name}`;

/** About the first game that is not over at a step, and can cut if any can; null if there is none.
 * @param {View} view @param {number} from @returns {CutsQuestion | null} */
export function cutsQuestion(view, from) {
  const game = view.end && gameAfter(view, from);
  const nodes = game && typedTreeOf(game);
  if (!game || !nodes) return null;
  const { start, end } = game.calls;
  const step = Math.max(from, start.items[game.top]);
  const open = nodes.filter(({ call, cutAt }) => (call < 0 ? cutAt : start.items[call]) > step);
  const cuts = open.filter(({ call, parent }) => call < 0 && Number(parent?.call) >= 0);
  const reason = reasonFor(game, cuts);
  return {
    key: "cuts",
    type: "cuts",
    step,
    reveal: end.items[game.top],
    prompt: "Which branches will be cut?",
    hint: "The search goes from left to right. Mark each branch that it will never look at, in the tree or here.",
    place: "tree",
    choices: [],
    right: [],
    reason,
    answer: cutsText(cuts),
    judge: (text) => verdictOn(text, nodes, open, reason),
    nodes,
    open,
  };
}

/** A program may search one tree plainly first. @param {View} view @param {number} step */
function gameAfter({ program }, step) {
  const games = (program ? firstGames(program) : []).filter(
    (game) => game.calls.end.items[game.top] > step && typedTreeOf(game),
  );
  return games.find(canCut) ?? games.at(0);
}

/** To mark a branch is to mark all its leaves, so only leaves are compared.
 * @param {string} text @param {TypedNode[]} nodes @param {TypedNode[]} open @param {string} reason @returns {Verdict} */
function verdictOn(text, nodes, open, reason) {
  const names =
    /^cut (.+)$/
      .exec(text)?.[1]
      .replace(/^nothing$/, "")
      .match(/[^, ]+/g) ?? [];
  const named = nodes.filter(({ name }) => names.some((each) => each === name));
  if (!text.startsWith("cut ") || named.length < new Set(names).size)
    return { isRight: false, isUnclear: true, words: "Mark branches of this tree." };
  const marks = new Set(named.flatMap(subtreeOf));
  const leaves = subtreeOf(nodes[0]).filter((node) => open.includes(node) && !node.children.length);
  const wrong = leaves.find((leaf) => marks.has(leaf) !== leaf.call < 0);
  if (!wrong) return { isRight: true, words: reason };
  if (marks.has(wrong))
    return { isRight: false, words: `The search does look at ${inWords(wrong)}.` };
  let stopped = wrong;
  while (stopped.call < 0 && stopped.parent) stopped = stopped.parent;
  return {
    isRight: false,
    words: `${stopped.name} stops sooner than that. Which value can the other player already make sure of?`,
  };
}

/** @param {Game} game @param {TypedNode[]} cuts */
function reasonFor(game, cuts) {
  const stopped = [...new Set(cuts.flatMap(({ parent }) => parent ?? []))];
  stopped.sort((a, b) => game.calls.end.items[a.call] - game.calls.end.items[b.call]);
  const reasons = stopped.map(({ name, call, children }) => {
    const lost = children.filter((child) => child.call < 0).map(({ text }) => text);
    const bound = boundMet(game, call);
    return `${name} finds ${game.text(game.bestOf(call))}${bound && ` while ${bound}`}, and so skips ${lost.join(" and ")}.`;
  });
  return reasons.join(" ") || "The search looks at every leaf.";
}
