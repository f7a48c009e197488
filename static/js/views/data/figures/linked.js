// A linked structure as a tree or a chain, with the nodes of the calls on the stack lit.
import { cut } from "../../../run/program/text.js";
import { sketch } from "../../sketch.js";
import { fieldName, MOST_FIELDS, naming } from "../evidence/classes.js";
import { MOST_NODES } from "../evidence/nodes.js";
import { activity, boxText, changeDot, fitted, label, pickable } from "./figure.js";

/** @import { State } from "../../../run/program/state.js" */
/** @import { Link, Node, Structure } from "../evidence/nodes.js" */
/** @import { Figure, Surroundings } from "./figure.js" */
/** @typedef {Map<number, {x: number, y: number}>} Places */
/** @typedef {{state: State, nodes: Map<number, Node>, places: Places, tones: Map<unknown, string>,
 *   shown: Map<unknown, string[]>}} PlacedNodes */

const [RADIUS, ACROSS, DOWN, CHAIN, MARGIN] = [19, 50, 62, 72, 36];

/** @param {Structure} structure @param {Surroundings} setting @returns {Figure} */
export function linkedFigure({ roots, nodes }, { state, width }) {
  const all = [...nodes.values()];
  const isChain = all.every(({ children }) => children.length <= 1);
  /** @type {Places} */
  const places = new Map();
  if (isChain) placeChains(roots, places, width);
  else roots.reduce((x, root) => placeTree(root, places, x, MARGIN), MARGIN);
  const classes = [...new Set(all.map(({ id }) => state.memory.kindOf(id)))].map((kind) => {
    const own = all.filter(({ id }) => state.memory.kindOf(id) === kind);
    return {
      kind,
      fields: [...new Set(own.flatMap((node) => [...contentOf(state, node).keys()]))],
    };
  });
  const shown = new Map(classes.map(({ kind, fields }) => [kind, naming(state, fields)]));
  const hasMore = classes.some(({ fields }) => fields.length > 1);
  const scene = { state, nodes, places, tones: tonesOf(state), shown };
  const links = all.flatMap((node) => node.links.flatMap((link) => drawLink(scene, node, link)));
  const isPart = all.some((node) =>
    node.links.some(({ to, isBack }) => to && !isBack && !nodes.has(to)),
  );
  const backs = all.flatMap((node) =>
    node.links.filter(({ to, isBack }) => isBack && nodes.has(to)),
  );
  const notes = [
    isPart && `first ${nodes.size} nodes`,
    hasMore && `showing ${[...new Set([...shown.values()].flat())].join(", ")}`,
    backs.length > 0 && `thin arrows: ${[...new Set(backs.map(({ name }) => name))].join(", ")}`,
  ];
  return {
    look: isChain ? "chain" : "tree",
    width: Math.max(...[...places.values()].map(({ x }) => x)) + MARGIN,
    height: Math.max(...[...places.values()].map(({ y }) => y)) + RADIUS + 6,
    parts: [
      sketch("g", { "aria-hidden": "true" }, links),
      ...all.map((node) => drawNode(scene, node)),
    ],
    note: notes.filter(Boolean).join("; "),
    isCut: isPart || hasMore,
  };
}

/** A later chain runs into an earlier one, so it is placed from its end. Lines turn at the edge.
 * @param {Node[]} roots @param {Places} places @param {number} room */
function placeChains(roots, places, room) {
  const across = Math.max(2, Math.floor((room - 2 * MARGIN) / CHAIN) + 1);
  const order = roots.flatMap((root, at) => {
    const chain = [root];
    for (let next = root.children[0]; next; next = next.children[0]) chain.push(next);
    return at ? chain.reverse() : chain;
  });
  order.forEach(({ id }, at) => {
    const line = Math.floor(at / across);
    const column = line % 2 ? across - 1 - (at % across) : at % across;
    places.set(id, { x: MARGIN + column * CHAIN, y: MARGIN + line * CHAIN });
  });
}

/** Each node above the middle of its children. An absent child keeps half a place, so that left
 * stays left. Gives the next free x.
 * @param {Node} node @param {Places} places @param {number} x @param {number} y */
function placeTree({ id, children }, places, x, y) {
  if (!children.some(Boolean)) {
    places.set(id, { x, y });
    return x + ACROSS;
  }
  const middles = children.map((child) => {
    const left = x;
    x = child ? placeTree(child, places, x, y + DOWN) : x + ACROSS / 2;
    return places.get(child?.id ?? 0)?.x ?? left - ACROSS / 4;
  });
  places.set(id, { x: (middles[0] + middles[middles.length - 1]) / 2, y });
  return x;
}

