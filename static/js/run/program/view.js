// A program's run as its switches show it, in words and tones: see solver/view.js for each method.
import { OPEN } from "../calls.js";
import { END, ENTER, HIT, LEAVE, RAISE, RESUME, RETURN, VISIT } from "../events.js";
import { fileAt } from "../lines.js";
import { BaseView } from "../view.js";
import { causeOf } from "./changes.js";
import { Choices } from "./choices.js";
import { narrateProgram } from "./narrate.js";
import { keptAt, skippedAt } from "./outcomes.js";
import { State } from "./state.js";
import { textOf } from "./text.js";
import { bare, Titles } from "./titles.js";

/** @import { SearchEvent, Tone } from "../events.js" */
/** @import { ProgramRun } from "./run.js" */

export class ProgramView extends BaseView {
  isRecording = true;
  /** Of a game that the call tree has found, and is then the main picture of: the parameters that are
   * its bounds, and the lists that it draws whole. @type {{bounds: string[], lists: unknown[]} | null} */
  game = null;
  verbs = { does: "call", did: "did", ends: "ends" };

  /** @param {ProgramRun} run */
  constructor(run) {
    super(run, ({ helpers }) => (helpers ? run.all : run.main));
    /** What a recorded program has beyond its calls: statements, variables and objects. */
    this.program = run;
    this.choices = new Choices(this);
    this.titles = new Titles(this);
  }

  another() {
    return new ProgramView(this.program);
  }

  /** By statements, a helper is a call like any other. */
  get steppedCalls() {
    return this.settings.statements ? this.program.all : this.index;
  }

  /** Where stepping by calls stops. */
  get stops() {
    return (this.settings.helpers ? this.program.all : this.program.main).stops;
  }

  /** Is it a helper's frame, while helpers are not on show? @param {number} frame */
  hides(frame) {
    return !this.settings.helpers && Boolean(this.program.functionOf(frame)?.is_helper);
  }

  /** @param {number} step @param {number} count */
  stepFrom(step, count) {
    if (this.settings.statements || !count) return super.stepFrom(step, count);
    const { stops } = this;
    const at = count > 0 ? stops.countUpTo(step) + count - 1 : stops.countUpTo(step - 1) + count;
    if (at < stops.length) return at < 0 ? 0 : stops.items[at];
    return Math.max(this.length, step) + (this.end ? 0 : 1);
  }

  /** The event as any run has it, with values as text. A helper that is not on show makes no call.
   * @param {number} step @returns {SearchEvent} */
  event(step) {
    const { program } = this;
    const recorded = program.recorded(step);
    /** @type {any} */
    const event = { ...recorded, changes: undefined };
    const frame = program.frameAt(step);
    const isWrappersHit = recorded.memo && this.hides(frame);
    const called = () => program.calledAs(frame, !this.settings.helpers);
    if (recorded.kind === RESUME || isWrappersHit)
      event.name = program.outline.functions[called().row].name;
    if (event.name) {
      // Most readers want only the cell or the line, so the text is made on request.
      const get = () =>
        called().args.map(([name, value]) => [
          name,
          textOf(program.memory, value, program.calledAt(frame)),
        ]);
      Object.defineProperty(event, "args", { get });
    }
    if (recorded.kind === RAISE) event.value = recorded.error;
    else if (event.value) event.value = textOf(program.memory, recorded.value, step);
    if (isWrappersHit && this.calls.start.has(step))
      Object.assign(event, { kind: HIT, callerLine: program.visitOf(frame).callerLine });
    else if (this.hides(frame))
      event.kind = { [VISIT]: ENTER, [RETURN]: LEAVE }[recorded.kind] ?? recorded.kind;
    return event;
  }

  /** @param {number} step */
  stateAt(step) {
    return new State(this, step);
  }

  /** @param {number} step */
  narrate(step) {
    return narrateProgram(this.stateAt(step));
  }

  /** @param {number} step @returns {Tone} */
  toneOf(step) {
    const [call, { kind, undoes }] = [this.call.items[step], this.program.recorded(step)];
    const status = this.end?.status;
    if (kind === END)
      return status === "solved" ? "solution" : status === "returned" ? "plain" : "conflict";
    if (this.landmarks.solution.has(step)) return "solution";
    if (call >= 0 && this.calls.end.items[call] === step) return this.verdictOf(call);
    if (kind === RAISE) return "conflict";
    if (this.landmarks.memo.has(step)) return "memo";
    return undoes ? "dead" : "current";
  }

