// Prints worksheets of a small run, each on another input, and then their keys.
import { openView } from "../../run/open.js";
import { linkWith } from "../../views/address.js";
import { button, html, setText } from "../../views/dom.js";
import { forPrinter } from "./handout.js";
import { MOST_CALLS, worksheetOf } from "./worksheet-page.js";

/** @import { View } from "../../run/view.js" */
/** @import { Workspace } from "../../views/workspace.js" */

const MOST_VARIANTS = 6;
/** How much longer or shorter a variant's run may be. Fibonacci's next size is 1.7 times as long. */
const SPREADS = [1.2, 1.2, 1.9];

/** @param {HTMLElement} dialog @param {Workspace} workspace */
export function mount(dialog, workspace) {
  const form = html(
    "select",
    {},
    html("option", { value: "tree" }, "A call tree"),
    html("option", { value: "stack" }, "A table of the stack"),
  );
  const count = html(
    "select",
    {},
    Array.from({ length: MOST_VARIANTS }, (_, at) =>
      html("option", { selected: at === 1 }, String(at + 1)),
    ),
  );
  const status = html("p", { role: "status" });
  const go = button("Print", print, { class: "primary" });
  async function print() {
    go.disabled = true;
    setText(status, "Choosing inputs…");
    try {
      const views = await variants(dialog, workspace, Number(count.value));
      const pages = [false, true].flatMap((isKey) =>
        views.map((view, at) =>
          worksheetOf(view, form.value, views.length > 1 ? "ABCDEF"[at] : "", isKey),
        ),
      );
      const isShort = views.length < Number(count.value);
      setText(
        status,
        isShort
          ? `Only ${views.length} input${views.length > 1 ? "s" : ""} of about this length could be found.`
          : "",
      );
      forPrinter(pages);
      window.print();
    } catch (error) {
      setText(status, /** @type {Error} */ (error).message);
    }
    go.disabled = false;
  }
  dialog.append(
    html("link", { rel: "stylesheet", href: dialog.dataset.sheet }),
    html(
      "div",
      { class: "authoring" },
      html(
        "p",
        { class: "soft" },
        "Each variant has its own input, and its key on a later page. The first is this run.",
      ),
      html("label", {}, html("span", {}, "To fill in"), form),
      html("label", {}, html("span", {}, "Variants"), count),
      html("div", { class: "row" }, go, status),
    ),
  );
}

/** @param {View} view */
const isSmall = (view) => view.end && view.calls.length > 0 && view.calls.length <= MOST_CALLS;

/** Throws, in words. @param {HTMLElement} dialog @param {Workspace} workspace @param {number} count */
async function variants(dialog, { root, player }, count) {
  const first = player?.view.another();
  if (!first || !isSmall(first))
    throw new Error(
      `A worksheet needs a run that ends, with 1 to ${MOST_CALLS} calls. Choose a smaller input.`,
    );
  /** @param {View} view */
  const keyOf = (view) =>
    JSON.stringify([
      view.picture.scene,
      Array.from(
        { length: view.calls.length },
        (_, call) => view.titleOf(call) + view.labelOf(call),
      ),
    ]);
  const views = new Map([[keyOf(first), first]]);
  for (let seed = 0; seed < SPREADS.length * count && views.size < count; seed++) {
    const { variant } = dialog.dataset;
    const view = await (variant
      ? ofPuzzle(`${variant}?${root.dataset.link?.split("?")[1] ?? ""}`, `variant-${seed}`)
      : ofProgram(`variant-${seed}`, SPREADS[Math.floor(seed / count)]));
    if (!view) break;
    if (isSmall(view) && !views.has(keyOf(view))) views.set(keyOf(view), view);
  }
  return [...views.values()];
}

/** @param {string} address @param {string} student */
async function ofPuzzle(address, student) {
  const { description, windows } = await (await fetch(linkWith(address, { student }))).json();
  return description && openView(JSON.parse(description), windows.map(JSON.parse));
}

/** @param {string} vary @param {number} spread */
async function ofProgram(vary, spread) {
  const { onShow } = await import("../code/running/recorder.js");
  const { Recording, varied } = await import("../code/running/recording.js");
  const recording = new Recording(await varied({ ...onShow.works[0], vary }, spread));
  await recording.finished;
  const windows = await Promise.all(recording.windows.map((_, index) => recording.source(index)));
  return recording.picture && openView(recording.picture, /** @type {any[]} */ (windows));
}
