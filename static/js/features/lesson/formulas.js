// Sets the formulas of a lesson or a task. Until it has loaded, they show as they were typed.
import { temml } from "../../../vendor/temml/temml.js";
import { findAll } from "../../views/dom.js";

/** @param {HTMLElement} marker stands in the text that has formulas */
export function mount(marker) {
  for (const formula of findAll(marker.parentElement ?? marker, ".math:not(:has(math))")) {
    const [typed, displayMode] = [formula.textContent ?? "", formula.matches("div")];
    try {
      temml.render(typed, formula, { displayMode, throwOnError: true });
    } catch (error) {
      Object.assign(formula, { textContent: typed, title: /** @type {Error} */ (error).message });
    }
  }
}
