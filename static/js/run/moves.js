// The debugger's moves, by name. Buttons and keys both come here.
import { SPEEDS } from "./player.js";
import { endOfPropagation, isPropagation } from "./reasons.js";

/** @import { Player } from "./player.js" */

/** @type {Record<string, string>} */
const LANDMARKS = {
  backtrack: "backtrack",
  solution: "solution",
  memo: "memo hit",
  choice: "choice",
};

/**
 * @param {Player} player @param {(message: string) => void} tell
 * @returns {Record<string, () => void>}
 */
export function movesOf(player, tell) {
  const stride = () => Math.ceil(player.loaded / 20);
  /** @param {number} by */
  const shift = (by) => player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + by] ?? player.speed);
  const jumps = Object.entries(LANDMARKS).flatMap(([name, words]) => [
    [`next-${name}`, () => toNext(player, name, () => tell(`There is no later ${words}.`))],
    [
      `previous-${name}`,
      () => toPrevious(player, name, () => tell(`There is no earlier ${words}.`)),
    ],
  ]);
  return {
    play: () => (player.playing ? player.pause() : player.play()),
    cancel: () => player.goal && player.pause(),
    start: () => player.seek(0),
    end: () => player.seek(Infinity),
    back: () => player.move(-1),
    forward: () => player.move(1),
    earlier: () => player.move(-stride()),
    later: () => player.move(stride()),
    slower: () => shift(-1),
    faster: () => shift(1),
    over: () => toDepth(player.leader, 0),
    out: () => toDepth(player.leader, -1),
    load: () => player.load(Infinity),
    ...Object.fromEntries(jumps),
  };
}

/**
 * Go to the next step at which the stack is no deeper than now (0), or is shallower (-1).
 * @param {Player} player @param {0 | -1} change
 */
function toDepth(player, change) {
  const { step, trace } = player;
  // By statements, a helper is a call like any other.
  const index = (trace.byStatements && trace.program?.all) || trace.index;
  let next = step;
  const find = () => {
    if (trace.length <= step) return trace.end ? step : null;
    if (!change && isPropagation(trace, step + 1)) return endOfPropagation(trace, step);
    const deepest = index.depth(step) + change;
    if (next === step) next = trace.stepFrom(step, 1);
    while (deepest >= 0 && next < trace.length && index.depth(next) > deepest) next++;
    return deepest < 0 || trace.end || index.depth(next) <= deepest ? next : null;
  };
  player.pursue({ find });
}

/** @param {Player} player @param {string} name @param {() => void} missing */
function toNext(player, name, missing) {
  const find = () => {
    const next = Math.min(
      ...player.views.map(({ trace, step, toTimeline }) =>
        toTimeline(trace.landmarks[name].after(step) ?? Infinity),
      ),
    );
    return next === Infinity ? null : next;
  };
  player.pursue({ find, missing });
}

/** @param {Player} player @param {string} name @param {() => void} missing */
function toPrevious(player, name, missing) {
  const previous = Math.max(
    ...player.views.map(({ trace, step, toTimeline }) =>
      toTimeline(trace.landmarks[name].before(step) ?? 0),
    ),
  );
  if (previous) player.seek(previous);
  else missing();
}
