// How code comes to the editor (draft, starter, file or link) without any being lost.
import { commas, find, html, within } from "../../views/dom.js";
import { loadDrafts, saveDraft, workIn } from "./keeping.js";

/** @import { Form } from "./form.js" */
/** @import { Work } from "./keeping.js" */
/** @typedef {{source: string, fields: Work}} Starter */

/** Sends "replace" when other code takes the editor's place. */
export class Desk extends EventTarget {
  /** The draft as this page last read or wrote it. Another tab may have written since. */
  #lastSaved = "";

  /** @param {Form} form @param {Starter[]} starters @param {number} longest characters of source */
  constructor(form, starters, longest) {
    super();
    this.form = form;
    this.starters = starters;
    this.longest = longest;
    this.notice = find(form.element, "[data-from-link]");
    this.earlier = find(form.element, "[data-earlier]");
    form.element.addEventListener("input", ({ target }) => {
      if (/** @type {HTMLInputElement} */ (target).name) this.#save();
    });
    form.element.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("hashchange", () => this.#openLink());
    this.#acceptFiles();
    this.#openDraft();
    this.#openLink();
  }

  #openDraft() {
    const [{ work }, [first]] = [loadDrafts(), this.starters];
    this.#lastSaved = work?.source ?? "";
    this.#show(work ?? { ...first.fields, source: first.source });
    this.#listEarlier();
  }

  /** The draft stays as it is until the linked code is edited. */
  async #openLink() {
    try {
      const work = await workIn(location.hash);
      if (work) this.#show(work);
      else if (!this.notice.hidden) this.#openDraft();
      this.notice.hidden = !work;
    } catch (error) {
      this.form.showProblem(/** @type {Error} */ (error));
    }
  }

  #leaveLink() {
    this.notice.hidden = true;
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {Work} work */
  #show(work) {
    this.form.work = work;
    this.dispatchEvent(new Event("replace"));
  }

  /** @param {Work} work */
  #replace(work) {
    this.#show(work);
    this.#save(true);
    this.form.editor.area.setSelectionRange(0, 0);
    this.form.editor.area.focus();
  }

  #save(isReplacement = false) {
    const [{ work }, stored] = [this.form, loadDrafts().work];
    const isOther = isReplacement || !this.notice.hidden || stored?.source !== this.#lastSaved;
    const known = ["", work.source, ...this.starters.map(({ source }) => source)];
    const displaced = isOther && stored && !known.includes(stored.source) ? stored : null;
    const isKept = saveDraft(work, displaced);
    if (!isKept)
      this.form.showWarning("This browser cannot keep the draft. Copy it before you go.");
    this.#lastSaved = work.source;
    this.#leaveLink();
    if (displaced) this.#listEarlier();
  }

  #listEarlier() {
    const buttons = loadDrafts().earlier.map((work) => {
      const lines = work.source.trim().split("\n");
      const title = lines.find((line) => /^(def|class) /.test(line)) ?? lines[0];
      const size = html("small", {}, `${commas(lines.length)} line${lines.length > 1 ? "s" : ""}`);
      const button = html("button", { type: "button" }, title.slice(0, 50), size);
      button.addEventListener("click", () => this.#replace(work));
      return button;
    });
    find(this.earlier, "nav").replaceChildren(...buttons);
    this.earlier.hidden = !buttons.length;
  }

  /** @param {Event} event */
  #onClick(event) {
    const starter = this.starters[Number(within(event, "[data-starter]")?.dataset.starter)];
    if (starter) this.#replace({ ...this.form.work, ...starter.fields, source: starter.source });
    if (within(event, "[data-do=open]")) find(this.form.element, "[data-file]").click();
    if (within(event, "[data-do=leave-link]")) {
      this.#leaveLink();
      this.#openDraft();
      this.form.editor.area.focus();
    }
  }

  #acceptFiles() {
    const picker = /** @type {HTMLInputElement} */ (find(this.form.element, "[data-file]"));
    picker.addEventListener("change", async () => {
      if (picker.files?.length) await this.#openFile(picker.files[0]);
      picker.value = "";
    });
    for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        this.form.element.classList.toggle("dropping", name === "dragover");
        if (name === "drop") this.#openFile(event.dataTransfer.files[0]);
      });
    }
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      const source = await textOf(file, this.longest);
      this.#replace({ ...this.form.work, method: "", call: "", source });
    } catch (error) {
      this.dispatchEvent(new Event("replace"));
      this.form.showProblem({ message: `${file.name}: ${/** @type {Error} */ (error).message}` });
    }
  }
}

/** @param {File} file @param {number} longest */
async function textOf(file, longest) {
  if (file.size > longest) throw new Error(`it is larger than ${commas(longest)} bytes.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[bytes[0] * 256 + bytes[1]];
  let text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\ufffd")) text = new TextDecoder("windows-1252").decode(bytes);
  if (text.includes("\0")) throw new Error("it is not a text file.");
  return text;
}
