// The call tree's pane: paints it, and answers the buttons and the pointer.
import { blank, commas, find, findAll, press, remSize, setText, watchSize } from "../dom.js";
import { render } from "../sketch.js";
import { palette } from "../theme.js";
import { EDGE } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { LOADED, wantedBy } from "./lenses.js";
import { FONT_SIZE } from "./texts.js";
import { Tree } from "./tree.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */
/** @import { TreeDrawing } from "./drawing.js" */

const KEY =
  "↑ is what a call returned. A folded subtree has its number of calls, and ✓ its answers.";
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
/** The page's type, in pixels, for which the tree's lengths are given. */
const USUAL_REM = 14;
/** The longest side of a picture of the whole tree. */
const LONGEST = 4000;

export class TreePane {
  /** @type {TreeDrawing | null} */
  drawing = null;
  #glide = 0;
  /** The lenses that have been asked for. @type {Set<string>} */
  #fetched = new Set();
  /** Lets a question have the clicks on the tree. Says whether it took one. @type {(x: number, y: number) => boolean} */
  takeClick = () => false;

  /** @param {Stage} stage */
  constructor(stage) {
    const { element, player, signal } = (this.stage = stage);
    this.canvas = /** @type {HTMLCanvasElement} */ (find(element, "[data-tree-canvas]"));
    this.room = find(element, ".tree-room");
    this.size = watchSize(this.room, () => this.#resized(), signal);
    this.tree = new Tree(stage.view, this.size);
    this.buttons = findAll(element, "[data-tree]");
    this.repeats = find(element, "[data-switch=repeats]");
    this.merge = find(element, "[data-switch=merge]");
    this.note = find(element, "[data-tree-note]");
    this.unseen = find(element, "[data-tree-unseen]");
    for (const button of this.buttons)
      button.addEventListener("click", () => this.#command(button.dataset.tree ?? ""), { signal });
    listenForGestures(this);
    // The layout can change while the step does not, as the run arrives.
    let known = "";
    player.addEventListener("change", () => {
      const [earlier, { end, calls }] = [known, stage.view];
      known = `${Boolean(end)} ${this.tree.isSmall && calls.length}`;
      if (known !== earlier && this.drawing && stage.moment.step) this.redraw();
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    const { tree, size, stage } = this;
    const count = stage.view.index.count(moment.step);
    const calls = count === 1 ? "1 call" : `${commas(count)} calls`;
    const words = `${calls} so far, ${commas(moment.stack.length)} still open.${this.#path(moment)} Arrows pan.`;
    this.canvas.setAttribute("aria-label", words);
    cancelAnimationFrame(this.#glide);
    for (const name of wantedBy(stage.view)) this.#fetch(name);
    if (!size.width || !size.height) return tree.prepare(moment);
    const glides = !REDUCED_MOTION.matches && !stage.element.matches(".hurried");
    this.drawing = tree.draw(moment, stage.lit.call, glides);
    paint(blank(this.canvas, size.width, size.height), this.drawing);
    this.#showModes(
      stage.view.settings.hidesFuture || !moment.step ? count : stage.view.calls.length,
    );
    this.#showNotes(moment);
    if (tree.isGliding || tree.lenses.isBehind)
      this.#glide = requestAnimationFrame(() => stage.signal.aborted || this.redraw());
  }

  /** @param {string} name of a lens */
  async #fetch(name) {
    if (this.#fetched.has(name)) return;
    this.#fetched.add(name);
    const { Lens, mount } = await import(this.room.dataset[name] ?? "");
    LOADED[name] = Lens;
    if (this.stage.signal.aborted) return;
    mount?.(this.stage);
    this.stage.redraw();
  }

  /** @param {Moment} moment */
  #showNotes(moment) {
    const { active } = this.tree.lenses;
    const notes = active.flatMap((lens) => lens.note?.(moment) ?? []);
    this.note.toggleAttribute("hidden", !notes.length);
    setText(this.note, (this.note.title = notes[0] ?? ""));
    if (!this.stage.isRushed)
      render(
        this.unseen,
        active.map((lens) => lens.forReaders?.(moment)),
      );
  }

  /** The choices that led to the running call, for a screen reader. @param {Moment} moment */
  #path({ stack }) {
    if (!this.stage.view.isRecording || this.stage.isRushed || stack.length < 2) return "";
    const labels = Array.from(stack.subarray(1).subarray(-6), (call) =>
      this.tree.texts.label(call),
    );
    return ` The way here: ${stack.length > 7 ? "…; " : ""}${labels.join("; ")}.`;
  }

  redraw() {
    this.show(this.stage.moment);
  }

  /** Each gets a tick or a cross once it has returned. @param {Map<number, "right" | "wrong">} marks */
  markCalls(marks) {
    this.tree.marks = marks;
    this.redraw();
  }

  /** The whole tree so far, not just the part in view. @param {Moment} moment */
  whole(moment) {
    const size = { width: 1200, height: 800 };
    const tree = new Tree(this.stage.view, size);
    tree.marks = this.tree.marks;
    Object.assign(tree.modes, this.tree.modes, { fit: true, follow: false });
    const first = tree.draw(moment);
    const [{ left, top, right, bottom }, { zoom }] = [tree.layout.bounds(moment), tree.layout];
    const { margin, headroom } = tree.camera;
    size.width = Math.min(
      LONGEST,
      Math.max(200, Math.ceil((right - left) * zoom) + 2 * EDGE) + margin.left,
    );
    size.height = Math.min(
      LONGEST,
      Math.ceil((bottom - top) * zoom + headroom + margin.top) + 2 * EDGE,
    );
    // A folded tree has filled the width already, and would fold further in less room.
    if (tree.isFolded) size.width = 1200;
    const { strokes, words } = tree.isFolded ? first : tree.draw(moment);
    return { ...size, strokes, words };
  }

  /** The call at a point of the pane, or -1. @param {number} x @param {number} y */
  callAt(x, y) {
    const drawing = this.drawing;
    const hit = drawing?.seen.findLast((at) => {
      const box = drawing.boxOf(at.call);
      const fold = at.shape === "fold" ? 20 * drawing.scale : 0;
      const [right, bottom] = [
        Math.max(at.right, box.left + box.width),
        Math.max(at.bottom, box.top + box.height + fold),
      ];
      return x > box.left - 3 && x < right + 3 && y > box.top - 3 && y < bottom + 3;
    });
    return hit?.call ?? -1;
  }

  /** @param {number} call */
  hover(call) {
    const { view, moment } = this.stage;
    const end = view.calls.end.items[call];
    const said = end <= moment.step && view.isRecording ? `\n${view.narrate(end)}` : "";
    const result = end <= moment.step ? ` ↑ ${view.resultOf(call)}` : "";
    this.canvas.title = call < 0 ? KEY : view.titleOf(call) + result + said;
    this.canvas.classList.toggle("pointing", call >= 0);
    this.stage.lightCall(call);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.tree.pan(right, down);
    this.redraw();
  }

  /** @param {number} factor @param {number[]} [point] of the pane; by default the current call */
  zoom(factor, point) {
    this.tree.zoom(this.stage.moment, factor, point);
    this.redraw();
  }

  #resized() {
    this.tree.magnification = remSize() / USUAL_REM;
    this.redraw();
  }

  /** @param {string} name */
  #command(name) {
    if (name === "in" || name === "out") return this.zoom(name === "in" ? 1.5 : 1 / 1.5);
    this.tree.toggle(/** @type {keyof Tree["modes"]} */ (name));
    this.redraw();
  }

  /** Only the buttons that would change something are shown. @param {number} count of known calls */
  #showModes(count) {
    const { modes, layout, texts, view } = this.tree;
    /** @type {Record<string, boolean>} */
    const pressed = modes;
    const hasRepeats = texts.hasRepeats(count);
    this.repeats.toggleAttribute("hidden", !hasRepeats || view.settings.merge);
    this.merge.toggleAttribute("hidden", !hasRepeats && !view.settings.merge);
    for (const button of this.buttons) {
      const name = button.dataset.tree ?? "";
      button.toggleAttribute("hidden", name === "fold" && Boolean(layout.isCentred));
      if (name in pressed) press(button, pressed[name]);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {TreeDrawing} drawing */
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
