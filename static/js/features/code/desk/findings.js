// "Check my solution": what it found, each finding with a way into the run that shows it.
import { button, commas, find, html } from "../../../views/dom.js";
import { python } from "../python/activity.js";
import { Interruption, Stopped } from "../python/python.js";
import { isLab, mainOf } from "../work.js";

/** @import { Cell } from "../../../run/events.js" */
/** @import { Form } from "./form.js" */
/** @import { Work } from "../work.js" */
/**
 * As solvers/programs/checking/ gives them. A call is named by its function and its number.
 * @typedef {{call: string, given: string, at: [string, number, string] | null,
 *   marks: [string, number, boolean][]}} FaultyRun
 * @typedef {{method: string | null, problem: string, message: string, board: number[][] | null,
 *   start: Cell | null, end: Cell | null, call: string | null, expected: string | null,
 *   got: string | null, line: number | null, elsewhere: [string, number] | null,
 *   run: FaultyRun | null,
 *   grids: [string[][], string[][]] | null}} Finding
 * @typedef {{findings: Finding[], notes: string[], marks: {name: string}[], cases: number}} Report
 */

/** @type {Record<string, string>} */
const TITLES = {
  "wrong-answer": "gives a wrong answer",
  crash: "raises an exception",
  endless: "never ends",
  "too-many-calls": "is right, but repeats work",
  "remembers-last-call": "remembers the last call",
  "wrong-output": "prints something else",
  "changed-argument": "leaves its argument wrong",
  "breaks-rule": "breaks a rule of the task",
  contract: "does not do what the task asks",
  "does-not-load": "cannot be checked",
};

/** @param {Work} work */
const textsOf = ({ source, files = "" }) => source + files;

export class Findings {
  #checkedSource = "";

  /** @param {HTMLElement} pane @param {Form} form @param {(finding: Finding, work: Work) => void} open */
  constructor(pane, form, open) {
    this.pane = pane;
    this.form = form;
    this.open = open;
    this.list = find(pane, ".findings");
    this.invitation = [...this.list.children];
  }

  /** @param {unknown} exercise what to check against, if the page has a task */
  async check(exercise) {
    const whole = this.form.essentials;
    /** @type {[Report, Work][]} */
    const reports = [];
    let method = "";
    this.form.clearProblems();
    this.#clear();
    try {
      for (const work of exercise ? [whole] : this.#withExamples(whole))
        await python().ask("Checking…", { action: "check", work, exercise }, (name, json) => {
          const body = JSON.parse(json);
          if (name === "checking") python().report(`Checking ${(method = body)}…`);
          if (name === "problem") this.form.showProblem({ ...body, file: mainOf(work) });
          if (name === "findings") reports.push([body, work]);
        });
      if (reports.length) this.#show(reports, whole);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      const during = method && ` It was checking ${method}.`;
      if (!(error instanceof Stopped)) this.form.showProblem({ message: error.message + during });
    }
  }

  /** The work once for each recorded file that has examples, with that as its main file.
   * @param {Work} work */
  #withExamples(work) {
    const { files } = this.form;
    const names = [...files.followed].filter((name) => files.texts.get(name)?.includes(">>>"));
    const mains = isLab(work) || !names.length ? [files.main] : names;
    return mains.map((name) =>
      name === files.main ? work : { ...work, ...files.fieldsFrom(name) },
    );
  }

  /** Faults stay in view while they are mended, but "No findings" holds only for the text checked. */
  followSource() {
    const isStale = Boolean(this.#checkedSource) && this.#checkedSource !== textsOf(this.form.work);
    find(this.pane, "[data-stale]").hidden = !isStale;
    if (isStale && this.list.querySelector(".solution")) this.#clear();
  }

  #clear() {
    this.#checkedSource = "";
    this.list.replaceChildren(...this.invitation);
    this.followSource();
  }

