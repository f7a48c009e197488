// Finds games in a run: recursions whose levels take the maximum and the minimum of their calls'
// values by turns, or the maximum of their negatives. It goes by the values, and never by a name.
import { OPEN } from "../../run/calls.js";
import { HIT, RETURN } from "../../run/events.js";
import { sourceOf } from "../../run/program/outcomes.js";

/** @import { ProgramRun } from "../../run/program/run.js" */
/** @import { Datum } from "../../run/program/types.js" */
/** A maximum, or a minimum. @typedef {1 | -1} Side */
/**
 * One way to read a recursion as a game. `place` is where a result such as `(score, move)` holds the
 * value. `first` is the side of the first call, and `bounds` names the parameters alpha and beta.
 * @typedef {{place: Datum | null, first: Side, isNegated: boolean, bounds: string[] | null}} Reading
 */

/** A reading is tested on so many first calls. Any later one is tested when it is shown. */
const SAMPLED = 1000;
/** As numbers, `not` is a negation too. @type {Record<string, number>} */
const NAMED = { True: 1, False: -1, inf: Infinity, "-inf": -Infinity };

/** NaN for what is no number. @param {Datum | undefined} datum */
export const numberOf = (datum) =>
  typeof datum === "string" ? (NAMED[datum] ?? Number(datum)) : NaN;

/** @type {WeakMap<ProgramRun, Map<number, Game | null>>} */
const known = new WeakMap();

/** Is it a call of a recursion that could be a game, or its memo's answer? All calls here are those of `main`.
 * @param {ProgramRun} program @param {number} call */
function mayPlay(program, call) {
  const row = call < 0 ? null : program.functionOf(program.main.frameOf.items[call]);
  return Boolean(row?.weighs || row?.is_wrapper);
}

/** @param {ProgramRun} program @param {number} call */
function movesOf(program, call) {
  const { parent, size, length } = program.main.calls;
  const moves = [];
  for (let at = call + 1; at < length && parent.items[at] === call; at += size.items[at])
    if (mayPlay(program, at)) moves.push(at);
  return moves;
}

/** The game that a call is part of, in a run that has ended; or null.
 * @param {ProgramRun} program @param {number} call */
export function gameOf(program, call) {
  const { parent } = program.main.calls;
  const games = known.get(program) ?? new Map();
  known.set(program, games);
  /** @param {number} top @returns {Game | null} */
  const from = (top) => {
    if (!games.has(top)) games.set(top, top < 0 ? null : read(program, top));
    return games.get(top);
  };
  if (!mayPlay(program, call)) return from(call);
  while (mayPlay(program, parent.items[call])) call = parent.items[call];
  // The first move is often chosen by a function of its own.
  return from(parent.items[call]) ?? from(call);
}

/** Those among the run's first calls, in order. @param {ProgramRun} program */
export function firstGames(program) {
  const length = Math.min(program.main.calls.length, SAMPLED);
  return [...new Set(Array.from({ length }, (_, call) => gameOf(program, call) ?? []).flat())];
}

/** The first reading that the values bear out. @param {ProgramRun} program @param {number} top */
function read(program, top) {
  const [move, second] = movesOf(program, top);
  if (move === undefined || (second === undefined && !mayPlay(program, top))) return null;
  const { args } = program.visitOf(program.main.frameOf.items[move]);
  const names = args.flatMap(([name, value]) => (Number.isNaN(numberOf(value)) ? [] : name));
  const pairs = names.flatMap((low) =>
    names.flatMap((high) => (low === high ? [] : [[low, high]])),
  );
  for (const place of placesIn(program, move))
    for (const bounds of [...pairs, null])
      for (const [first, isNegated] of /** @type {const} */ ([
        [1, false],
        [-1, false],
        [1, true],
      ])) {
        const game = new Game(program, top, { place, first, isNegated, bounds });
        if (game.isBorneOut()) return game;
      }
  return null;
}

/** Where the results of a call's subtree could hold a value. @param {ProgramRun} program @param {number} call
 * @returns {(Datum | null)[]} */
function placesIn(program, call) {
  const { end, length } = program.main.calls;
  while (call < length && end.items[call] === OPEN) call++;
  if (call === length) return [];
  const { value } = program.recorded(end.items[call]);
  if (typeof value === "number")
    return program.memory.entries(value, end.items[call], 4).map(({ key }) => key);
  return Array.isArray(value) ? [...value.keys()] : [null];
}

