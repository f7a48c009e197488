// How code comes to the editor (draft, starter, file or link) without any being lost.
import { rewriteAddress } from "../../../views/address.js";
import { commas, find, html, within } from "../../../views/dom.js";
import * as drafts from "../drafts.js";
import { titleOf } from "../work.js";
import { Form } from "./form.js";

/** @import { SavedDraft } from "../drafts.js" */
/** @import { Work } from "../work.js" */
/** @typedef {{starters: Work[], labKind: string, exercise: string}} DeskSettings */

/** A link that leaves one of these out has none. */
const OF_ONE_LINK = { call: "", kind: "", file: "", files: "", follow: "", arguments: "" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Sends "edit" or "replace" when the user does that to the work in the form, and then "files" if
 * it was done by opening some. */
export class Shelf extends EventTarget {
  /** Where edits are saved. There is none until a starter or a link is edited. @type {SavedDraft | undefined} */
  #draft;
  /** The source of the classic on show, which needs no draft. @type {string | undefined} */
  #classic;
  /** The fragment of the run on show. */
  #ran = "";

  /** @param {HTMLElement} element @param {DeskSettings} settings */
  constructor(element, { starters, labKind, exercise }) {
    super();
    this.element = element;
    this.starters = starters;
    this.exercise = exercise;
    this.form = new Form(element, labKind, (isReplaced) => this.#onEdit(isReplaced));
    this.notice = find(element, "[data-from-link]");
    this.menu = find(element, "[data-drafts]");
    element.addEventListener("click", (event) => this.#onClick(event));
    this.menu.addEventListener("toggle", () => this.#listDrafts());
    this.#acceptFiles();
    drafts.migrateDrafts();
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
  }

  /** Did the code come with a link that runs nothing, and has Run not been pressed since? */
  get isForeign() {
    return !this.notice.hidden;
  }

  get #isUnsaved() {
    return this.element.isConnected && !find(this.element, "[data-unsaved]").hidden;
  }

  trust() {
    this.notice.hidden = true;
  }

  /** Shows the code of a workspace's link, if there is any. No draft changes until it is edited.
   * @param {Work | undefined} work @param {{waits: boolean, classic?: string}} page */
  open(work, { waits, classic }) {
    this.#classic = classic;
    this.#ran = waits ? "" : location.hash;
    if (!work) return this.#openLastDraft();
    const isHere = this.form.files.areThoseOf(work);
    const ran = work.source === classic ? "" : this.#ran;
    const draft = isHere ? this.#draft : drafts.draftBehind(ran);
    // A link leaves out the boards that its run does not use.
    const whole = isHere ? { ...this.form.work, ...OF_ONE_LINK, ...work } : draft?.work;
    this.#show(whole ?? work, draft);
    const known = [...this.starters, ...drafts.allDrafts().map((each) => each.work)];
    this.notice.hidden = !waits || known.some(({ source }) => source === work.source);
  }

  /** So that a reload at this run's address goes on with the draft. @param {string} fragment */
  rememberRun(fragment) {
    this.#ran = fragment;
    if (this.#draft) drafts.rememberInTab(this.#draft, fragment);
  }

  #openLastDraft() {
    const draft = drafts.lastDraft(this.exercise);
    this.#show(draft?.work ?? this.starters[0], draft);
  }

  /** @param {Work} work @param {SavedDraft} [draft] that holds it */
  #show(work, draft) {
    this.form.work = work;
    this.form.forgetOffers();
    this.#draft = draft;
    if (draft) drafts.rememberInTab(draft, this.#ran);
    this.notice.hidden = true;
  }

  /** @param {Work} work @param {SavedDraft} [draft] */
  #choose(work, draft) {
    this.#leaveLink();
    this.#show(work, draft);
    find(this.element, "[data-unsaved]").hidden = true;
    find(this.element, "[data-refused]").replaceChildren();
    this.dispatchEvent(new Event("replace"));
    this.form.editor.focus();
  }

  /** A link that has not run is not what a reload should bring back. */
  #leaveLink() {
    if (location.hash && !this.#ran) rewriteAddress(location.pathname + location.search);
  }

  /** @param {boolean} isReplaced */
  #onEdit(isReplaced) {
    if (isReplaced) this.#beginAnother();
    this.#save();
    this.dispatchEvent(new Event(isReplaced ? "replace" : "edit"));
  }

  /** What was written over stays as a draft, and a call that was meant for it goes. */
  #beginAnother() {
    const { source, call } = this.form.work;
    const called = [...call.matchAll(/(\w+)\s*\(/g)].map(([, name]) => name);
    const defined = [...source.matchAll(/\b(?:def|class)\s+(\w+)/g)].map(([, name]) => name);
    const isOfStarter = this.starters.some((starter) => starter.call === call);
    const isForeign = defined.length && !called.some((name) => defined.includes(name));
    if (call && (isOfStarter || isForeign)) {
      this.form.field("call").value = this.form.field("kind").value = "";
    }
    this.form.forgetOffers();
    // To rub out the first character or two is not to replace a text.
    const { source: old = "", files } = this.#draft?.work ?? {};
    if (old.trim().length > 2 || files) this.#draft = undefined;
  }

  #save() {
    this.#leaveLink();
    const { work } = this.form;
    const isNothingNew = !work.files && (!work.source.trim() || work.source === this.#classic);
    if (!this.#draft && isNothingNew) return;
    const saved = drafts.saveDraft(work, this.#draft);
    if (saved) drafts.rememberInTab((this.#draft = saved), this.#ran);
    find(this.element, "[data-unsaved]").hidden = Boolean(saved);
  }

  #listDrafts() {
    const rows = drafts.allDrafts().map((draft) => this.#rowOf(draft));
    const none = html("p", { class: "soft" }, "What you write is kept here, in this browser.");
    find(this.menu, "nav").replaceChildren(...(rows.length ? rows : [none]));
  }

  /** @param {SavedDraft} draft */
  #rowOf(draft) {
    const { key, work, time } = draft;
    const lines = work.source.trim().split("\n").length;
    const facts = [`${commas(lines)} line${lines > 1 ? "s" : ""}`, work.call, WHEN.format(time)];
    const about = html("small", {}, facts.filter(Boolean).join(" · "));
    const isOpen = key === this.#draft?.key;
    const open = html(
      "button",
      { type: "button", "aria-current": isOpen && "true" },
      titleOf(work),
      about,
    );
    // The draft of another exercise is copied, so that it stays with its own.
    const belongsHere = (work.exercise ?? "") === this.exercise;
    open.addEventListener("click", () => this.#choose(work, belongsHere ? draft : undefined));
    const remove = html("button", { type: "button", class: "chip", disabled: isOpen }, "Delete");
    remove.addEventListener("click", (event) => {
      event.stopPropagation(); // the menu stays open
      if (remove.textContent === "Delete") return void (remove.textContent = "Delete for good?");
      drafts.deleteDraft(draft);
      if (this.#isUnsaved) this.#save();
      this.#listDrafts();
    });
    return html("div", { class: "draft" }, open, remove);
  }

  /** @param {Event} event */
  #onClick(event) {
    const starter = this.starters[Number(within(event, "[data-starter]")?.dataset.starter)];
    if (starter) this.#choose(starter);
    const picker = within(event, "[data-pick]");
    if (picker) find(this.element, `[data-picker=${picker.dataset.pick}]`).click();
    if (within(event, "[data-do=leave-link]")) {
      const draft = drafts.lastDraft(this.exercise);
      this.#choose(draft?.work ?? this.starters[0], draft);
    }
  }

  #acceptFiles() {
    this.element.addEventListener("change", async ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.files?.length)) return;
      await this.#openFiles([...target.files], target.dataset.picker);
      target.value = "";
    });
    for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(name, (event) => {
        const { dataTransfer: data } = event;
        if (!this.element.isConnected || !data?.types.includes("Files")) return;
        event.preventDefault();
        this.element.classList.toggle("dropping", name === "dragover");
        const place = within(event, ".settings") ? "beside" : undefined;
        if (name === "drop") this.#openFiles([...data.items].flatMap(fileOrFolder), place);
      });
    }
  }

  /** @param {(File | FileSystemEntry)[]} chosen
   * @param {string} [place] "program" or "beside", if the user has said */
  async #openFiles(chosen, place) {
    const { open } = await import("./opening.js");
    const { work, isNew, refused } = await open(chosen, this.form.work, place);
    if (work && isNew) {
      this.form.files.open = "";
      this.#choose(work);
      this.#save();
    } else if (work) {
      this.form.work = work;
      this.form.edited(false);
    }
    if (work) this.dispatchEvent(new Event("files"));
    if (!refused.length) return;
    const { addStyles, nameRefused } = await import("./project.js");
    addStyles(this.element);
    nameRefused(find(this.element, "[data-refused]"), refused);
  }
}

/** It can be asked only during the drop. @param {DataTransferItem} item */
function fileOrFolder(item) {
  const entry = item.webkitGetAsEntry();
  return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
}
