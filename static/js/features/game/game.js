// The lens that shows a game: whose turn each level is, the bounds and the best value so far, the
// best line of play, and a typed tree whole.
import { findAll } from "../../views/dom.js";
import { sketch } from "../../views/sketch.js";
import { faceOf } from "../../views/tree/faces.js";
import { cut, widthOf } from "../../views/tree/texts.js";
import { firstGames, gameOf } from "./evidence.js";
import { TypedLayout } from "./layout.js";
import { canCut, subtreeOf, typedTreeOf } from "./typed.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { ProgramRun } from "../../run/program/run.js" */
/** @import { Stage } from "../../views/stage.js" */
/** @import { Box, Colour, TreeDrawing } from "../../views/tree/drawing.js" */
/** @import { Margin } from "../../views/tree/lenses.js" */
/** @import { Tree } from "../../views/tree/tree.js" */
/** @import { Game } from "./evidence.js" */
/** @import { TypedNode } from "./typed.js" */

/** Of the margin, in the tree's own lengths. */
const WIDTH = 52;

/** The branches that a student has marked as cut, on a view's tree. @type {WeakMap<object, Set<TypedNode>>} */
export const marked = new WeakMap();

/** Learn offers to mark the cuts, where the search can make some. @param {Stage} stage */
export function mount({ view: { program }, signal }) {
  if (!program || !firstGames(program).some(canCut)) return;
  for (const offer of findAll(document, "[data-offers-cuts]")) {
    offer.hidden = false;
    signal.addEventListener("abort", () => (offer.hidden = true));
  }
}

