// Names the misconception behind a wrong move, where the run shows one: the move belongs to
// another call, or to another time. It never tells the right move.
import { HIT, LINE } from "../../run/events.js";
import { movesOf } from "./move.js";

/** @import { View } from "../../run/view.js" */
/** @import { Move, Rules } from "./move.js" */

/** How many of a call's moves, and how many of its callers, are compared with the given one. */
const [MOST_MOVES, MOST_CALLERS] = [40, 12];

/** @template Given @param {View} view @param {Rules<Given>} rules
 * @param {Given & {role: string}} given @param {Move<Given>} move the right one @param {number} step */
export function whyWrong(view, rules, given, move, step) {
  const call = view.top(step);
  const [stop, elsewhere] = [
    whyItStops(view, given, move, call),
    callersMove(view, rules, given, step),
  ];
  if (stop) return `${stop} ${elsewhere}`.trim();
  const own = matching(movesOf(view, rules, call), given, MOST_MOVES);
  const later = own.find((each) => each.step > move.step);
  const remark = rules.remark(given, move, step);
  if (view.program?.recorded(move.step).undoes)
    return "A return undoes nothing: what this call changed stays so until a line takes it back.";
  if (later) return tooEarly(view, move, later);
  if (own.length && given.role !== "ends") return "This call has done that already.";
  if (elsewhere) return elsewhere;
  const isRepeat = view.program && given.role === "goesOn" && wasMade(view, rules, given, step);
  if (isRepeat && view.event(step).kind === HIT)
    return `The cache already held ${view.titleOf(view.call.items[step])}, so its body did not run.`;
  if (isRepeat) return "That call has been made before. Does the code let it be made again here?";
  if (remark) return remark;
  if (given.role === "ends" && move.role !== "ends") return UNFINISHED;
  return "Follow the code from the lit line, with the values in this frame.";
}

const UNFINISHED = "This call has not finished: it has more to do before it returns.";

/** @template Given @param {Iterable<Move<Given>>} moves @param {Given} given @param {number} most */
function matching(moves, given, most) {
  const found = [];
  for (const move of moves) {
    if (move.matches(given)) found.push(move);
    if (!--most) break;
  }
  return found;
}

/** @template Given @param {View} view @param {Rules<Given>} rules @param {Given} given @param {number} step */
function wasMade({ calls: { start } }, rules, given, step) {
  const count = start.countUpTo(step);
  const latest = start.items.subarray(Math.max(0, count - MOST_MOVES), count);
  return latest.some((each) => rules.moveAt(each)?.matches(given));
}

/** For a student who goes on where the call does not.
 * @param {View} view @param {{role: string}} given @param {Move<any>} move @param {number} call */
function whyItStops(view, given, move, call) {
  if (given.role !== "goesOn" || (move.type !== "found" && view.calls.size.items[call] > 1))
    return "";
  if (view.calls.end.items[call] > view.length) return "";
  const name = view.callerText(call);
  if (view.verdictOf(call) === "memo")
    return view.program
      ? `The memo already holds the answer of ${name}, so nothing is worked out again.`
      : "The memo already holds this cell, so the search does not go on from it.";
  const isBase = view.program
    ? !hasLooped(view, call)
    : move.type === "found" && view.depth(move.step) > 1;
  return isBase ? `That goes on past a base case. Try the tests at the top of ${name} first.` : "";
}

/** @param {View} view @param {number} call */
function hasLooped({ program, calls }, call) {
  const frame = program?.frameAt(calls.start.items[call]);
  for (let step = calls.start.items[call]; program && step < calls.end.items[call]; step++) {
    const { kind, statement } = program.recorded(step);
    const does = kind === LINE && program.outline.statements[statement ?? 0].kind;
    if ((does === "next" || does === "done") && program.frameAt(step) === frame) return true;
  }
  return false;
}

/** @param {View} view @param {Move<any>} move @param {Move<any>} later */
function tooEarly(view, move, later) {
  if (later.role === "ends") return UNFINISHED;
  if (move.role !== "goesOn") return "Not yet: this call has something to do before that.";
  return view.program
    ? "That comes later. The calls are made one at a time, and the second does not begin before the first has finished."
    : "That comes later. The search tries one thing at a time, in its order, and finishes the first before the second.";
}

/** Is it what a waiting call will do next?
 * @template Given @param {View} view @param {Rules<Given>} rules
 * @param {Given & {role: string}} given @param {number} step */
function callersMove(view, rules, given, step) {
  const stack = [...view.calls.chain(view.top(step))];
  const running = view.callerText(view.top(step));
  const isBack = view.calls.start.countUpTo(step) - 1 > view.top(step);
  for (
    let at = stack.length - 2;
    at >= 0;
    at = at < stack.length - MOST_CALLERS ? Math.min(0, at - 1) : at - 1
  ) {
    const later = movesOf(view, rules, stack[at], view.calls.start.items[stack[at + 1]]);
    const [next] = matching(later, given, 3);
    const name = view.callerText(stack[at]);
    if (next?.role === "goesOn" && next.type !== "place" && isBack)
      return `That is a move of ${name}. But a return goes back to the caller, not to ${at ? "an earlier" : "the first"} call, and ${running} has not finished.`;
    if (next?.role === "goesOn" && next.type !== "place")
      return `That is a later move of ${name}, which waits: its second call does not begin before the first has finished.`;
    // Many calls return such a value, so it shows nothing.
    if (!at && next?.type === "return" && !/^return (True|False|None|0|1)$/.test(next.texts[0]))
      return `Were you answering the whole problem? ${running} returns to its caller, not to the first call, and answers only its own question.`;
  }
  return "";
}
