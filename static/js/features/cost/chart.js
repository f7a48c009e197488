// The chart of a count against n, as sketches. It needs no DOM.
import { briefly, commas } from "../../views/dom.js";
import { sketch } from "../../views/sketch.js";

/** @import { Line, Point } from "./counts.js" */
/** @typedef {"calls" | "depth" | "steps"} Measure */

/** Each as its logarithm, since 2ⁿ soon outgrows any number. @type {Record<string, (n: number) => number>} */
const CURVES = {
  "log n": (n) => Math.log(Math.log2(n + 1)),
  n: (n) => Math.log(n),
  "n log n": (n) => Math.log(n * Math.log2(n + 1)),
  "n²": (n) => 2 * Math.log(n),
  "2ⁿ": (n) => n * Math.LN2,
};
const MARGIN = { left: 44, right: 14, top: 12, bottom: 24 };
const SAMPLES = 80;

/** Round numbers from 0, up to at least `most`. @param {number} most @param {number} count */
function ticksTo(most, count) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / count)));
  const gap = power * ([1, 2, 5].find((each) => each * power * count >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / gap) + 1 }, (_, at) => at * gap);
}

/**
 * @param {Line[]} lines @param {{measure: Measure, isLog: boolean, curves: string[]}} choices
 * @param {{width: number, height: number}} size
 */
export function chartOf(lines, { measure, isLog, curves }, { width, height }) {
  const points = lines.flatMap((line) => line.points);
  const [lastN, most] = [
    Math.max(4, ...points.map(({ n }) => n)),
    Math.max(2, ...points.map((it) => it[measure])),
  ];
  const decades = Math.ceil(Math.log10(most));
  const up = isLog ? Array.from({ length: decades + 1 }, (_, at) => 10 ** at) : ticksTo(most, 5);
  const [top, right, bottom] = [up[up.length - 1], width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ n) => MARGIN.left + ((right - MARGIN.left) * n) / lastN;
  /** @param {number} value */
  const y = (value) =>
    bottom -
    (bottom - MARGIN.top) * (isLog ? Math.log10(Math.max(1, value)) / decades : value / top);
  const across = ticksTo(lastN, Math.max(3, width / 70)).filter((n) => n <= lastN);
  const axes = [
    up.map((value) => sketch("path", { class: "rule", d: `M${MARGIN.left} ${y(value)}H${right}` })),
    up.map((value) =>
      sketch(
        "text",
        { x: MARGIN.left - 6, y: y(value) + 4, "text-anchor": "end" },
        value ? briefly(value) : "0",
      ),
    ),
    across.map((n) =>
      sketch("text", { x: x(n), y: bottom + 17, "text-anchor": "middle" }, n ? commas(n) : "n"),
    ),
  ];
  const anchor = anchorOf(lines[0].points);
  const laid = anchor
    ? curves.map((name) => curveOf(name, anchor.n, anchor[measure], lastN, top, isLog))
    : [];
  return [
    sketch("g", {}, ...axes),
    sketch(
      "g",
      { class: "curves" },
      laid.map(({ name, samples }) => {
        const [n, value] = samples[samples.length - 1];
        const label = sketch(
          "text",
          { x: x(n) - 4, y: Math.max(12, y(value) - 6), "text-anchor": "end" },
          name,
        );
        return sketch(
          "g",
          {},
          sketch("polyline", { points: samples.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
          label,
        );
      }),
    ),
    ...lines.map((line, index) =>
      sketch(
        "g",
        { class: "line", "data-line": index },
        sketch("polyline", {
          points: line.points.map((it) => `${x(it.n)},${y(it[measure])}`).join(" "),
        }),
        line.points.map((it) =>
          sketch(
            "circle",
            { cx: x(it.n), cy: y(it[measure]), r: 3.5, "data-n": it.n },
            sketch("title", {}, `${line.label}, n = ${it.n}: ${measure} ${commas(it[measure])}`),
          ),
        ),
      ),
    ),
  ];
}

/** Halfway along, so that curves of another shape part from the line at both ends. @param {Point[]} points */
export const anchorOf = (points) => points.find(({ n }) => n >= points[points.length - 1].n / 2);

/** Scaled to go through one point, and cut off at the edges of the chart.
 * @param {string} name @param {number} atN @param {number} atValue @param {number} lastN
 * @param {number} top @param {boolean} isLog */
function curveOf(name, atN, atValue, lastN, top, isLog) {
  const valueAt = (/** @type {number} */ n) =>
    atValue * Math.exp(CURVES[name](n) - CURVES[name](atN));
  const sizes = Array.from({ length: SAMPLES + 1 }, (_, at) => 1 + ((lastN - 1) * at) / SAMPLES);
  const all = [...sizes, atN].sort((a, b) => a - b).map((n) => [n, valueAt(n)]);
  const above = all.findIndex(([, value]) => value > top);
  const samples = above < 0 ? all : all.slice(0, above);
  if (above > 0) {
    // Where it leaves the chart, going by the logarithms.
    const [[a, low], [b]] = [all[above - 1], all[above]];
    samples.push([a + ((b - a) * Math.log(top / low)) / (CURVES[name](b) - CURVES[name](a)), top]);
  }
  return { name, samples: samples.filter(([n, value]) => !isLog || value >= 1 || n === atN) };
}
