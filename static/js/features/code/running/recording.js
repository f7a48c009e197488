// One run as the worker reports it, kept for the player, for Predict and for an export.
import { END, windowOf } from "../../../run/events.js";
import { lineName } from "../../../run/lines.js";
import { commas } from "../../../views/dom.js";
import { python } from "../python/activity.js";
import { Interruption, Stopped } from "../python/python.js";
import { keyOf } from "../work.js";

/** @import { Source } from "../../../run/feed.js" */
/** @import { Picture } from "../../../run/events.js" */
/** @import { Work } from "../work.js" */
/**
 * Why there is no run, and the field of the form that it concerns.
 * @typedef {{message: string, field?: string, line?: number, column?: number, file?: string, calls?: string[]}} Problem
 */
/** Another way to run the program, which Python suggests. @typedef {{label: string, fields: Work, cost?: string}} Offer */

/** Milliseconds. Most runs are whole by then, and so open with their tree laid out. */
const WAIT_FOR_WHOLE = 250;

/** These are read with no wait, so a short run replaces another within one frame. */
const WINDOWS_AT_HAND = 3;

/** Enough for two programs side by side. @type {Map<string, Recording>} */
const kept = new Map();

/** Starts it, unless the same is already recorded or under way. @param {Work} work */
export function recordingOf(work) {
  const key = keyOf(work);
  const known = kept.get(key);
  const recording = known && !known.isCutShort ? known : new Recording(work);
  kept.delete(key);
  kept.set(key, recording);
  for (const old of [...kept.keys()].slice(0, -2)) kept.delete(old);
  return recording;
}

/** The same program on the input that belongs to its `vary`, such as a student's name.
 * @param {Work} work @param {number} [spread] how much longer or shorter the run may get */
export async function varied(work, spread) {
  if (!work.vary) return work;
  let own = work; // if it cannot run, recording it will say why
  await python().ask("Choosing an input…", { action: "vary", work, spread }, (name, body) => {
    if (name === "varied") own = JSON.parse(body);
  });
  return own;
}

export class Recording {
  /** @type {Picture | null} */
  picture = null;
  /** The same, less a project's files that never ran. @type {Picture | null} */
  pictureAsItRan = null;
  /** @type {Problem | null} */
  problem = null;
  /** @type {Offer[]} */
  offers = [];
  /** Each as JSON. The later ones are outside the page's own memory. @type {(string | Blob)[]} */
  windows = [];
  isCutShort = false;
  #lastWindow = "";
  #arrivals = new EventTarget();

  /** @param {Work} work */
  constructor(work) {
    this.finished = this.#record(work);
    const pause = () => new Promise((resume) => setTimeout(resume, WAIT_FOR_WHOLE));
    /** Once it has steps to show, or never will. */
    this.begun = Promise.race([this.finished, this.#nextWindow().then(pause)]);
  }

  /** @type {Source} */
  source = async (index) => {
    while (index >= this.windows.length) await this.#nextWindow();
    const window = this.windows[index];
    return JSON.parse(typeof window === "string" ? window : await window.text());
  };

  /** Has it stopped at `input()`? */
  get asksForInput() {
    const { kinds, events, order } = JSON.parse(this.#lastWindow);
    const [kind, , ...values] = events[order.at(-1)];
    const [, ...fields] = kinds[kind];
    return typeof values[fields.indexOf("prompt")] === "string";
  }

  /** @param {Work} work */
  async #record(work) {
    let began = 0;
    try {
      await python().ask("Running…", { action: "run", work }, (name, body) => {
        if (name === "description") [this.picture, began] = [JSON.parse(body), performance.now()];
        if (name === "as-it-ran") this.pictureAsItRan = JSON.parse(body);
        if (name === "window") this.#add(body);
        if (name === "problem") this.problem = JSON.parse(body);
        if (name === "offers") this.offers = JSON.parse(body);
        if (name === "recorded") reportSpeed(JSON.parse(body), performance.now() - began);
      });
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      this.#cutShort(error);
    }
  }

  /** @param {string} window */
  #add(window) {
    this.windows.push(this.windows.length < WINDOWS_AT_HAND ? window : new Blob([window]));
    this.#lastWindow = window;
    this.#arrivals.dispatchEvent(new Event("window"));
  }

  #nextWindow() {
    return new Promise((resume) =>
      this.#arrivals.addEventListener("window", resume, { once: true }),
    );
  }

  /** Ends a run that Python could not end itself, on the last line that it reported.
   * @param {Interruption} why */
  #cutShort(why) {
    this.isCutShort = true;
    if (!this.#lastWindow) {
      this.problem = {
        message: why instanceof Stopped ? "Stopped before the first step." : why.message,
      };
      return;
    }
    const { events, order } = JSON.parse(this.#lastWindow);
    const line = events[order.at(-1)][1];
    const place = line && this.picture && lineName(this.picture.listing, line);
    const reason = why.message + (place ? ` The last step that was kept is on line ${place}.` : "");
    const end = { kind: END, line, status: "stopped", complete: false, reason };
    this.#add(JSON.stringify(windowOf(end)));
  }
}

/** @param {number} steps @param {number} milliseconds */
function reportSpeed(steps, milliseconds) {
  const seconds = (milliseconds / 1000).toFixed(2);
  python().report(`Traced ${commas(steps)} step${steps === 1 ? "" : "s"} in ${seconds} s.`, null);
}
