// Chooses the tree's layout, and keeps the camera on it. It needs no DOM.
import { Camera } from "./camera.js";
import { TreeDrawing } from "./drawing.js";
import { FoldedLayout } from "./folded.js";
import { LargeLayout } from "./large.js";
import { Lenses, LOADED } from "./lenses.js";
import { SmallLayout, smallLayout } from "./small.js";
import { FONT_SIZE, SAMPLE, Texts, wrap } from "./texts.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { View } from "../../run/view.js" */
/** @import { TreeLayout } from "./layouts.js" */

/** A tree of so many calls is small; one of up to `SAMPLE` is too, if it fits its pane. */
const SMALL = 80;
/** A program's tree of so few calls is shown whole down to this zoom, before it is folded. */
const [FEW, LEAST_WHOLE] = [45, 0.55];

export class Tree {
  modes = { fold: true, follow: true, fit: false };
  /** @type {Map<number, "right" | "wrong">} */
  marks = new Map();
  /** @type {import("./drawing.js").Extras["found"]} */
  found = null;
  /** The page's type as a multiple of the usual: more on a projector. */
  magnification = 1;
  /** Whether the camera has further to glide. */
  isGliding = false;
  /** @type {TreeLayout} */
  layout;
  #isZoomed = false;
  /** Whether it is laid out anew at each step, round the open path. */
  isFolded = false;
  #keys = { texts: "", layout: "" };
  /** @type {import("./drawing.js").Extras["answer"]} */
  #answer = null;

  /** @param {View} view @param {{width: number, height: number}} size */
  constructor(view, size) {
    this.view = view;
    this.camera = new Camera(size);
    this.texts = new Texts(view);
    this.lenses = new Lenses(this);
    this.layout = new LargeLayout(this.texts, true, 0);
  }

  get isSmall() {
    return this.layout instanceof SmallLayout;
  }

  /** @param {Moment} moment @param {number} lit a call, or -1 @param {boolean} glides */
  draw(moment, lit = -1, glides = false) {
    const isNew = this.#layOut(moment);
    const { camera, layout, modes } = this;
    const usual = layout.zoom * this.magnification;
    if (modes.fit) camera.fit(layout.bounds(moment), usual);
    else if (!this.#isZoomed) camera.zoomX = camera.zoomY = usual;
    this.#aim(moment, glides && !isNew);
    const extras = {
      lit,
      repeats: this.view.settings.repeats && !this.view.settings.merge,
      marks: this.marks,
      found: this.found,
      answer: this.#answer,
      lenses: this.lenses.active,
    };
    return new TreeDrawing(moment, this.texts, layout, camera, extras);
  }

  /** @param {keyof Tree["modes"]} mode */
  toggle(mode) {
    const { modes } = this;
    modes[mode] = !modes[mode];
    if (mode === "fit") modes.follow = !modes.fit;
    if (mode === "follow") modes.fit = false;
    if (mode === "fit" || (mode === "follow" && modes.follow)) this.#isZoomed = false;
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    this.#isZoomed ||= this.modes.fit;
    Object.assign(this.modes, { fit: false, follow: false });
    this.camera.pan(right, down);
  }

  /** Zooms about a point of the pane, or about the current call, which it then goes on following.
   * @param {Moment} moment @param {number} factor @param {number[]} [point] */
  zoom(moment, factor, point) {
    const { camera } = this;
    const focus = this.#focus(moment);
    const [x, y] = point ?? camera.toScreen(focus[0], focus[1]);
    camera.zoom(factor, x, y, this.layout.bounds(moment));
    this.#isZoomed = true;
    Object.assign(this.modes, {
      fit: false,
      follow: !point && (this.modes.follow || this.modes.fit),
    });
    // Much of a tree's area is empty, and a blank pane would leave the user lost.
    const { width, height } = camera.size;
    const { seen } = this.draw(moment);
    if (!seen.some((at) => at.right > 0 && at.x < width && at.bottom > 0 && at.y < height))
      Object.assign(camera, camera.cornerFor(focus));
  }

  /** The current call, or else the latest first call. @param {Moment} moment */
  #focus({ call, step }) {
    const { calls } = this.view;
    const focus = call >= 0 ? call : calls.latestRoot(step);
    return focus < 0 ? [0, 0] : this.#place(focus);
  }

  /** The corner that shows the current call, and as many of its nearest callers as it can.
   * @param {Moment} moment */
  #following(moment) {
    const points = Array.from(moment.stack.subarray(-8), (call) => this.#place(call));
    let corner = { x: this.camera.x, y: this.camera.y };
    for (const point of [...points, this.#focus(moment)])
      corner = this.camera.cornerFor(point, corner);
    return corner;
  }

  /** With the room that the call's node needs at each side. @param {number} call */
  #place(call) {
    const { layout } = this;
    return [...layout.place(call), layout.face(call, 0).width / 2 + (this.isSmall ? 38 : 15)];
  }

  /** Glides when the search leaves the view by a little, and cuts when by a lot.
   * @param {Moment} moment @param {boolean} glides */
  #aim(moment, glides) {
    const { camera, layout } = this;
    const wanted = this.modes.follow ? this.#following(moment) : camera;
    const goal = camera.within(wanted, layout.bounds(moment), Boolean(layout.isCentred));
    const distance = Math.hypot(goal.x - camera.x, goal.y - camera.y);
    this.isGliding = glides && this.modes.follow && distance > 1 && distance < 220;
    const share = this.isGliding ? 0.25 : 1;
    camera.x += (goal.x - camera.x) * share;
    camera.y += (goal.y - camera.y) * share;
  }

