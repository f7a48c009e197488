// Keeps this page on the presenter's run and step, until the user wanders off.
import { find } from "../../views/dom.js";
import { listen } from "./listen.js";
import { FASTEST } from "./seat.js";
import { roomStatus } from "./status.js";

/** @import { Player } from "../../run/player.js" */
/** @import { RoomState, Seat } from "./seat.js" */

/** @param {HTMLElement} element @param {Seat} seat @param {Player} player */
export function takePart(element, seat, player) {
  const { root, url, link, signal, say } = roomStatus(element, seat.name, player.signal);
  const rejoin = find(element, "[data-rejoin]");
  /** @type {RoomState | null} */
  let state = null;
  let [since, isConnected, isCopying] = [0, true, false];
  let isFollowing = Boolean(element.dataset.room);

  function show() {
    rejoin.hidden = isFollowing || Boolean(state?.over);
    if (state?.over) say("The presenter has finished");
    else if (!isFollowing) say("On your own");
    else say(isConnected ? "Following the presenter" : "Lost the presenter; trying again…");
  }

  function copy() {
    show();
    if (!state || !isFollowing || state.over) return;
    if (state.link !== link) {
      return location.replace(
        `${root}${state.link}${state.link.includes("?") ? "&" : "?"}room=${seat.name}`,
      );
    }
    const elapsed = state.playing ? (performance.now() - since) / 1000 : 0;
    isCopying = true;
    player.setSpeed(state.speed >= FASTEST ? Infinity : state.speed);
    player.seek(state.step + (state.speed >= FASTEST ? 0 : Math.floor(elapsed * state.speed)));
    if (state.playing && !player.isAtEnd) player.play();
    isCopying = false;
  }

  /** @param {(RoomState & {age: number}) | null} heard null while there is no connection */
  function hear(heard) {
    isConnected = Boolean(heard);
    if (!heard || heard.serial === state?.serial) return show();
    [state, since] = [heard, performance.now() - 1000 * heard.age];
    copy();
  }

  /** @param {boolean} following */
  function follow(following) {
    isFollowing = following;
    copy();
  }

  player.addEventListener("move", () => isCopying || follow(false), { signal });
  // The presenter's next run must not sweep away a board that is being edited.
  document.addEventListener("open", () => follow(false), { signal });
  rejoin.addEventListener("click", () => follow(true), { signal });
  // A hidden tab stands still, so it has some catching up to do.
  document.addEventListener("visibilitychange", copy, { signal });
  listen(url, hear, signal);
  show();
}