export class Game {
  /** Whether its values are True and False. */
  isTruth = false;
  /** A call's moves, the steps at which they return, and the best value after each.
   * @type {Map<number, {moves: number[], ends: number[], bests: number[]}>} */
  #turns = new Map();

  /** @param {ProgramRun} program @param {number} top its first call @param {Reading} reading */
  constructor(program, top, reading) {
    this.program = program;
    this.calls = program.main.calls;
    this.top = top;
    this.reading = reading;
  }

  /** @param {number} call */
  movesOf = (call) => this.#turnAt(call).moves;

  /** Whose turn it is, as the first player sees it. @param {number} call @returns {Side} */
  turnOf(call) {
    const { depth } = this.calls;
    return (depth.items[call] - depth.items[this.top]) % 2
      ? this.reading.first > 0
        ? -1
        : 1
      : this.reading.first;
  }

  /** What a call takes of its own values. In negamax that is always the maximum. @param {number} call */
  sideOf = (call) => (this.reading.isNegated ? 1 : this.turnOf(call));

  /** What it returned, or NaN. @param {number} call */
  valueOf(call) {
    const [{ program }, { place }, step] = [this, this.reading, this.calls.end.items[call]];
    const { kind = "", value = "None" } = step === OPEN ? {} : program.recorded(step);
    if (kind !== RETURN && kind !== HIT) return NaN;
    const isWhole = typeof value === "string" || place === null;
    const datum = isWhole
      ? value
      : Array.isArray(value)
        ? value[Number(place)]
        : program.memory.entry(value, place, step)?.value;
    this.isTruth ||= call !== this.top && (datum === "True" || datum === "False");
    return numberOf(datum);
  }

  /** What a move is worth to its caller. @param {number} move */
  worthOf = (move) => (this.reading.isNegated ? -1 : 1) * this.valueOf(move);

  /** Of the moves that have returned by a step; NaN if none has. @param {number} call */
  bestOf(call, step = OPEN - 1) {
    const { ends, bests } = this.#turnAt(call);
    return bests[ends.findLastIndex((end) => end <= step)] ?? NaN;
  }

