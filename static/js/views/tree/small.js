// A small tree as a textbook draws it: each caller centred over its calls, and nothing folded.
import { faceOf, ghostsOf, labelFor, resultFor } from "./faces.js";
import { NODE, pairsOf, visible } from "./layouts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Face, Wording } from "./faces.js" */
/** @import { Extra, TreeLayout } from "./layouts.js" */
/** @import { Texts } from "./texts.js" */

/** Zooms: past the first the type looks too large, and below the second it cannot be read. */
const [LARGEST, SMALLEST] = [1.5, 0.66];
/** A tree that does not fit is followed at this zoom. */
const FOLLOWED = 0.9;

/**
 * Ways to word the nodes, from the fullest to the briefest. `worth` weighs each against its size.
 * @typedef {Wording & {worth: number, isSideways?: boolean}} Style
 * @type {Style[]}
 */
const STYLES = [
  { worth: 1, label: "title", results: "under", room: 220 },
  { worth: 0.95, label: "label", results: "under", room: 220 },
  { worth: 0.9, label: "title", results: "beside", room: 220 },
  { worth: 0.88, label: "compact", results: "under", room: 220 },
  { worth: 0.86, label: "label", results: "beside", room: 100 },
  { worth: 0.85, label: "compact", results: "beside", room: 220 },
  { worth: 0.7, label: "compact", results: "under", room: 0 },
  { worth: 0.68, label: "compact", results: "beside", room: 0 },
];
/** A program's labels can be long, and then more leaves fit one above another. */
const SIDEWAYS = STYLES.filter(({ results }) => results === "beside").map((style) => ({
  ...style,
  worth: 0.7 * style.worth,
  isSideways: true,
}));

/** @type {Style} */
const TIGHT = { worth: 0.55, label: "compact", results: "under", room: 0, isTight: true };

/**
 * The best layout of the calls up to a step, for a pane.
 * @param {Texts} texts @param {number} step @param {{width: number, height: number}} size
 * @param {boolean} isUpright whether its levels must be rows
 */
export function smallLayout(texts, step, size, isUpright = false) {
  const count = texts.view.calls.start.countUpTo(step);
  const calls = Array.from({ length: count }, (_, call) => call);
  const hasTitles = calls.every((call) => texts.title(call) !== null);
  const layouts = [
    ...STYLES,
    ...(texts.view.isRecording ? [...(isUpright ? [] : SIDEWAYS), TIGHT] : []),
  ]
    .filter(({ label }) => label !== "title" || hasTitles)
    .map((style) => new SmallLayout(texts, step, size, style, calls));
  const isWhole = layouts.some(({ fits }) => fits) || texts.view.isRecording;
  /** Size matters until the type is comfortable. If the tree must be followed, only width does.
   * @param {SmallLayout} layout */
  const merit = ({ fit, fits, fitAcross, style }) =>
    Number(fits) + Math.min(isWhole ? fit : fitAcross, 1.05) ** 3 * style.worth;
  return layouts.reduce((best, layout) => (merit(layout) > merit(best) ? layout : best));
}

/** @implements {TreeLayout} */
export class SmallLayout {
  /** Of the calls, and after them of those that were never made. @type {Face[]} */
  #faces;
  #parents;
  #places;
  #bounds;
  isCentred = true;

  /**
   * @param {Texts} texts @param {number} step @param {{width: number, height: number}} size
   * @param {Style} style @param {number[]} calls
   */
  constructor(texts, step, size, style, calls) {
    this.calls = texts.view.calls;
    this.texts = texts;
    this.count = calls.length;
    this.style = style;
    this.edges = /** @type {TreeLayout["edges"]} */ (style.isSideways ? "across" : "down");
    this.#faces = facesOf(texts, step, style, calls);
    this.#parents = calls.map((call) => this.calls.parent.items[call]);
    for (const call of calls.filter((each) => this.calls.end.items[each] <= step))
      for (const ghost of ghostsOf(texts, call, !style.room, style.results === "beside")) {
        this.#faces.push(ghost);
        this.#parents.push(call);
      }
    const [faces, parents] = [this.#faces, this.#parents];
    const arrange = style.isSideways ? sideways : downwards;
    const gap = style.isTight || style.isSideways ? 2 : 7;
    const tight = boundsOf(arrange(faces, parents, 1, 1, gap), faces);
    const [width, height] = [tight.right - tight.left, tight.bottom - tight.top];
    /** The zooms at which the tree's width, and the whole tree, just fit. */
    this.fitAcross = size.width / width;
    this.fit = Math.min(this.fitAcross, size.height / height);
    this.fits = this.fit >= SMALLEST;
    this.zoom = this.fits ? Math.min(this.fit, LARGEST) : FOLLOWED;
    // Room that the nodes cannot use goes between them.
    const wider = Math.max(1, Math.min(1.8, size.width / this.zoom / width));
    const taller = Math.max(1, Math.min(2, size.height / this.zoom / height));
    this.#places = arrange(faces, parents, wider, taller, gap);
    this.#bounds = boundsOf(this.#places, faces);
  }

  /** @param {number} call */
  place = (call) => this.#places[call];
  /** @param {number} call */
  result = (call) => this.#faces[call].result;
  /** @param {number} call */
  above = (call) => this.#parents[call];
  /** @param {number} call */
  standIn = (call) => call;
  bounds = () => this.#bounds;
  /** @param {Moment} moment */
  openEdges = ({ stack }) => pairsOf(stack);

  /** @param {number} call @param {number} step */
  face(call, step) {
    const face = this.#faces[call];
    if (this.calls.end.items[call] <= step) return face;
    return faceOf(face.label, this.texts.soFar(call, step), face.isBeside, face.board);
  }

  /** @param {number} step @returns {Extra[]} */
  extras(step) {
    return this.#faces.slice(this.count).flatMap((face, at) => {
      const [parent, place] = [this.#parents[this.count + at], this.#places[this.count + at]];
      return this.calls.end.items[parent] <= step ? [{ parent, place, face, tone: "skipped" }] : [];
    });
  }

