// One sentence for a step of a program. It says what the code did, and guesses no reasons.
import { lineName } from "../lines.js";
import { END, HIT, LINE, OUTPUT, RAISE, RESUME, RETURN, VISIT, YIELD } from "../events.js";
import { causeOf, changesInWords, firstChange } from "./changes.js";
import { lastTest, skippedAt, sourceOf, testOn } from "./outcomes.js";
import { cut } from "./text.js";

/** @import { State } from "./state.js" */
/** @import { Recorded } from "./types.js" */

/** @typedef {{state: State, event: Recorded, call: string, caller: string}} Facts */

/** @type {Record<string, (facts: Facts) => string>} */
const SENTENCES = {
  [VISIT]: visit,
  [RETURN]: returned,
  [LINE]: statement,
  [OUTPUT]: output,
  [END]: ({ event }) => event.reason,
  [HIT]: ({ state, event, call }) =>
    `The cache remembers ${call}, and answers ${state.text(event.value, 60)}. The body does not run.`,
  [RAISE]: ({ event, call }) =>
    `${call} ends with ${event.error}${event.message && `: ${cut(event.message, 120)}`}`.replace(
      /[^.…]$/,
      "$&.",
    ),
  [YIELD]: ({ state, event, call, caller }) =>
    `${call} yields ${state.text(event.value, 60)}${caller && ` to ${caller}`}, and pauses.`,
  [RESUME]: ({ call }) => `${call} resumes where it paused.`,
};

/** @param {State} state */
export function narrateProgram(state) {
  const { program, view, frame, step, event } = state;
  if (!event) return "";
  const { calls, call, frameOf } = program.all;
  let above = calls.parent.items[call.items[step]] ?? -1;
  while (
    above >= 0 &&
    !view.settings.helpers &&
    program.functionOf(frameOf.items[above]).is_wrapper
  )
    above = calls.parent.items[above];
  const [title, callerTitle] = [frame, frameOf.items[above] ?? -1].map((each) =>
    each < 0 ? "" : view.titles.title(each),
  );
  const sentence = SENTENCES[event.kind]({ state, event, call: title, caller: callerTitle });
  if (view.landmarks.solution.has(step)) return kept(state, sentence);
  return event.kind === RETURN ? sentence + notMade(state) : sentence;
}

/** We do not know that an answer is right. @param {State} state @param {string} sentence */
function kept(state, sentence) {
  const { view, step, event } = state;
  const keeper = view.callerText(view.keeperAt(step));
  if (event?.kind === YIELD) return `${sentence} It has kept an answer.`;
  const stored = changesInWords(state).length ? ` ${sentence}` : "";
  return `${keeper} has kept an answer: ${view.answerAt(step, stored ? 40 : 90)}.${stored}`;
}

/** @param {State} state */
function notMade({ program, step }) {
  const { texts, count, line } = skippedAt(program, step, 3);
  const more = count > texts.length ? ` and ${count - texts.length} more` : "";
  const named = lineName(program.picture.listing, line);
  return count ? ` Line ${named} left its loop before ${texts.join(", ")}${more}.` : "";
}

/** @param {Facts} facts @param {string} value @param {string} to */
function deadEnd({ state: { program, view, step, frame }, event, call, caller }, value, to) {
  const isLeaf = view.calls.size.items[view.call.items[step]] === 1;
  const test = isLeaf && program.isKeeper(frame) ? lastTest(program, step) : "";
  const did = event.success === false ? `returns ${value}` : "keeps nothing";
  return `${call} ${did}${test && `, as ${test}`}: a dead end.${caller && ` Backtrack${to}.`}`;
}

/** @param {Facts} facts */
function visit({ state: { view, step }, event, call, caller }) {
  if (!caller) return `The call ${call} begins.`;
  if (call !== caller) return `${caller} calls ${call}.`;
  const cause = causeOf(view, view.call.items[step]);
  const change = cause && firstChange(view, cause);
  return change ? `${change.clause}, and ${event.name} calls itself.` : `${call} calls itself.`;
}

/** @param {Facts} facts */
function returned(facts) {
  const { state, event, call, caller } = facts;
  const [value, worked] = [state.text(event.value, 70), state.withValues];
  const to = caller && caller !== call ? ` to ${caller}` : caller && " to its caller";
  if (event.memo) {
    const table = state.placeOf(event.memo[0], event.memo[1]);
    return `${call} finds ${value} in ${table}, and returns it${to}.`;
  }
  if (state.view.landmarks.backtrack.has(state.step)) return deadEnd(facts, value, to);
  if (event.statement === null) return `${call} reaches its end, and returns None${to}.`;
  const isWorked = worked && worked !== value && worked.length + value.length < 60;
  return isWorked
    ? `${call} returns ${worked}, which is ${value}${to && `,${to}`}.`
    : `${call} returns ${value}${to}.`;
}

/** @param {Facts} facts */
function statement({ state, event, call }) {
  const [kind, worked, { line }] = [state.statementKind, cut(state.withValues, 80), event];
  const named = lineName(state.program.picture.listing, line);
  const clauses = changesInWords(state).map(({ clause }) => clause);
  const more = clauses.length > 3 ? ", and more" : "";
  const changes = clauses.slice(0, 3).join(", ") + more;
  if (event.undoes) return `Backtrack: ${changes || `line ${named} undoes a change`}.`;
  const source = sourceOf(state.program, line);
  if (kind === "true" || kind === "false")
    return `The test ${testOn(state.program, line) ?? `on line ${named}`} is ${kind}.`;
  if (kind === "next")
    return `The loop on line ${named} goes round${changes && `, with ${changes}`}.`;
  if (kind === "done") return `The loop on line ${named} is done.`;
  if (kind === "except") return `Line ${named} catches the exception.`;
  if (kind === "case") return `The case on line ${named} matches${changes && `, with ${changes}`}.`;
  if (kind === "return")
    return `${call} reaches “${worked ? `return ${worked}` : cut(source, 70)}”.`;
  if (changes) return `${changes}.`;
  const defined = /^(?:def|class) (\w+)/.exec(source)?.[1];
  if (defined) return `Line ${named} defines ${defined}.`;
  const drawn = event.changes?.findLast(([what, mark]) => what === "draw" && mark !== "turtle");
  if (drawn) return `The turtle ${DRAWS[drawn[1]] ?? "draws"}.`;
  const isBack = state.step > 1 && state.program.recorded(state.step - 1).kind === RETURN;
  return `${isBack && call ? `Back in ${call}, line` : "Line"} ${named} has run: “${cut(source, 60)}”.`;
}

/** @type {Record<string, string>} */
const DRAWS = {
  line: "draws a line",
  dot: "draws a dot",
  fill: "fills a shape",
  text: "writes",
  clear: "clears the picture",
  background: "colours the background",
};

/** @param {Facts} facts */
function output({ event: { text, stream } }) {
  const said = cut(text.trim().replace(/\s*\n\s*/g, " ⏎ "), 100);
  if (stream === "in") return `The answer is ${said ? `“${said}”` : "empty"}.`;
  return said
    ? `It prints “${said}”.`
    : `It prints ${text.includes("\n") ? "a line break" : "a space"}.`;
}
