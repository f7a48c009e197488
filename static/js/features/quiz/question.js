// What every question has in common, whether the run or a lesson's author posed it.

/**
 * @typedef {object} Question
 * @property {string} type what it is about, for the score
 * @property {number} step the run waits here until the question is settled
 * @property {number} reveal the step that shows the answer
 * @property {string} prompt
 * @property {string} hint
 * @property {"buttons" | "board" | "stack"} place where it is answered
 * @property {string[]} choices the buttons, if any
 * @property {string} reason why the answer is what it is
 * @property {(given: number) => Verdict} judge takes the index of a choice, a cell or a call
 * @property {(cell: number) => number} [callOn] the call that a cell of the board stands for
 */
/** `remark` is about the answer given, and comes before the reason.
 * @typedef {{right: boolean, remark: string}} Verdict */

/** @type {Verdict} */
export const RIGHT = { right: true, remark: "" };

/** @param {string} [remark] @returns {Verdict} */
export const wrong = (remark = "") => ({ right: false, remark });
