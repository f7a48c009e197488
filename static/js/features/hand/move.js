// What doing a run by hand is made of. A program and a puzzle each bring their Rules.
import { OPEN } from "../../run/calls.js";

/** @import { View } from "../../run/view.js" */
/** @import { Question } from "../quiz/question.js" */

/**
 * One thing that a call does. `goesOn` leads deeper, and `ends` ends the call.
 * @template Given
 * @typedef {object} Move
 * @property {number} step
 * @property {string} type
 * @property {"goesOn" | "ends" | "works"} role
 * @property {string[]} texts ways to write it, the best first
 * @property {(given: Given) => boolean} matches
 */
/**
 * `read` throws Unclear. `askedAt` is the last step that tells nothing of the move.
 * @template Given
 * @typedef {object} Rules
 * @property {(step: number) => Move<Given> | null} moveAt
 * @property {(move: Move<Given>, trusts: boolean) => number} askedAt
 * @property {(move: Move<Given>, step: number) => Posed} pose
 * @property {(text: string, move: Move<Given>, step: number) => Given & {role: string}} read
 * @property {(given: Given, step: number) => string} [excuse] why a move that is not right does not count
 * @property {(given: Given, move: Move<Given>, step: number) => string} remark on a wrong move
 */
/** `offers` are texts to tap, under their heading.
 * @typedef {Pick<Question, "prompt" | "hint" | "place" | "choices"> &
 *   {offers?: () => Map<string, string[]>, strikable?: (cell: number) => string[],
 *   focus?: number}} Posed */
/** A question whose answer is a move, as text. `call` makes it.
 * @typedef {Question & Posed & {key: string, call: number, answer: string,
 *   judge: NonNullable<Question["judge"]>}} MoveQuestion */

/** What was given is neither right nor wrong, and does not count as a try. */
export class Unclear extends Error {}

/** The moves of one call, as far as its run has loaded.
 * @template Given @param {View} view @param {Rules<Given>} rules @param {number} call
 * @param {number} from the step after which they are looked for */
export function* movesOf(view, rules, call, from = view.calls.start.items[call]) {
  const { start, end } = view.calls;
  const last = Math.min(end.items[call], view.length);
  for (let step = from; step < last;) {
    const inner = view.top(step);
    // A generator's caller works between its yields.
    const isLeap = inner >= 0 && inner !== call && !isGenerator(view, start.items[inner]);
    if (isLeap && end.items[inner] === OPEN) return;
    step = isLeap ? end.items[inner] : view.stepFrom(step, 1);
    const move = step <= last && view.top(step - 1) === call && rules.moveAt(step);
    if (move) yield move;
  }
}

/** @param {View} view @param {number} step */
const isGenerator = ({ program }, step) => program?.functionOf(program.frameAt(step)).is_generator;
