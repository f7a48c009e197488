// The call stack, newest on top. A call that has just returned lingers there with its value.
import { Miniature } from "../board/miniature.js";
import { commas, find, within } from "../dom.js";
import { python, RETURN } from "../../run/events.js";
import { solverArguments, solverVariables } from "../../run/solver/variables.js";
import { ofPrograms } from "../of-programs.js";
import { render, sketch } from "../sketch.js";
import { VirtualList } from "./list.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { Stage } from "../stage.js" */

export class StackPane {
  #step = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    const { scene } = stage.view.picture;
    const element = find(stage.element, "[data-stack]");
    this.pane = find(stage.element, "[data-pane=stack]");
    this.miniature = scene.board_per_frame ? new Miniature(scene) : null;
    element.classList.toggle("with-boards", scene.board_per_frame);
    this.list = new VirtualList(element, stage.signal);
    if (stage.view.program) ofPrograms.listenForPicks(stage, "[data-stack]");
    /** @param {Event} event */
    const callUnder = (event) => Number(within(event, "[data-call]")?.dataset.call ?? -1);
    for (const name of ["pointerover", "focusin"])
      stage.on("[data-stack]", name, (event) => stage.lightCall(callUnder(event)));
    stage.on("[data-stack]", "pointerleave", () => stage.lightCall(-1));
    // Not at once: a frame also loses the focus by being removed, in the middle of a redraw.
    stage.on("[data-stack]", "focusout", () => queueMicrotask(() => stage.lightCall(-1)));
    stage.on("[data-stack]", "click", (event) => {
      const step = Number(within(event, "[data-step]")?.dataset.step);
      if (step) stage.seek(step);
      else if (callUnder(event) >= 0 && !within(event, ".variables button"))
        stage.pickCall(callUnder(event));
    });
  }

  /** @param {Moment} moment */
  show(moment) {
    if (moment.step !== this.#step) this.list.toTop();
    this.#step = moment.step;
    const { state } = moment;
    const count = state
      ? ofPrograms.frameCount(state)
      : moment.stack.length + Number(moment.event?.kind === RETURN);
    const { view } = this.stage;
    const isOver = Boolean(view.end) && moment.step >= view.length;
    this.pane.toggleAttribute(
      "data-spent",
      isOver && (state ? ofPrograms.hasNoNews(state) : !count),
    );
    this.list.show(count, (row, index) => {
      const level = count - 1 - index;
      render(row, [
        state ? ofPrograms.frameSketch(this.stage, state, level) : this.#frame(moment, level),
      ]);
      if (this.miniature) this.#drawBoard(this.miniature, find(row, "canvas"), moment, level);
    });
  }

  /** A solver's frame. @param {Moment} moment @param {number} level from 0 at the bottom */
  #frame(moment, level) {
    const { view, lit, isRushed } = this.stage;
    const call = moment.stack[level] ?? moment.call;
    const { name = "" } = view.visitOf(call);
    const args = solverArguments(moment.cursor, call);
    const [state, tone] = this.#state(moment, level);
    const locals = isRushed ? [] : solverVariables(view, call, moment.step);
    // Each in a box of its own, so that lines break between them.
    const variables = [...args, ...locals].flatMap(([key, value], at, all) => [
      sketch("span", {}, `${key}=${python(value)}${at < all.length - 1 ? "," : ""}`),
      " ",
    ]);
    const doing = sketch("span", { class: "state" }, state);
    const head = sketch("span", { class: "frame-head" }, sketch("b", {}, name), doing);
    const marks = `frame ${tone}${lit.call === call ? " lit" : ""}`;
    return sketch(
      "button",
      { type: "button", class: marks, "data-call": call },
      sketch("span", { class: "depth" }, commas(level + 1)),
      sketch("span", { class: "frame-words" }, head, sketch("code", {}, variables)),
      this.miniature && sketch("canvas"),
    );
  }

  /** @param {Moment} moment @param {number} level */
  #state({ stack, event, call, tone }, level) {
    const value = python(event?.value);
    if (level === stack.length) return [`returns ${value}`, `${tone} gone`];
    if (level === stack.length - 1)
      return [stack[level] === call ? "running" : `gets ${value}`, "current"];
    return ["waiting", "path"];
  }

  /** @param {Miniature} miniature @param {HTMLCanvasElement} canvas @param {Moment} moment @param {number} level */
  #drawBoard(miniature, canvas, { cursor, thread, stack, call }, level) {
    let path = thread.subarray(0, level + 1);
    if (level === stack.length && cursor.view.picture.scene.thread) {
      // The call that has just returned is no longer on the thread.
      path = new Int32Array(thread.length + 1).fill(cursor.view.calls.cell.items[call], -1);
      path.set(thread);
    }
    miniature.draw(canvas, cursor, path, "path", level);
  }
}
