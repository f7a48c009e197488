// Instances or dictionaries that lead to others of their class, as a tree or a chain.
import { sketch } from "../sketch.js";
import { activity, changeDot, face, fitted, label, picks } from "./figure.js";

/** @import { State } from "../../run/program/state.js" */
/** @import { Figure, Setting, Subject } from "./figure.js" */
/** `to` is 0 where the attribute is None. @typedef {{name: string, to: number}} Link */
/** @typedef {{id: number, links: Link[], children: (Item | null)[], x: number, y: number}} Item */

const MOST_NODES = 127;
const [RADIUS, ACROSS, DOWN, CHAIN, MARGIN] = [19, 50, 62, 72, 34];

/** @param {State} state @param {number} id @returns {Link[]} */
function linksOf(state, id) {
  const kind = state.memory.kindOf(id);
  /** @param {unknown} value @returns {value is number} */
  const isKin = (value) => typeof value === "number" && state.memory.kindOf(value) === kind;
  return state.entries(id, 20).flatMap(({ key, value }) => {
    if (isKin(value) || value === "None")
      return [{ name: linkName(state, id, key), to: isKin(value) ? value : 0 }];
    const shape = state.shapeOf(value);
    const held = Array.isArray(value)
      ? (state.items(value) ?? [])
      : ["list", "dict", "tuple"].includes(shape)
        ? state.entries(Number(value), 30)
        : [];
    return held.flatMap((entry) =>
      isKin(entry.value)
        ? { name: shape === "dict" ? `:${face(state, entry.key)}` : "", to: entry.value }
        : [],
    );
  });
}

/** A key is written on its link, after a colon here, unless the place of the link says it.
 * @param {State} state @param {number} id @param {import("../../run/program/types.js").Datum} key */
function linkName(state, id, key) {
  const name = state.shapeOf(id) === "dict" ? face(state, key, 12) : String(key);
  return state.shapeOf(id) === "dict" && !/^(left|right|next)$/.test(name) ? `:${name}` : name;
}

/** The nodes that a value leads to, nearest first, or null if it leads to none.
 * @param {State} state @param {unknown} value */
export function nodesFrom(state, value) {
  if (typeof value !== "number" || !["object", "dict"].includes(state.shapeOf(value))) return null;
  /** @param {number} id @returns {Item} */
  const item = (id) => ({ id, links: linksOf(state, id), children: [], x: 0, y: 0 });
  const nodes = new Map([[value, item(value)]]);
  for (const node of nodes.values()) {
    for (const { to } of node.links) {
      const child = to && !nodes.has(to) && nodes.size < MOST_NODES ? item(to) : null;
      if (child) nodes.set(to, child);
      if (child || !to) node.children.push(child);
    }
  }
  return nodes.get(value)?.links.some(({ to }) => to) ? nodes : null;
}

/** @param {Subject} subject @param {Setting} setting @param {Map<number, Item>} nodes @returns {Figure} */
export function linkedFigure(subject, { state, width: room }, nodes) {
  const items = [...nodes.values()];
  const fields = new Set(
    items.flatMap(({ links, children }) =>
      links.filter(({ to }) => children.some((child) => child?.id === to)).map(({ name }) => name),
    ),
  );
  const isChain = fields.size <= 1 && items.every(({ children }) => children.length <= 1);
  if (isChain) {
    const across = Math.max(2, Math.floor((room - 2 * MARGIN) / CHAIN) + 1);
    items.forEach((item, at) =>
      Object.assign(item, { x: (at % across) * CHAIN, y: Math.floor(at / across) * 1.4 * DOWN }),
    );
  } else place(items[0], 0, 0);
  const leftmost = Math.min(...items.map(({ x }) => x));
  for (const item of items)
    Object.assign(item, { x: item.x - leftmost + MARGIN, y: item.y + MARGIN + 6 });
  const tones = tonesOf(state);
  const edges = items.flatMap((item) =>
    item.links.flatMap((link) => drawLink(item, link, nodes, tones)),
  );
  const isCut = items.some(({ links }) => links.some(({ to }) => to && !nodes.has(to)));
  return {
    look: isChain ? "chain" : "tree",
    width: Math.max(...items.map(({ x }) => x)) + MARGIN,
    height: Math.max(...items.map(({ y }) => y)) + MARGIN - 6,
    parts: [
      sketch("g", { "aria-hidden": "true" }, edges),
      ...items.map((item) => drawNode(state, item, nodes, tones)),
    ],
    note: isCut ? `first ${MOST_NODES} nodes` : "",
    isCut,
  };
}

