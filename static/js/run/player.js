// The step on show, for one run or two side by side. It knows nothing about the page.

/** @import { Feed } from "./feed.js" */

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 40, 100, 1000, 10_000, 100_000, Infinity];

/** Steps to load ahead: enough to hold most runs whole, and no more of a long one. */
const AHEAD = 30_000;

/**
 * A place to go that may not be loaded yet. `find` gives its step, or null until it knows;
 * `missing` is called if the run ends without it. One that `stays` only loads, and does not move.
 * @typedef {{find: () => number | null, step?: number, missing?: () => void, stays?: boolean}} Goal
 */

/** Sends "change" after anything changes, and "move" when the user steers. */
export class Player extends EventTarget {
  step = 0;
  playing = false;
  speed = 2;
  /** @type {Goal | null} */
  goal = null;
  /**
   * Each says where, after `from` and up to `to`, playing must pause; or null.
   * @type {Set<(from: number, to: number) => number | null>}
   */
  breakpoints = new Set();
  /** No move goes past the step that this gives. @type {(from: number) => number} */
  barrier = () => Infinity;
  /** While a question waits, nothing may give away the steps to come. */
  hidesFuture = false;
  #stepsDue = 0;

  /** @param {Feed[]} feeds @param {AbortSignal} signal ends the player */
  constructor(feeds, signal) {
    super();
    this.feeds = feeds;
    this.traces = feeds.map(({ trace }) => trace);
    this.signal = signal;
    for (const feed of feeds) feed.addEventListener("change", () => this.#update());
  }

  /** The last step that every pane can show. A run that has ended waits for the other. */
  get loaded() {
    const growing = this.traces.filter(({ end }) => !end).map(({ length }) => length);
    return growing.length
      ? Math.min(...growing)
      : Math.max(...this.traces.map(({ length }) => length));
  }

  get isWhole() {
    return this.traces.every(({ end }) => end);
  }

  get isAtEnd() {
    return this.isWhole && this.step === this.loaded;
  }

  get trouble() {
    return this.feeds.find(({ trouble }) => trouble)?.trouble ?? "";
  }

  /** Go to a step, or to the end if the run is shorter. @param {number} step */
  seek(step) {
    this.pursue({ step, find: () => (step <= this.loaded || this.isWhole ? step : null) });
  }

  /** @param {number} steps */
  move(steps) {
    this.seek(Math.max(0, (this.goal?.step ?? this.step) + steps));
  }

  /** Pause, load until the goal is found, and go there. @param {Goal | null} goal */
  pursue(goal) {
    this.playing = false;
    this.goal = goal;
    this.#steered();
  }

  /** Load up to a step without moving. @param {number} step @param {() => void} [then] */
  load(step, then = () => {}) {
    const find = () => {
      if (!this.isWhole && this.loaded < step) return null;
      queueMicrotask(then);
      return this.step;
    };
    this.pursue({ find, stays: true });
  }

  pause() {
    this.pursue(null);
  }

  play() {
    if (this.isAtEnd) this.step = 0;
    this.playing = true;
    this.#stepsDue = 0.75; // so that the first step comes promptly
    this.#steered();
  }

  /** Plays the steps that are due after this much time. @param {number} milliseconds */
  elapse(milliseconds) {
    if (!this.playing) return;
    // After a stall or in a hidden tab, carry on rather than leap.
    this.#stepsDue += (Math.min(milliseconds, 250) / 1000) * Math.min(this.speed, 1e8);
    const steps = Math.floor(this.#stepsDue);
    this.#stepsDue -= steps;
    if (steps && !this.goal) this.#advance(steps);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#steered();
  }

  /** @param {number} steps */
  #advance(steps) {
    const to = Math.min(this.step + steps, this.loaded);
    const stops = [...this.breakpoints].map((stop) => stop(this.step, to) ?? Infinity);
    const stop = Math.min(...stops, this.barrier(this.step), this.isWhole ? this.loaded : Infinity);
    this.step = Math.min(to, stop);
    this.playing = stop > to;
    this.#update();
  }

  #steered() {
    this.#update();
    this.dispatchEvent(new Event("move"));
  }

  #update() {
    if (this.signal.aborted) return;
    if (this.goal) this.#approach(this.goal);
    const lead = this.playing ? Math.max(AHEAD, 2 * this.speed) : AHEAD;
    const wanted = this.goal ? Infinity : this.step + lead;
    for (const feed of this.feeds) feed.want(wanted);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Goal} goal */
  #approach(goal) {
    const found = goal.find();
    const isReady = found !== null && (found <= this.loaded || this.isWhole);
    const barrier = goal.stays ? Infinity : this.barrier(this.step);
    if (isReady || (barrier <= this.loaded && barrier < (found ?? Infinity))) {
      this.goal = null;
      this.step = Math.max(0, Math.min(found ?? barrier, this.loaded, barrier));
    } else if (this.isWhole) {
      this.goal = null;
      goal.missing?.();
    }
  }
}
