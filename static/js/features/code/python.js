// Python in a worker, with a spare one ready, since the only way to stop a worker is to end it.

/** @typedef {{worker: string, loader: string, files: string[], bytes: number}} Runtime */
/** Gets each message of a reply; `body` is JSON. @typedef {(name: string, body: string) => void} Hear */

/** Python reports far more often than this, unless it is stuck inside one operation. */
const PATIENCE_SECONDS = 20;

/** Why a request did not finish, in words for the user. */
export class Interruption extends Error {}

/** Sends "change" whenever `share` or `isStarting` changes. */
export class Python extends EventTarget {
  /** How much of Python has been downloaded, from 0 to 1. */
  share = 0;
  isStarting = true;
  /** @type {Promise<Record<string, Blob>> | null} */
  #files = null;
  /** The one in use, then the spare. @type {Promise<Worker>[]} */
  #workers = [];

  /** @param {Runtime} runtime */
  constructor(runtime) {
    super();
    this.runtime = runtime;
  }

  /** The worker in use, once it has started. After a failure the next call tries afresh. */
  async ready() {
    if (!this.#workers.length) this.#set({ isStarting: true });
    const starting = (this.#workers[0] ??= this.#start());
    try {
      const worker = await starting;
      this.#workers[1] ??= this.#start();
      this.#set({ isStarting: false });
      return worker;
    } catch (error) {
      [this.#files, this.#workers] = [null, []];
      this.#set({ isStarting: false, share: 0 });
      const cause = /** @type {Error} */ (error).message;
      throw new Interruption(`Python could not be loaded (${cause}). Press Run to try again.`);
    }
  }

  /**
   * Throws an Interruption if it is stopped, hangs or dies.
   * @param {object} request @param {Hear} hear @param {AbortSignal} stop
   */
  async ask(request, hear, stop) {
    const worker = await Promise.race([this.ready(), stopped(stop)]);
    try {
      await converse(worker, { request: JSON.stringify(request) }, hear, stop);
    } catch (error) {
      worker.terminate();
      this.#workers.shift();
      this.#set({ isStarting: true });
      this.ready().catch(() => {}); // the next request will say so
      throw error;
    }
  }

  #start() {
    const starting = (this.#files ??= this.#download()).then(async (files) => {
      const worker = new Worker(this.runtime.worker, { type: "module" });
      await converse(worker, { loader: this.runtime.loader, files });
      return worker;
    });
    starting.catch(() => {}); // a spare's failure matters only once it is needed
    return starting;
  }

  async #download() {
    let received = 0;
    /** @param {string} url */
    const download = async (url) => {
      const response = await fetch(url);
      if (!response.ok || !response.body) throw new Error(`the server said ${response.status}`);
      const counter = new TransformStream({
        transform: (chunk, onward) => {
          this.#set({ share: (received += chunk.length) / this.runtime.bytes });
          onward.enqueue(chunk);
        },
      });
      const counted = new Response(response.body.pipeThrough(counter), response);
      return [url.split("/").pop(), await counted.blob()];
    };
    const files = Object.fromEntries(await Promise.all(this.runtime.files.map(download)));
    this.#set({ share: 1 });
    return files;
  }

  /** @param {{share?: number, isStarting?: boolean}} changes */
  #set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {AbortSignal} stop @returns {Promise<never>} */
function stopped(stop) {
  return new Promise((_, reject) =>
    stop.addEventListener("abort", () => reject(new Interruption("Stopped."))),
  );
}

/**
 * Sends one message and hears the reply to its end. With `stop`, a watchdog listens too.
 * @param {Worker} worker @param {object} message @param {Hear} [hear] @param {AbortSignal} [stop]
 * @returns {Promise<void>}
 */
function converse(worker, message, hear, stop) {
  let watchdog = 0;
  /** @type {Promise<void>} */
  const reply = new Promise((resolve, reject) => {
    /** @param {string} why */
    const fail = (why) => reject(new Interruption(why));
    const wait = () => {
      clearTimeout(watchdog);
      const why = `Python gave no sign of life for ${PATIENCE_SECONDS} seconds, so it was stopped.`;
      if (stop) watchdog = setTimeout(() => fail(why), PATIENCE_SECONDS * 1000);
    };
    worker.onerror = () => fail("The worker that runs Python failed.");
    worker.onmessage = ({ data: { name, body } }) => {
      wait();
      if (name === "done") resolve();
      else if (name === "died") fail(`Python itself crashed: ${JSON.parse(body)}`);
      else hear?.(name, body);
    };
    worker.postMessage(message);
    wait();
  });
  return Promise.race(stop ? [reply, stopped(stop)] : [reply]).finally(() => {
    clearTimeout(watchdog);
    worker.onmessage = null;
  });
}
