// The board, the data and the tree as SVG files that stand alone, and as PNG.
import { dataPicture } from "../../views/data/picture.js";
import { html, svg } from "../../views/dom.js";
import { palette } from "../../views/theme.js";

/** @import { Stage } from "../../views/stage.js" */

const STYLES = [
  "display",
  "fill",
  "fill-opacity",
  "opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-dashoffset",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
const TYPE = ["font-family", "font-size", "text-decoration-line"];
const LONGEST_PNG = 4000;

/** @param {number[]} box @param {number} width @param {Node[]} children */
function sheet([x, y, across, down], width, children) {
  const size = { width, height: Math.round((width * down) / across) };
  const root = {
    viewBox: `${x} ${y} ${across} ${down}`,
    ...size,
    "font-family": "Figtree, Helvetica, Arial, sans-serif",
  };
  return svg(
    "svg",
    root,
    svg("rect", { x, y, width: across, height: down, fill: palette().card }),
    ...children,
  );
}

/** A copy that needs no style sheet. @param {Node} original @returns {Node} */
function styledCopy(original) {
  const copy = original.cloneNode();
  if (!(original instanceof Element && copy instanceof Element)) return copy;
  const style = getComputedStyle(original);
  const names =
    { g: ["display", "opacity"], text: [...STYLES, ...TYPE] }[original.tagName] ?? STYLES;
  for (const name of names) copy.setAttribute(name, style.getPropertyValue(name));
  if (original.tagName === "rect" && parseFloat(style.rx)) copy.setAttribute("rx", style.rx);
  copy.append(...[...original.childNodes].map(styledCopy));
  return copy;
}

/** A program's data, or null while there is none. @param {Stage} stage */
export function figuresPicture(stage) {
  const drawn = dataPicture(stage.moment);
  if (!drawn) return null;
  // It has its styles only while it is in the page.
  const holder = document.body.appendChild(html("div", { class: "unseen" }, drawn));
  const { x, y, width, height } = drawn.viewBox.baseVal;
  const parts = [...drawn.children].map(styledCopy);
  holder.remove();
  return sheet([x, y, width, height], Math.min(900, Math.round(2 * width)), parts);
}

/** @param {Stage} stage */
export function boardPicture({ board }) {
  const { x, y, width, height } = board.live.viewBox.baseVal;
  for (const motion of board.live.getAnimations({ subtree: true })) motion.finish();
  const pixels = {
    href: board.canvas.toDataURL(),
    width: width + 2 * x,
    height: height + 2 * y,
    "image-rendering": "pixelated",
  };
  const [ground, live] = [board.ground, board.live].map(({ children }) =>
    [...children].map(styledCopy),
  );
  return sheet([x, y, width, height], 900, [
    ...ground,
    ...(board.raster ? [svg("image", pixels)] : []),
    ...live,
  ]);
}

/** The whole tree so far, not just the part in view. @param {Stage} stage */
export function treePicture({ tree, moment }) {
  const { width, height, ...drawing } = tree.whole(moment);
  return sheet(
    [0, 0, width, height],
    width,
    treeParts(drawing, (name) => palette()[name]),
  );
}

/** @param {Pick<import("../../views/tree/drawing.js").TreeDrawing, "strokes" | "words">} drawing
 * @param {(name: keyof ReturnType<typeof palette>) => string} colour */
export function treeParts({ strokes, words }, colour) {
  const paths = strokes.map(({ path, stroke, fill, width, dashed }) =>
    svg("path", {
      d: path,
      fill: fill ? colour(fill) : "none",
      stroke: stroke && colour(stroke),
      "stroke-width": width,
      "stroke-dasharray": dashed && "5 4",
    }),
  );
  // A viewer may lack Figtree, so each label is held to the width that it has here.
  const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  ruler.font = "600 100px Figtree, sans-serif";
  const texts = words.map(({ text, x, y, size, fill }) => {
    const textLength = (ruler.measureText(text).width * size) / 100;
    const fit = { textLength, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { x, y, "font-size": size, fill: colour(fill), ...fit }, text);
  });
  const lettering = { "text-anchor": "middle", "dominant-baseline": "central", "font-weight": 600 };
  return [...paths, svg("g", lettering, ...texts)];
}

/** XML has no way to write these, not even as an entity. */
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** @param {SVGSVGElement} picture */
export function asSvg(picture) {
  const text = new XMLSerializer().serializeToString(picture).replace(NOT_IN_XML, "\ufffd");
  return new Blob([text], { type: "image/svg+xml" });
}

/** @param {SVGSVGElement} picture @returns {Promise<Blob>} */
export async function asPng(picture) {
  const image = html("img", { src: URL.createObjectURL(asSvg(picture)) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  const scale = Math.min(2, LONGEST_PNG / Math.max(image.width, image.height));
  const canvas = html("canvas", {
    width: Math.round(image.width * scale),
    height: Math.round(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture is too large.")),
    ),
  );
}
