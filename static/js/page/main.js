// Starts a player for the workspace, and a new one whenever htmx replaces it.
import { find, findAll } from "../views/dom.js";
import { Feed, packedSource, streamSource } from "../run/feed.js";
import { followInAddress } from "../views/address.js";
import { connectControls } from "../views/controls/controls.js";
import {} from "./requests.js";
import { openDialog } from "../views/shell.js";
import { Player } from "../run/player.js";
import { Trace } from "../run/trace.js";
import { Stage } from "../views/stage.js";

/** @import { Workspace } from "../views/workspace.js" */

let life = new AbortController();
/** @type {Workspace | null} */
let current = null;

function start() {
  const root = find(document, "#workspace");
  if (root === current?.root) return;
  const speed = current?.player?.speed;
  life.abort();
  life = new AbortController();
  const workspace = (current = { root, signal: life.signal, ...assemble(root, life.signal) });
  if (speed) workspace.player?.setSpeed(speed);
  for (const element of findAll(root, "[data-module]")) {
    const load = () => mount(element, workspace);
    if (element.matches("dialog")) element.addEventListener("open", load, { once: true });
    else load();
  }
  findAll(root, "dialog[data-open-at-once]").forEach(openDialog);
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
function assemble(root, signal) {
  const elements = findAll(root, ".stage");
  if (!elements.length) return { player: null, stages: [] };
  const feeds = elements.map((element) => feedOf(element, signal));
  const player = new Player(feeds, signal);
  const stages = elements.map((element, index) => new Stage(element, feeds[index].trace, player));
  const shouldPlay = location.hash === "#play";
  connectControls(root, player);
  player.seek(Number(root.dataset.step || 0));
  if (root.dataset.link) followInAddress(player, root.dataset.link);
  if (shouldPlay) player.play();
  return { player, stages };
}

/** @param {HTMLElement} stage @param {AbortSignal} signal */
function feedOf(stage, signal) {
  /** @param {string} selector */
  const data = (selector) => JSON.parse(find(stage, selector).textContent ?? "");
  const [stream] = findAll(stage, "[data-stream]");
  const source = stream ? streamSource(stream) : packedSource(data("[data-windows]"));
  return new Feed(new Trace(data("[data-picture]")), source, signal);
}

/** @param {HTMLElement} element @param {Workspace} workspace */
async function mount(element, workspace) {
  const feature = await import(element.dataset.module ?? "");
  if (!workspace.signal.aborted) feature.mount(element, workspace);
}

document.addEventListener("htmx:after:swap", start);
// From here on the address belongs to another run, and the old player must leave it alone.
document.addEventListener("htmx:after:history:update", () => life.abort());
addEventListener("popstate", ({ state }) => state?.htmx && life.abort());
addEventListener("hashchange", () => location.hash === "#play" && current?.player?.play());
start();
