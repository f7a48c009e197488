// A run's page: opens its workspace, and the next one whenever htmx replaces it.
import { followInAddress, parameterOf } from "../views/address.js";
import { setOnItsWay } from "../views/arrival.js";
import { find, findAll } from "../views/dom.js";
import { toast } from "../views/shell.js";
import { closeWorkspace, mounting, openWorkspace } from "./assemble.js";
import {} from "./requests.js";

/** @type {import("../views/workspace.js").Workspace | null} */
let current = null;
/** htmx's record of the latest request for a workspace. @type {unknown} */
let asked = null;
/** They outlast a limit that is refused, whose page has no player. */
let kept = { step: 0, lesson: "" };

async function start() {
  const element = find(document, "#workspace");
  closeWorkspace();
  toast(""); // it was about the last run
  if (element.dataset.parts) await import(element.dataset.parts);
  // A program's events are made in the browser, by the script that this names.
  const recorder = element.dataset.recorder && (await import(element.dataset.recorder));
  /** @param {HTMLElement} root @param {import("../views/workspace.js").RunSource[]} [runs] */
  const open = (root, runs) => {
    const { player } = (current = openWorkspace(root, runs));
    current.completeExport = recorder?.completeExport;
    if (player && root.dataset.link) followInAddress(root, player);
    return current;
  };
  const runs = recorder ? await recorder.record(element, open) : undefined;
  if (!element.isConnected) return;
  open(element, runs);
  playIfAsked();
}

const playIfAsked = () => location.hash === "#play" && current?.player?.play();

/** Hears htmx's events about requests for a workspace.
 * @param {string} name @param {(context: any) => unknown} handle */
function onWorkspace(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => {
    const { ctx } = /** @type {CustomEvent} */ (event).detail;
    if (ctx.target?.id === "workspace") handle(ctx);
  });
}

/** The options' answer is morphed in, so that the form, the menus and the controls stay put, with
 * their focus and what was typed. What scripts have built for the last run is first
 * exchanged for empty elements, which the morph fills.
 * @param {any} ctx */
function clearLastRun(ctx) {
  if (!ctx.swap.startsWith("outerMorph")) return;
  for (const part of findAll(ctx.target, ".stage, .teach, dialog, [data-module]"))
    part.replaceWith(document.createElement(part.localName));
}

/** A new step limit only makes the same run longer or shorter, so the step and lesson stay.
 * @param {any} ctx */
function keepStepUnderNewLimit(ctx) {
  if (ctx.sourceElement.id !== "setup") return;
  const changed = [...ctx.sourceElement.elements].filter((field) =>
    field.options ? !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue,
  );
  const isSameRun = changed.every(({ name }) => !name || name.endsWith("max-steps"));
  if (!isSameRun) kept = { step: 0, lesson: "" };
  else if (current?.player)
    kept = { step: current.player.step, lesson: parameterOf(current.root, "lesson") };
  for (const [name, value] of Object.entries(kept)) if (value) ctx.request.body.set(name, value);
}

onWorkspace("config:request", keepStepUnderNewLimit);
onWorkspace("before:request", (ctx) => setOnItsWay(Boolean((asked = ctx))));
onWorkspace("before:swap", clearLastRun);
onWorkspace("after:swap", start);
onWorkspace("finally:request", async (ctx) => {
  await mounting.catch(reportError);
  if (ctx === asked) setOnItsWay(false);
});
// The second run's options stand outside the form, where htmx does not hear them change.
document.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.matches("[form=setup]")) field.form?.requestSubmit();
});
// From here on the address belongs to another run, and the old player must leave it alone.
document.addEventListener("htmx:after:history:update", closeWorkspace);
addEventListener("popstate", ({ state }) => state?.htmx && closeWorkspace());
addEventListener("hashchange", playIfAsked);
start();