/** Each node above the middle of its children. An absent child keeps half a place, so that left
 * stays left. Gives the next free x. @param {Item} item @param {number} x @param {number} y */
function place(item, x, y) {
  item.y = y;
  if (!item.children.some(Boolean)) return (item.x = x) + ACROSS;
  const middles = item.children.map((child) => {
    if (!child) return (x += ACROSS / 2) - ACROSS / 4;
    x = place(child, x, y + DOWN);
    return child.x;
  });
  item.x = (middles[0] + middles[middles.length - 1]) / 2;
  return x;
}

/** The nodes that calls on the stack were given; the newest call's is current. @param {State} state */
function tonesOf(state) {
  /** @type {Map<unknown, string>} */
  const tones = new Map();
  for (const frame of state.frames.subarray(-MOST_NODES))
    for (const [, value] of state.program.visitOf(frame).args)
      tones.set(value, frame === state.frame ? "current" : "path");
  return tones;
}

/** @param {Item} from @param {Link} link @param {Map<number, Item>} nodes @param {Map<unknown, string>} tones */
function drawLink(from, { name, to }, nodes, tones) {
  const target = nodes.get(to);
  if (!target) return [];
  const [dx, dy] = [target.x - from.x, target.y - from.y];
  const length = Math.hypot(dx, dy);
  if (!length)
    return sketch("circle", {
      class: "link back",
      cx: from.x + RADIUS,
      cy: from.y + RADIUS / 2,
      r: 10,
    });
  const isBack = !from.children.includes(target);
  /** A point so far along the link, and so far to its side. @param {number} along */
  const point = (along, aside = 0) =>
    `${from.x + (dx * along - dy * aside) / length} ${from.y + (dy * along + dx * aside) / length}`;
  const [tip, side] = [length - RADIUS - 2, isBack ? 9 : 0];
  const line = `M${point(RADIUS, side)}Q${point(length / 2, side * (2 + length / 60))} ${point(tip, side)}`;
  const head = `M${point(tip - 7, side - 4)}L${point(tip, side)}L${point(tip - 7, side + 4)}`;
  const isOnPath = !isBack && tones.has(from.id) && tones.has(to);
  return [
    sketch("path", {
      class: `link${isBack ? " back" : ""}${isOnPath ? " path" : ""}`,
      d: line + head,
    }),
    name.startsWith(":") && label(name.slice(1), from.x + dx / 2 + 8, from.y + dy / 2, 13, "head"),
  ];
}

/** What a node holds besides its links. @param {State} state @param {Item} item */
const contentOf = (state, { id }) =>
  state.entries(id, 20).filter(({ value }) => typeof value !== "number" && value !== "None");

/** @param {State} state @param {Item} item @param {Map<number, Item>} nodes @param {Map<unknown, string>} tones */
function drawNode(state, item, nodes, tones) {
  const { id, x, y } = item;
  /** @param {Item | undefined} node */
  const textOf = (node) => {
    const [first] = node ? contentOf(state, node) : [];
    return first ? face(state, first.value, 10) : node ? "•" : "None";
  };
  const [text, entries] = [textOf(item), state.entries(id, 20)];
  const names = state
    .variables(state.frame)
    .filter(({ value }) => value === id)
    .map(({ name }) => name);
  const { name, words } = activity(
    entries.some((entry) => state.isFresh(id, entry)),
    false,
  );
  const links = item.links.map(
    (link) => `${link.name.replace(":", "") || "child"} ${textOf(nodes.get(link.to))}`,
  );
  const said =
    [state.text(id, 60), ...links, ...names.map((each) => `${each} is here`)].join(", ") + words;
  const changed = Math.max(0, ...entries.map((entry) => entry.changed));
  return sketch(
    "g",
    {
      class: `linked ${tones.get(id) ?? ""}${name}`,
      role: "listitem",
      "aria-label": said,
      ...picks({ value: "", changed }),
    },
    sketch("circle", { cx: x, cy: y, r: RADIUS }),
    label(text, x, y, fitted(text, 2 * RADIUS - 5, 17), "value"),
    name && changeDot(x + RADIUS * 0.7, y - RADIUS * 0.7),
    names.length && label(names.join(", "), x, y - RADIUS - 10, 13, "pointer"),
  );
}
