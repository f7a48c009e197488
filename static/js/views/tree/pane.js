// The call tree's pane: draws it, follows the search, and answers the pointer.
import { blank, commas, find, findAll, press, watchSize } from "../dom.js";
import { callText } from "../../run/narrate.js";
import { palette } from "../theme.js";
import { Camera, COLUMN, LEVEL } from "./camera.js";
import { Drawing } from "./drawing.js";
import { listenForGestures } from "./gestures.js";
import { survey } from "./survey.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

const KEY = "↑ is what a call returned. A wedge is a folded subtree, with its number of calls.";
const FONT_SIZE = 13;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class TreePane {
  modes = { fold: true, follow: true, fit: false };
  /** @type {import("./survey.js").Sighting[]} */
  seen = [];
  #glide = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.canvas = /** @type {HTMLCanvasElement} */ (find(stage.element, "[data-tree-canvas]"));
    this.camera = new Camera(
      watchSize(find(stage.element, ".tree-room"), () => this.show(stage.moment), stage.signal),
    );
    for (const button of findAll(stage.element, "[data-tree]")) {
      button.addEventListener("click", () => this.#command(button.dataset.tree ?? ""), {
        signal: stage.signal,
      });
    }
    listenForGestures(this);
    this.#showModes();
  }

  /** @param {Moment} moment */
  show(moment) {
    const { width, height } = this.camera.size;
    if (width) {
      if (this.modes.fit) this.#fit(moment);
      else if (this.modes.follow) this.#follow(moment);
      const pen = blank(this.canvas, width, height);
      paint(pen, this.drawing(moment));
    }
    const count = this.stage.trace.calls.start.countUpTo(moment.step);
    this.canvas.setAttribute(
      "aria-label",
      `${commas(count)} calls so far, ${commas(moment.stack.length)} of them still open. Arrows pan.`,
    );
  }

  /** @param {Moment} moment */
  drawing(moment, camera = this.camera) {
    const seen = survey(moment, camera, this.modes.fold);
    if (camera === this.camera) this.seen = seen;
    return new Drawing(moment, camera, this.modes.fold, seen, this.stage.lit.call);
  }

  /** The whole tree so far, not just the part in view. @param {Moment} moment */
  whole(moment) {
    const { x, y } = this.extent(moment);
    const width = Math.min(4000, Math.max(1, x) * COLUMN + 110);
    const height = Math.min(4000, Math.max(1, y) * LEVEL + 70);
    const camera = new Camera({ width, height });
    camera.fit(x, y);
    const { strokes, words } = this.drawing(moment, camera);
    return { width, height, strokes, words };
  }

  /** The last column and level that the tree reaches at a moment. @param {Moment} moment */
  extent({ step, stack }) {
    const { calls } = this.stage.trace;
    const { x, width } = this.modes.fold ? calls.folded : calls.unfolded;
    // The rightmost call is the newest one, or the fold that has swallowed it.
    const chain = calls.chain(calls.start.countUpTo(step) - 1);
    const last = chain[Math.min(stack.length, chain.length - 1)] ?? 0;
    const lastX = x.items[last] + (calls.end.items[last] <= step ? width.items[last] - 1 : 0);
    return { x: lastX, y: this.stage.trace.deepest(1, step) - 1 };
  }

  /** The user has taken the camera. @param {(camera: Camera) => void} move @param {boolean} [keepFollowing] */
  steer(move, keepFollowing = false) {
    move(this.camera);
    Object.assign(this.modes, { fit: false, follow: this.modes.follow && keepFollowing });
    this.#showModes();
    this.show(this.stage.moment);
  }

  /** The call at a point of the pane, or -1. @param {number} x @param {number} y */
  callAt(x, y) {
    const reach = Math.max(6, 22 * Math.min(this.camera.zoomX, this.camera.zoomY));
    const hit = this.seen.findLast((at) => {
      const [right, bottom] =
        at.shape === "wedge"
          ? [at.right, at.bottom]
          : [at.x, at.y + (at.shape === "fold" ? reach : 0)];
      return (
        x > at.x - reach && x < right + reach && y > at.y - 0.7 * reach && y < bottom + 0.7 * reach
      );
    });
    return hit?.call ?? -1;
  }

  /** @param {number} call */
  hover(call) {
    const { trace } = this.stage;
    this.canvas.title = call < 0 ? KEY : callText(trace.event(trace.calls.start.items[call]));
    this.canvas.classList.toggle("pointing", call >= 0);
    this.stage.lightCall(call);
  }

  /** @param {string} name */
  #command(name) {
    const { width, height } = this.camera.size;
    if (name === "in" || name === "out") {
      return this.steer(
        (camera) => camera.zoom(name === "in" ? 1.5 : 1 / 1.5, width / 2, height / 2),
        true,
      );
    }
    const mode = /** @type {keyof TreePane["modes"]} */ (name);
    this.modes[mode] = !this.modes[mode];
    if (mode === "fit" || (mode === "follow" && this.modes.fit)) {
      this.modes.fit &&= mode === "fit";
      this.modes.follow = !this.modes.fit;
      this.camera.zoomX = this.camera.zoomY = 1;
    }
    this.#showModes();
    this.show(this.stage.moment);
  }

  #showModes() {
    for (const [mode, isOn] of Object.entries(this.modes))
      press(find(this.stage.element, `[data-tree=${mode}]`), isOn);
  }

  /** @param {Moment} moment */
  #fit(moment) {
    const { x, y } = this.extent(moment);
    this.camera.fit(x, y);
  }

  /** Glides when the search leaves the view by a little, and cuts when by a lot. @param {Moment} moment */
  #follow(moment) {
    const [{ camera }, { calls }] = [this, this.stage.trace];
    const xs = (this.modes.fold ? calls.folded : calls.unfolded).x.items;
    const goal =
      moment.call < 0
        ? { x: 0, y: 0 }
        : camera.cornerFor(xs[moment.call], calls.depth.items[moment.call] - 1);
    const distance = Math.hypot(goal.x - camera.x, goal.y - camera.y);
    const cuts =
      STILL.matches || distance < 0.02 || distance > 4 || this.stage.element.matches(".hurried");
    camera.x += (goal.x - camera.x) * (cuts ? 1 : 0.25);
    camera.y += (goal.y - camera.y) * (cuts ? 1 : 0.25);
    cancelAnimationFrame(this.#glide);
    if (!cuts)
      this.#glide = requestAnimationFrame(
        () => this.stage.signal.aborted || this.show(this.stage.moment),
      );
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Drawing} drawing */
function paint(pen, { strokes, words }) {
  const colours = palette();
  for (const { path, stroke, fill, width = 1, dashed } of strokes) {
    const shape = new Path2D(path);
    Object.assign(pen, {
      fillStyle: colours[fill ?? "ink"],
      strokeStyle: colours[stroke ?? "ink"],
      lineWidth: width,
    });
    pen.setLineDash(dashed ? [5, 4] : []);
    if (fill) pen.fill(shape);
    if (stroke) pen.stroke(shape);
  }
  // Setting a font is slow, so there is one, and each size is a scale of it.
  if (pen.textAlign !== "center") {
    Object.assign(pen, {
      font: `600 ${FONT_SIZE}px Figtree, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
  }
  for (const { text, x, y, size, fill, room } of words) {
    const scale = size / FONT_SIZE;
    pen.fillStyle = colours[fill];
    pen.setTransform(
      scale * devicePixelRatio,
      0,
      0,
      scale * devicePixelRatio,
      x * devicePixelRatio,
      (y + 0.5) * devicePixelRatio,
    );
    pen.fillText(text, 0, 0, room / scale);
  }
}
