// Where a student marks the branches that will be cut: on the tree, or with a button for each.
import { button, findAll, html, press } from "../../views/dom.js";
import { boxOf, marked } from "../game/game.js";
import { TypedLayout } from "../game/layout.js";
import { cutsText, inWords } from "./cuts.js";

export { cutsQuestion } from "./cuts.js";

/** @import { Stage } from "../../views/stage.js" */
/** @import { TypedNode } from "../game/typed.js" */
/** @import { Question } from "../quiz/question.js" */
/** @import { CutsQuestion } from "./cuts.js" */

/** A finger may miss a node by so many pixels. */
const REACH = 14;

/** @param {Stage} stage @param {Question} question @param {(text: string) => void} give @param {AbortSignal} signal */
export function cutsForm(stage, question, give, signal) {
  const { nodes, open } = /** @type {CutsQuestion} */ (question);
  /** @type {Set<TypedNode>} */
  const marks = new Set();
  /** The marked branch that a node lies in. @param {TypedNode | null} node @returns {TypedNode | null} */
  const markOver = (node) => (!node || marks.has(node) ? node : markOver(node.parent));
  /** @param {TypedNode} node */
  const toggle = (node) => {
    if (!marks.delete(markOver(node) ?? node)) marks.add(node);
    for (const each of marks) if (markOver(each.parent)) marks.delete(each);
    findAll(rows, "button").forEach((each, at) => press(each, Boolean(markOver(listed[at]))));
    stage.tree.redraw();
  };
  const lists = nodes.filter(({ children }) => children.some((child) => open.includes(child)));
  const listed = lists.flatMap(({ children }) => children.filter((child) => open.includes(child)));
  /** @param {TypedNode} node */
  const buttonFor = (node) =>
    button(node.text, () => toggle(node), {
      "aria-pressed": "false",
      "aria-label": `Cut ${inWords(node)}`,
    });
  const rows = html(
    "div",
    { class: "strikes cuts" },
    lists.map((list) =>
      html(
        "div",
        { class: "answers", role: "group", "aria-label": `Under ${list.name}` },
        html("b", {}, `${list.name} →`),
        listed.filter(({ parent }) => parent === list).map(buttonFor),
      ),
    ),
  );
  marked.set(stage.view, marks);
  stage.tree.takeClick = (x, y) => {
    const node = nodeAt(stage, x, y);
    if (node && open.includes(node)) toggle(node);
    return true;
  };
  signal.addEventListener("abort", () => {
    marks.clear();
    stage.tree.takeClick = () => false;
    if (!stage.signal.aborted) stage.tree.redraw();
  });
  // The tree is drawn whole only with these off.
  queueMicrotask(() => stage.player.set({ helpers: false, merge: false }));
  stage.showTab("tree");
  const send = () => give(cutsText(nodes.filter((node) => marks.has(node))));
  return [rows, button("Check my cuts", send, { class: "primary" })];
}

/** The nearest within reach. @param {Stage} stage @param {number} x @param {number} y */
function nodeAt({ tree: { drawing } }, x, y) {
  const layout = drawing?.layout;
  if (!drawing || !(layout instanceof TypedLayout)) return undefined;
  const distances = layout.nodes.map((node) => {
    const { left, top, width, height } = boxOf(drawing, layout, node);
    return Math.hypot(
      Math.max(left - x, 0, x - left - width),
      Math.max(top - y, 0, y - top - height),
    );
  });
  return layout.nodes[distances.indexOf(Math.min(REACH, ...distances))];
}
