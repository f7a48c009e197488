// Questions about going on: which cell comes next, and which one a heuristic picks.
import { cellAt, cellName, indexOf, NOTE, PUT, VISIT } from "../../run/events.js";
import { positionOf } from "../../run/moment.js";
import { narrate } from "../../run/narrate.js";

/** @import { SearchEvent } from "../../run/events.js" */
/** @import { Trace } from "../../run/trace.js" */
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
 * @param {Trace} trace @param {number} step @returns {keyof typeof PROMPTS | null} */
export function moveAt(trace, step) {
  const { kind, layer, value, topic = "" } = trace.event(step);
  const { layers, topics } = trace.picture;
  if (trace.cell.items[step] < 0) return null;
  if (kind === NOTE) return topics[topic]?.role === "choice" ? "choice" : null;
  if (kind === VISIT) {
    const call = trace.call.items[step];
    return positionOf(trace, call) && positionOf(trace, trace.calls.parent.items[call])
      ? "call"
      : null;
  }
  const look = kind === PUT && layers.find(({ name }) => name === layer)?.look;
  if (look === "piece" && value !== null) return "piece";
  return look === "queue" && value === null ? "queue" : null;
}

/** Asks at `step` about the move that is made at `reveal`.
 * @param {Trace} trace @param {number} step @param {number} reveal @returns {Question | null} */
export function cellQuestion(trace, step, reveal) {
  const move = moveAt(trace, reveal);
  if (!move) return null;
  const [prompt, hint] = PROMPTS[move];
  const event = trace.event(reveal);
  /** @type {Question} */
  const question = {
    type: "next",
    step,
    reveal,
    prompt,
    hint,
    place: "board",
    choices: [],
    reason: narrate(trace, reveal),
    right: [trace.cell.items[reveal]],
    remark: (cell) => (cell === trace.cell.items[reveal] ? "" : whyNot(trace, cell, reveal)),
  };
  const [column] = trace.topicOf(event)?.columns ?? [];
  return column ? { ...question, ...byScore(trace, event, column) } : question;
}

/** A cell that ties for the best score counts as right: how ties are broken is mere convention.
 * @param {Trace} trace @param {SearchEvent} choice @param {string} column */
function byScore(trace, { scores = [] }, column) {
  const { scene } = trace.picture;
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
    prompt: `Which cell will ${HEURISTICS[column] ?? "the search"} pick?`,
    hint: `${HOW} It goes by the number of ${measure}.`,
    right: scores.filter(([, score]) => score === best).map(([where]) => indexOf(scene, where)),
    remark,
  };
}

/** What the run itself says about a cell that is not the next one.
 * @param {Trace} trace @param {number} cell @param {number} reveal */
function whyNot(trace, cell, reveal) {
  const { scene } = trace.picture;
  const name = cellName(scene, cellAt(scene, cell));
  if (scene.walls.some((wall) => indexOf(scene, wall) === cell)) return `${name} is a wall.`;
  const step = dealtWith(trace, cell, reveal);
  if (!step) return `The search does not turn to ${name} now.`;
  if (moveAt(trace, step))
    return step < reveal ? `${name} has had its turn.` : `${name} has to wait its turn.`;
  return narrate(trace, step);
}

/** The step at which the moving call turns to a cell or passes it over; 0 if there is none.
 * @param {Trace} trace @param {number} cell @param {number} reveal */
function dealtWith(trace, cell, reveal) {
  const mover = trace.top(reveal - 1);
  const last = Math.min(trace.calls.end.items[mover], trace.length);
  let passedOver = 0;
  for (let step = trace.calls.start.items[mover] + 1; step <= last; step++) {
    if (trace.cell.items[step] !== cell || trace.top(step - 1) !== mover) continue;
    if (moveAt(trace, step)) return step;
    if (trace.event(step).kind === NOTE) passedOver ||= step;
  }
  return passedOver;
}
