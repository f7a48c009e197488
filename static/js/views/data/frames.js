// A program's frame in the call stack, with its variables as they are now.
import { lineName } from "../../run/lines.js";
import { HIT, RAISE, RETURN, YIELD } from "../../run/events.js";
import { isSame } from "../../run/program/memory.js";
import { TOP_LEVEL } from "../../run/program/state.js";
import { cut } from "../../run/program/text.js";
import { commas } from "../dom.js";
import { sketch } from "../sketch.js";
import { pickable } from "./figures/figure.js";
import { isNode } from "./evidence/nodes.js";
import { openButton } from "./picking.js";
import { isChanged } from "./subjects.js";

/** @import { Moment } from "../../run/moment.js" */
/** @import { State, Variable } from "../../run/program/state.js" */
/** @import { Stage } from "../stage.js" */

const [SHORT_VALUE, LONGEST_VALUE, MOST_ATTRIBUTES] = [24, 44, 40];
/** @type {Record<string, string>} */
const LEAVES = { [RETURN]: "returns", [HIT]: "remembered:", [YIELD]: "yields", [RAISE]: "raises" };

/** With no call on the stack, the top level has a row. @param {State} state */
export const frameCount = (state) =>
  state.frames.length || Number(state.variables(TOP_LEVEL).length > 0);

/** @param {Stage} stage @param {State} state @param {number} level from 0 at the bottom */
export function frameSketch({ lit, isRushed, moment }, state, level) {
  const { program, frames, view, event } = state;
  const frame = frames[level] ?? TOP_LEVEL;
  const [isNewest, isHelper] = [level >= frames.length - 1, view.hides(frame)];
  const call = frame < 0 || isHelper ? -1 : callAt(state, level);
  const [doing, tone] = activityOf(moment, state, level, isHelper);
  const head = sketch(
    "button",
    { type: "button", class: "frame-head", "data-step": isHelper && program.calledAt(frame) },
    frame >= 0 &&
      sketch(
        "span",
        { class: "depth" },
        isHelper ? "helper" : commas(view.calls.depth.items[call]),
      ),
    sketch("b", {}, frame < 0 ? "Top level" : view.titles.title(frame)),
    sketch("span", { class: "state" }, doing),
  );
  const chips = (isRushed ? [] : withSelf(state, frame))
    .filter(
      ({ name, origin }) => view.settings.wishes.get(name) !== "hidden" && (isNewest || !origin),
    )
    .map((variable) => ({ variable, isHanded: isHandedOn(state, level, variable) }))
    .sort((a, b) => Number(a.isHanded) - Number(b.isHanded))
    .flatMap(({ variable, isHanded }) => chip(state, frame, variable, isNewest, isHanded));
  if (isNewest && doing.endsWith("…") && event) chips.push(openButton("the result", event.value));
  const marks = `${isHelper ? " helper" : ""}${call >= 0 && lit.call === call ? " lit" : ""}`;
  const attributes = { class: `frame with-variables ${tone}${marks}`, "data-call": call };
  return sketch("div", attributes, head, sketch("div", { class: "variables" }, chips));
}

/** Is it just what the caller has, and nothing that the recursion changes?
 * @param {State} state @param {number} level @param {Variable} variable */
function isHandedOn(state, level, { name, value, changed, origin }) {
  const { program, frames } = state;
  const [frame, caller] = [frames[level], frames[level - 1]];
  if (frame === undefined || isChanged(state, value)) return false;
  if (origin)
    return (
      typeof value === "number" && (origin === "outer" || changed < program.calledAt(frames[0]))
    );
  if (caller === undefined) return false;
  return [frame, caller].every((each) =>
    program.visitOf(each).args.some((arg) => isSame(arg, [name, value])),
  );
}

/** The call on show that a frame is. @param {State} state @param {number} level */
function callAt(state, level) {
  const { view, step, frames } = state;
  let call = view.call.items[step];
  for (const above of frames.subarray(level + 1))
    if (!view.hides(above)) call = view.calls.parent.items[call];
  return call;
}

/** What a frame is doing, and its tone. @param {Moment} moment @param {State} state @param {number} level @param {boolean} isHelper */
function activityOf({ tone }, state, level, isHelper) {
  const { event, frames, program } = state;
  const verb = event && frames.length ? LEAVES[event.kind] : "";
  const value = verb && event && (event.kind === RAISE ? event.error : state.text(event.value, 24));
  const above = frames.length - 1 - level;
  if (above <= 0)
    return verb
      ? [`${verb} ${value}`, `${isHelper ? "plain" : tone} gone`]
      : [frames.length ? "running" : "", "current"];
  if (above === 1 && verb) return [`gets ${value}`, "current"];
  const line = program.visitOf(frames[level + 1]).callerLine;
  const isResumed = program.functionOf(frames[level + 1]).is_generator;
  return [
    line && !isResumed ? `waits on line ${lineName(program.picture.listing, line)}` : "waiting",
    "path",
  ];
}

/** `self` is followed by its attributes. @param {State} state @param {number} frame @returns {Variable[]} */
function withSelf(state, frame) {
  return state.variables(frame).flatMap((variable) => {
    const { name, value } = variable;
    const isOpened =
      frame >= 0 && name === "self" && state.shapeOf(value) === "object" && !isNode(state, value);
    const attributes = isOpened ? state.entries(Number(value), MOST_ATTRIBUTES) : [];
    return [
      // `Solution()` says nothing that its attributes do not.
      ...(isOpened && (state.text(value).endsWith("()") || state.view.titles.hasOneSelf(frame))
        ? []
        : [variable]),
      ...attributes.map(({ key, value, changed }) => ({
        name: `self.${key}`,
        value,
        changed,
        origin: /** @type {const} */ ("outer"),
      })),
    ];
  });
}

/** @param {State} state @param {number} frame @param {Variable} variable @param {boolean} isNewest @param {boolean} isHanded */
function chip(state, frame, variable, isNewest, isHanded) {
  const { name, value, changed, origin } = variable;
  const called = state.program.calledAt(frame);
  const isFresh = (changed > state.since && changed > called) || state.isTouched(value);
  const [text, isShared] = [state.text(value, LONGEST_VALUE), state.isShared(value)];
  const isLong = text.endsWith("…");
  // Further down the stack, the tag says all that is new about a long value.
  const isTagOnly = isShared && text.length > SHORT_VALUE && !isNewest;
  const before = isTagOnly ? "" : cut(state.atCall(frame, variable, LONGEST_VALUE), SHORT_VALUE);
  const place = origin && !name.includes(".") ? origin : "";
  return [
    sketch(
      "button",
      {
        type: "button",
        class: `variable${isFresh ? " changed" : isHanded ? " handed" : ""}`,
        title: "Go to its last change",
        ...pickable(variable),
      },
      place && sketch("small", {}, `${place} `),
      sketch("var", {}, name),
      isTagOnly ? " " : ` = ${isLong ? cut(text, SHORT_VALUE) : text}${isShared ? " " : ""}`,
      isShared && sketch("span", { class: "tag" }, `#${value}`),
      before && sketch("small", {}, ` called with ${before}`),
      isFresh && sketch("span", { class: "unseen" }, " (just changed)"),
    ),
    (isLong ? !isTagOnly : isNewest && state.shapeOf(value) === "object") &&
      openButton(name, value),
  ];
}
