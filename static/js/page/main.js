// A run's page: opens its workspace, and the next one whenever htmx replaces it.
import { followInAddress } from "../views/address.js";
import { find } from "../views/dom.js";
import { parameterOf } from "../views/link.js";
import { toast } from "../views/shell.js";
import { closeWorkspace, openWorkspace } from "./assemble.js";
import { carryActionsOver } from "./pending.js";
import {} from "./requests.js";

/** @type {import("../views/workspace.js").Workspace | null} */
let current = null;
/** @type {HTMLElement | null} */
let root = null;
/** They outlast a limit that is refused, whose page has no player. */
let kept = { step: 0, lesson: "" };

async function start() {
  const element = find(document, "#workspace");
  if (element === root) return;
  root = element;
  closeWorkspace();
  toast(""); // it was about the last run
  // The events of one's own program are made in the browser, by the script that this names.
  const recorder = element.dataset.recorder && (await import(element.dataset.recorder));
  const runs = recorder ? await recorder.record(element) : undefined;
  if (element !== root) return;
  const { player } = (current = openWorkspace(element, runs));
  current.completeExport = recorder?.completeExport;
  if (player && element.dataset.link) followInAddress(player, () => element.dataset.link ?? "");
  playIfAsked();
}

const playIfAsked = () => location.hash === "#play" && current?.player?.play();

/** A new step limit only makes the same run longer or shorter, so the step and lesson stay.
 * @param {any} event */
function keepStepUnderNewLimit({ detail: { ctx } }) {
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

document.addEventListener("htmx:config:request", keepStepUnderNewLimit);
document.addEventListener("htmx:after:swap", start);
// From here on the address belongs to another run, and the old player must leave it alone.
document.addEventListener("htmx:after:history:update", closeWorkspace);
addEventListener("popstate", ({ state }) => state?.htmx && closeWorkspace());
addEventListener("hashchange", playIfAsked);
carryActionsOver();
start();
