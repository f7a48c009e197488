// What happens when one of htmx's requests fails.
import { find, findAll } from "../views/dom.js";
import { toast } from "../views/shell.js";

const AWAY = "The server is not answering.";

/** @param {string} name @param {(context: any, event: Event) => void} handle */
function on(name, handle) {
  document.addEventListener(name, (event) => {
    const { ctx } = /** @type {CustomEvent} */ (event).detail;
    if (ctx && !ctx.sourceElement.dataset.stream) handle(ctx, event);
  });
}

/** The options on show must be those of the run on show. @param {Element} source */
function restoreOptions(source) {
  if (source instanceof HTMLFormElement && source.id === "setup") source.reset();
}

// An address can hold a whole board, and the server has no use for it.
document.addEventListener("htmx:config:request", (event) => {
  delete (/** @type {CustomEvent} */ (event).detail.ctx.request.headers["HX-Current-URL"]);
});

/**
 * A target that waits for its content has a line for how the request is going, and a button
 * to try again. Gives whether this one has. @param {Element} target @param {string} [failure]
 */
function reportInside(target, failure) {
  const [line] = findAll(target, ":scope > [data-outcome]");
  if (!line) return false;
  line.textContent = failure ?? line.dataset.outcome ?? "";
  find(target, "[data-try-again]").hidden = !failure;
  return true;
}

on("htmx:before:request", ({ target }) => reportInside(target));

on("htmx:after:request", ({ response, text, sourceElement, target }, event) => {
  if (response.status <= 400) return; // a 400 is the workspace with the mistake marked
  event.preventDefault();
  const reason = response.headers.get("Content-Type")?.startsWith("text/plain") ? text : AWAY;
  if (reportInside(target, reason)) return;
  toast(reason);
  if (response.status !== 429 && response.status !== 503) return restoreOptions(sourceElement);
  setTimeout(
    () => {
      if (sourceElement.isConnected)
        htmx.trigger(sourceElement, sourceElement.matches("form") ? "submit" : "click");
    },
    1000 + Math.random() * 1000,
  );
});

on("htmx:error", ({ sourceElement, target }) => {
  if (reportInside(target, AWAY)) return;
  toast("The server is not answering, so nothing was changed.");
  restoreOptions(sourceElement);
});
