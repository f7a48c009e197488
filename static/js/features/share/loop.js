// Plays a range of steps over and over, until the viewer takes the controls.

/** @import { Workspace } from "../../views/workspace.js" */

const REST_MILLISECONDS = 1200;

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { player }) {
  if (!player) return;
  const [first, last] = (element.dataset.loop ?? "").split("-").map(Number);
  let [resting, wasPlaying] = [0, false];
  const again = () => {
    player.seek(first);
    player.play();
  };
  player.breakpoints.add((from, to) => (from < last && last <= to ? last : null));
  player.addEventListener("move", () => clearTimeout(resting));
  player.addEventListener("change", () => {
    const hasArrived = wasPlaying && !player.playing && (player.step === last || player.isAtEnd);
    wasPlaying = player.playing;
    if (hasArrived && player.step > first) resting = setTimeout(again, REST_MILLISECONDS);
  });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) player.seek(first);
  else again();
}
