// The Cost pane: calls, depth and steps against n, as a chart and as a table.
import { changeInAddress, parameterOf } from "../../views/address.js";
import {
  commas,
  find,
  findAll,
  jsonIn,
  press,
  setText,
  watchSize,
  within,
} from "../../views/dom.js";
import { render, sketch } from "../../views/sketch.js";
import { anchorOf, chartOf } from "./chart.js";
import { countAll } from "./counts.js";
import { guessedCall, programLines, puzzleLines } from "./lines.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Measure } from "./chart.js" */
/** @import { Line } from "./counts.js" */

/** In pixels, from a click to the point that it opens. */
const REACH = 18;

/** They stay when a point is opened. */
const choices = {
  measure: /** @type {Measure} */ ("calls"),
  isLog: false,
  curves: /** @type {string[]} */ ([]),
};

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, workspace) {
  if (workspace.player) new CostPane(element, workspace).begin();
}

class CostPane {
  /** @type {Line[]} */
  lines = [];
  #counting = new AbortController();

  /** @param {HTMLElement} element @param {Workspace} workspace */
  constructor(element, workspace) {
    this.element = element;
    this.workspace = workspace;
    this.subject = jsonIn(element, "[data-subject]");
    this.chart = find(element, "[data-chart]");
    this.field = /** @type {HTMLInputElement | null} */ (element.querySelector("input[name=call]"));
    this.size = watchSize(find(element, ".chart-room"), () => this.#show(), workspace.signal);
    element.addEventListener("click", (event) => this.#click(event));
    this.chart.addEventListener("click", (event) => this.#open(nearestPoint(this.chart, event)));
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field)
        changeInAddress(workspace.root, "cost", encodeURIComponent(this.field.value.trim()) || "1");
      this.#count();
    });
  }

  begin() {
    const { root, stages } = this.workspace;
    const [asked, { view }] = [parameterOf(root, "cost"), stages[0]];
    if (!this.field) return this.#count();
    // A whole file's first call is known once it has been recorded.
    const usual = () =>
      this.subject.lines[0]?.call ||
      guessedCall(view.program?.outline.call || (view.calls.length ? view.titleOf(0) : ""));
    const start = () => {
      if (!view.end && asked === "1" && !usual()) return;
      stages[0].player.removeEventListener("change", start);
      if (this.field) this.field.value = asked === "1" ? usual() : asked;
      this.#count();
    };
    stages[0].player.addEventListener("change", start);
    start();
  }

  async #count() {
    this.#counting.abort();
    const signal = AbortSignal.any([
      (this.#counting = new AbortController()).signal,
      this.workspace.signal,
    ]);
    const { lines, budget } = this.subject;
    /** @param {string} text @param {boolean} hasFailed */
    const say = (text, hasFailed = false) => {
      if (signal.aborted) return;
      setText(find(this.element, "[role=status]"), text);
      for (const again of findAll(this.element, "[data-again]")) again.hidden = !hasFailed;
    };
    say("Counting…");
    try {
      this.lines = this.field
        ? await programLines(this.workspace.root, this.field.value.trim(), lines)
        : puzzleLines(this.element.dataset.counts ?? "", lines);
      this.#show();
      await countAll(this.lines, budget, () => this.#show(), signal);
      say(`Counted, with a budget of ${commas(budget)} steps for each size.`);
    } catch (error) {
      say(/** @type {Error} */ (error).message, true);
    }
  }

  /** @param {Event} event */
  #click(event) {
    const button = within(event, "button");
    const { measure, curve, log, n } = button?.dataset ?? {};
    if (n) return this.#open(button);
    if (measure) choices.measure = /** @type {Measure} */ (measure);
    if (log) choices.isLog = !choices.isLog;
    if (curve)
      choices.curves = choices.curves.includes(curve)
        ? choices.curves.filter((each) => each !== curve)
        : [...choices.curves, curve];
    this.#show();
  }

  /** @param {HTMLElement | null | undefined} mark of a point, in the chart or the table */
  #open(mark) {
    const line = this.lines[Number(mark?.closest("[data-line]")?.getAttribute("data-line"))];
    line?.points.find(({ n }) => n === Number(mark?.dataset.n))?.open();
  }

  #show() {
    const { element, lines, size } = this;
    for (const button of findAll(element, "[data-measure], [data-curve], [data-log]")) {
      const { measure, curve = "", log } = button.dataset;
      press(
        button,
        log ? choices.isLog : measure === choices.measure || choices.curves.includes(curve),
      );
    }
    if (!lines.length) return;
    this.chart.setAttribute(
      "aria-label",
      `A chart of ${choices.measure} against n. The table has the figures.`,
    );
    if (size.width) render(this.chart, chartOf(lines, choices, size));
    const anchor = choices.curves.length ? anchorOf(lines[0].points) : null;
    render(find(element, "[data-legend-of-lines]"), [
      ...lines.map(({ label, stop }, at) =>
        sketch("li", { "data-line": at }, sketch("b", {}, label), stop && `: ${stop}`),
      ),
      anchor &&
        sketch("li", {}, `The grey curves are scaled to meet the first line at n = ${anchor.n}.`),
    ]);
    render(find(element, "table"), tableOf(lines, choices.measure));
  }
}

/** The first line whole, and beside it the chosen measure of the others.
 * @param {Line[]} lines @param {Measure} measure */
function tableOf([first, ...others], measure) {
  /** @type {Measure[]} */
  const measures = ["calls", "depth", "steps"];
  /** @param {string} text @param {import("../../views/sketch.js").Attributes} [more] */
  const head = (text, more) => sketch("th", { scope: "col", ...more }, text);
  const ratio = head("ratio", { title: "Against the row before" });
  /** @param {Line} line @param {number} n @param {Measure} name @param {number} index of the line */
  const cells = ({ points }, n, name, index) => {
    const at = points.findIndex((point) => point.n === n);
    const [value, before] = [points[at]?.[name], points[at - 1]?.[name]];
    const text = value === undefined ? "" : commas(value);
    const count = sketch("td", {}, index && text ? opener(index, n, text) : text);
    return name === measure
      ? [count, sketch("td", { class: "soft" }, before ? `×${(value / before).toFixed(2)}` : "")]
      : [count];
  };
  const heads = [
    head("n"),
    ...measures.flatMap((name) => (name === measure ? [head(name), ratio] : head(name))),
    ...others.flatMap(({ label }, at) => [
      head(measure, { "data-line": at + 1, "aria-label": `${label}: ${measure}`, title: label }),
      ratio,
    ]),
  ];
  const rows = first.points.map(({ n }) =>
    sketch(
      "tr",
      {},
      sketch("td", {}, opener(0, n, String(n))),
      measures.flatMap((name) => cells(first, n, name, 0)),
      others.flatMap((line, at) => cells(line, n, measure, at + 1)),
    ),
  );
  return [sketch("thead", {}, sketch("tr", {}, heads)), sketch("tbody", {}, rows)];
}

/** @param {number} line @param {number} n @param {string} text */
const opener = (line, n, text) =>
  sketch(
    "button",
    { type: "button", "data-line": line, "data-n": n, title: `Open the run with n = ${n}` },
    text,
  );

/** Points can lie closer together than a finger is wide.
 * @param {HTMLElement} chart @param {MouseEvent} event */
function nearestPoint(chart, { clientX, clientY }) {
  const away = findAll(chart, "circle").map((circle) => {
    const { x, y, width } = circle.getBoundingClientRect();
    return { circle, distance: Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) };
  });
  return away.filter(({ distance }) => distance < REACH).sort((a, b) => a.distance - b.distance)[0]
    ?.circle;
}
