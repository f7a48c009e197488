// What happens when one of htmx's requests for a new workspace fails.
import { toast } from "../views/shell.js";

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

on("htmx:after:request", ({ response, text, sourceElement }, event) => {
  if (response.status <= 400) return; // a 400 is the workspace with the mistake marked
  event.preventDefault();
  toast(
    response.headers.get("Content-Type")?.startsWith("text/plain")
      ? text
      : "The server is not answering.",
  );
  if (response.status !== 429 && response.status !== 503) return restoreOptions(sourceElement);
  setTimeout(
    () => {
      if (sourceElement.isConnected)
        htmx.trigger(sourceElement, sourceElement.matches("form") ? "submit" : "click");
    },
    1000 + Math.random() * 1000,
  );
});

on("htmx:error", ({ sourceElement }) => {
  toast("The server is not answering, so nothing was changed.");
  restoreOptions(sourceElement);
});
