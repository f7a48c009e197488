// The parts of a stage that only a program needs. A puzzle's page never fetches them.

/**
 * Empty until features/code/parts.js has filled it, which page/main.js sees to.
 * @type {typeof import("./data/frames.js") & typeof import("./data/pane.js") &
 *   typeof import("./data/picking.js") & typeof import("./data/reasons.js") &
 *   typeof import("./data/subjects.js") & typeof import("./panes/printed.js")}
 */
export const ofPrograms = /** @type {any} */ ({});
