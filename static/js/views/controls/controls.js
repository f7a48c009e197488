// The buttons, the timeline and the speed, kept in step with the player.
import { isOnItsWay, onceArrived } from "../arrival.js";
import { switchProjector } from "../projector.js";
import { commas, find, findAll, setText, within } from "../dom.js";
import { movesOf } from "../../run/moves.js";
import { SPEEDS } from "../../run/player.js";
import { connectFinding } from "./finding.js";
import { shortcutOf } from "./keys.js";
import { drawProfiles } from "./profile.js";
import { openDialog, toast } from "../shell.js";

/** @import { Player } from "../../run/player.js" */

/** The player that the controls now serve, and what they can do to it.
 * @type {{player: Player, moves: Record<string, (share: number) => void>}} */
let current;

/** The controls outlast a change of option, so a move is looked up only when its run is there.
 * @param {string} name @param {number} [share] of the timeline */
const make = (name, share = 0) =>
  onceArrived(() => current.player.signal.aborted || current.moves[name]?.(share));

/** Listeners end with the player's signal. @param {HTMLElement} root @param {Player} player
 * @param {import("../stage.js").Stage[]} stages */
export function connectControls(root, player, stages) {
  const { signal } = player;
  const controls = find(root, "[data-controls]");
  const moves = {
    ...movesOf(player, toast),
    ...connectFinding(controls, stages),
    project: switchProjector,
    heat: () => findAll(root, "[data-heat]").forEach((button) => button.click()),
    keys: () => openDialog(find(root, "#keys")),
  };
  current = { player, moves };
  /** @param {Event} event */
  const onClick = (event) => make(within(event, "[data-move]")?.dataset.move ?? "");
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const name = shortcutOf(event);
    if (!name) return;
    event.preventDefault();
    make(name);
  };
  controls.addEventListener("click", onClick, { signal });
  document.addEventListener("keydown", onKey, { signal });
  player.addEventListener("change", () =>
    root.classList.toggle("predicting", player.view.settings.hidesFuture),
  );
  keepTime(player);
  drawProfiles(find(controls, "[data-profile]"), player);
  for (const connect of [timeline, speed, playButton, landmarks, progress]) {
    const show = connect(controls, player);
    player.addEventListener("change", show);
    show();
  }
}

/** While the player plays, tells it at each frame how much time has passed. @param {Player} player */
function keepTime(player) {
  let [frame, then] = [0, 0];
  const tick = () => {
    const now = performance.now();
    frame = player.playing && !player.signal.aborted ? requestAnimationFrame(tick) : 0;
    if (frame) player.elapse(now - then);
    then = now;
  };
  player.addEventListener("move", () => {
    if (player.playing && !frame) [frame, then] = [requestAnimationFrame(tick), performance.now()];
  });
}

/** @param {HTMLElement} controls @param {Player} player */
function landmarks(controls, player) {
  const roles = player.views.flatMap(({ picture }) =>
    Object.values(picture.topics).map(({ role }) => role),
  );
  const groups = findAll(controls, "[data-landmark]");
  // A solver declares which it can have; a program's are known only from its run.
  return () => {
    for (const group of groups) {
      const name = group.dataset.landmark ?? "";
      const occurs = player.views.some(({ landmarks }) => landmarks[name].length);
      // Every page has the buttons for backtracks and solutions, faint if the run has none.
      if (name === "backtrack" || name === "solution")
        group.classList.toggle(
          "idle",
          !occurs && player.isWhole && !player.view.settings.hidesFuture,
        );
      else group.toggleAttribute("hidden", !occurs && !roles.includes(name));
    }
  };
}

/** @param {HTMLElement} controls @param {Player} player */
function timeline(controls, player) {
  const slider = /** @type {HTMLInputElement} */ (find(controls, "[data-timeline]"));
  const [position, loadAll] = [
    find(controls, "[data-position]"),
    find(controls, "[data-move=load]"),
  ];
  const { signal } = player;
  let held = false; // the range must not grow during a drag, or the thumb would leave the pointer
  const toShare = () => make("share", slider.valueAsNumber / Number(slider.max));
  const slide = () => (isOnItsWay() ? toShare() : player.seek(slider.valueAsNumber));
  slider.addEventListener("input", slide, { signal });
  // A press moves the thumb first, and only then leaves the field that asks for the new run.
  slider.addEventListener("focus", () => held && setTimeout(() => isOnItsWay() && toShare()), {
    signal,
  });
  slider.addEventListener("pointerdown", () => (held = true), { signal });
  const show = () => {
    const { step, loaded, isWhole } = player;
    const { hidesFuture } = player.view.settings;
    const last = hidesFuture ? 100 * Math.ceil((step + 50) / 100) : loaded;
    if (!held || step > Number(slider.max)) slider.max = String(loaded && last);
    slider.value = String(step);
    const total = hidesFuture ? "" : ` of ${commas(loaded)}${isWhole ? "" : "+"}`;
    setText(position, `step ${commas(step)}${total}`);
    loadAll.hidden = hidesFuture || isWhole || loaded < 10_000;
  };
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => held && ((held = false), show()), { signal });
  }
  return show;
}

/** @param {HTMLElement} controls @param {Player} player */
function speed(controls, player) {
  const slider = /** @type {HTMLInputElement} */ (find(controls, "[data-speed]"));
  const label = find(controls, "[data-speed-text]");
  slider.max = String(SPEEDS.length - 1);
  slider.addEventListener("input", () => player.setSpeed(SPEEDS[slider.valueAsNumber]), {
    signal: player.signal,
  });
  return () => {
    const text = player.speed === Infinity ? "fastest" : `${commas(player.speed)}/s`;
    if (label.textContent === text) return;
    label.textContent = text;
    slider.value = String(SPEEDS.indexOf(player.speed));
    slider.setAttribute("aria-valuetext", text.replace("/s", " steps a second"));
  };
}

/** @param {HTMLElement} controls @param {Player} player */
function playButton(controls, player) {
  const [symbol, label] = [find(controls, ".play use"), find(controls, ".play span")];
  return () => {
    const text = player.playing ? "Pause" : "Play";
    if (label.textContent === text) return;
    label.textContent = text;
    symbol.setAttribute("href", `#i-${text.toLowerCase()}`);
  };
}

/** Shown for a seek that has to wait, and while the server is away.
 * @param {HTMLElement} controls @param {Player} player */
function progress(controls, player) {
  const box = find(controls, "[data-progress]");
  const [text, cancel] = [find(box, "[data-progress-text]"), find(box, "button")];
  const bar = /** @type {HTMLProgressElement} */ (find(box, "progress"));
  return () => {
    const { goal, trouble, loaded } = player;
    box.hidden = !goal && !trouble;
    if (box.hidden) return;
    cancel.hidden = bar.hidden = !goal;
    const target = goal?.step && goal.step < Infinity ? goal.step : null;
    setText(text, trouble || (target ? `Running to step ${commas(target)}…` : "Running on…"));
    if (target) bar.value = loaded / target;
    else bar.removeAttribute("value");
  };
}