  /** @param {Moment} moment @param {Camera} camera */
  inView({ step }, camera) {
    const { start, end } = this.calls;
    return Array.from({ length: start.countUpTo(step) }, (_, call) =>
      visible(call, this.#places[call], camera, end.items[call] > step ? "open" : "returned"),
    );
  }
}

/** @param {Texts} texts @param {number} step @param {Style} style @param {number[]} calls */
function facesOf(texts, step, style, calls) {
  const hasEnded = (/** @type {number} */ call) => texts.view.calls.end.items[call] <= step;
  const isSilent = calls.every((call) => !hasEnded(call) || texts.outcome(call).result === "↑None");
  return calls.map((call) => {
    const label = labelFor(texts, call, style);
    const result = hasEnded(call) && !isSilent ? resultFor(texts, call, style, label) : "";
    return faceOf(label, result, style.results === "beside", texts.board(call));
  });
}

/** @param {number[][]} places @param {Face[]} faces */
export function boundsOf(places, faces) {
  const top = Math.min(0, ...places.map(([, y]) => y)) - NODE.height / 2;
  const bottom = Math.max(NODE.height, ...places.map(([, y], at) => y + faces[at].height));
  return {
    left: Math.min(0, ...places.map(([x], at) => x - faces[at].width / 2)) - 4,
    right: Math.max(0, ...places.map(([x], at) => x + faces[at].width / 2)) + 4,
    top: top - 4,
    bottom: bottom - NODE.height / 2 + 4,
  };
}

/** Each node's level, and the largest size on each level. @param {number[]} sizes @param {number[]} parents */
function levelsOf(sizes, parents) {
  /** @type {number[][]} */
  const [levels, largest] = [[], []];
  parents.forEach((parent, node) => {
    const level = (levels[node] = parent < 0 ? 0 : levels[parent] + 1);
    largest[level] = Math.max(largest[level] ?? 0, sizes[node]);
  });
  return { levels, largest };
}

/** @param {Face[]} faces @param {number[]} parents @param {number} wider @param {number} taller @param {number} gap */
export function downwards(faces, parents, wider, taller, gap) {
  const heights = faces.map(({ height }) => height);
  const { levels, largest } = levelsOf(heights, parents);
  let y = 0;
  const ys = largest.map((height) => [y, (y += height + (height > NODE.height ? 12 : 7))][0]);
  const widths = faces.map(({ width }) => width);
  return centred(widths, parents, gap).map((x, node) => [x * wider, ys[levels[node]] * taller]);
}

/** The first call is at the left, and the nodes of a level begin at one line.
 * @param {Face[]} faces @param {number[]} parents @param {number} wider @param {number} taller @param {number} gap */
function sideways(faces, parents, wider, taller, gap) {
  const widths = faces.map(({ width }) => width);
  const { levels, largest } = levelsOf(widths, parents);
  let x = 0;
  const xs = largest.map((width) => [x, (x += width + 16)][0]);
  const heights = faces.map(({ height }) => height);
  return centred(heights, parents, gap).map((y, node) => [
    xs[levels[node]] * wider + widths[node] / 2,
    y * taller - (heights[node] - NODE.height) / 2,
  ]);
}

/**
 * Reingold and Tilford's method: each subtree is pushed against the outline of those to its left.
 * Gives each node's x.
 * @param {number[]} widths @param {number[]} parents each comes before its children; -1 for none
 * @param {number} gap
 */
function centred(widths, parents, gap) {
  /** @type {Map<number, number[]>} */
  const children = new Map([[-1, []]]);
  widths.forEach((_, node) => children.set(node, []).get(parents[node])?.push(node));
  const offsets = widths.map(() => 0);
  /** The left and right ends of each level below a node, from its middle.
   * @param {number} node @returns {number[][]} */
  function outlineBelow(node) {
    const below = children.get(node) ?? [];
    /** @type {number[][]} */
    const outline = [];
    for (const child of below) {
      const own = [[-widths[child] / 2, widths[child] / 2], ...outlineBelow(child)];
      const clearances = own.map(
        ([left], level) => (outline[level]?.[1] ?? -Infinity) + gap - left,
      );
      const shift = (offsets[child] = outline.length ? Math.max(...clearances) : 0);
      own.forEach(
        ([left, right], level) =>
          (outline[level] = [outline[level]?.[0] ?? left + shift, right + shift]),
      );
    }
    const middle = (offsets[below.at(-1) ?? -1] ?? 0) / 2;
    for (const child of below) offsets[child] -= middle;
    return outline.map((ends) => ends.map((end) => end - middle));
  }
  outlineBelow(-1);
  offsets.forEach((_, node) => (offsets[node] += offsets[parents[node]] ?? 0));
  return offsets;
}
