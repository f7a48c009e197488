// This tab's place in a room. It outlasts reloads and changes of run, and no other tab shares it.

/** Only the presenter has the secret. @typedef {{name: string, secret?: string}} Seat */
/**
 * What the presenter says. `over` ends the talk.
 * @typedef {{serial: number, link: string, step: number, playing: boolean, speed: number,
 *   over: boolean}} RoomState
 */

const KEY = "wrongturn.room";

/** JSON has no Infinity. */
export const FASTEST = 1e9;

/** @returns {Seat | null} */
export function savedSeat() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Seat | null} seat */
export function saveSeat(seat) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(seat));
  } catch {
    // Without storage the seat lasts as long as the page.
  }
}

/** A run's link as it travels: without our sub-path, the step or the room.
 * @param {string} link @param {string} root */
export function travelling(link, root) {
  const [path, query = ""] = link.slice(root.length).split("?");
  const kept = query.split("&").filter((part) => part && !/^(step|room)=/.test(part));
  return kept.length ? `${path}?${kept.join("&")}` : path;
}
