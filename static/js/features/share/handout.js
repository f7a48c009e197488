// A range of steps laid out for paper: the code once, then board or data, sentence and stack for each.
import { fileAt, lineName } from "../../run/lines.js";
import { Board } from "../../views/board/board.js";
import { showLegend } from "../../views/board/legend.js";
import { dataPicture } from "../../views/data/picture.js";
import { commas, html, pageTitle, svg } from "../../views/dom.js";
import { Tree } from "../../views/tree/tree.js";
import { Cursor } from "../../run/cursor.js";
import { momentAt } from "../../run/moment.js";
import { treeParts } from "./pictures.js";

/** @import { Player } from "../../run/player.js" */
/** @import { View } from "../../run/view.js" */

export const MOST_STEPS = 120;
const FRAMES_SHOWN = 4;
const TREE = { width: 520, height: 380 };

/**
 * Only the printer sees it. Gives the number of steps, and lays out nothing if they are too many.
 * @param {Player} player @param {string[]} titles what tells the runs apart
 * @param {number} first @param {number} last
 */
export function layOutHandout(player, titles, first, last) {
  const { views } = player;
  // The range counts the first run's steps. The second shows what it did meanwhile.
  const shown = views.map((view) => {
    if (view.end && player.timelineAt(view, view.length) < first) return [];
    return stepsOf(view, player.stepIn(view, first), player.stepIn(view, last));
  });
  const count = Math.max(...shown.map(({ length }) => length));
  if (count > MOST_STEPS) return count;
  forPrinter(views.map((view, at) => sheet(view, titles[at], shown[at])));
  return count;
}

/** Has the next print show these in place of the page. @param {HTMLElement[]} sheets */
export function forPrinter(sheets) {
  document.querySelector(".handout")?.remove();
  const handout = document.body.appendChild(html("div", { class: "handout hurried" }, ...sheets));
  addEventListener("afterprint", () => handout.remove(), { once: true });
}

/** With line numbers. @param {View} view */
export function codeOf({ picture: { listing } }) {
  const lines = listing.plain.map((line, at) => {
    const { name, offset } = fileAt(listing, at + 1);
    const heading = listing.files?.[1] && at === offset ? `${at ? "\n" : ""}${name}\n` : "";
    return `${heading}${String(at + 1 - offset).padStart(2)}  ${line}`;
  });
  return html("pre", {}, lines.join("\n"));
}

/** Those at which stepping stops. @param {View} view @param {number} first @param {number} last */
function stepsOf(view, first, last) {
  const steps = [];
  const end = Math.min(last, view.length);
  for (let step = first; step <= end; step = Math.max(step + 1, view.stepFrom(step, 1))) {
    steps.push(step);
  }
  return steps;
}

/** @param {View} view @param {string} name @param {number[]} steps */
function sheet(view, name, steps) {
  const cursor = new Cursor(view);
  const legend = html("ul", { class: "legend" });
  if (view.cells) showLegend(legend, view.picture, false);
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const range = !steps.length
    ? `it ended at step ${commas(view.length)}`
    : first === last
      ? `step ${commas(first)}`
      : `steps ${commas(first)} to ${commas(last)}`;
  const title = `${pageTitle()}${name ? ` (${name})` : ""}: ${range}`;
  return html(
    "section",
    {},
    html("h1", {}, title),
    html(
      "div",
      { class: "handout-head" },
      codeOf(view),
      view.program && last ? treeAt(cursor.seek(last)) : null,
    ),
    legend,
    html("div", { class: "handout-steps" }, ...steps.map((step) => figure(cursor.seek(step)))),
  );
}

/** A program's choices and answers are in its tree, since it may have no board. @param {Cursor} cursor */
function treeAt(cursor) {
  const drawing = new Tree(cursor.view, { ...TREE }).draw(momentAt(cursor));
  const name = `The calls at step ${commas(cursor.step)}`;
  const picture = { viewBox: `0 0 ${TREE.width} ${TREE.height}`, role: "img", "aria-label": name };
  const parts = treeParts(drawing, (colour) => `var(--${colour})`);
  return html("div", {}, html("b", {}, name), svg("svg", picture, ...parts));
}

/** @param {Cursor} cursor */
function figure(cursor) {
  const { view, step } = cursor;
  const moment = momentAt(cursor);
  const room = view.cells ? html("div", { class: "board-room" }) : null;
  if (room) new Board(room, view).show(moment);
  const line = view.picture.listing.plain_line[moment.event?.line ?? 0];
  const frames = [...moment.stack.slice(-FRAMES_SHOWN)].reverse().map((call) => view.titleOf(call));
  const hidden = moment.stack.length - frames.length;
  return html(
    "figure",
    {},
    room ?? dataPicture(moment),
    html(
      "figcaption",
      {},
      html(
        "b",
        {},
        `Step ${commas(step)}${line ? `, line ${lineName(view.picture.listing, line)}` : ""}. `,
      ),
      step ? view.narrate(step) : "Nothing has been called yet.",
    ),
    html("pre", {}, [...frames, ...(hidden ? [`and ${commas(hidden)} more`] : [])].join("\n")),
  );
}