  /** @param {[Report, Work][]} reports @param {Work} whole */
  #show(reports, whole) {
    const isAlone = reports.every(([, work]) => work === whole);
    const cards = reports.flatMap(([{ findings }, work]) =>
      findings.map((finding) => {
        const [file, line] = finding.elsewhere ?? [mainOf(work), finding.line];
        const open = () =>
          finding.run ? this.open(finding, work) : this.form.pointAt(line ?? 1, 1, true, file);
        return card({ ...finding, line }, open, [
          isAlone ? undefined : mainOf(work),
          whole.files && file,
        ]);
      }),
    );
    const checked = reports.flatMap(([{ marks }]) => marks.map(({ name }) => name));
    const notes = reports.flatMap(([report]) => report.notes);
    const cases = reports.reduce((sum, [report]) => sum + report.cases, 0);
    this.list.replaceChildren(
      ...(cards.length ? cards : [noFindings(checked, cases)]),
      ...notes.map((note) => html("p", { class: "soft" }, `Note: ${note}`)),
    );
    this.#checkedSource = textsOf(whole);
    this.followSource();
    if (!document.activeElement?.matches("textarea, input, [data-editor]")) this.pane.focus();
  }
}

/** @param {string[]} checked @param {number} cases */
function noFindings(checked, cases) {
  const names = new Intl.ListFormat("en").format(checked);
  const tried = cases === 1 ? "the one call" : `all ${commas(cases)} calls`;
  const text = html("p", {}, `${names} passed ${tried} tried.`);
  return html("article", { class: "finding solution" }, html("h3", {}, "✓ No findings"), text);
}

/** @param {Finding} finding @param {() => void} open
 * @param {(string | undefined)[]} files the one that was checked and the one with the line, where
 *   they need naming */
function card(finding, open, [checked, file]) {
  const { method, problem, message, board, grids, line, run } = finding;
  const subject = method ? html("code", {}, method) : (checked ?? "The file");
  const place = method && checked ? ` in ${checked}` : "";
  const title = html("h3", {}, subject, `${place} ${TITLES[problem] ?? "has a fault"}`);
  const article = html("article", { class: "finding conflict" }, title, html("p", {}, message));
  if (!run && line) article.append(button(`Show line ${line}${file ? ` of ${file}` : ""}`, open));
  if (!run) return article;
  const name = `Show me where ${method} goes wrong`;
  const showMe = button("Show me where", open, { "aria-label": name });
  const shown = grids ? bothGrids(grids) : board ? smallBoard(finding) : comparison(finding);
  article.append(html("div", { class: "row" }, shown, showMe));
  return article;
}

/** @param {Finding} finding */
function comparison({ call, expected, got }) {
  const rows = Object.entries({ Call: call, Expected: expected, Got: got }).flatMap(
    ([name, text]) => (text ? [html("dt", {}, name), html("dd", {}, html("code", {}, text))] : []),
  );
  return html("dl", {}, ...rows);
}

/** The message spells the same board out, so this is for the eye only. @param {Finding} finding */
function smallBoard({ board, start, end }) {
  /** @param {number} row @param {number} col */
  const roles = (row, col) =>
    Object.entries({ from: start, to: end })
      .flatMap(([role, cell]) => (cell?.[0] === row && cell[1] === col ? role : []))
      .join(" ");
  const table = smallTable(board ?? [], roles);
  table.ariaHidden = "true";
  return table;
}

/** @param {[string[][], string[][]]} grids what was expected, and what came */
function bothGrids([expected, got]) {
  /** @param {number} row @param {number} col */
  const roles = (row, col) => (expected[row]?.[col] === got[row]?.[col] ? "" : "differs");
  const tables = Object.entries({ Expected: expected, Got: got }).map(([name, grid]) => {
    const table = smallTable(grid, roles);
    table.prepend(html("caption", {}, name));
    return table;
  });
  return html("div", { class: "both-grids" }, ...tables);
}

/** @param {unknown[][]} grid @param {(row: number, col: number) => string} roles */
function smallTable(grid, roles) {
  /** @param {unknown} value @param {string} role */
  const cell = (value, role) =>
    html("td", { class: role }, role === "differs" ? html("mark", {}, `${value}`) : `${value}`);
  const rows = grid.map((values, row) =>
    html("tr", {}, ...values.map((value, col) => cell(value, roles(row, col)))),
  );
  return html("table", { class: "small-board" }, ...rows);
}