  /** @param {number} call @returns {Tone} */
  verdictOf(call) {
    const step = this.calls.end.items[call];
    if (step === OPEN) return "path";
    const { kind, memo, success } = this.program.recorded(step);
    if (kind === RAISE) return "conflict";
    if (kind === HIT || memo) return "memo";
    if (this.calls.failed.items[call]) return "dead";
    return success || this.#keptWithin(call).length ? "solution" : "plain";
  }

  /** The steps of the first and the last answer that a call or its own calls kept. @param {number} call */
  #keptWithin(call) {
    const { solution } = this.landmarks;
    const [start, end] = [this.calls.start.items[call], this.calls.end.items[call]];
    const first = solution.after(start);
    return first && first <= end ? [first, solution.before(end + 1) ?? first] : [];
  }

  /** The answer that a call kept itself, as text; or "". @param {number} call */
  keptBy(call, most = 60) {
    const step = this.#keptWithin(call).find((each) => this.keeperAt(each) === call);
    return step ? this.answerAt(step, most) : "";
  }

  /** @param {number} step one at which an answer is kept */
  answerAt(step, most = 60) {
    return textOf(this.program.memory, keptAt(this.program, step) ?? "", step, most);
  }

  /** It was running just before the step, which may be its helper's call or its own yield.
   * @param {number} step */
  keeperAt(step) {
    return this.top(step - 1);
  }

  /** A search says what it kept. That it returns None says nothing. @param {number} call */
  captionOf(call) {
    const [result, kept] = [this.resultOf(call), this.keptBy(call)];
    if (kept) return this.boardOf(call) ? "✓" : `✓${kept}`;
    const frame = this.#frameOf(call);
    const isKeeper = this.program.isKeeper(frame);
    // An answer that is handed up the tree is written only where it was kept.
    const [first, last] = this.#keptWithin(call);
    const answer = first && this.answerAt(first, 200);
    if (answer && (result === answer || result === `[${answer}]`)) return "↑✓";
    if (answer && result?.startsWith(`[${answer}, `) && this.calls.parent.items[call] >= 0) {
      const { solution } = this.landmarks;
      const count = solution.countUpTo(last) - solution.countUpTo(first - 1);
      const end = this.calls.end.items[call];
      const { value } = this.program.recorded(end);
      if (this.program.memory.size(Number(value), end) === count) return `↑✓×${count}`;
    }
    if (!isKeeper && result === "None" && !this.program.functionOf(frame).has_value) return "";
    if (!isKeeper || (result !== "None" && !result?.startsWith("yields"))) return `↑${result}`;
    return this.calls.failed.items[call] && this.calls.size.items[call] === 1 ? "✗" : "";
  }

  /** @param {number} call */
  #frameOf(call) {
    return this.program.frameAt(this.calls.start.items[call]);
  }

  /** @param {number} call */
  choiceOf = (call) => this.choices.label(this.#frameOf(call));
  /** @param {number} call */
  boardOf = (call) => this.choices.board(this.#frameOf(call));

  /** @param {number} call one that has ended @param {number} most */
  skippedBy = (call, most) => {
    const skipped = skippedAt(this.program, this.calls.end.items[call], most);
    const line = skipped.line - fileAt(this.picture.listing, skipped.line).offset;
    return { ...skipped, line, texts: skipped.texts.map(bare) };
  };

  /** @param {number} call */
  titleOf(call) {
    return this.titles.title(this.#frameOf(call));
  }

  /** @param {number} call */
  labelOf(call) {
    return this.titles.label(call);
  }

  /** @param {number} call */
  callerText(call) {
    return call < 0 ? "the program" : this.titleOf(call);
  }

  attemptName = this.titleOf;

  /** A call that follows a change, or whose arguments were cut short, may differ unseen.
   * @param {number} call */
  repeatKey(call) {
    if (causeOf(this, call)) return String(call);
    const { program } = this;
    const { args = [] } = this.visitOf(call);
    const frame = this.#frameOf(call);
    // Two files may each have a function of one name.
    const { row, args: given } = program.calledAs(frame, !this.settings.helpers);
    const texts = args.map(([, text], at) => {
      const value = given[at][1];
      const isItself =
        typeof value === "number" &&
        (program.memory.kindOf(value).shape === "object" || program.memos.has(value));
      return isItself || String(text).endsWith("…") ? [value] : text;
    });
    const { outer = [] } = this.hides(frame) ? {} : program.visitOf(frame);
    return JSON.stringify([row, texts, outer]);
  }
}
