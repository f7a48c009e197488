// Puts a run of the student's code in the same player as every other run.
import { find } from "../../views/dom.js";
import { showPrinted } from "./printed.js";

/** @import { Player } from "../../run/player.js" */
/** @import { Stage } from "../../views/stage.js" */
/** @import { RunSource, Workspace } from "../../views/workspace.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Recording } from "./recording.js" */
/** What Python said on loading the file. @typedef {{call: string, printed: string, remarks: string[]}} Loaded */

export class Watch {
  /** @type {Player | null} */
  player = null;

  /** @param {HTMLElement} element
   * @param {(root: HTMLElement, runs: RunSource[]) => Workspace} openWorkspace */
  constructor(element, openWorkspace) {
    this.element = element;
    this.openWorkspace = openWorkspace;
  }

  /** @param {Recording[]} recordings theirs, and perhaps ours @param {Loaded} loaded */
  open(recordings, loaded) {
    const id = recordings.length > 1 ? "#beside-ours" : "#alone";
    const template = /** @type {HTMLTemplateElement} */ (find(document, id));
    this.element.replaceChildren(document.importNode(template.content, true));
    const [stage] = this.openWorkspace(this.element, /** @type {RunSource[]} */ (recordings)).stages;
    showPrinted(stage, loaded.printed);
    onArrival(stage.player, () => scrollToFunction(stage));
    stage.element.classList.toggle("goalless", !stage.trace.picture.scene.goals.length);
    return (this.player = stage.player);
  }

  /** @param {Loaded} loaded @param {Finding | null} finding @param {boolean} canCompare */
  introduce({ call, remarks }, finding, canCompare) {
    const text = find(this.element, "[data-remarks]");
    find(this.element, "[data-call]").textContent = call;
    text.textContent = finding?.message ?? remarks.join(" ");
    text.hidden = !text.textContent;
    text.classList.toggle("conflict", Boolean(finding));
    find(this.element, "[data-do=compare]").hidden = !canCompare;
  }
}

/** When the first step is on show. @param {Player} player @param {() => void} act */
function onArrival(player, act) {
  const look = () => {
    if (!player.step) return;
    player.removeEventListener("change", look);
    act();
  };
  player.addEventListener("change", look);
}

/** The pane scrolls only as far as it must, which would leave the function's body out of sight.
 * @param {Stage} stage */
function scrollToFunction({ element, trace, moment }) {
  if (moment.call < 0 || !moment.event) return;
  const code = find(element, "[data-code]");
  const height = code.children[0].getBoundingClientRect().height;
  const first = trace.event(trace.calls.start.items[moment.call]).line;
  const lowest = (moment.event.line + 2) * height - code.clientHeight;
  if (first <= moment.event.line) code.scrollTop = Math.max((first - 1) * height, lowest);
}
