// The Share dialog: a link, a frame for a course page, a file, pictures and a handout.
import { commas, find, findAll, html, within } from "../../views/dom.js";
import { linkAt } from "../../views/address.js";
import { toast } from "../../views/shell.js";
import { layOutHandout, MOST_STEPS } from "./handout.js";
import { asPng, asSvg, boardPicture, download, treePicture } from "./pictures.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Player } from "../../run/player.js" */

/** @param {HTMLElement} element @param {Workspace} workspace */
export function mount(element, { player, stages }) {
  if (!player) return;
  const dialog = /** @type {HTMLDialogElement} */ (element);
  /** @param {string} name */
  const input = (name) => /** @type {HTMLInputElement} */ (find(dialog, `[name=${name}]`));
  /** @param {string} message */
  const say = (message) => (find(dialog, "[data-share-message]").textContent = message);
  const range = () => [input("first").valueAsNumber, input("last").valueAsNumber];
  const isRange = () =>
    range().every(Number.isInteger) && range()[0] >= 0 && range()[0] <= range()[1];

  const showAddresses = () => {
    if (!dialog.dataset.link) return; // an exported page has no address
    const link = new URL(linkAt(dialog.dataset.link, player.step), location.href).href;
    const loop = input("loop").checked && isRange() ? `&loop=${range().join("-")}` : "";
    const source = `${link}${link.includes("?") ? "&" : "?"}embed=1${loop}`;
    input("link").value = link;
    input("frame").value = html("iframe", {
      src: source,
      width: 800,
      height: 520,
      title: document.title,
    }).outerHTML;
  };
  const opened = () => {
    player.pause();
    input("first").valueAsNumber = player.step;
    input("last").valueAsNumber = Math.min(player.loaded, player.step + 11);
    say("");
    showAddresses();
  };

  /** @type {Record<string, (argument: string) => void>} */
  const actions = {
    copy: (name) => copy(input(name)).then(say),
    board: (format) => save(boardPicture, "board", format),
    tree: (format) => save(treePicture, "tree", format),
    export: (url) => whenLoaded(player, dialog, Infinity, () => downloadExport(url)),
    print: () => {
      const [first, last] = range();
      if (!isRange()) say("Give two whole steps, the first no later than the last.");
      else if (last - first >= MOST_STEPS)
        say(`A handout takes ${MOST_STEPS} steps at most, not ${commas(last - first + 1)}.`);
      else
        whenLoaded(
          player,
          dialog,
          last,
          () => (layOutHandout(player.traces, first, last), print()),
        );
    },
  };

  /** @param {typeof boardPicture} draw @param {string} name @param {string} format */
  async function save(draw, name, format) {
    for (const [index, stage] of stages.entries()) {
      const blob = await (format === "png" ? asPng : asSvg)(draw(stage));
      download(blob, `${name}${index ? "-second" : ""}-step-${stage.moment.step}.${format}`);
    }
  }

  dialog.addEventListener("click", (event) => {
    const { share, argument = "" } = within(event, "[data-share]")?.dataset ?? {};
    if (share) actions[share](argument);
  });
  dialog.addEventListener("input", showAddresses);
  dialog.addEventListener("open", opened);
  for (const button of findAll(dialog, "[data-share]")) button.removeAttribute("disabled");
  opened();
}

/** Runs on without moving, under the usual progress bar, which can cancel it.
 * @param {Player} player @param {HTMLDialogElement} dialog @param {number} step @param {() => void} then */
function whenLoaded(player, dialog, step, then) {
  dialog.close();
  player.load(step, then);
}

/** @param {string} url */
async function downloadExport(url) {
  const response = await fetch(url).catch(() => null);
  if (response?.ok) {
    const name = /filename=(\S+)/.exec(response.headers.get("Content-Disposition") ?? "");
    return download(await response.blob(), name?.[1] ?? "wrongturn.html");
  }
  toast((await response?.text()) ?? "The server is not answering.");
  if (response?.headers.has("Retry-After")) setTimeout(() => downloadExport(url), 2000);
}

/** The clipboard is closed to pages on plain HTTP, such as a lecturer's laptop on the room's network.
 * @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "It is selected: copy it with Ctrl+C or ⌘C.";
  }
}
