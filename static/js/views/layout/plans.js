// Which pane goes beside which, for a stage of any size. All lengths are in rem.

/**
 * A slot holds panes, as tabs if there are several; a split holds parts side by side or one above
 * another. Along its split a part gets what it wants, and a share of the rest by `grow`.
 * @typedef {{want: number, grow: number, panes?: string[], way?: "row" | "column", parts?: Part[]}} Part
 * @typedef {"wide" | "medium" | "sideways" | "upright" | "single"} Shape
 */
/**
 * `lead` is the pane with a large picture, such as a board, if there is one. `code` is the room
 * that the whole listing takes. `isBroad` says that the tree is known to be wider than deep.
 * `figures` has the width and height of each figure of data, in pixels of 14 to the rem, at a few steps.
 * @typedef {{width: number, height: number, lead: string | null, hasData: boolean, isBroad: boolean,
 *   asksOnStack?: boolean, hasCost?: boolean, hasEditor?: boolean, isProgram?: boolean, figures?: number[][][],
 *   code: {width: number, height: number}}} Needs
 */

/** @param {number} want @param {number} grow @param {string[]} panes @returns {Part} */
const slot = (want, grow, ...panes) => ({ want, grow, panes });
/** @param {number} want @param {number} grow @param {Part[]} parts @returns {Part} */
const row = (want, grow, ...parts) => ({ want, grow, way: "row", parts });
/** @param {number} want @param {number} grow @param {Part[]} parts @returns {Part} */
const column = (want, grow, ...parts) => ({ want, grow, way: "column", parts });

/** The sentence and the counters, which have one height and are always in view. */
export const TELLING = "telling";
const OTHERS = ["why", "printed", "solutions"];

/** @param {{width: number, height: number}} size @returns {Shape} */
export function shapeOf({ width, height }) {
  if (width >= 80 && height >= 28) return "wide";
  if (width >= 56 && height >= 24) return "medium";
  if (width >= 38 && width > 1.1 * height) return "sideways";
  return height >= 27 ? "upright" : "single";
}

/** @param {Needs} needs @param {string} enlarged a pane that takes all the room, or ""
 * @returns {Part} */
export function planFor(needs, enlarged) {
  if (needs.hasCost && !enlarged) return withCost(needs);
  const shape = shapeOf(needs);
  const isShort = needs.height < 24;
  const heights = { wide: 4, medium: 4, sideways: isShort ? 3 : 5, upright: 5.6, single: 3.6 };
  const telling = slot(heights[shape], 0, TELLING);
  const isBeside = needs.hasEditor && needs.width >= 34 && needs.height >= 20;
  const usual = isBeside ? [besideEditor(needs)] : PLANS[shape](needs);
  const [main, ...below] = enlarged ? [slot(0, 1, enlarged)] : usual;
  return column(0, 1, main, telling, ...below);
}

/** The cost stands beside all the rest, or where there is no room, in front of it.
 * @param {Needs} needs */
function withCost(needs) {
  const width = needs.width - Math.max(28, Math.min(0.55 * needs.width, 38));
  if (width >= 19) {
    const rest = planFor({ ...needs, width, hasCost: false }, "");
    return row(0, 1, { ...rest, want: width }, slot(needs.width - width, 0, "cost"));
  }
  const all = slot(0, 1, "cost", "board", "data", "tree", "code", "stack", ...OTHERS);
  return column(0, 1, all, slot(5.6, 0, TELLING));
}

/** Each gives the part above the sentence, and perhaps one below it.
 * @type {Record<Shape, (needs: Needs) => Part[]>} */
const PLANS = {
  wide: (needs) => [
    (!needs.lead ? wideWithCode : needs.isBroad ? wideWithBoth : wideWithPicture)(needs),
  ],
  medium: (needs) => [needs.lead ? mediumWithPicture(needs) : mediumWithCode(needs)],
  sideways: (needs) => [sideways(needs)],
  upright(needs) {
    const { lead, width, height, asksOnStack } = needs;
    const below = slot(
      asksOnStack ? 36 : 14,
      1,
      "code",
      "stack",
      ...(lead ? ["tree"] : []),
      ...OTHERS,
    );
    if (lead) return [slot(Math.min(width, 24), 1, "board", "data"), below];
    const data = dataHeight(needs, width);
    if (height < 42) return [slot(12, 1, "tree", "data"), below];
    return [column(12 + data, 1, slot(data, 0, "data"), slot(14, 1, "tree")), below];
  },
  single: () => [slot(0, 1, "board", "data", "tree", "code", "stack", ...OTHERS)],
};

/** The height in which the data's figures can be read, set in lines. @param {Needs} needs @param {number} room across */
function dataHeight({ figures = [], height }, room) {
  const heights = figures.map((sizes) => {
    let [x, top, bottom] = [0, 0, 0];
    for (const [across, down] of sizes) {
      const width = Math.max(8, across / 14);
      if (x && x + width > room - 1.2) [x, top] = [0, bottom];
      [x, bottom] = [x + width + 0.6, Math.max(bottom, top + down / 14 + 2.5)];
    }
    return bottom + 2.4;
  });
  return Math.max(9, Math.min(Math.max(...heights), 0.38 * height));
}

/** The picture is about square. @param {Needs} needs @param {number} share of the width, at most */
const picture = ({ width, height }, share) =>
  column(Math.min(height - 5, share * width), 1, slot(18, 3, "board"), slot(10, 1, "data"));

