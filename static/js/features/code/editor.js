// A plain textarea with unseen text, over a coloured copy. Undo, input methods and screen readers
// therefore work as they do anywhere.
import { find, html } from "../../views/dom.js";
import { highlight } from "../../views/panes/highlight.js";
import { backspace, dedent, indent, newLine } from "./indent.js";

/** @import { Edit } from "./indent.js" */

export class Editor {
  /** Tab indents only once the user is at work here, so tabbing through the page never sticks. */
  #holdsTab = false;
  /** @type {string[]} */
  #painted = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.area = /** @type {HTMLTextAreaElement} */ (find(root, "#source"));
    this.lines = find(root, "[data-lines]");
    this.area.addEventListener("input", () => this.paint());
    this.area.addEventListener("keydown", (event) => this.#onKey(event));
    this.area.addEventListener("pointerdown", () => (this.#holdsTab = true));
    this.area.addEventListener("blur", () => (this.#holdsTab = false));
  }

  /** Only the lines between the unchanged head and the unchanged tail are made anew. */
  paint() {
    this.#unmark();
    const [old, lines] = [this.#painted, withQuoting(this.area.value.split("\n"))];
    const most = Math.min(old.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === lines[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    const items = [...this.lines.children];
    items.slice(head, old.length - tail).forEach((item) => item.remove());
    const fresh = new DocumentFragment();
    for (const line of lines.slice(head, lines.length - tail)) fresh.append(coloured(line));
    this.lines.insertBefore(fresh, items[old.length - tail] ?? null);
    this.#painted = lines;
  }

  /** Marks a place until the next edit, and puts the caret there.
   * @param {number} line from 1 @param {number} column from 1, or 0 */
  pointAt(line, column) {
    this.#unmark();
    const texts = this.area.value.split("\n");
    const index = Math.min(line, texts.length) - 1;
    const before = texts[index].slice(0, Math.max(0, column - 1));
    const item = this.lines.children[index];
    item.classList.add("wrong");
    if (column) item.append(html("span", { class: "pointer" }, before, html("mark", {}, " ")));
    const at = texts.slice(0, index).reduce((sum, text) => sum + text.length + 1, before.length);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(at, at);
    (item.querySelector("mark") ?? item).scrollIntoView({ block: "center", inline: "nearest" });
  }

  #unmark() {
    this.lines.querySelector(".pointer")?.remove();
    this.lines.querySelector(".wrong")?.classList.remove("wrong");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key !== "Tab" && key !== "Shift") this.#holdsTab = key !== "Escape";
    const onTab = this.#holdsTab ? (shiftKey ? dedent : indent) : null;
    const change = { Enter: newLine, Backspace: backspace, Tab: onTab }[key];
    const edit = change?.(this.area.value, this.area.selectionStart, this.area.selectionEnd);
    if (!edit) return;
    event.preventDefault();
    this.#apply(edit);
  }

  /** @param {Edit} edit */
  #apply({ from, to, text, select }) {
    if (this.area.value.slice(from, to) === text) return;
    this.area.setSelectionRange(from, to);
    // Old, but still the only way to edit that Undo knows of.
    document.execCommand(text ? "insertText" : "delete", false, text);
    if (select) this.area.setSelectionRange(from, from + text.length);
  }
}

/** Each line behind one sign: `"` if it starts inside a triple-quoted string. @param {string[]} lines */
function withQuoting(lines) {
  let isQuoted = false;
  return lines.map((line) => {
    const sign = isQuoted ? '"' : " ";
    if (line.split(/"""|'''/).length % 2 === 0) isQuoted = !isQuoted;
    return sign + line;
  });
}

/** @param {string} signed */
function coloured(signed) {
  const line = signed.slice(1);
  if (signed[0] === '"') return html("li", {}, html("span", { class: "comment" }, line));
  return html("li", {}, ...highlight(line));
}
