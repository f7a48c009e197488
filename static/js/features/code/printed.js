// What the code has printed, up to the step in view.
import { commas, find, html } from "../../views/dom.js";

/** @import { Stage } from "../../views/stage.js" */

const LINES_SHOWN = 200;

/** The pane appears once there is something to show in it.
 * @param {Stage} stage @param {string} atLoading what the file's top level printed */
export function showPrinted({ element, trace, player }, atLoading) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#printed"));
  const [tab, pane] = document.importNode(template.content, true).children;
  const [screen, steps] = [find(pane, "pre"), trace.landmarks.output];
  let shown = "";
  const show = () => {
    if (!atLoading && !steps.length) return;
    if (!pane.isConnected) {
      find(element, ".tabs").append(tab);
      find(element, ".why-pane").after(pane);
      element.classList.add("prints");
    }
    const count = steps.countUpTo(player.step);
    const isFresh = steps.items[count - 1] === player.step;
    if (shown === `${count} ${isFresh}`) return;
    shown = `${count} ${isFresh}`;
    const first = Math.max(0, count - LINES_SHOWN);
    const lines = Array.from(
      steps.items.subarray(first, count),
      (at) => `${trace.event(at).facts}\n`,
    );
    const latest = isFresh ? lines.pop() : null;
    const before = first
      ? `(${commas(first)} earlier lines)\n`
      : atLoading.replace(/[^\n]$/, "$&\n");
    screen.replaceChildren(html("span", { class: "soft" }, before), lines.join(""));
    if (latest) screen.append(html("mark", {}, latest));
    screen.scrollTop = screen.scrollHeight;
  };
  player.addEventListener("change", show);
  show();
}
