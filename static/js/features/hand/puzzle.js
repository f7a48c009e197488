// A puzzle by hand. A move is written `go to (1, 2)`, `place red`, `strike WA: red; NT: red`,
// `backtrack` or `solution`. Marks, lifts and the way back from a solution are done for the student.
import { Cursor } from "../../run/cursor.js";
import {
  cellAt,
  cellName,
  FOUND,
  indexOf,
  listed,
  NOTE,
  PUT,
  RETURN,
  REVISE,
} from "../../run/events.js";
import { positionOf } from "../../run/moment.js";
import { exhibitOf } from "../../run/reasons.js";
import { moveAt as turnAt, whyNot } from "../quiz/way-in.js";
import { movesOf, Unclear } from "./move.js";

/** @import { SearchEvent } from "../../run/events.js" */
/** @import { View } from "../../run/view.js" */
/** @import { Posed, Rules } from "./move.js" */
/** @typedef {{text: string, role: string, cell: number}} Given */
/** @typedef {import("./move.js").Move<Given>} Move */

export const [BACKTRACK, SOLUTION] = ["backtrack", "solution"];
/** More values than this are struck out for the student, and are not all offered for placing. */
const [MOST_STRUCK, MOST_VALUES] = [12, 16];
const OF_ARCS = ["arc-removes", "arc-holds"];

/** @param {View} view @param {number} cell */
export const nameOf = ({ picture: { scene } }, cell) => cellName(scene, cellAt(scene, cell));
/** @param {View} view @param {number} cell */
export const goingTo = (view, cell) => `go to ${nameOf(view, cell)}`;
/** On a chessboard a square is itself the value. @param {View} view @param {number} cell @param {string} value */
export const lossOf = (view, cell, value) => nameOf(view, cell) + (value && `: ${value}`);
/** @param {string[]} losses */
export const striking = (losses) => `strike ${losses.toSorted().join("; ") || "nothing"}`;

