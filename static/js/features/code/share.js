// The dialog that gives a link to the code.
import { find } from "../../views/dom.js";
import { openDialog } from "../../views/shell.js";
import { fragmentOf } from "./keeping.js";

const dialog = find(document, "#share");
const link = /** @type {HTMLInputElement} */ (find(dialog, "[data-link]"));
const outcome = find(dialog, "[data-copied]");

/** @param {import("./keeping.js").Work} work */
export async function share(work) {
  link.value = location.origin + location.pathname + (await fragmentOf(work));
  outcome.textContent = "";
  openDialog(dialog);
  link.select();
}

find(dialog, "[data-copy]").addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    outcome.textContent = "Copied.";
  } catch {
    outcome.textContent = "The link is selected: press Ctrl+C to copy it."; // as on plain http
  }
});