  /** Reading its moves' values is slow, so they are kept. @param {number} call */
  #turnAt(call) {
    let turn = this.#turns.get(call);
    if (turn) return turn;
    const moves = movesOf(this.program, call);
    const worths = moves.map(this.worthOf);
    let best = worths[0];
    const bests = worths.map((worth) => (best = this.#better(call, best, worth)));
    turn = { moves, bests, ends: moves.map((move) => this.calls.end.items[move]) };
    if (this.#turns.size > 2 * SAMPLED) this.#turns.clear();
    this.#turns.set(call, turn);
    return turn;
  }

  /** Alpha and beta as a call's variables have them at a step, or null. @param {number} call */
  boundsOf(call, step = this.calls.start.items[call]) {
    const { program } = this;
    const holder = program.holderOf(program.main.frameOf.items[call]);
    const bounds = this.reading.bounds?.map((name) =>
      numberOf(program.memory.entry(holder, name, step)?.value),
    );
    return bounds && !bounds.some(Number.isNaN) ? bounds : null;
  }

  /** Is its value the best of its moves', or the bound beyond which that lies? @param {number} call */
  holdsAt(call) {
    const moves = this.movesOf(call);
    if (!moves.length || this.calls.end.items[call] === OPEN) return true;
    const [best, value] = [this.bestOf(call), this.valueOf(call)];
    if (call === this.top && (Number.isNaN(value) || !mayPlay(this.program, call)))
      return this.#chooses(moves, best);
    const [low, high] = this.boundsOf(call) ?? [best, best];
    return value === best || value === Math.max(best, low) || value === Math.min(best, high);
  }

  /** At each level, the first move that is as good as any. A memo's answer
   * is followed to the call that worked it out. */
  get line() {
    const line = [];
    for (let call = this.top; this.holdsAt(call);) {
      const { moves, bests } = this.#turnAt(call);
      const move = moves[bests.indexOf(this.bestOf(call))];
      if (move === undefined) break;
      line.push(move);
      call = this.#sourceOf(move);
    }
    return line;
  }

  /** No call may contradict the reading, and some must rule the others out. */
  isBorneOut() {
    const { isNegated, bounds } = this.reading;
    const shown = new Set();
    const waiting = [this.top];
    for (let seen = 0, call; seen < SAMPLED && (call = waiting.pop()) !== undefined; seen++) {
      const moves = this.movesOf(call);
      if (!this.holdsAt(call) || !this.#handsOnBounds(call, moves, shown)) return false;
      waiting.push(...moves.slice(0, SAMPLED).reverse());
      if (!moves.length || this.calls.end.items[call] === OPEN) continue;
      const [values, value] = [moves.map((move) => this.valueOf(move)), this.valueOf(call)];
      const side = this.sideOf(call);
      if (values.some((each) => each !== values[0])) shown.add(side).add("choice");
      // Where all of one player's moves tie, only the code can say what that player takes.
      else if (!shown.has(side) && moves.length > 1 && this.#asksForItsSide(call)) shown.add(side);
      if (!Number.isNaN(value) && !values.includes(value)) shown.add("negation");
      if (call !== this.top) shown.add("levels");
    }
    const needed = [
      1,
      isNegated ? "negation" : -1,
      "choice",
      "levels",
      ...(bounds ? ["bounds"] : []),
    ];
    return needed.every((fact) => shown.has(fact));
  }

  /** @param {number} call @param {number} a @param {number} b */
  #better = (call, a, b) => (this.sideOf(call) > 0 ? Math.max(a, b) : Math.min(a, b));

  /** Does each move get its caller's bounds, narrowed by the moves before it?
   * @param {number} call @param {number[]} moves @param {Set<unknown>} shown */
  #handsOnBounds(call, moves, shown) {
    if (!this.reading.bounds || !moves.length) return true;
    const given = this.boundsOf(call);
    if (!given) return call === this.top;
    const [bounds, own] = [[...given], this.sideOf(call) > 0 ? 0 : 1];
    return moves.every((move) => {
      const [low, high] = this.reading.isNegated ? [-bounds[1], -bounds[0]] : bounds;
      // A memo's wrapper has no such variables.
      const got = this.boundsOf(move) ?? (this.movesOf(move).length ? [] : [low, high]);
      if (bounds[own] !== given[own] && this.boundsOf(move))
        shown.add("bounds").add(this.sideOf(call));
      bounds[own] = this.#better(call, bounds[own], this.worthOf(move));
      return got[0] === low && got[1] === high;
    });
  }

  /** A first call that returns a move has made all its calls from one line, and has held the best of
   * their values in a variable, or has asked `max` or `min` for it. @param {number[]} moves @param {number} best */
  #chooses(moves, best) {
    const { program, top } = this;
    const { frameOf } = program.main;
    const lines = new Set(moves.map((move) => program.visitOf(frameOf.items[move]).callerLine));
    if (lines.size > 1 || Number.isNaN(best)) return false;
    const { parameters } = program.functionOf(frameOf.items[top]);
    const own = program.memory.entries(
      program.holderOf(frameOf.items[top]),
      this.calls.end.items[top] - 1,
    );
    if (own.some(({ key, value }) => !parameters.includes(String(key)) && numberOf(value) === best))
      return true;
    return this.#asksForItsSide(top);
  }

  /** Does its function call Python's `max`, or `min`? @param {number} call */
  #asksForItsSide(call) {
    const { program } = this;
    const { line, last_line: last } = program.functionOf(program.main.frameOf.items[call]);
    const source = Array.from({ length: last - line + 1 }, (_, at) => sourceOf(program, line + at));
    return (this.sideOf(call) > 0 ? /\bmax\(/ : /\bmin\(/).test(source.join("\n"));
  }

  /** @param {number} call */
  #sourceOf(call) {
    const [{ memo }, step] = [this.program.landmarks, this.calls.end.items[call]];
    const source = memo.has(step)
      ? this.program.main.memoSource.items[memo.countUpTo(step) - 1]
      : -1;
    return source >= 0 && this.turnOf(source) === this.turnOf(call) ? source : call;
  }

  /** A value as the tree writes it. @param {number} value */
  text(value) {
    if (this.isTruth) return value > 0 ? "True" : "False";
    const size = Math.abs(value);
    const digits =
      size === Infinity ? "∞" : size === 2 ** 63 ? "maxsize" : String(Number(size.toPrecision(12)));
    return (value < 0 ? "-" : "") + digits;
  }
}
