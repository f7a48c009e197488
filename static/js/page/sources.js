// Where a page gets a run's windows.
import { Refusal } from "../run/feed.js";

/** @import { Source } from "../run/feed.js" */

const FIRST_PATIENCE = 8000; // milliseconds from a window's headers to its end

/**
 * Windows from the server. htmx reads each event stream and hands on its message as a DOM event.
 * @param {HTMLElement} element with the address in `data-stream` @returns {Source}
 */
export function streamSource(element) {
  let patience = FIRST_PATIENCE;
  return async (index) => {
    let timer = 0;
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
    // htmx's own timer ends when the headers come. Ours doubles, so that a slow line gets through.
    on("htmx:sse:after:connection", ({ connection }) => {
      timer = setTimeout(() => {
        patience *= 2;
        connection.abortController.abort();
      }, patience);
    });
    await htmx.ajax("GET", `${element.dataset.stream}${index}`, { source: element, swap: "none" });
    clearTimeout(timer);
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
