// Questions about going on: which cell comes next, and which one a heuristic picks.
import { cellAt, cellName, indexOf, NOTE, PUT, VISIT } from "../../run/events.js";
import { positionOf } from "../../run/moment.js";

/** @import { SearchEvent } from "../../run/events.js" */
/** @import { View } from "../../run/view.js" */
/** @import { Question } from "./question.js" */

const HOW = "Pick a cell on the board.";

/** The ways in which a search turns to a cell, and how to ask about each. */
const PROMPTS = {
  call: ["Which cell does the next call go to?", `${HOW} The code shows what is tried.`],
  piece: ["Which cell gets the next piece?", `${HOW} The code shows the order.`],
  queue: ["Which cell leaves the queue next?", `${HOW} You may step back to see them join.`],
  choice: ["Which cell comes next?", `${HOW} The search takes them in a fixed order.`],
};

/** Heuristics that are known by name, by the score that they go by. @type {Record<string, string>} */
const HEURISTICS = { "Values left": "MRV" };

/** How the search turns to a new cell at this step, if it does.
 * @param {View} view @param {number} step @returns {keyof typeof PROMPTS | null} */
export function moveAt(view, step) {
  const { kind, layer, value, topic = "" } = view.event(step);
  const { layers, topics } = view.picture;
  if (view.run.cell.items[step] < 0) return null;
  if (kind === NOTE) return topics[topic]?.role === "choice" ? "choice" : null;
  if (kind === VISIT) {
    const call = view.call.items[step];
    return positionOf(view, call) && positionOf(view, view.calls.parent.items[call])
      ? "call"
      : null;
  }
  const look = kind === PUT && layers.find(({ name }) => name === layer)?.look;
  if (look === "piece" && value !== null) return "piece";
  return look === "queue" && value === null ? "queue" : null;
}

/** Asks at `step` about the move that is made at `reveal`.
 * @param {View} view @param {number} step @param {number} reveal @returns {Question | null} */
export function cellQuestion(view, step, reveal) {
  const move = moveAt(view, reveal);
  if (!move) return null;
  const [prompt, hint] = PROMPTS[move];
  const event = view.event(reveal);
  /** @type {Question} */
  const question = {
    type: "next",
    step,
    reveal,
    prompt,
    hint,
    place: "board",
    choices: [],
    reason: view.narrate(reveal),
    right: [view.run.cell.items[reveal]],
    remark: (cell) => (cell === view.run.cell.items[reveal] ? "" : whyNot(view, cell, reveal)),
  };
  const [column] = view.topicOf(event)?.columns ?? [];
  return column ? { ...question, ...byScore(view, event, column) } : question;
}

/** A cell that ties for the best score counts as right: how ties are broken is mere convention.
 * @param {View} view @param {SearchEvent} choice @param {string} column */
function byScore(view, { scores = [] }, column) {
  const { scene } = view.picture;
  const measure = column.toLowerCase();
  const best = scores[0]?.[1];
  /** @param {number} cell */
  const remark = (cell) => {
    const rank = scores.findIndex(([where]) => indexOf(scene, where) === cell);
    const name = cellName(scene, cellAt(scene, cell));
    if (rank < 0) return `${name} is not among the cells to choose from.`;
    const [, score] = scores[rank];
    if (score !== best) return `${column}: ${name} has ${score}, and the best has ${best}.`;
    return rank ? `${name} ties for the best score.` : "";
  };
  return {
    type: "pick",
    prompt: `Which ${scene.graph?.domains?.length ? "variable" : "cell"} will ${HEURISTICS[column] ?? "the search"} pick?`,
    hint: `${HOW} It goes by the number of ${measure}.`,
    right: scores.filter(([, score]) => score === best).map(([where]) => indexOf(scene, where)),
    remark,
  };
}

/** What the run itself says about a cell that is not the next one.
 * @param {View} view @param {number} cell @param {number} reveal */
export function whyNot(view, cell, reveal) {
  const { scene } = view.picture;
  const name = cellName(scene, cellAt(scene, cell));
  if (scene.walls.some((wall) => indexOf(scene, wall) === cell)) return `${name} is a wall.`;
  const step = dealtWith(view, cell, reveal);
  if (!step) return `The search does not turn to ${name} now.`;
  if (moveAt(view, step))
    return step < reveal ? `${name} has had its turn.` : `${name} has to wait its turn.`;
  return view.narrate(step);
}

/** The step at which the moving call turns to a cell or passes it over; 0 if there is none.
 * @param {View} view @param {number} cell @param {number} reveal */
function dealtWith(view, cell, reveal) {
  const mover = view.top(reveal - 1);
  const last = Math.min(view.calls.end.items[mover], view.length);
  let passedOver = 0;
  for (let step = view.calls.start.items[mover] + 1; step <= last; step++) {
    if (view.run.cell.items[step] !== cell || view.top(step - 1) !== mover) continue;
    if (moveAt(view, step)) return step;
    if (view.event(step).kind === NOTE) passedOver ||= step;
  }
  return passedOver;
}
