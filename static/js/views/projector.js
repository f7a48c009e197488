// The projector view: the whole screen and large type. It lasts for this tab until it is left.
import { stored } from "./stored.js";

const page = document.documentElement;
const wanted = stored("sessionStorage", "projector", false);

export const isProjecting = () => page.classList.contains("projecting");

export function switchProjector() {
  const isOn = !isProjecting();
  project(isOn);
  // A clicker's keys must reach the player, not the menu that was just used.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (isOn) fillScreen();
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {boolean} isOn */
function project(isOn) {
  page.classList.toggle("projecting", isOn);
  wanted.set(isOn);
}

/** Where full screen is refused, as on some phones, the large type still helps. */
function fillScreen() {
  if (isProjecting() && !document.fullscreenElement) page.requestFullscreen?.().catch(() => {});
}

// Going to another page ends full screen too, and that is no wish to leave the view.
let isLeaving = false;
addEventListener("pagehide", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) setTimeout(() => isLeaving || project(false), 200);
});

if (wanted.get() && document.querySelector(".stage") && window === top) {
  project(true);
  // Only a key or a click may ask for full screen.
  for (const name of ["keyup", "click"]) addEventListener(name, fillScreen, { once: true });
}
