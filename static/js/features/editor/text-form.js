// The board as text, the options that say how to read it, and the verdict on it.
import { button, find, findAll, html, setText, within } from "../../views/dom.js";

/** @import { Options, Remark, Session } from "./session.js" */

const NOT_USED = "The server is not answering, so the board is not in use yet.";

export class TextForm {
  /** @type {Remark[] | undefined} */
  #shown;

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.form = /** @type {HTMLFormElement} */ (find(dialog, "#editor-form"));
    this.area = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
    this.roles = find(dialog, "[data-roles]");
    this.fields = /** @type {HTMLInputElement[]} */ (
      findAll(
        this.form,
        "[name]:not(textarea, [name^='vs.'], [name=quiz], [name=hand], [name=student])",
      )
    );
  }

  /** @returns {Options} */
  get options() {
    return Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
  }

  /** A select's first choice is its default. @returns {Options} */
  get usualReading() {
    const own = this.fields.filter((field) => field.closest("[data-reading]"));
    return Object.fromEntries(own.map((it) => [it.name, it.querySelector("option")?.value ?? ""]));
  }

  /** @param {Session} session */
  listen(session) {
    const { form, area } = this;
    let [isReplaced, isSetByHand] = [false, false];
    area.addEventListener("beforeinput", (event) => {
      isReplaced = area.selectionEnd - area.selectionStart === area.value.length;
      if (isReplaced || !event.cancelable || !session.isBehind("text")) return;
      event.preventDefault();
      session.whenCurrent("text", () => repeatInput(area, event));
    });
    area.addEventListener("blur", () => this.show(session));
    form.addEventListener("input", (event) => {
      if (within(event, "[type=file]")) return;
      const isText = event.target === area;
      // A new board does not inherit the start or the wall symbol of the one that it replaces.
      const reading = isText && isReplaced && !isSetByHand ? session.usualReading : {};
      const gesture = isText ? (isReplaced ? "" : "text") : "options";
      isSetByHand = !isText;
      session.write(area.value, { ...this.options, ...reading }, gesture);
    });
    this.dialog.addEventListener("submit", (event) => this.#submit(event, session), true);
    area.addEventListener("scroll", () => (this.roles.scrollTop = area.scrollTop));
    // The page says these too, but behind the dialog.
    form.addEventListener("htmx:error", () => session.fail(NOT_USED));
    form.addEventListener("htmx:after:request", (event) => {
      const { response } = /** @type {CustomEvent} */ (event).detail.ctx;
      if (response.status > 400) session.fail(NOT_USED);
      else session.markInUse();
    });
  }

  /** The text must catch up with the last stroke, or a board on its way, before it is sent.
   * @param {SubmitEvent} event @param {Session} session */
  async #submit(event, session) {
    const { text, answer } = session.version;
    const mayBeTooLong = !answer && (text?.length ?? Infinity) > 50_000;
    if (event.target !== this.form || !(mayBeTooLong || answer?.shorter || session.loading)) return;
    event.preventDefault();
    event.stopPropagation();
    await session.loading;
    if (session.requestError && answer) return; // the new board never came
    await session.settle();
    const settled = session.version.answer;
    if (!settled) return;
    if (settled.shorter) {
      session.addAnswer({ ...settled, text: settled.shorter, shorter: undefined, options: {} });
    }
    setTimeout(() => this.form.requestSubmit()); // a form ignores this within its own event
  }

  /** @param {Session} session */
  show(session) {
    if (document.activeElement !== this.area) session.adoptOptionsLine(); // it may be half typed
    const { text, options, answer } = session.version;
    if (text !== undefined && this.area.value !== text) replaceText(this.area, text);
    for (const field of this.fields) {
      if (field.value !== options[field.name]) field.value = options[field.name];
    }
    if (!answer && !session.requestError) return; // the last verdict stays until the next is in
    const mistake = answer?.mistake;
    const above = answer && answer.text !== text ? ["options"] : [];
    setText(this.roles, [...above, ...(answer?.roles ?? [])].join("\n"));
    this.roles.scrollTop = this.area.scrollTop;
    setText(find(this.dialog, "#editor-mistake"), session.requestError || (mistake?.text ?? ""));
    for (const field of [this.area, ...this.fields]) {
      field.ariaInvalid = field.name === mistake?.field ? "true" : null;
    }
    if (answer?.remarks === this.#shown) return;
    this.#shown = answer?.remarks;
    const items = (answer?.remarks ?? []).map((remark) => item(remark, session));
    if (answer?.idea) items.splice(1, 0, html("li", {}, answer.idea));
    if (answer?.elsewhere) {
      const { text, offer, url } = answer.elsewhere;
      items.unshift(html("li", {}, text, html("a", { class: "button chip", href: url }, offer)));
    }
    find(this.dialog, "[data-remarks]").replaceChildren(...items);
  }
}

/** The caret stays where it was put. @param {HTMLTextAreaElement} area @param {string} text */
function replaceText(area, text) {
  const { selectionStart: start, selectionEnd: end, value } = area;
  area.value = text;
  if (document.activeElement === area && start < value.length) area.setSelectionRange(start, end);
}

/** @param {HTMLTextAreaElement} area @param {InputEvent} event that was held back */
function repeatInput(area, { inputType, data }) {
  let { selectionStart: start, selectionEnd: end } = area;
  if (start === end && /^delete.*Backward/.test(inputType)) start = Math.max(0, start - 1);
  else if (start === end && /^delete.*Forward/.test(inputType)) end++;
  area.setRangeText(inputType === "insertLineBreak" ? "\n" : (data ?? ""), start, end, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Remark} remark @param {Session} session */
function item({ text, offer, instead }, session) {
  /** @param {Event} event */
  const reread = ({ currentTarget }) => {
    const around = /** @type {Element} */ (currentTarget).closest("[tabindex]");
    /** @type {HTMLElement | null} */ (around)?.focus(); // the button will be gone
    session.reread(instead);
  };
  return html("li", {}, text, offer && button(offer, reread, { class: "chip" }));
}
