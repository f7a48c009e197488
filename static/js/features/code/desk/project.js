// What only a project needs at the desk: a tab for each file, and a file in place of a long link.
import { button, commas, download, find, findAll, html, within } from "../../../views/dom.js";
import { mainOf } from "../work.js";

/** @import { Work } from "../work.js" */
/** @import { Form } from "./form.js" */

const IS_BINARY = /[\0\p{Surrogate}]/u;
const MOST_NAMED = 8;

/** @param {HTMLElement} desk */
export function addStyles(desk) {
  const href = desk.dataset.projectStyles ?? "";
  if (!desk.querySelector(":scope > link")) desk.append(html("link", { rel: "stylesheet", href }));
}

export class Tabs {
  #listed = "";

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
    this.list = html("div", { class: "file-tabs", role: "tablist", "aria-label": "Files" });
    this.bar = html("div", { class: "file-bar" });
    this.editor = find(form.element, "[data-editor]");
    this.binary = html("p", { class: "binary soft", hidden: true });
    addStyles(form.element);
    this.editor.before(this.list);
    this.editor.after(this.binary, this.bar);
    this.list.addEventListener("click", (event) => {
      const name = within(event, "[role=tab]")?.dataset.file;
      if (name) form.open(name);
    });
    this.list.addEventListener("keydown", (event) => this.#onKey(event));
  }

  show() {
    const { texts, main, followed, open } = this.form.files;
    this.list.hidden = this.bar.hidden = texts.size < 2;
    /** @param {string} name */
    const rank = (name) => (name === main ? 0 : name.endsWith(".py") ? 1 : 2);
    const names = [...texts.keys()].sort((one, other) => rank(one) - rank(other));
    const listed = JSON.stringify([names, main, [...followed]]);
    if (listed !== this.#listed) this.list.replaceChildren(...names.map((name) => this.#tab(name)));
    if (listed !== this.#listed || this.bar.dataset.file !== open) this.#select(open);
    this.#listed = listed;
    const text = texts.get(open) ?? "";
    this.editor.hidden = open !== main && IS_BINARY.test(text);
    this.binary.hidden = !this.editor.hidden;
    this.binary.textContent = `${commas(text.length)} bytes that are not text. The program can open this file.`;
  }

  /** @param {string} name */
  #tab(name) {
    const { main, followed } = this.form.files;
    const isLeftOut = name.endsWith(".py") && !followed.has(name);
    const kind =
      name === main ? "main" : isLeftOut ? "left-out" : name.endsWith(".py") ? "" : "data";
    const title = { main: "The main file", "left-out": "Not recorded", data: "", "": "" }[kind];
    const about = { type: "button", role: "tab", class: kind, title, "data-file": name };
    return html("button", about, name);
  }

  /** @param {string} name */
  #select(name) {
    for (const tab of findAll(this.list, "[role=tab]")) {
      const isOpen = tab.dataset.file === name;
      [tab.ariaSelected, tab.tabIndex] = [String(isOpen), isOpen ? 0 : -1];
      if (isOpen) requestAnimationFrame(() => this.#reveal(tab));
    }
    const hadFocus = this.bar.contains(document.activeElement);
    this.bar.dataset.file = name;
    this.bar.replaceChildren(...this.#actions(name));
    if (hadFocus) (findAll(this.bar, "input")[0] ?? find(this.list, "[tabindex='0']")).focus();
  }

  /** Only the row of tabs scrolls, never the page. @param {HTMLElement} tab */
  #reveal({ offsetLeft, offsetWidth }) {
    const { scrollLeft, clientWidth } = this.list;
    const least = offsetLeft + offsetWidth - clientWidth;
    this.list.scrollLeft = Math.min(Math.max(scrollLeft, least), offsetLeft);
  }

  /** @param {string} name */
  #actions(name) {
    const { form } = this;
    const { texts, main, followed } = form.files;
    if (name === main) return [html("span", { class: "soft" }, "Run starts this file.")];
    /** What was there stays as a draft. */
    const remove = () => {
      texts.delete(name);
      form.open(main);
      form.edited(true);
    };
    const removing = button("Remove", remove, { class: "chip", "aria-label": `Remove ${name}` });
    if (!name.endsWith(".py")) return [removing];
    const box = html("input", { type: "checkbox", checked: followed.has(name) });
    box.addEventListener("change", () => {
      followed[box.checked ? "add" : "delete"](name);
      form.edited(false);
    });
    const makeMain = () => {
      followed.add((form.files.main = name));
      form.field("call").value = "";
      form.edited(true);
    };
    const making = button("Make it the main file", makeMain, { class: "chip" });
    return [html("label", {}, box, " Record its calls"), making, removing];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const tabs = findAll(this.list, "[role=tab]");
    const at = tabs.findIndex((tab) => tab === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation(); // or the run would take a step too
    tabs.at(to)?.click();
    tabs.at(to)?.focus();
  }
}

/** @param {HTMLElement} notice @param {string[]} sentences one for each file */
export function nameRefused(notice, sentences) {
  const rest = sentences.slice(MOST_NAMED).map((sentence) => html("li", {}, sentence));
  const more = html("details", {}, html("summary", {}, `And ${commas(rest.length)} more`), rest);
  const dismiss = button("OK", () => notice.replaceChildren(), { class: "chip" });
  const text = `Left out: ${sentences.slice(0, MOST_NAMED).join(" ")} `;
  notice.replaceChildren(text, rest.length ? more : "", dismiss);
}

/** In a dialog for sharing. @param {HTMLElement} dialog @param {Work} work
 * @param {boolean} isTooLarge for a link, which is then not offered */
export function offerFile(dialog, work, isTooLarge) {
  dialog.querySelector(".as-file")?.remove();
  for (const part of findAll(dialog, ":scope > :has(input[readonly], label[for]), [data-of-link]"))
    part.hidden = isTooLarge;
  if (!work.files) return;
  const save = async () => {
    const { zipOf } = await import("./opening.js");
    download(zipOf(work), mainOf(work).replace(/^.*\/|\.py$/g, "") + ".zip");
  };
  const why = isTooLarge ? "This project is too large for a link. Pass it on as a file. " : "";
  const words = html("p", { class: "soft" }, `${why}Dropped on this page, it opens as it is now.`);
  const saving = button("Download the project", save, { class: isTooLarge && "primary" });
  const offer = html("div", { class: "as-file" }, saving, words);
  if (isTooLarge) dialog.firstElementChild?.after(offer);
  else dialog.append(offer);
}
