// The projector view: the whole screen and large type. It outlasts a change of run.

const page = document.documentElement;

export const isProjecting = () => page.classList.contains("projecting");

export function switchProjector() {
  const isOn = page.classList.toggle("projecting");
  // A clicker's keys must reach the player, not the menu that was just used.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // Where full screen is refused, as on some phones, the large type still helps.
  if (isOn) page.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) page.classList.remove("projecting");
});
