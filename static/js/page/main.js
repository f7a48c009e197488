// A run's page: opens its workspace, and the next one whenever htmx replaces it.
import { followInAddress } from "../views/address.js";
import { find } from "../views/dom.js";
import { closeWorkspace, openWorkspace } from "./assemble.js";
import {} from "./requests.js";

/** @type {import("../views/workspace.js").Workspace | null} */
let current = null;

function start() {
  const root = find(document, "#workspace");
  if (root === current?.root) return;
  const { player } = (current = openWorkspace(root));
  if (player && root.dataset.link) followInAddress(player, root.dataset.link);
  playIfAsked();
}

const playIfAsked = () => location.hash === "#play" && current?.player?.play();

document.addEventListener("htmx:after:swap", start);
// From here on the address belongs to another run, and the old player must leave it alone.
document.addEventListener("htmx:after:history:update", closeWorkspace);
addEventListener("popstate", ({ state }) => state?.htmx && closeWorkspace());
addEventListener("hashchange", playIfAsked);
start();
