// One page of a worksheet: the code, the input, and a tree or a table to fill in. Or its key.
import { Cursor } from "../../run/cursor.js";
import { momentAt } from "../../run/moment.js";
import { Board } from "../../views/board/board.js";
import { html, pageTitle, svg } from "../../views/dom.js";
import { codeOf } from "./handout.js";

/** @import { View } from "../../run/view.js" */

export const MOST_CALLS = 40;
/** In millimetres: the room for a tree, and the largest that a call's place gets. */
const [PAGE, LARGEST] = [
  { width: 180, height: 170 },
  { width: 46, height: 22 },
];

/** @param {View} view @param {string} form "tree" or "stack" @param {string} variant its letter
 * @param {boolean} isKey */
export function worksheetOf(view, form, variant, isKey) {
  const title = `${pageTitle()}${variant && `, variant ${variant}`}${isKey ? ": key" : ""}`;
  const what = view.program ? "the call with its arguments" : "the choice that leads to the call";
  const task =
    form === "tree"
      ? `In each box, write ${what}, and after the arrow what it returns.`
      : `Fill in a row for each call and each return, in order. Name a call by ${view.program ? "its arguments" : "the choice that leads to it"}.`;
  const choice = view.landmarks.choice.after(0);
  const rule = (choice && view.topicOf(view.event(choice)).rule) || view.picture.sentences.order;
  const board = view.cells ? html("div", { class: "board-room" }) : null;
  if (board) new Board(board, view).show(momentAt(new Cursor(view)));
  return html(
    "section",
    { class: "worksheet hurried" },
    html("h1", {}, title, !isKey && html("span", {}, "Name:")),
    html("div", { class: "worksheet-given" }, !isKey && codeOf(view), board),
    html(
      "p",
      {},
      view.program?.outline.call && html("code", {}, `${view.program.outline.call}  `),
      !isKey && `${task} ${rule ?? ""}`,
    ),
    form === "tree" ? tree(view, isKey) : table(view, isKey),
  );
}

/** @param {View} view @param {number} call */
const nameOf = (view, call) => (view.program ? view.titleOf(call) : view.labelOf(call));

/** It grows down the page or across it, whichever leaves more room to write in.
 * @param {View} view @param {boolean} isKey */
function tree(view, isKey) {
  const { parent, depth, length, unfolded } = view.calls;
  const calls = Array.from({ length }, (_, call) => call);
  const spans = calls.map((call) => Math.max(1, unfolded.width.items[call]));
  const leaves = Math.max(...calls.map((call) => unfolded.x.items[call] + spans[call]));
  const levels = Math.max(...depth.items.subarray(0, length));
  /** @param {number} across @param {number} down */
  const fitted = (across, down) => ({
    width: Math.min(LARGEST.width, PAGE.width / across),
    height: Math.min(LARGEST.height, PAGE.height / down),
  });
  const [upright, sideways] = [fitted(leaves, levels), fitted(levels, leaves)];
  const room = (/** @type {typeof upright} */ { width, height }) =>
    Math.min(width / 30, height / 11, 1);
  const isUpright = room(upright) >= room(sideways);
  const { width, height } = isUpright ? upright : sideways;
  const box = isUpright
    ? { width: width - 1.5, height: 0.68 * height }
    : { width: 0.85 * width, height: 0.9 * height };
  const middles = calls.map((call) => {
    const place = [unfolded.x.items[call] + spans[call] / 2, depth.items[call] - 0.5];
    const [x, y] = isUpright ? place : place.toReversed();
    return [x * width, y * height];
  });
  const [outX, outY] = isUpright ? [0, box.height / 2] : [box.width / 2, 0];
  const edges = calls.flatMap((call) => {
    const [from, to] = [middles[parent.items[call]], middles[call]];
    return from
      ? svg("path", { d: `M${from[0] + outX} ${from[1] + outY}L${to[0] - outX} ${to[1] - outY}` })
      : [];
  });
  const isOneFunction = new Set(calls.map((call) => view.visitOf(call).name)).size === 1;
  const nodes = calls.map((call) => {
    const isFilled = isKey || parent.items[call] < 0;
    const name = isFilled ? nameOf(view, call) : "";
    // Where every call is of one function, its name is written only at the top.
    const brief = isOneFunction && parent.items[call] >= 0 ? name.replace(/^\w+(?=\()/, "") : name;
    const wider = isUpright ? Math.min(spans[call] - 1, 1) * width : 0;
    const lines = [brief, `↑ ${isKey ? (view.resultOf(call) ?? "") : ""}`];
    return node(middles[call], { ...box, width: box.width + wider }, lines);
  });
  const [across, down] = isUpright
    ? [leaves * width, levels * height]
    : [levels * width, leaves * height];
  return svg(
    "svg",
    {
      class: "worksheet-tree",
      viewBox: `0 0 ${across} ${down}`,
      width: `${across}mm`,
      height: `${down}mm`,
    },
    edges,
    nodes,
  );
}

/** @param {number[]} middle @param {{width: number, height: number}} box @param {string[]} lines */
function node([x, y], { width, height }, lines) {
  const texts = lines.map((line, at) => {
    const size = Math.min(3.4, height / 2.3, (width - 2) / (0.61 * line.length));
    return svg("text", { x: 1, y: ((at + 0.72) * height) / 2, "font-size": size }, line);
  });
  const transform = `translate(${x - width / 2} ${y - height / 2})`;
  return svg("g", { transform }, svg("rect", { width, height, rx: 1.2 }), texts);
}

/** @param {View} view @param {boolean} isKey */
function table(view, isKey) {
  const { start, end, length } = view.calls;
  const moves = Array.from({ length }, (_, call) => [
    { step: start.items[call], text: `call ${nameOf(view, call)}`, top: call },
    {
      step: end.items[call],
      text: `return ${view.resultOf(call)}`,
      top: view.calls.parent.items[call],
    },
  ]).flat();
  const rows = moves
    .filter(({ step }) => step <= view.length)
    .sort((a, b) => a.step - b.step)
    .map(({ text, top }, at) => {
      const stack = Array.from(view.calls.chain(top), (call) => nameOf(view, call)).join(" › ");
      const cells =
        isKey || !at ? [text.replace(/^return (?=raises|yields)/, ""), stack || "empty"] : ["", ""];
      return html(
        "tr",
        {},
        [String(at + 1), ...cells].map((cell) => html("td", {}, cell)),
      );
    });
  const heads = ["", "Call, or value returned", "The stack afterwards, oldest first"];
  return html(
    "table",
    {},
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        heads.map((head) => html("th", {}, head)),
      ),
    ),
    html("tbody", {}, rows),
  );
}
