// Python in a sandboxed worker. The only way to stop a worker is to end it, and start another.
import { startSandbox } from "./sandbox.js";
import { download, downloadAll, exchange, Interruption } from "./transport.js";

/** @import { Hear } from "./transport.js" */
/** @import { Sandbox } from "./sandbox.js" */
/** Addresses: of the worker, of the files that it needs, by name, and of the folder of packages.
 * @typedef {{worker: string, files: Record<string, string>, packages: string, bytes: number}} Runtime */

/** Python reports far more often than this, unless it is stuck inside one operation. */
const SILENCE_SECONDS = 20;
const SILENCE_AT_START = 120;

export { Interruption };

/** The user pressed Stop, or asked for something else. */
export class Stopped extends Interruption {}

/** Sends "change" whenever `activity`, `progress` or `isBusy` changes. */
export class Python extends EventTarget {
  activity = "";
  /** From 0 to 1; NaN for work of unknown length; null while there is none. @type {number | null} */
  progress = null;
  /** When a package last finished loading; Infinity while one does. */
  loadedAt = -Infinity;
  /** @type {Promise<Record<string, Blob>> | null} */
  #files = null;
  /** @type {Promise<Sandbox> | null} */
  #sandbox = null;
  /** @type {{stop: AbortController, done: Promise<unknown>} | null} */
  #job = null;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    super();
    this.runtime = runtime;
  }

  get isBusy() {
    return Boolean(this.#job);
  }

  /** Starts Python if need be. After a failure the next call tries afresh. */
  ready() {
    return (this.#sandbox ??= this.#start().catch((error) => {
      this.#files = this.#sandbox = null;
      this.report("Python is not loaded.", null);
      throw new Interruption(
        `Python could not be loaded (${error.message}). Press Run to try again.`,
      );
    }));
  }

  /**
   * The latest request wins. Throws an Interruption if it is stopped, hangs or dies.
   * @param {string} activity @param {object} request @param {Hear} hear
   */
  async ask(activity, request, hear) {
    while (this.#job) {
      this.stop();
      await this.#job.done;
    }
    const stop = new AbortController();
    const answer = this.#answer(activity, request, hear, stop.signal).finally(() => {
      this.#job = null;
      this.report();
    });
    this.#job = { stop, done: answer.catch(() => {}) };
    this.report();
    await answer;
  }

  stop() {
    this.#job?.stop.abort();
  }

  report(activity = this.activity, progress = this.progress) {
    Object.assign(this, { activity, progress });
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} activity @param {object} request @param {Hear} hear @param {AbortSignal} stop */
  async #answer(activity, request, hear, stop) {
    const { port, end } = await Promise.race([this.ready(), stopped(stop)]);
    this.report(activity, NaN);
    try {
      await Promise.race([this.#exchange(port, activity, request, hear), stopped(stop)]);
      // Unless the reply has said a last word of its own.
      if (this.progress !== null) this.report("Python is ready.", null);
    } catch (error) {
      port.close();
      this.loadedAt = -Infinity;
      end();
      this.#sandbox = null;
      this.ready().catch(() => {}); // the next request will say so
      throw error;
    }
  }

  /** Python may answer that it needs packages. Then it gets them, and is asked again.
   * @param {MessagePort} port @param {string} activity @param {object} request @param {Hear} hear */
  async #exchange(port, activity, request, hear) {
    /** @type {string[]} */
    let needed = [];
    const message = { request: JSON.stringify(request) };
    await exchange(port, message, SILENCE_SECONDS, (name, body) =>
      name === "needs" ? (needed = JSON.parse(body)) : hear(name, body),
    );
    if (!needed.length) return;
    this.loadedAt = Infinity;
    await this.#load(port, needed).finally(() => (this.loadedAt = performance.now()));
    this.report(activity, NaN);
    await exchange(port, message, SILENCE_SECONDS, hear);
  }

  /** @param {MessagePort} port @param {string[]} names of packages */
  async #load(port, names) {
    for (const name of names) {
      this.report(`Loading ${name}…`, NaN);
      const zip = await download(`${this.runtime.packages}/${name}.zip`).catch(({ message }) => {
        throw new Interruption(`${name} could not be loaded (${message}). Try again.`);
      });
      await exchange(port, { package: zip }, SILENCE_AT_START);
    }
    const request = JSON.stringify({ action: "load", names, work: { source: "" } });
    await exchange(port, { request }, SILENCE_AT_START);
  }

  async #start() {
    const downloading = (this.#files ??= this.#download());
    downloading.catch(() => {}); // it is awaited below
    const sandbox = await startSandbox(await download(this.runtime.worker));
    try {
      const files = await downloading;
      this.report("Starting Python…", NaN);
      await exchange(sandbox.port, { files }, SILENCE_AT_START);
    } catch (error) {
      sandbox.end();
      throw error;
    }
    this.report("Python is ready.", null);
    return sandbox;
  }

  #download() {
    this.report("Downloading Python…", 0);
    return downloadAll(this.runtime.files, (bytes) => {
      // After a failure, the other files must not write over the message.
      if (this.#files) this.report("Downloading Python…", bytes / this.runtime.bytes);
    });
  }
}

/** @param {AbortSignal} stop @returns {Promise<never>} */
function stopped(stop) {
  return new Promise((_, reject) =>
    stop.addEventListener("abort", () => reject(new Stopped("Stopped."))),
  );
}
