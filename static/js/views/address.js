// The one module that writes the address. It keeps the step and the view's settings there, so
// that the page can be reloaded or passed on at any time. docs/links.md has the parameters.

/** @import { Player } from "../run/player.js" */
/** @import { View, Wishes } from "../run/view.js" */

// Browsers ignore or refuse a page that rewrites its address about 100 times in 10 seconds.
const BURST = 40;
const MILLISECONDS_EACH = 200;

/**
 * A link with some parameters replaced, or taken out where the new value is empty or 0.
 * The rest stays as it is written, so that two links to one run can be compared as text.
 * @param {string} link @param {Record<string, string | number>} changes
 */
export function linkWith(link, changes) {
  const [, path, query = "", fragment = ""] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(link) ?? [];
  const kept = query
    .split("&")
    .filter((part) => part && !Object.hasOwn(changes, part.split("=")[0]));
  const added = Object.entries(changes).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  return `${path}?${[...kept, ...added].join("&")}`.replace(/\?$/, "") + fragment;
}

/** A parameter of the link that a workspace shows, or "". @param {HTMLElement} root @param {string} name */
export const parameterOf = (root, name) =>
  new URL(root.dataset.link ?? "", location.href).searchParams.get(name) ?? "";

/** The settings that are on or off. */
export const SWITCHES = /** @type {const} */ ([
  "helpers",
  "statements",
  "repeats",
  "levels",
  "merge",
]);
/** The parameters that carry a view's settings. webapp/links.py lets them pass. */
export const SETTINGS = [...SWITCHES, "pin", "hide"];

/** A link that opens with this view's settings. @param {string} link @param {View} view */
export function linkWithSettings(link, { settings, isRecording }) {
  /** @param {string} wish */
  const names = (wish) =>
    [...settings.wishes].flatMap(([name, its]) => (its === wish ? encodeURIComponent(name) : []));
  return linkWith(link, {
    helpers: Number(isRecording && settings.helpers),
    statements: Number(isRecording && settings.statements),
    repeats: Number(settings.repeats),
    levels: Number(settings.levels),
    merge: Number(settings.merge),
    pin: names("pinned").join(),
    hide: names("hidden").join(),
  });
}

/** @param {string} query such as `?helpers=1&pin=memo` */
export function settingsIn(query) {
  const given = new URLSearchParams(query);
  /** @type {Wishes} */
  const wishes = new Map();
  for (const name of given.get("pin")?.match(/[^,]+/g) ?? []) wishes.set(name, "pinned");
  for (const name of given.get("hide")?.match(/[^,]+/g) ?? []) wishes.set(name, "hidden");
  const [helpers, statements, repeats, levels, merge] = SWITCHES.map(
    (name) => given.get(name) === "1",
  );
  return { helpers, statements, repeats, levels, merge, wishes };
}

/** A link to just what is on show. @param {string} link the run's @param {Player} player */
export const linkToShown = (link, { view, step }) =>
  linkWith(linkWithSettings(link, view), { step });

/** In place, with no new entry for Back. @param {string | URL} address @param {unknown} [state] */
export const rewriteAddress = (address, state = history.state) =>
  history.replaceState(state, "", address);

/** What this entry of the history was stored with. */
export const addressState = () => history.state;

/** Loads another page in this one's place. @param {string} address */
export const leaveFor = (address) => location.replace(address);

/** Loads another page, with a way back to this one. @param {string} address */
export const leaveTo = (address) => location.assign(address);

/** Has htmx swap in another workspace, so that Python stays started.
 * @param {string} address @param {string} fragment @param {"push" | "replace"} entry */
export function swapTo(address, fragment, entry) {
  const root = document.getElementById("workspace");
  const how = { source: root, target: root, swap: "outerHTML settle:0" };
  return htmx.ajax("GET", address, { ...how, [entry]: address + fragment });
}

/** Sets a parameter, or with "" takes it out, for as long as this workspace is on show.
 * @param {HTMLElement} root @param {string} name @param {string} value */
export function changeInAddress(root, name, value) {
  root.dataset.link = linkWith(root.dataset.link ?? "", { [name]: value });
  rewriteAddress(linkWith(location.href, { [name]: value }));
}

/** @param {HTMLElement} root with the run's link @param {Player} player */
export function followInAddress(root, player) {
  let [writesLeft, then, timer, written] = [BURST, performance.now(), 0, ""];
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    const address = linkToShown(root.dataset.link ?? "", player);
    if (player.goal || player.signal.aborted || written === address) return;
    writesLeft--;
    rewriteAddress((written = address), { htmx: true });
  };
  player.addEventListener("change", () => {
    const now = performance.now();
    writesLeft = Math.min(BURST, writesLeft + (now - then) / MILLISECONDS_EACH);
    then = now;
    if (!player.playing && writesLeft >= 1) write();
    else timer ||= setTimeout(write, player.playing ? 3 * MILLISECONDS_EACH : MILLISECONDS_EACH);
  });
  // Back must return to the very step that was left.
  document.addEventListener("htmx:before:history:update", write, { signal: player.signal });
}