/** The nodes that calls on the stack were given; the newest call's is current. @param {State} state */
function tonesOf({ frames, frame: newest, program }) {
  /** @type {Map<unknown, string>} */
  const tones = new Map();
  for (const frame of frames.subarray(-MOST_NODES)) {
    for (const [, value] of program.visitOf(frame).args)
      tones.set(value, frame === newest ? "current" : "path");
  }
  return tones;
}

/** A link to a node that was reached another way is thin and bent.
 * @param {PlacedNodes} scene @param {Node} node @param {Link} link */
function drawLink({ places, tones }, { id, children }, { to, key }) {
  const [from, target] = [places.get(id), places.get(to)];
  if (!from || !target) return [];
  if (id === to)
    return sketch("circle", {
      class: "link back",
      cx: from.x + RADIUS,
      cy: from.y + RADIUS / 2,
      r: 10,
    });
  const [dx, dy] = [target.x - from.x, target.y - from.y];
  const length = Math.hypot(dx, dy);
  /** A point so far along the link, and so far to its side. @param {number} along @param {number} aside */
  const point = (along, aside) =>
    `${from.x + (dx * along - dy * aside) / length} ${from.y + (dy * along + dx * aside) / length}`;
  const isBack = !children.some((child) => child?.id === to);
  const [tip, side] = [length - RADIUS - 2, isBack ? 9 : 0];
  const line = `M${point(RADIUS, side)}Q${point(length / 2, side * (2 + length / 60))} ${point(tip, side)}`;
  const head = `M${point(tip - 7, side - 4)}L${point(tip, side)}L${point(tip - 7, side + 4)}`;
  const tone = tones.has(id) && tones.has(to) ? "path" : "";
  return [
    sketch("path", { class: `link ${isBack ? "back" : tone}`, d: line + head }),
    key && label(key, from.x + dx / 2, from.y + dy / 2, 14, "pointer"),
  ];
}

/** What a node holds besides its links, by name. @param {State} state @param {Node} node */
function contentOf(state, { id, links }) {
  const content = new Map();
  for (const { key, value } of state.entries(id, MOST_FIELDS)) {
    const name = fieldName(state, id, key);
    const isEmpty =
      typeof value === "number"
        ? !state.memory.size(value, state.step)
        : Array.isArray(value) && !value.length;
    const isLink = links.some((link) => link.name === name);
    if (value !== "None" && !isEmpty && !isLink) content.set(name, value);
  }
  return content;
}

/** @param {PlacedNodes} scene @param {number} id */
function textOf({ state, nodes, shown }, id) {
  const node = nodes.get(id);
  if (!node) return id ? "not drawn" : "None";
  const content = contentOf(state, node);
  const kind = state.memory.kindOf(id);
  const texts = (shown.get(kind) ?? []).map((name) =>
    content.has(name) ? boxText(state, content.get(name), 9) : "•",
  );
  return cut(texts.join(","), 12) || (shown.size > 1 ? cut(kind.type, 12) : "•");
}

/** @param {PlacedNodes} scene @param {Node} node */
function drawNode(scene, node) {
  const { state, places, tones } = scene;
  const { id } = node;
  const { x = 0, y = 0 } = places.get(id) ?? {};
  const [text, entries] = [textOf(scene, id), state.entries(id, MOST_FIELDS)];
  const names = state
    .variables(state.frame)
    .flatMap(({ name, value }) => (value === id ? name : []));
  const isWritten = entries.some((entry) => state.isFresh(id, entry));
  const { name, words } = activity(isWritten, false);
  const links = node.links.map((link) => `${link.key || link.name} ${textOf(scene, link.to)}`);
  const said = [text, ...links, ...names.map((each) => `${each} is here`)].join(", ") + words;
  const changed = Math.max(0, ...entries.map((entry) => entry.changed));
  const attributes = {
    class: `linked ${tones.get(id) ?? ""}${name}`,
    role: "listitem",
    "aria-label": said,
  };
  return sketch(
    "g",
    { ...attributes, ...pickable({ value: "", changed }) },
    sketch("circle", { cx: x, cy: y, r: RADIUS }),
    label(text, x, y, fitted(text, 2 * RADIUS - 5, 17), "value"),
    isWritten && changeDot(x + RADIUS * 0.7, y - RADIUS * 0.7),
    names.length && label(names.join(", "), x, y - RADIUS - 9, 13, "pointer"),
  );
}