export class Lens {
  hasLayout = false;
  /** The latest that has begun, or else the first. @type {Game | null} */
  game = null;
  /** The best line's moves, once that game is over. @type {number[]} */
  line = [];
  /** @type {TypedLayout | null} */
  #layout = null;
  /** What that layout depends on. @type {unknown[]} */
  #basis = [];
  /** Where its part of the margin begins, and the size of what is written there. */
  #margin = { left: 0, scale: 1 };

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.view = tree.view;
    this.program = /** @type {ProgramRun} */ (tree.view.program);
    this.first = firstGames(this.program).at(0);
  }

  /** @param {Moment} moment @param {Margin} margin */
  prepare({ step }, margin) {
    const { tree, view, program, first } = this;
    if (!first) return;
    const { calls } = program.main;
    const newest = calls.start.countUpTo(step) - 1;
    const game = (this.game = newest < first.top ? first : gameOf(program, newest));
    const nodes =
      game && view.index === program.main && !view.settings.merge ? typedTreeOf(game) : null;
    this.hasLayout = Boolean(nodes);
    const lists = (nodes ?? []).flatMap(({ value, children }) => (children.length ? [value] : []));
    Object.assign(view, { game: { bounds: (game ?? first).reading.bounds ?? [], lists } });
    this.line = game && calls.end.items[game.top] <= step ? game.line : [];
    // Past a memo's answer, the line goes on in another part of the tree.
    const last = this.line.find((move, at) => calls.parent.items[this.line[at + 1]] !== move);
    tree.texts.ending = last === undefined ? -1 : this.#shown(last);
    tree.texts.soFar = (call, at) => this.#soFar(this.#own(call), at);
    if (view.settings.merge) return;
    this.#margin = {
      left: margin.left,
      scale: Math.min(tree.magnification, tree.camera.size.width / 420),
    };
    margin.left += Math.round(WIDTH * this.#margin.scale);
  }

  /** @param {Moment} _ @param {{width: number, height: number}} room */
  layOut(_, room) {
    const [game, { texts }] = [/** @type {Game} */ (this.game), this.tree];
    const basis = [texts, game, room.width, room.height];
    if (!this.#layout || basis.some((part, at) => part !== this.#basis[at]))
      this.#layout = new TypedLayout(texts, game, typedTreeOf(game) ?? [], room);
    this.#basis = basis;
    return this.#layout;
  }

  /** @param {TreeDrawing} drawing */
  under(drawing) {
    const { layout, seen } = drawing;
    if (layout instanceof TypedLayout) this.#unreached(drawing, layout);
    const line = this.line.map(this.#shown);
    for (const { call, shape } of seen) {
      if (!line.includes(call) || shape === "wedge") continue;
      if (layout.above(call) >= 0)
        drawing.add(drawing.line(call), { stroke: "solution", width: 4.5 });
      drawing.add(drawing.outline(drawing.boxOf(call), 2), { stroke: "solution", width: 2.5 });
    }
  }

  /** @param {TreeDrawing} drawing */
  over(drawing) {
    if (!this.first || this.view.settings.merge) return;
    for (const [y, { turn, isNegated }] of this.#turns(drawing)) {
      const { left, scale } = this.#margin;
      const [x, tip] = [left + 11 * scale, 5 * scale * turn];
      if (turn) {
        drawing.add(`M${x} ${y - tip}l${5.5 * scale} ${2 * tip}h${-11 * scale}z`, { fill: "ink" });
        drawing.write(turn > 0 ? "max" : "min", left + 33 * scale, y, "ink", 13 * scale);
      }
      if (isNegated)
        drawing.write(
          "negated",
          left + 27 * scale,
          y + (turn ? 13 * scale : 0),
          "soft",
          11.5 * scale,
        );
    }
    if (drawing.scale < 0.5 || drawing.layout.edges === "elbows") return;
    for (const { call, shape } of drawing.seen) if (shape === "open") this.#tag(drawing, call);
  }

  /** @param {Moment} moment */
  note({ step }) {
    const { first, program, game } = this;
    if (!first) return undefined;
    if (game && this.line.length) {
      const names = this.line.map((move) => this.#nameOf(game, move));
      return `Best line of play: ${names.join(" → ")}. It is worth ${game.text(game.bestOf(game.top))}.`;
    }
    const call = program.main.top(step);
    const playing = this.#gameAt(call);
    if (!playing) return "";
    const best = playing.bestOf(call, step);
    const bounds = this.#bounds(call, step).join(", ");
    const takes = playing.reading.isNegated
      ? "maximum of the negated values"
      : playing.sideOf(call) > 0
        ? "maximum"
        : "minimum";
    const isLeaf = this.#nodeOf(call)?.children.length === 0;
    const does = isLeaf ? "is a leaf" : `takes the ${takes}`;
    const soFar = Number.isNaN(best) ? "" : ` Best so far: ${playing.text(best)}.`;
    return `${this.#nodeOf(call)?.text ?? "This level"} ${does}.${soFar}${bounds && ` ${bounds}.`}`;
  }

  /** @param {Moment} moment */
  forReaders({ step }) {
    const { game } = this;
    if (!game || !this.hasLayout) return null;
    const { start, end } = game.calls;
    /** @param {TypedNode} node */
    const said = ({ text, call, cutAt }) =>
      text +
      (cutAt <= step
        ? " (cut)"
        : call < 0 || start.items[call] > step
          ? ""
          : end.items[call] > step
            ? " (open)"
            : " (done)");
    const lists = (typedTreeOf(game) ?? []).filter(({ children }) => children.length);
    const items = lists.map((node) => {
      const turn = game.reading.first * (-1) ** node.depth > 0 ? "max" : "min";
      return sketch("li", {}, `${said(node)}, ${turn} of ${node.children.map(said).join(", ")}`);
    });
    return sketch("ul", { "aria-label": "Game tree" }, items);
  }

  /** A call of the view as a game numbers it, which leaves helpers out. @param {number} call */
  #own = (call) =>
    this.program.main.callOf.items[this.program.frameAt(this.view.calls.start.items[call])] ?? -1;
  /** And back. @param {number} call */
  #shown = (call) => this.view.call.items[this.program.main.calls.start.items[call]];

  /** Null for a call whose own value does not bear its game out. @param {number} call */
  #gameAt(call) {
    const game = call < 0 ? null : gameOf(this.program, call);
    return game?.holdsAt(call) ? game : null;
  }

  /** @param {number} call */
  #nodeOf(call) {
    return this.hasLayout && this.game
      ? typedTreeOf(this.game)?.find((node) => node.call === call)
      : undefined;
  }

  /** @param {Game} game @param {number} move */
  #nameOf(game, move) {
    return typedTreeOf(game) && this.hasLayout
      ? this.#nodeOf(move)?.text
      : cut(this.tree.texts.label(this.#shown(move)), 130);
  }

  /** Such as `≥3`. @param {number} call @param {number} step */
  #soFar(call, step) {
    const game = this.#gameAt(call);
    const best = game?.bestOf(call, step) ?? NaN;
    return !game || Number.isNaN(best)
      ? ""
      : `${game.sideOf(call) > 0 ? "≥" : "≤"}${game.text(best)}`;
  }

  /** @param {number} call @param {number} step */
  #bounds(call, step) {
    const game = this.#gameAt(call);
    return (
      game?.boundsOf(call, step)?.map((bound, at) => `${"αβ"[at]} = ${game.text(bound)}`) ?? []
    );
  }

  /** Of each row whose calls agree. A row of leaves has no turn. @param {TreeDrawing} drawing */
  #turns({ layout, seen, camera, scale }) {
    /** @type {Map<number, {turn: number, isNegated: boolean}>} */
    const rows = new Map();
    const mixed = new Set();
    /** @param {number} y @param {number} turn @param {boolean} moves @param {Game} game */
    const add = (y, turn, moves, { reading }) => {
      const before = rows.get(y)?.turn;
      if (before && before !== turn) mixed.add(y);
      if (!before)
        rows.set(y, { turn: moves ? turn : 0, isNegated: reading.isNegated && turn < 0 });
    };
    if (layout instanceof TypedLayout) {
      const { game } = layout;
      for (const [{ depth, children }, [x, y]] of layout.places)
        add(
          camera.toScreen(x, y)[1],
          game.reading.first * (-1) ** depth,
          children.length > 0,
          game,
        );
    } else if (scale >= 0.3)
      for (const { call, y, shape } of seen) {
        const [own, { hidesFuture }] = [this.#own(call), this.view.settings];
        const game = shape === "wedge" ? null : this.#gameAt(own);
        if (game) add(y, game.turnOf(own), hidesFuture || game.calls.size.items[own] > 1, game);
      }
    return [...rows].filter(([y]) => !mixed.has(y));
  }

  /** An open call's bounds, at its side. @param {TreeDrawing} drawing @param {number} call */
  #tag(drawing, call) {
    const lines = this.#bounds(this.#own(call), drawing.moment.step).map((line) =>
      line.replace(" = ", "="),
    );
    if (!lines.length || this.#nodeOf(call)?.children.length === 0) return;
    const [box, scale] = [drawing.boxOf(call), 0.92 * drawing.scale];
    const [width, height] = [(Math.max(...lines.map(widthOf)) + 6) * scale, 13 * scale];
    const fits = box.left + box.width + 4 + width < drawing.camera.size.width;
    const [left, top] = [
      fits ? box.left + box.width + 4 : box.left - 4 - width,
      box.top - 2 * scale,
    ];
    drawing.add(`M${left} ${top}h${width}v${2 * height}h${-width}z`, { fill: "card" });
    drawing.words = drawing.words.filter(
      ({ x, y }) => x < left || x > left + width || y < top || y > top + 2 * height,
    );
    lines.forEach((line, at) =>
      drawing.write(line, left + width / 2, top + (at + 0.5) * height, "path", 13 * scale),
    );
  }

  /** The nodes that no call has reached. One looks cut only from the step that cuts it.
   * @param {TreeDrawing} drawing @param {TypedLayout} layout */
  #unreached(drawing, layout) {
    const { step } = drawing.moment;
    const marks = new Set([...(marked.get(this.view) ?? [])].flatMap(subtreeOf));
    for (const node of layout.nodes) {
      const { call, parent, cutAt } = node;
      if (call >= 0 && layout.game.calls.start.items[call] <= step) continue;
      const [box, isCut] = [boxOf(drawing, layout, node), cutAt <= step || marks.has(node)];
      /** @type {Colour} */
      const colour = marks.has(node) ? "conflict" : "soft";
      drawing.add(
        drawing.outline(box, 0),
        { stroke: colour, fill: "card", width: 1, dashed: isCut },
        1,
      );
      drawing.caption(box, isCut ? colour : "ink", colour);
      if (!parent) continue;
      const from = boxOf(drawing, layout, parent);
      const [fromX, fromY] = [
        from.left + from.width / 2,
        from.top + from.height - 2 * drawing.scale,
      ];
      const [x, y] = [box.left + box.width / 2, box.top];
      drawing.add(`M${fromX} ${fromY}L${x} ${y}`, { stroke: colour, width: 1, dashed: isCut });
      if (isCut && parent.cutAt > step && !marks.has(parent))
        cross(drawing, 0.35 * fromX + 0.65 * x, 0.35 * fromY + 0.65 * y);
    }
  }
}

/** @param {TreeDrawing} drawing @param {TypedLayout} layout @param {TypedNode} node @returns {Box} */
export function boxOf(drawing, layout, node) {
  const isReached =
    node.call >= 0 && layout.game.calls.start.items[node.call] <= drawing.moment.step;
  return isReached
    ? drawing.boxOf(node.call)
    : drawing.box(layout.placeOf(node), faceOf(node.text, ""));
}

/** On the edge that is cut. @param {TreeDrawing} drawing @param {number} x @param {number} y */
function cross(drawing, x, y) {
  const arm = 4.5 * drawing.scale;
  const path = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  drawing.add(path, { stroke: "conflict", width: 2.25 }, 1);
}
