// Starts the Flask app in a worker when it is first needed, and shows how far that has come.
import { CACHE, keep } from "./offline.js";
import { home, site, styles } from "./settings.js";

/** @type {Promise<Worker> | null} */
let started = null;
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Requests go one at a time, so that one which is given up while it waits costs nothing.
 * @param {string} head @param {ArrayBuffer} body @param {AbortSignal} signal
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export function askPython(head, body, signal) {
  const answered = last.then(async () => {
    const worker = await (started ??= start());
    signal.throwIfAborted();
    return send(worker, { head, body });
  });
  last = answered.catch(() => {});
  return Promise.race([answered, whenAborted(signal)]);
}

async function start() {
  const script = new URL(site.worker, home);
  const worker = new Worker(script, { type: "module" });
  const files = Object.entries(site.python).map(([path, size]) => [new URL(path, home).href, size]);
  const notice = showProgress();
  keep(script.href);
  worker.addEventListener("message", ({ data }) => "share" in data && notice.update(data.share));
  try {
    await send(worker, { files, cache: CACHE, snapshot: `${home}${site.edition}snapshot` });
    return worker;
  } catch (error) {
    worker.terminate();
    started = null;
    const cause = /** @type {Error} */ (error).message;
    throw new Error(`This needs Python, which could not be loaded: ${cause}. Reload to try again.`);
  } finally {
    notice.remove();
  }
}

/** @param {Worker} worker @param {object} message @returns {Promise<any>} */
function send(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("result" in data) resolve(data.result);
      if ("error" in data) reject(new Error(data.error));
    };
    worker.onerror = () => reject(new Error("its script did not arrive"));
    worker.postMessage(message);
  });
}

/** @param {AbortSignal} signal @returns {Promise<never>} */
const whenAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

function showProgress() {
  const notice = Object.assign(document.createElement("div"), { className: "site-progress" });
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles });
  const [words, meter] = [document.createElement("p"), document.createElement("progress")];
  words.role = "status";
  words.textContent = "Loading Python for this board…";
  words.ariaLabel = meter.ariaLabel = "Loading Python";
  notice.append(sheet, words, meter);
  // A modal dialog covers everything that is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  return {
    remove: () => notice.remove(),
    /** @param {number} share of the download */
    update(share) {
      if (share < 1) return void (meter.value = share);
      meter.removeAttribute("value");
      words.textContent = "Starting Python…";
    },
  };
}
