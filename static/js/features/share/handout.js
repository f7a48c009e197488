// A range of steps laid out for paper: the code once, then board, sentence and stack for each.
import { Board } from "../../views/board/board.js";
import { showLegend } from "../../views/board/legend.js";
import { commas, html } from "../../views/dom.js";
import { Cursor } from "../../run/cursor.js";
import { momentAt } from "../../run/moment.js";
import { callText, narrate } from "../../run/narrate.js";

/** @import { Trace } from "../../run/trace.js" */

export const MOST_STEPS = 120;
const FRAMES_SHOWN = 4;

/** Only the printer sees it. @param {Trace[]} traces @param {number} first @param {number} last */
export function layOutHandout(traces, first, last) {
  document.querySelector(".handout")?.remove();
  const sheets = traces.map((trace) =>
    sheet(trace, Math.min(first, trace.length), Math.min(last, trace.length)),
  );
  const handout = document.body.appendChild(html("div", { class: "handout hurried" }, ...sheets));
  addEventListener("afterprint", () => handout.remove(), { once: true });
}

/** @param {Trace} trace @param {number} first @param {number} last */
function sheet(trace, first, last) {
  const cursor = new Cursor(trace);
  const steps = Array.from({ length: last - first + 1 }, (_, index) =>
    figure(cursor.seek(first + index)),
  );
  const code = trace.picture.listing.plain.map(
    (line, index) => `${String(index + 1).padStart(2)}  ${line}`,
  );
  const legend = html("ul", { class: "legend" });
  showLegend(legend, trace.picture, false);
  const title = `${document.title.split(" · ")[0]}: steps ${commas(first)} to ${commas(last)}`;
  return html(
    "section",
    {},
    html("h1", {}, title),
    html("pre", {}, code.join("\n")),
    legend,
    html("div", { class: "handout-steps" }, ...steps),
  );
}

/** @param {Cursor} cursor */
function figure(cursor) {
  const { trace, step } = cursor;
  const moment = momentAt(cursor);
  const room = html("div", { class: "board-room" });
  new Board(room, trace).show(moment);
  const line = trace.picture.listing.plain_line[moment.event?.line ?? 0];
  const frames = [...moment.stack.slice(-FRAMES_SHOWN)]
    .reverse()
    .map((call) => callText(trace.event(trace.calls.start.items[call])));
  const hidden = moment.stack.length - frames.length;
  return html(
    "figure",
    {},
    room,
    html(
      "figcaption",
      {},
      html("b", {}, `Step ${commas(step)}${line ? `, line ${line}` : ""}. `),
      step ? narrate(trace, step) : "Nothing has been called yet.",
    ),
    html("pre", {}, [...frames, ...(hidden ? [`and ${commas(hidden)} more`] : [])].join("\n")),
  );
}
