// The line in the top bar that says what this tab is doing in a room.
import { find, setText } from "../../views/dom.js";
import { changeInAddress, linkWith } from "../../views/address.js";
import { savedSeat } from "./seat.js";

/** @import { Workspace } from "../../views/workspace.js" */

/** @param {HTMLElement} element @param {string} name the room's @param {Workspace} workspace */
export function roomStatus(element, name, { root, signal }) {
  const base = element.dataset.root ?? "";
  const staying = new AbortController();
  element.hidden = false;
  const leave = () => {
    savedSeat.set(null);
    element.hidden = true;
    changeInAddress(root, "room", ""); // or a reload would join again
    staying.abort("left");
  };
  find(element, "[data-leave]").addEventListener("click", leave, { signal: staying.signal });
  signal.addEventListener("abort", () => staying.abort());
  return {
    /** The sub-path under which the server stands. */
    base,
    url: `${base}/rooms/${encodeURIComponent(name)}`,
    /** This run, as it is named in the room's state. */
    link: linkWith((root.dataset.link ?? "").slice(base.length), { step: "", room: "", loop: "" }),
    /** Aborted with the reason "left" if the user leaves the room, not just this run. */
    signal: staying.signal,
    /** @param {string} text */
    say: (text) => setText(find(element, "[data-room-text]"), text),
  };
}
