// The lists and tables of the Why pane. Each gives its elements, or none if it has nothing to say.
import { lineName } from "../../run/lines.js";
import { commas } from "../dom.js";
import { sketch } from "../sketch.js";
import { cellAt, cellName, python, RAISE, RETURN } from "../../run/events.js";
import { attempts, exhibitOf, goneValues, isPropagation, ruleText } from "../../run/reasons.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { View } from "../../run/view.js" */

const MOST = 30;
const MOST_STATEMENTS = 5;

/** @param {string} text */
export const heading = (text) => sketch("h3", {}, text);

/** @param {string} text */
export const aside = (text) => sketch("p", { class: "soft" }, text);

/** @param {number} count @param {number} [shown] */
const more = (count, shown = MOST) => count > shown && aside(`and ${commas(count - shown)} more`);

/** @param {View} view @param {number} step @param {string} [words] */
export const stepItem = (view, step, words = view.narrate(step)) =>
  stepButton(step, view.toneOf(step), words);

/** @param {number} step @param {string} tone @param {string} words */
export function stepButton(step, tone, words) {
  const title = `Go to step ${commas(step)}`;
  const button = { type: "button", class: tone, "data-step": step, title };
  return sketch("li", {}, sketch("button", button, words));
}

/** A choice's contenders, best first, with the score that decided set in bold. @param {Moment} moment */
export function contenders({ event, cursor }) {
  const scores = event?.scores ?? [];
  if (!scores.length) return [];
  const { columns } = cursor.view.topicOf(event);
  const { scene } = cursor.view.picture;
  const decider = scores[0].findIndex((score, at) => at && score !== (scores[1] ?? scores[0])[at]);
  const rows = scores.slice(0, MOST).map(([cell, ...rest]) => [cellName(scene, cell), ...rest]);
  const isTied = decider < 0 && scores.length > 1 && columns.length > 0;
  return [
    heading(isTied ? "Contenders: a tie, so order decides" : "Contenders, best first"),
    table([placeWord(cursor.view), ...columns], rows, 0, decider),
    more(scores.length),
  ];
}

/** @param {View} view */
export const placeWord = (view) => (view.picture.scene.graph ? "Node" : "Cell");

/** @param {string[]} columns @param {unknown[][]} rows @param {number | null} lead the row that
 * stands out @param {number} [decider] the column that tells the first two rows apart */
function table(columns, rows, lead, decider = -1) {
  const head = sketch(
    "tr",
    {},
    columns.map((name) => sketch("th", { scope: "col" }, name)),
  );
  const body = rows.map((row, rank) => {
    const cells = row.map((value, at) =>
      sketch("td", { class: rank < 2 && at === decider && "decides" }, python(value)),
    );
    return sketch("tr", { class: rank === lead && "winner" }, cells);
  });
  return sketch("table", { class: "figures" }, head, body);
}

/** The scores, the conflict set or the queue of arcs that the event brings. @param {Moment} moment */
export function exhibitList({ event, cursor: { view }, step }) {
  const exhibit = exhibitOf(view, event);
  if (!exhibit?.rows.length) return [];
  const [title, ...columns] = view.topicOf(event).table ?? [];
  const { lead } = exhibit;
  const rows = exhibit.rows.slice(0, MOST);
  const item = (/** @type {unknown[]} */ [text], /** @type {number} */ at) =>
    sketch("li", { class: at === lead && "winner" }, `${text}${at === lead ? ", in hand" : ""}`);
  const skip = { type: "button", class: "chip", "data-skip": true };
  return [
    heading(title),
    columns.length ? table(columns, rows, lead) : sketch("ol", { class: "arcs" }, rows.map(item)),
    more(exhibit.rows.length + exhibit.more, rows.length),
    isPropagation(view, step + 1) && sketch("button", skip, "To the end of AC-3"),
  ];
}

/** @param {string} values @param {string} reason */
const lost = (values, reason) => sketch("li", {}, sketch("s", {}, values), ` ${reason}`);

/** What this step took away, rule by rule. @param {Moment} moment */
export function removalList({ event, cursor: { view } }) {
  if (!event?.why?.length) return [];
  const { scene, layers } = view.picture;
  const hasCandidates = layers.some(({ look }) => look === "candidates");
  const items = event.why.slice(0, MOST).map((removal) => {
    const [cell, values] = removal;
    const where = cell ? cellName(scene, cell) : "every blank";
    const reason = ruleText(view, event, removal);
    return hasCandidates ? lost(values, `from ${where}: ${reason}`) : lost(where, reason);
  });
  const title = hasCandidates ? "Candidates removed" : "Squares lost";
  return [heading(title), sketch("ul", {}, items), more(event.why.length)];
}

/** @param {Moment} moment @param {number} cell */
export function goneList(moment, cell) {
  const gone = cell < 0 ? [] : goneValues(moment, cell);
  const { scene } = moment.cursor.view.picture;
  const name = cellName(scene, cellAt(scene, cell));
  const items = gone.slice(0, MOST).map(({ values, reason }) => lost(values, reason));
  return items.length
    ? [heading(`Gone from ${name}`), sketch("ul", {}, items), more(gone.length)]
    : [];
}

/** @param {Moment} moment */
export function queueList({ cursor }) {
  const waiting = cursor.queue();
  if (!waiting) return [];
  const items = waiting
    .slice(0, MOST)
    .map((cell) => sketch("li", {}, python(cellAt(cursor.view.picture.scene, cell))));
  return [
    heading(waiting.length ? "The queue, front first" : "The queue is empty"),
    sketch("ol", { class: "queue" }, items),
    more(waiting.length),
  ];
}

/** What the call has tried; at a dead end, that is what ran out. @param {Moment} moment */
export function attemptList({ cursor, call, step, event }) {
  const { view } = cursor;
  if (call < 0) return [];
  const items = attempts(view, call, step, view.isRecording ? MOST_STATEMENTS : MOST).map((at) => {
    const { kind, value } = view.event(at);
    if (kind !== RETURN) return stepItem(view, at);
    return stepItem(
      view,
      at,
      `${view.attemptName(view.call.items[at])} returned ${python(value)}.`,
    );
  });
  const hasRaised = event?.kind === RAISE;
  const isOver = event?.kind === RETURN || hasRaised;
  const nothing = isOver ? "It made no calls." : "It has made no call yet.";
  return [
    heading(isOver ? `What this call ${view.verbs.did}` : "This call so far"),
    items.length ? sketch("ol", {}, items) : sketch("p", {}, nothing),
    sketch("p", { class: "soft way-back" }, wayBack(view, call, hasRaised ? "error" : "answer")),
  ];
}

/** @param {View} view @param {number} call @param {string} outcome */
function wayBack(view, call, outcome) {
  const { callerLine = 0 } = view.visitOf(call);
  const line = view.picture.listing.plain_line[callerLine];
  const caller = view.callerText(view.calls.parent.items[call]);
  return `Its ${outcome} goes back to ${caller}${line ? `, on line ${lineName(view.picture.listing, line)}` : ""}.`;
}
