// One run as the worker reports it, kept until the player asks for it.
import { END, windowOf } from "../../run/events.js";

/** @import { Source } from "../../run/feed.js" */
/** @import { Picture } from "../../run/events.js" */

export class Recording {
  /** @type {Picture | null} */
  picture = null;
  /** As JSON, which is far smaller than objects. @type {string[]} */
  #windows = [];
  #arrived = () => {};

  /** @param {string} window */
  add(window) {
    this.#windows.push(window);
    this.#arrived();
  }

  /** Ends a run that Python could not end itself, on the last line that it reported.
   * @param {string} why */
  cutShort(why) {
    const { events, order } = JSON.parse(this.#windows.at(-1) ?? "");
    const line = events[order.at(-1)][1];
    const reason = line ? `${why} The last step that was kept is on line ${line}.` : why;
    const end = { kind: END, line, status: "stopped", complete: false, reason, cycle: [] };
    this.add(JSON.stringify(windowOf(end)));
  }

  /** @type {Source} */
  source = async (index) => {
    while (index >= this.#windows.length) {
      await new Promise((resume) => (this.#arrived = () => resume(null)));
    }
    return JSON.parse(this.#windows[index]);
  };

  get hasSteps() {
    return this.#windows.length > 0;
  }
}
