// Three lists that are used as stacks, as disks on pegs.
import { pegName } from "../../../run/program/changes.js";
import { naturally } from "../../dom.js";
import { sketch } from "../../sketch.js";
import { activity, fitted, label, pickable } from "./figure.js";

/** @import { Figure, Surroundings } from "./figure.js" */

const [PEG, NARROWEST, TOP] = [150, 44, 24];

/** The peg that starts with the disks stands first.
 * @param {number[]} ids @param {Surroundings} setting @returns {Figure} */
export function pegsFigure(ids, { state }) {
  /** @param {number} id */
  const startsEmpty = (id) => Number(!state.memory.size(id, state.memory.madeAt(id)));
  const pegs = ids.toSorted((first, second) => startsEmpty(first) - startsEmpty(second));
  const stacks = pegs.map((id) => state.entries(id, 64));
  // A disk is in the air between a pop and an append, so take the sizes from the first step too.
  const firsts = pegs.flatMap((id) => state.memory.entries(id, state.memory.madeAt(id), 64));
  const texts = [...new Set([...firsts, ...stacks.flat()].map(({ value }) => state.text(value)))];
  const sizes = texts.sort(naturally);
  const thickness = Math.min(42, Math.floor(220 / Math.max(1, sizes.length)));
  const floor = TOP + Math.max(3, sizes.length) * thickness + 14;
  const parts = pegs.map((id, at) => {
    const [x, name] = [(at + 0.5) * PEG, pegName(state, id)];
    const role = state
      .variables(state.frame)
      .find((each) => each.value === id && each.name !== name)?.name;
    const disks = stacks[at].map((entry, level) => {
      const text = state.text(entry.value);
      const width =
        NARROWEST + ((PEG - 10 - NARROWEST) * sizes.indexOf(text)) / Math.max(1, sizes.length - 1);
      const y = floor - (level + 1) * thickness;
      const box = {
        x: x - width / 2,
        y,
        width,
        height: thickness - 2,
        rx: Math.min(12, thickness / 2 - 1),
      };
      return sketch(
        "g",
        { class: `disk${activity(state.isFresh(id, entry), false).name}`, ...pickable(entry) },
        sketch("rect", box),
        label(text, x, y + thickness / 2 - 1, fitted(text, width, thickness * 0.6), "value"),
      );
    });
    return sketch(
      "g",
      { role: "listitem", "aria-label": `${name}${role ? ` (${role})` : ""}: ${state.text(id)}` },
      sketch("path", {
        class: "peg",
        d: `M${x} ${TOP - 10}V${floor + 3}m${8 - PEG / 2} 0h${PEG - 16}`,
      }),
      disks,
      label(name, x, floor + 22, fitted(name, PEG, 18), "value"),
      role && label(role, x, floor + 42, fitted(role, PEG, 14), "pointer"),
    );
  });
  return { look: "pegs", width: 3 * PEG, height: floor + 54, parts };
}
