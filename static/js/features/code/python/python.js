// Python in a sandboxed worker. The only way to stop a worker is to end it, and start another.
import { startSandbox } from "./sandbox.js";

/** @import { Sandbox } from "./sandbox.js" */
/** Addresses: of the worker, and of the files that it needs, by name.
 * @typedef {{worker: string, files: Record<string, string>, bytes: number}} Runtime */
/** Gets each message of a reply; `body` is JSON. @typedef {(name: string, body: string) => void} Hear */

/** Python reports far more often than this, unless it is stuck inside one operation. */
const SILENCE_SECONDS = 20;
const SILENCE_AT_START = 120;

/** Why a request did not finish, in words for the user. */
export class Interruption extends Error {}

/** The user pressed Stop, or asked for something else. */
export class Stopped extends Interruption {}

/** Sends "change" whenever `activity`, `progress` or `isBusy` changes. */
export class Python extends EventTarget {
  activity = "";
  /** From 0 to 1; NaN for work of unknown length; null while there is none. @type {number | null} */
  progress = null;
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
      const reply = exchange(port, { request: JSON.stringify(request) }, SILENCE_SECONDS, hear);
      await Promise.race([reply, stopped(stop)]);
      // Unless the reply has said a last word of its own.
      if (this.progress !== null) this.report("Python is ready.", null);
    } catch (error) {
      port.close();
      end();
      this.#sandbox = null;
      this.ready().catch(() => {}); // the next request will say so
      throw error;
    }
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

  async #download() {
    /** @type {Record<string, number>} */
    const received = {};
    const count = () => {
      const bytes = Object.values(received).reduce((sum, each) => sum + each, 0);
      // After a failure, the other files must not write over the message.
      if (this.#files) this.report("Downloading Python…", bytes / this.runtime.bytes);
    };
    this.report("Downloading Python…", 0);
    const files = Object.entries(this.runtime.files).map(async ([name, url]) => [
      name,
      await download(url, (bytes) => ((received[name] = bytes), count())),
    ]);
    return Object.fromEntries(await Promise.all(files));
  }
}

/**
 * Unlike fetch, this tells its progress without passing every byte through a script.
 * @param {string} url @param {(bytes: number) => void} [onProgress] @returns {Promise<Blob>}
 */
function download(url, onProgress) {
  // A static host may know neither of these types, and the browser insists on them.
  const type = url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.responseType = "blob";
    request.onprogress = ({ loaded }) => onProgress?.(loaded);
    request.onerror = () => reject(new Error("the server is not answering"));
    request.onload = () => {
      if (request.status === 200) resolve(new Blob([request.response], { type }));
      else reject(new Error(`the server said ${request.status}`));
    };
    request.send();
  });
}

/** @param {AbortSignal} stop @returns {Promise<never>} */
function stopped(stop) {
  return new Promise((_, reject) =>
    stop.addEventListener("abort", () => reject(new Stopped("Stopped."))),
  );
}

/**
 * Sends one message and hears the reply to its end, or until it has been silent for `seconds`.
 * @param {MessagePort} port @param {object} message @param {number} seconds @param {Hear} [hear]
 */
function exchange(port, message, seconds, hear) {
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    const silence = `Python gave no sign of life for ${seconds} seconds, so it was stopped.`;
    const wait = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(new Interruption(silence)), seconds * 1000);
    };
    port.onmessage = ({ data: { name, body } }) => {
      wait();
      if (name === "done") resolve(null);
      else if (name === "died") reject(new Interruption(`Python crashed: ${JSON.parse(body)}`));
      else hear?.(name, body);
    };
    port.postMessage(message);
    wait();
  }).finally(() => clearTimeout(watchdog));
}