  /** Brings up to date all that does not depend on the pane's size. @param {Moment} moment */
  prepare(moment) {
    const { view } = this;
    const key = `${view.settings.helpers} ${Math.min(view.calls.length, SAMPLE)} ${view.isRecording && Boolean(view.end)} ${Boolean(LOADED.game)}`;
    if (key !== this.#keys.texts) this.texts = new Texts(view);
    this.#keys.texts = key;
    this.camera.margin = this.lenses.prepare(moment);
  }

  /** Gives whether the layout is a new one. @param {Moment} moment */
  #layOut(moment) {
    const { step } = moment;
    const { view, camera, modes } = this;
    const { calls } = view;
    const keys = { ...this.#keys };
    this.prepare(moment);
    const owner = this.lenses.active.find((lens) => lens.hasLayout);
    if (owner) return this.#layOutBy(owner, moment);
    // Calls to come would give answers away, and before the first step none is drawn.
    const hidesFuture = view.settings.hidesFuture || !step;
    const known = hidesFuture ? step : view.length;
    const count = calls.start.countUpTo(known);
    const answer = this.#answerAt(count > SAMPLE ? step : known);
    const { width, height } = camera.size;
    const basis = count > SAMPLE ? `${Boolean(view.end)} ${hidesFuture}` : known;
    this.#keys.layout = `${this.#keys.texts} ${modes.fold} ${basis} ${width} ${height} ${this.magnification} ${camera.margin.left}`;
    const isNew = keys.layout !== this.#keys.layout;
    if (isNew) {
      this.layout = this.#choose(known, count, answer);
      this.isFolded = view.isRecording && modes.fold && !this.isSmall;
    }
    const isWhole = answer && this.isSmall && this.#isInNode(answer.call, this.layout);
    this.#answer = isWhole ? null : answer;
    camera.headroom = headroom(this.#answer, this.isSmall ? 0 : this.magnification);
    if (!this.isFolded) return isNew;
    this.layout = new FoldedLayout(this.texts, moment, this.#room);
    return true;
  }

  /** @param {import("./lenses.js").Lens} lens @param {Moment} moment */
  #layOutBy(lens, moment) {
    const before = this.layout;
    [this.#answer, this.camera.headroom, this.#keys.layout, this.isFolded] = [null, 0, "", false];
    this.layout = lens.layOut?.(moment, this.#room) ?? before;
    return this.layout !== before;
  }

  /** In the tree's own lengths. */
  get #room() {
    const { width, height } = this.camera.room;
    return { width: width / this.magnification, height: height / this.magnification };
  }

  /** @param {number} step @param {number} count @param {import("./drawing.js").Extras["answer"]} answer */
  #choose(step, count, answer) {
    const { camera, magnification, texts } = this;
    /** @param {number} above */
    const leaving = (above) => {
      camera.headroom = above;
      return smallLayout(texts, step, this.#room, camera.margin.left > 0);
    };
    let small = count <= SAMPLE ? leaving(0) : null;
    if (small && answer && !this.#isInNode(answer.call, small))
      small = leaving(headroom(answer, 0));
    if (small && (small.fits || (count <= SMALL && !this.view.isRecording))) return small;
    if (small && count <= FEW && small.fit >= Math.min(LEAST_WHOLE, 0.7 / magnification))
      return Object.assign(small, { zoom: small.fit });
    const isKnown = this.view.end && step === this.view.length && !this.view.settings.hidesFuture;
    return new LargeLayout(texts, this.modes.fold, isKnown ? camera.room.width / magnification : 0);
  }

  /** @param {number} call @param {TreeLayout} layout */
  #isInNode = (call, layout) => !/…$|^↑[TF]$|^✓$/.test(layout.result(call));

  /** The result of the latest first call that has ended. @param {number} step */
  #answerAt(step) {
    const { calls } = this.view;
    const call = calls.latestRoot(step);
    if (call < 0 || calls.end.items[call] > step) return null;
    const room = (this.camera.size.width - 24) / this.magnification;
    const { result } = this.texts.outcome(call);
    if (!/^↑[^✓]/.test(result) || (result === "↑None" && this.view.isRecording)) return null;
    const lines = wrap(result, room);
    // A program's result may be any length, and must leave the tree most of the pane.
    const most = Math.max(
      1,
      Math.floor(this.camera.size.height / this.magnification / (5 * FONT_SIZE)),
    );
    if (this.view.isRecording && lines.length > most)
      lines.splice(most - 1, Infinity, `${lines[most - 1]}…`);
    return { call, lines, size: FONT_SIZE * this.magnification };
  }
}

/** @param {import("./drawing.js").Extras["answer"]} answer @param {number} least lines to keep free */
const headroom = (answer, least) =>
  1.2 * (answer ? answer.lines.length * answer.size : least * FONT_SIZE);
