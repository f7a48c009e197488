// A player for runs from runs.js, fed one window at a time as in the page.
import { Feed } from "../../static/js/run/feed.js";
import { Player } from "../../static/js/run/player.js";
import { Trace } from "../../static/js/run/trace.js";

/** Resolves when the feeds have loaded all that they were asked for. */
export const settled = () => new Promise(setImmediate);

export async function playerOf(...runs) {
  const { signal } = new AbortController();
  const feeds = runs.map(
    ({ description, windows }) =>
      new Feed(new Trace(description), async (index) => windows[index], signal),
  );
  const player = new Player(feeds, signal);
  player.seek(0);
  await settled();
  return player;
}
