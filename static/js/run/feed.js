// Brings a run's windows to its trace: in order, each exactly once, and only as far as wanted.

/** @import { EventWindow } from "./events.js" */
/** @import { Trace } from "./trace.js" */

/** Gives the window with this index, or throws. @typedef {(index: number) => Promise<EventWindow>} Source */

/** A source throws this if trying again cannot help. */
export class Refusal extends Error {}

export class Feed extends EventTarget {
  /** What keeps the next window from coming, in words for the user. */
  trouble = "";
  #next = 0;
  #wanted = 0;
  #busy = false;

  /** @param {Trace} trace @param {Source} source @param {AbortSignal} signal */
  constructor(trace, source, signal) {
    super();
    this.trace = trace;
    this.source = source;
    this.signal = signal;
  }

  /** Load up to this step. A "change" event follows each window. @param {number} step */
  want(step) {
    this.#wanted = step;
    if (!this.#busy) this.#load();
  }

  async #load() {
    this.#busy = true;
    for (let failures = 0; !this.trace.end && this.trace.length < this.#wanted;) {
      const outcome = await this.source(this.#next).catch((/** @type {Error} */ error) => error);
      if (this.signal.aborted) return;
      const failure = outcome instanceof Error ? outcome : this.#take(outcome);
      failures = failure ? failures + 1 : 0;
      this.trouble = failure?.message ?? "";
      this.dispatchEvent(new Event("change"));
      if (failure instanceof Refusal) return;
      if (failures) await pause(Math.min(2000, 200 * 2 ** failures) * (0.5 + Math.random() / 2));
    }
    this.#busy = false;
    if (this.trouble) {
      this.trouble = "";
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {EventWindow} window @returns {Refusal | undefined} if the trace cannot read it */
  #take(window) {
    try {
      this.trace.append(window);
      this.#next++;
    } catch (error) {
      return new Refusal(/** @type {Error} */ (error).message);
    }
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Windows from the server. htmx reads each event stream and hands on its message as a DOM event.
 * @param {HTMLElement} element with the address in `data-stream` @returns {Source}
 */
export function streamSource(element) {
  return async (index) => {
    /** @type {{data?: string, status?: number, text?: string}} */
    const reply = {};
    const listening = new AbortController();
    /** @param {string} name @param {(detail: any) => void} take */
    const on = (name, take) =>
      element.addEventListener(
        name,
        (event) => take(/** @type {CustomEvent} */ (event).detail),
        listening,
      );
    on("window", ({ data, id }) => Number(id) === index && (reply.data = data));
    on("htmx:response:error", ({ ctx }) =>
      Object.assign(reply, { status: ctx.response.status, text: ctx.text }),
    );
    await htmx.ajax("GET", `${element.dataset.stream}${index}`, { source: element, swap: "none" });
    listening.abort();
    if (reply.data) return JSON.parse(reply.data);
    if (reply.status === 429 || reply.status === 503)
      throw new Error("The server is busy. Trying again…");
    if (reply.status === 400 || reply.status === 410) throw new Refusal(reply.text);
    throw new Error("The server is not answering. What is loaded still works; trying again…");
  };
}

/** Windows that an exported page carries, gzipped. @param {string[]} windows @returns {Source} */
export function packedSource(windows) {
  return async (index) => {
    const bytes = Uint8Array.from(atob(windows[index]), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).json();
  };
}
