// A lesson that is being put together in the page, and its file. docs/lessons.md has the format.
import { naturally } from "../../views/dom.js";
import { stored } from "../../views/stored.js";

/**
 * `ask` is empty, one of a lesson file's, "own" for the author's question, or has " varied" after
 * it. `offers` are the questions that the run could supply at that step.
 * @typedef {{link: string, step: number, place: string, title: string, text: string, ask: string,
 *   offers: [string, string][], show?: string[], question: string, answer: string, others: string, reason: string}} DraftStop
 * @typedef {{title: string, stops: DraftStop[]}} Draft
 */

export const savedDraft = stored(
  "localStorage",
  "lesson",
  /** @type {Draft} */ ({ title: "", stops: [] }),
);

/** JSON's strings are TOML's too, but a text of several lines reads better as those. @param {string} text */
function quoted(text) {
  const json = (/** @type {string} */ line) => JSON.stringify(line).replaceAll("\x7f", "\\u007f");
  const lines = text.split("\n").map((line) => json(line).slice(1, -1));
  return lines.length > 1 ? `"""\n${lines.join("\n")}"""` : json(text);
}

/** @param {DraftStop} stop */
const varies = ({ ask }) => ask.endsWith(" varied");

/** @param {Draft} draft */
export function fileOf({ title, stops }) {
  /** @param {DraftStop} stop */
  const runOf = (stop) => `link = ${quoted(stop.link)}${varies(stop) ? "\nvary = true" : ""}`;
  const runs = [...new Set(stops.map(runOf))];
  return `${[
    `version = 2\ntitle = ${quoted(title.trim() || "My lesson")}`,
    ...runs.map((run, at) => `[runs.run-${at + 1}]\n${run}`),
    ...stops.map((stop) => tableOf(stop, `run-${runs.indexOf(runOf(stop)) + 1}`)),
  ].join("\n\n")}\n`;
}

/** @param {DraftStop} stop @param {string} run */
function tableOf(stop, run) {
  const { title, text, step, ask } = stop;
  const lines = ["[[stops]]", `title = ${quoted(title)}`, `run = "${run}"`];
  lines.push(`at = ${varies(stop) ? 0 : step}`, `text = ${quoted(text)}`);
  if (stop.show?.length) lines.push(`show = [${stop.show.map(quoted).join(", ")}]`);
  if (ask)
    lines.push(
      "",
      "[[stops.questions]]",
      ...(ask === "own" ? ownQuestion(stop) : [`ask = "${ask.split(" ")[0]}"`]),
    );
  return lines.join("\n");
}

/** The choices are sorted, so that the right one has no usual place. @param {DraftStop} stop */
function ownQuestion({ question, answer, others, reason }) {
  const choices = [answer, ...others.split("\n")].map((each) => each.trim()).filter(Boolean);
  const sorted = [...new Set(choices)].sort(naturally);
  return [
    `text = ${quoted(question)}`,
    `choices = [${sorted.map(quoted).join(", ")}]`,
    `answer = ${quoted(answer.trim())}`,
    `reason = ${quoted(reason)}`,
  ];
}
