// Elements described as plain data, and a page brought in line with them by the fewest changes.
// Elements that stay keep their focus and cost no layout.

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: Part[]}} Sketch */
/** @typedef {Sketch | string} Part */
/** @typedef {Part | false | null | undefined | 0} Optional */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/** @param {string} tag @param {Attributes} attributes @param {(Optional | Optional[])[]} children
 * @returns {Sketch} */
export const sketch = (tag, attributes = {}, ...children) => ({
  tag,
  attributes,
  children: /** @type {Part[]} */ (children.flat().filter(Boolean)),
});

/** @param {Element} parent @param {Optional[]} parts its children */
export function render(parent, parts) {
  let node = parent.firstChild;
  for (const part of parts) {
    if (!part) continue;
    const old = node ? drawn.get(node) : undefined;
    if (node && old !== undefined && tagOf(old) === tagOf(part)) update(node, old, part);
    else {
      const made = create(parent, part);
      if (node) node.replaceWith(made);
      else parent.append(made);
      node = made;
    }
    node = node.nextSibling;
  }
  while (node && parent.lastChild !== node) parent.lastChild?.remove();
  node?.remove();
}

/** @param {Part} part */
const tagOf = (part) => (typeof part === "string" ? "" : part.tag);

/** @param {Element} parent @param {Part} part */
function create(parent, part) {
  const tag = tagOf(part);
  const space = tag === "svg" ? SVG : parent.namespaceURI;
  const node = tag ? document.createElementNS(space, tag) : document.createTextNode("");
  update(node, tag && sketch(tag), part);
  return node;
}

/** @param {Node} node @param {Part} old @param {Part} part */
function update(node, old, part) {
  if (old === part && part) return;
  drawn.set(node, part);
  if (typeof part === "string" || typeof old === "string")
    return void (node.nodeValue = String(part));
  const element = /** @type {Element} */ (node);
  for (const name in old.attributes) if (!(name in part.attributes)) element.removeAttribute(name);
  for (const name in part.attributes) {
    const value = part.attributes[name];
    if (value === old.attributes[name]) continue;
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  render(element, part.children);
}