/** @implements {Rules<Given>} */
export class PuzzleRules {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.cursor = new Cursor(view);
    this.candidates = view.picture.layers.findIndex(({ look }) => look === "candidates");
  }

  /** @param {number} step @returns {Move | null} */
  moveAt(step) {
    const { view } = this;
    const event = view.event(step);
    /** @param {string} type @param {Move["role"]} role @param {string[]} texts @returns {Move} */
    const move = (type, role, ...texts) => ({
      step,
      type,
      role,
      texts,
      matches: ({ text }) => texts.includes(text),
    });
    if (event.kind === FOUND) return move("found", "ends", SOLUTION);
    if (event.kind === RETURN)
      return this.#isWon(step) ? null : move("backtrack", "ends", BACKTRACK);
    if (this.#lookOf(event) === "glyph" && event.value !== null)
      return move("place", "goesOn", `place ${event.value}`);
    const losses = this.#lossesAt(step);
    if (losses) return move("strike", "works", striking(losses));
    const isPick = view.topicOf(event)?.role === "choice";
    // A search that walks announces its next call, and the call itself is asked for.
    if (isPick && positionOf(view, view.call.items[step])) return null;
    const cells = isPick
      ? this.#picked(event)
      : turnAt(view, step)
        ? [view.run.cell.items[step]]
        : [];
    const texts = cells.map((cell) => goingTo(view, cell));
    return texts.length ? move(isPick ? "pick" : "cell", "goesOn", ...texts) : null;
  }

  /** @param {Move} move */
  askedAt({ step }) {
    while (this.#tells(--step) && !this.moveAt(step));
    return step;
  }

  /** @param {string} text @param {Move} move @param {number} step */
  read(text, move, step) {
    const { view } = this;
    // Only a wrong move's cell is looked for: each question tries its own answer as it is made.
    const cells =
      text.startsWith("go to ") && !move.texts.includes(text) ? [...Array(view.cells).keys()] : [];
    const cell = cells.find((each) => goingTo(view, each) === text) ?? -1;
    const given = {
      text,
      cell,
      role: /^(go|place) /.test(text) ? "goesOn" : text.startsWith("strike") ? "works" : "ends",
    };
    const { scores = [] } = this.#choiceFor(move, step) ?? {};
    const [best, own] = [scores[0], this.#scoreOf(scores, cell)];
    if (own && own.length > 1 && own[1] === best[1] && !move.matches(given))
      throw new Unclear(
        `${nameOf(view, cell)} ties for the best score, so this try is not counted. ${this.#rule}`,
      );
    return given;
  }

  /** @param {Move} move @param {number} step @returns {Posed} */
  pose(move, step) {
    const { view } = this;
    if (move.type === "strike") return this.#poseStrike(move, step);
    const pick = this.#pickBefore(step);
    const choices = [BACKTRACK, SOLUTION];
    if (pick && this.candidates >= 0) {
      const cell = view.run.cell.items[pick.step];
      const hint =
        view.picture.topics["least-constraining"]?.rule ??
        "Values are tried in the order of these buttons, except those that are ruled out.";
      const values = this.#valuesFor(cell, step).map((value) => `place ${value}`);
      const prompt = `Which value does ${nameOf(view, cell)} get next?`;
      return { prompt, hint, place: "buttons", choices: [...values, BACKTRACK] };
    }
    const isPicking = !pick && this.#rule && !positionOf(view, view.top(step));
    const [caller, ...rest] = view.callerText(view.top(step));
    return {
      prompt: `${caller.toUpperCase()}${rest.join("")} is running. ${isPicking ? "What does it pick?" : "Where does it turn next?"}`,
      hint: `Click on the board. ${(!pick && this.#rule) || view.picture.sentences.order || ""}`,
      place: "board",
      choices,
    };
  }

  /** @param {Given} given @param {Move} move @param {number} step */
  remark({ text, cell }, move, step) {
    const { view } = this;
    if (move.type === "strike") return whatIsAmiss(text, move.texts[0]);
    if (text === SOLUTION) return "This is no solution yet.";
    if (cell < 0 && !(text.startsWith("place ") && this.candidates >= 0)) return "";
    if (cell < 0) {
      const left = this.#left(
        view.run.cell.items[this.#pickBefore(step)?.step ?? 0],
        move.step - 1,
      );
      return left.includes(text.replace("place ", "")) ? "" : "That value is ruled out there.";
    }
    const choice = this.#choiceFor(move, step);
    const [column] = view.topicOf(choice)?.columns ?? [];
    const own = this.#scoreOf(choice?.scores ?? [], cell);
    if (column && own)
      return `${column}: ${nameOf(view, cell)} has ${own[1]}, and another does better.`;
    return move.type === "pick"
      ? "The method does not pick that now."
      : whyNot(view, cell, move.step);
  }

  /** How the run's method chooses, and breaks a tie. */
  get #rule() {
    const first = this.view.landmarks.choice.after(0);
    return first ? this.view.topicOf(this.view.event(first)).rule : "";
  }

  /** @param {SearchEvent} event */
  #lookOf({ kind, layer }) {
    return kind === PUT && this.view.picture.layers.find(({ name }) => name === layer)?.look;
  }

  /** Does this step show what the call is about to do? @param {number} step */
  #tells(step) {
    const event = this.view.event(step);
    if (event.kind === NOTE) return this.view.topicOf(event)?.role !== "propagation";
    const isUnmarked = event.value === null && /fill|badge/.test(this.#lookOf(event) || "");
    return isUnmarked || event.topic === "rejected";
  }

  /** Is the returning call handing a solution up? @param {number} step */
  #isWon(step) {
    const { view } = this;
    const found = view.landmarks.solution.before(step);
    return view.event(step).success || (found && view.call.items[found] === view.call.items[step]);
  }

  /** A column is picked by any of its squares. @param {SearchEvent} choice */
  #picked(choice) {
    const { scene } = this.view.picture;
    if (choice.cell) return [indexOf(scene, choice.cell)];
    const [[[, column]]] = exhibitOf(this.view, choice)?.marks ?? [];
    return Array.from({ length: scene.rows }, (_, row) => row * scene.cols + column);
  }

  /** @param {number} step */
  #pickBefore(step) {
    for (const move of movesOf(this.view, this, this.view.top(step)))
      if (move.step > step || move.type === "pick") return move.step > step ? null : move;
    return null;
  }

  /** The scores that the move goes by, if they are worked out for it. @param {Move} move @param {number} step */
  #choiceFor(move, step) {
    const choice = this.view.landmarks.choice.after(step);
    return choice && choice <= move.step ? this.view.event(choice) : null;
  }

  /** @param {NonNullable<SearchEvent["scores"]>} scores @param {number} cell */
  #scoreOf(scores, cell) {
    return scores.find(([where]) => indexOf(this.view.picture.scene, where) === cell);
  }

  /** A blank's candidates. @param {number} cell @param {number} step */
  #left(cell, step) {
    const text = this.cursor.seek(step).value(this.candidates, cell);
    return listed(this.view.picture.layers[this.candidates], text ?? "");
  }

  /** @param {number} cell @param {number} step */
  #valuesFor(cell, step) {
    const { scene, layers } = this.view.picture;
    const all = scene.graph?.domains?.[cell] ?? layers[this.candidates].symbols;
    return all.length > MOST_VALUES ? this.#left(cell, step) : all;
  }

  /** What forward checking or one arc removes; null if the step is neither. @param {number} step */
  #lossesAt(step) {
    const { view } = this;
    const { kind, topic = "", changes = [], why = [] } = view.event(step);
    const { scene, topics } = view.picture;
    const isForward =
      kind === REVISE && topic === "narrow" && !topics.rejected && !topics["arc-holds"];
    if (!(isForward || OF_ARCS.includes(topic)) || why.some(([cell]) => !cell)) return null;
    const losses = changes.flatMap(([where]) => {
      const cell = indexOf(scene, where);
      if (this.candidates < 0) return lossOf(view, cell, "");
      const after = this.#left(cell, step);
      const lost = this.#left(cell, step - 1).filter((value) => !after.includes(value));
      return lost.map((value) => lossOf(view, cell, value));
    });
    return losses.length > MOST_STRUCK ? null : losses;
  }

  /** @param {Move} move @param {number} step @returns {Posed} */
  #poseStrike(move, step) {
    const { topic = "", facts: [name, other] = [], cell } = this.view.event(move.step);
    const isArc = OF_ARCS.includes(topic);
    const [layer, { scene }] = [
      this.view.picture.layers.findIndex(({ look }) => /glyph|piece/.test(look)),
      this.view.picture,
    ];
    return {
      prompt: isArc
        ? `AC-3 takes the arc ${name} → ${other}. Strike out what it removes.`
        : "Forward checking: strike out what the last placement rules out.",
      hint: isArc
        ? `A value of ${name} stays if it has a support in ${other}.`
        : "Only what is still to be filled loses values.",
      place: "strike",
      choices: [],
      focus: isArc ? indexOf(scene, cell) : -1,
      strikable: (each) => {
        if (this.cursor.seek(step).value(layer, each) !== null) return [];
        return this.candidates < 0 ? [""] : this.#left(each, step);
      },
    };
  }
}

/** Says that something is wrong or missing, but not what. @param {string} given @param {string} right */
function whatIsAmiss(given, right) {
  /** @param {string} text */
  const lossesIn = (text) =>
    text
      .replace(/^strike (nothing$)?/, "")
      .split("; ")
      .filter(Boolean);
  const [mine, real] = [lossesIn(given), lossesIn(right)];
  const extra = mine.find((loss) => !real.includes(loss));
  return extra ? `${extra} is not removed by this step.` : "More than that is removed.";
}
