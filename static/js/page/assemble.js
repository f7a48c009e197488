// The one place that assembles a player: for a run's page, an exported file and /code.
import { packedSource, streamSource } from "./sources.js";
import { Player } from "../run/player.js";
import { openView } from "../run/open.js";
import { settingsIn } from "../views/address.js";
import { connectControls } from "../views/controls/controls.js";
import { find, findAll, jsonIn } from "../views/dom.js";
import { Layout } from "../views/layout/layout.js";
import { connectPanesMenu } from "../views/layout/tools.js";
import { openDialog } from "../views/shell.js";
import { Stage } from "../views/stage.js";

/** @import { RunSource, Workspace } from "../views/workspace.js" */

let lifetime = new AbortController();
/** The last player, and the path at which it was shown. @type {{player: Player, path: string} | null} */
let last = null;

/** Settles once the features of the workspace on show listen. @type {Promise<unknown>} */
export let mounting = Promise.resolve();

/** Stops the player and the features that are on show. */
export const closeWorkspace = () => lifetime.abort();

/**
 * Closes the last workspace, gives each `.stage` under `root` a run, and mounts the features.
 * @param {HTMLElement} root @param {RunSource[]} [runs] by default, those that the stages name
 * @returns {Workspace}
 */
export function openWorkspace(root, runs = findAll(root, ".stage").map(runNamedBy)) {
  closeWorkspace();
  const { signal } = (lifetime = new AbortController());
  const parts = runs.length ? assemble(root, runs, signal) : { player: null, stages: [] };
  const workspace = { root, signal, ...parts };
  const mounts = [];
  for (const element of findAll(root, "[data-module]")) {
    const load = () => mount(element, workspace);
    if (element.matches("dialog")) element.addEventListener("open", load, { once: true });
    else mounts.push(load());
  }
  mounting = Promise.all(mounts);
  findAll(root, "dialog[data-open-at-once]").forEach(openDialog);
  return Object.assign(workspace, { mounting });
}

/** @param {HTMLElement} root @param {RunSource[]} runs @param {AbortSignal} signal */
function assemble(root, runs, signal) {
  const views = runs.map(({ picture }) => openView(picture));
  const player = new Player(
    views,
    runs.map(({ source }) => source),
    signal,
  );
  player.speed = last?.player.speed ?? player.speed;
  const settings = firstSettings(root);
  for (const view of views) view.settings = { ...view.settings, ...settings };
  last = { player, path: location.pathname };
  const stages = findAll(root, ".stage").map(
    (element, at) => new Stage(element, player, views[at]),
  );
  const layouts = stages.map((stage) => new Layout(stage));
  connectPanesMenu(find(root, "[data-panes]"), layouts, signal);
  connectControls(root, player, stages);
  player.seek(Number(root.dataset.step || 0));
  return { player, stages };
}

/** A page opens as its link says. From run to run the switches stay, unless questions begin, and
 * so do the pins, within one puzzle or program. @param {HTMLElement} root */
function firstSettings(root) {
  const hidesFuture = Boolean(root.querySelector("[data-hides-future]"));
  if (!last) return { ...settingsIn(root.dataset.view ?? location.search), hidesFuture };
  const { helpers, statements, repeats, levels, merge, wishes } = last.player.view.settings;
  if (hidesFuture) return { hidesFuture };
  return {
    helpers,
    statements,
    ...(last.path === location.pathname && { repeats, levels, merge, wishes }),
  };
}

/** @param {HTMLElement} stage @returns {RunSource} */
function runNamedBy(stage) {
  const [stream] = findAll(stage, "[data-stream]");
  const source = stream ? streamSource(stream) : packedSource(jsonIn(stage, "[data-windows]"));
  return { picture: jsonIn(stage, "[data-picture]"), source };
}

/** @param {HTMLElement} element @param {Workspace} workspace */
async function mount(element, workspace) {
  const feature = await import(element.dataset.module ?? "");
  if (!workspace.signal.aborted) feature.mount(element, workspace);
}
