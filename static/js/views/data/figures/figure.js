// What all drawings of data share. Lengths are pixels at the usual size of type.
import { charactersOf } from "../../../run/program/text.js";
import { sketch } from "../../sketch.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Datum } from "../../../run/program/types.js" */
/** @import { Optional } from "../../sketch.js" */

/**
 * Something to draw. `names` are those by which the running code knows it.
 * `leftBy` names the function that had it, if that has returned.
 * @typedef {{names: string[], value: Datum, changed: number, isGlobal?: boolean, leftBy?: string}} Subject
 * @typedef {{state: State, width: number, litCall: number, subjects: Subject[]}} Surroundings
 * @typedef {{look: string, width: number, height: number, parts: Optional[], role?: string,
 *   label?: string, note?: string, isCut?: boolean}} Figure
 */

/** The width of a character, as a share of its size, in the monospaced face. */
export const CHARACTER = 0.61;

/** A string's own characters, since a box stands for its quotes. @param {State} state @param {Datum} value */
export function boxText(state, value, most = 28) {
  const text = state.text(value, most);
  const characters = charactersOf(text);
  return characters?.length && !/[\\\d]/.test(text) ? characters.join("") : text;
}

/** @param {string} text @param {number} x @param {number} y @param {number} size */
export const label = (text, x, y, size, name = "") =>
  sketch("text", { class: name || null, x, y, "font-size": size }, text);

/** The largest size, up to `size`, at which a text fits. @param {string} text @param {number} width @param {number} size */
export const fitted = (text, width, size) =>
  Math.floor(Math.min(size, width / (CHARACTER * Math.max(1, text.length))));

/** What lets a click find the last change of an entry, and a hover find its object.
 * @param {{value: Datum, changed: number}} entry */
export const pickable = ({ value, changed }) => ({
  "data-changed": changed,
  "data-object": typeof value === "number" ? value : null,
});

/** Marks for what has just happened to an entry, in class names and in words.
 * @param {boolean} isWritten @param {boolean} isRead */
export const activity = (isWritten, isRead) =>
  isWritten
    ? { name: " written", words: ", just changed" }
    : { name: isRead ? " read" : "", words: isRead ? ", just read" : "" };

/** A dot in the corner, so that a change is not told by colour alone. @param {number} x @param {number} y */
export const changeDot = (x, y, r = 4) =>
  sketch("circle", { class: "change-dot", cx: x, cy: y, r });
