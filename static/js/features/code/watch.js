// Puts a run of the student's code in the same player as every other run.
import { mount as compare } from "../compare/compare.js";
import { find, findAll } from "../../views/dom.js";
import { Feed } from "../../run/feed.js";
import { connectControls } from "../../views/controls/controls.js";
import { Player } from "../../run/player.js";
import { Trace } from "../../run/trace.js";
import { Stage } from "../../views/stage.js";
import { showPrinted } from "./printed.js";

/** @import { Picture } from "../../run/events.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Recording } from "./recording.js" */
/** What Python said on loading the file. @typedef {{call: string, printed: string, remarks: string[]}} Loaded */

export class Watch {
  /** @type {Player | null} */
  player = null;
  #life = new AbortController();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {Recording[]} recordings theirs, and perhaps ours @param {Loaded} loaded */
  open(recordings, loaded) {
    const [{ element }, speed] = [this, this.player?.speed];
    this.#life.abort();
    const { signal } = (this.#life = new AbortController());
    const id = recordings.length > 1 ? "#beside-ours" : "#alone";
    const template = /** @type {HTMLTemplateElement} */ (find(document, id));
    element.replaceChildren(document.importNode(template.content, true));
    const feeds = recordings.map(
      ({ picture, source }) =>
        new Feed(new Trace(/** @type {Picture} */ (picture)), source, signal),
    );
    const player = (this.player = new Player(feeds, signal));
    const stages = findAll(element, ".stage").map((at, i) => new Stage(at, feeds[i].trace, player));
    connectControls(element, player);
    showPrinted(stages[0], loaded.printed);
    for (const table of findAll(element, ".comparison")) compare(table, { player });
    onArrival(player, () => scrollToFunction(stages[0]));
    stages[0].element.classList.toggle("goalless", !feeds[0].trace.picture.scene.goals.length);
    if (speed) player.setSpeed(speed);
    return player;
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