/** The code, with room for all its lines if that is no more than a share of the height.
 * @param {Needs} needs @param {number} share */
const listing = ({ code, height }, share) => slot(Math.min(code.height, share * height), 1, "code");

/** Searches on a board go deep, so the tree stands tall. @param {Needs} needs */
function wideWithPicture(needs) {
  // A program's answers are lines of text, and a puzzle's are miniatures.
  const [below, beside] = needs.isProgram
    ? [[slot(7, 1, "solutions")], []]
    : [[], [slot(5.6, 0, "solutions")]];
  const reasons = column(14, 3, slot(8, 1, "why"), slot(7, 1, "printed"), ...below);
  const details = row(15, 3, slot(19, 1, "stack"), reasons, ...beside);
  const middle = column(Math.max(40, needs.code.width), 1, listing(needs, 0.48), details);
  return row(0, 1, picture(needs, 0.35), middle, slot(20, 2, "tree"));
}

/** A large picture, and a tree that needs width. @param {Needs} needs */
function wideWithBoth(needs) {
  const above = row(17, 1, slot(Math.max(26, needs.code.width), 1, "code"), slot(22, 2, "stack"));
  const notes = column(14, 0, slot(8, 1, "why"), slot(7, 1, "printed", "solutions"));
  return row(
    0,
    1,
    picture(needs, 0.32),
    column(60, 4, above, row(17, 1, slot(40, 1, "tree"), notes)),
  );
}

/** With no large picture, the tree is the picture. @param {Needs} needs */
function wideWithCode(needs) {
  const { code, height, hasData } = needs;
  const words = (hasData ? column : row)(18, 1, slot(8, 2, "why"), slot(5.5, 1, "printed"));
  const notes = [words, slot(needs.isProgram ? 13 : 5.6, 0, "solutions")];
  const band = row(
    hasData ? Math.max(13, dataHeight(needs, 32)) : 7.5,
    hasData ? 1 : 0,
    slot(28, 4, "data"),
    ...notes,
  );
  const isLong = code.height > 0.66 * height;
  const tree = row(17, 3, ...(isLong ? [slot(19, 0, "stack")] : []), slot(30, 1, "tree"));
  const right = column(50, 6, ...(hasData ? [band, tree] : [tree, band]));
  const stack = isLong ? [] : [slot(12, 4, "stack")];
  return row(0, 1, column(Math.max(26, code.width), 1, listing(needs, 0.6), ...stack), right);
}

/** @param {Needs} needs */
function mediumWithPicture(needs) {
  const [stack, tree] = [slot(20, 1, "stack", ...OTHERS), slot(16, 2, "tree")];
  if (needs.isBroad && needs.height >= 32) {
    const left = column(28, 1, picture(needs, 0.3), { ...stack, want: 15 });
    return row(0, 1, left, column(Math.max(36, needs.code.width), 2, listing(needs, 0.48), tree));
  }
  const details = needs.isBroad ? slot(13, 3, "tree", "stack", ...OTHERS) : row(11, 3, stack, tree);
  const right = column(Math.max(36, needs.code.width), 1, listing(needs, 0.48), details);
  return row(0, 1, picture(needs, 0.42), right);
}

/** @param {Needs} needs */
function mediumWithCode(needs) {
  const details = slot(10, 3, "stack", ...OTHERS);
  const left = column(Math.max(24, needs.code.width), 1, listing(needs, 0.5), details);
  return row(
    0,
    1,
    left,
    column(32, 4, slot(dataHeight(needs, needs.width / 2), 1, "data"), slot(13, 3, "tree")),
  );
}

/** The code is not on the stage, but in an editor to its left. @param {Needs} needs */
function besideEditor(needs) {
  const { lead, width, height } = needs;
  const printed = slot(6, 1, "printed", "solutions");
  const isTall = height >= 36;
  if (lead) {
    const pictures = [slot(16, 4, "board"), slot(12, 4, "data")];
    // The picture keeps its room when the first answer comes.
    const behind = isTall ? [] : ["solutions", "why"];
    const [tree, stack] = [slot(12, 2, "tree"), slot(10, 1, "stack", ...behind)];
    const words = [...(isTall ? [slot(8, 0.3, "solutions", "why")] : []), slot(6, 0.3, "printed")];
    return row(0, 1, column(20, 1, ...pictures, ...words), column(22, 2, tree, stack));
  }
  const stack = isTall ? [slot(14, 4, "stack"), slot(8, 1, "why")] : [slot(12, 4, "stack", "why")];
  const pictures = column(
    24,
    5,
    slot(dataHeight(needs, 0.66 * width), 0.4, "data"),
    slot(13, 3, "tree"),
  );
  return row(0, 1, column(17, 1, ...stack, printed), pictures);
}

/** @param {Needs} needs */
function sideways({ lead, height }) {
  const rest = ["stack", ...OTHERS];
  if (lead) return row(0, 1, slot(20, 1, "board", "data"), slot(22, 2, "code", "tree", ...rest));
  if (height < 24) return row(0, 1, slot(24, 1, "code"), slot(24, 1, "tree", "data", ...rest));
  return column(0, 1, slot(12, 1, "code", "data", ...rest), slot(12, 2, "tree"));
}
