// The line in the top bar that says what this tab is doing in a room.
import { find, setText } from "../../views/dom.js";
import { saveSeat, travelling } from "./seat.js";

/**
 * @param {HTMLElement} element @param {string} name the room's
 * @param {AbortSignal} pageSignal
 */
export function roomStatus(element, name, pageSignal) {
  const root = element.dataset.root ?? "";
  const staying = new AbortController();
  element.hidden = false;
  const leave = () => {
    saveSeat(null);
    staying.abort("left");
    element.hidden = true;
  };
  find(element, "[data-leave]").addEventListener("click", leave, { signal: staying.signal });
  pageSignal.addEventListener("abort", () => staying.abort());
  return {
    root,
    url: `${root}/rooms/${encodeURIComponent(name)}`,
    link: travelling(find(document, "#workspace").dataset.link ?? "", root),
    /** Aborted with the reason "left" if the user leaves the room, not just this run. */
    signal: staying.signal,
    /** @param {string} text */
    say: (text) => setText(find(element, "[data-room-text]"), text),
  };
}
