// Tells the room what the presenter does: changes of state, never each step of a playback.
import { find } from "../../views/dom.js";
import { FASTEST } from "./seat.js";
import { roomStatus } from "./status.js";

/** @import { Player } from "../../run/player.js" */
/** @import { RoomState, Seat } from "./seat.js" */

/** Repeating the state is what brings a restarted server up to date. */
const REPEAT_MILLISECONDS = 2000;

/** @param {HTMLElement} element @param {Seat} seat @param {Player} player */
export function takePart(element, seat, player) {
  const { url, link, signal, say } = roomStatus(element, seat.name, player.signal);
  find(element, "[data-open=invite]").hidden = false;
  find(element, "[data-leave]").textContent = "End";
  /** @type {RoomState} */
  let state = { serial: 0, link, step: -1, playing: false, speed: 0, over: false };
  let [since, isSending] = [0, false];

  /** One request at a time; a drag along the timeline sends only where it has got to. */
  async function send() {
    if (isSending || !state.serial) return;
    isSending = true;
    const sent = state;
    const response = await fetch(url, {
      method: "PUT",
      headers: { Authorization: `Bearer ${seat.secret}`, "Content-Type": "application/json" },
      body: JSON.stringify({ ...sent, milliseconds: Math.round(performance.now() - since) }),
      signal: AbortSignal.timeout(5000),
    }).catch(() => null);
    isSending = false;
    say(response?.ok ? "The room follows you" : "The room cannot hear you; trying again…");
    if (sent !== state) send();
  }

  /** @param {Partial<RoomState>} [more] */
  function announce(more) {
    const { step, playing } = player;
    const serial = Math.max(Date.now(), state.serial + 1);
    state = { ...state, serial, step, playing, speed: Math.min(player.speed, FASTEST), ...more };
    since = performance.now();
    send();
  }

  const notice = () => {
    const isNews =
      player.playing !== state.playing || Math.min(player.speed, FASTEST) !== state.speed;
    if (!player.goal && (isNews || (!player.playing && player.step !== state.step))) announce();
  };
  player.addEventListener("change", notice, { signal });
  // A hidden tab stands still, so the room must too.
  document.addEventListener("visibilitychange", () => player.playing && player.pause(), { signal });
  const repeating = setInterval(send, REPEAT_MILLISECONDS);
  signal.addEventListener("abort", () => {
    clearInterval(repeating);
    if (signal.reason === "left") announce({ over: true, playing: false });
  });
  notice();
}
