// A program by hand. Every move is asked for in the same words, so that they tell nothing of it.
import { LEAVE, LINE, RETURN } from "../../../run/events.js";
import { naturally } from "../../../views/dom.js";
import { callsMadeBy } from "../../quiz/choices.js";
import { nameOf } from "../../quiz/way-back.js";
import { whyRefused } from "./calls.js";
import { LONGEST_ANSWER, moveAt } from "./moves.js";
import { Scope, valueAt } from "./scope.js";
import { readMove } from "./typed.js";
import { areEqual } from "./values.js";

/** @import { ProgramView } from "../../../run/program/view.js" */
/** @import { Move } from "./moves.js" */
/** @import { Typed } from "./typed.js" */

/** The moves that can be tapped come from so many stops around, and so many of each sort. */
const [NEARBY, MOST_OFFERED] = [150, 8];
const MOST_RECALLED = 4;

/** @type {Record<string, string>} */
const AGAIN = {
  call: "Work out the arguments again, with the values in this frame.",
  return: "Work out the value again, from this frame and the answers of its calls.",
  print: "Work out the text again, with the values in this frame.",
  change: "Work out again which place changes, and what it then holds.",
};

/** @param {ProgramView} view @returns {import("../move.js").Rules<Typed>} */
export const programRules = (view) => ({
  moveAt: (step) => moveAt(view, step),
  askedAt: (move, trusts) => askedAt(view, move, trusts),
  read: (text, move, step) => readMove(text, new Scope(view, step, move.step - 1)),
  pose: (move, step) => ({
    prompt: `${nameOf(view, view.top(step), step)} is running. What does it do next?`,
    hint: answersSoFar(view, step),
    place: "typed",
    choices: [],
    offers: () => offersAround(view, move),
  }),
  excuse: (given, step) => whyRefused(view, given) || whyNoChange(view, given, step),
  remark: (given, move, step) => remarkOn(view, given, move, step),
});

/** A trusted call's own frame tells how it worked, so where its caller only takes its value, the
 * question waits for that. @param {ProgramView} view @param {Move} move @param {boolean} trusts */
function askedAt(view, move, trusts) {
  const step = view.stepFrom(move.step, -1);
  const [returned, next] = [step, step + 1].map((at) => view.program.recorded(at));
  if (!trusts || returned.kind !== RETURN || next.kind !== LINE || step + 1 === move.step)
    return step;
  const isPlain = view.program.outline.statements[next.statement ?? 0].kind === "do";
  return isPlain && (next.changes ?? []).every(([, , , value]) => value === returned.value)
    ? step + 1
    : step;
}

/** @param {ProgramView} view @param {number} step */
function finishedCalls(view, step) {
  const made = callsMadeBy(view, view.top(step));
  return made.filter((call) => view.calls.end.items[call] <= step);
}

/** @param {ProgramView} view @param {number} step */
function answersSoFar(view, step) {
  const said = finishedCalls(view, step)
    .slice(-MOST_RECALLED)
    .map((call) => [view.titleOf(call), view.resultOf(call) ?? ""])
    .filter(([, result]) => result !== "None")
    .map(
      ([title, result]) => `${title} ${/^(raises|yields) /.test(result) ? "" : "gave "}${result}`,
    );
  return said.length ? `So far, ${said.join("; ")}.` : "";
}

/** Moves from around this one, by their sort. Each sort is sorted, so its order tells nothing.
 * @param {ProgramView} view @param {Move} move */
function offersAround(view, move) {
  const stops = Array.from({ length: 2 * NEARBY }, (_, at) =>
    view.stepFrom(move.step, at % 2 ? (at + 1) / 2 : -at / 2),
  );
  /** @type {Map<string, Set<string>>} */
  const sorts = new Map();
  for (const stop of new Set(stops)) {
    const near = stop === move.step ? move : stop > 0 && stop <= view.length && moveAt(view, stop);
    const [text] = near ? near.texts : [];
    if (!near || text.length > LONGEST_ANSWER) continue;
    const heading = near.type === "call" ? `${text.split(/[([]/)[0]}(…)` : near.type;
    const texts = sorts.get(heading) ?? new Set();
    if (texts.size < MOST_OFFERED) sorts.set(heading, texts.add(text));
  }
  const headings = [...sorts.keys()].sort(
    (a, b) => Number(b.includes("(")) - Number(a.includes("(")) || naturally(a, b),
  );
  return new Map(
    headings.map((heading) => [heading, [...(sorts.get(heading) ?? [])].sort(naturally)]),
  );
}

/** A line of the code may be true and yet be no move. @param {ProgramView} view @param {Typed} given @param {number} step */
function whyNoChange(view, { claims = [], scope }, step) {
  if (!claims.length) return "";
  const name = { ...claims[0].place, items: [] };
  if (claims.every(({ place, value }) => areEqual(value, scope.held(place, step))))
    return view.program.memos.has(scope.held(name, step)?.id ?? 0)
      ? "The memo already holds that. What happens next?"
      : "That is so already. What happens next?";
  const frames = view.stateAt(step).searched.filter((frame) => frame >= 0 && view.hides(frame));
  const isHelpers = frames.some(
    (frame) => view.stateAt(step).lookUp(frame, name.text) !== undefined,
  );
  return isHelpers && !scope.isVariable(name)
    ? `${name.text} is a helper's, and is changed for you.`
    : "";
}

/** @param {ProgramView} view @param {Typed} given @param {Move} move @param {number} step */
function remarkOn(view, given, move, step) {
  const { verb } = given;
  if (verb === "return" && move.type === "print") return "To return a value is not to print it.";
  if (verb === "print" && move.type === "return") return "To print a value is not to return it.";
  const last = finishedCalls(view, step).at(-1);
  const end = last === undefined ? 0 : view.calls.end.items[last];
  const handed = end ? view.program.recorded(end).value : undefined;
  if (
    last !== undefined &&
    handed &&
    move.type === "return" &&
    areEqual(given.value, valueAt(view, handed, end))
  )
    return `That is what ${view.titleOf(last)} handed back. A value does not travel up by itself: what does this call make of it?`;
  return move.type === (verb === "give" ? "return" : verb) ? (AGAIN[move.type] ?? "") : "";
}

/** What the helpers that the running call uses before its next move return, unless that is the move.
 * @param {ProgramView} view @param {number} step @param {number} until */
export function helpersAnswers(view, step, until) {
  const { all } = view.program;
  const caller = all.call.items[view.calls.start.items[view.top(step)]];
  const answers = [];
  for (let at = step; at < until && answers.length < 2 * MOST_OFFERED; at++) {
    const isOwn = all.calls.parent.items[all.call.items[at]] === caller;
    const event = isOwn ? view.event(at) : null;
    if (event?.kind !== LEAVE) continue;
    const gives =
      event.value === view.event(until).value ? "is yours to work out" : `gives ${event.value}`;
    answers.push(`${view.titles.title(view.program.frameAt(at))} ${gives}`);
  }
  return answers;
}
