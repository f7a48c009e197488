// Keeps the address on the step in view, so that it can be copied or reloaded at any time.

import { linkWith } from "./link.js";

/** @import { Player } from "../run/player.js" */

// Browsers ignore or refuse a page that rewrites its address about 100 times in 10 seconds.
const BURST = 40;
const MILLISECONDS_EACH = 200;

/** @param {Player} player @param {() => string} link */
export function followInAddress(player, link) {
  let [writesLeft, then, timer, written] = [BURST, performance.now(), 0, -1];
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    if (player.goal || player.signal.aborted || written === player.step) return;
    written = player.step;
    writesLeft--;
    history.replaceState({ htmx: true }, "", linkWith(link(), { step: player.step }));
  };
  player.addEventListener("change", () => {
    const now = performance.now();
    writesLeft = Math.min(BURST, writesLeft + (now - then) / MILLISECONDS_EACH);
    then = now;
    if (!player.playing && writesLeft >= 1) write();
    else timer ||= setTimeout(write, player.playing ? 3 * MILLISECONDS_EACH : MILLISECONDS_EACH);
  });
  // Back must return to the very step that was left.
  document.addEventListener("htmx:before:history:update", write, { signal: player.signal });
}
