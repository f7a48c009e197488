// The board as text, the options that say how to read it, and the verdict on it.
import { find, findAll, html, setText, within } from "../../views/dom.js";

/** @import { Options, Remark, Session } from "./session.js" */

export class TextForm {
  /** @type {Remark[] | undefined} */
  #shown;

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.form = /** @type {HTMLFormElement} */ (find(dialog, "#editor-form"));
    this.area = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
    this.fields = /** @type {HTMLInputElement[]} */ (
      findAll(this.form, "[name]:not(textarea, [name^='vs.'])")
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
    area.addEventListener("beforeinput", () => {
      isReplaced = area.selectionEnd - area.selectionStart === area.value.length;
    });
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
  }

  /** The text must catch up with the last stroke before it is sent.
   * @param {SubmitEvent} event @param {Session} session */
  async #submit(event, session) {
    const { text, answer } = session.version;
    const mayBeTooLong = !answer && (text?.length ?? Infinity) > 50_000;
    if (event.target !== this.form || !(mayBeTooLong || answer?.shorter)) return;
    event.preventDefault();
    event.stopPropagation();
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
    const { text, options, answer } = session.version;
    if (text !== undefined && this.area.value !== text) this.area.value = text;
    for (const field of this.fields) {
      if (field.value !== options[field.name]) field.value = options[field.name];
    }
    if (!answer && !session.requestError) return; // the last verdict stays until the next is in
    const mistake = answer?.mistake;
    setText(find(this.dialog, "#editor-mistake"), session.requestError || (mistake?.text ?? ""));
    for (const field of [this.area, ...this.fields]) {
      field.ariaInvalid = field.name === mistake?.field ? "true" : null;
    }
    if (answer?.remarks === this.#shown) return;
    this.#shown = answer?.remarks;
    const items = (answer?.remarks ?? []).map((remark) => item(remark, session));
    if (answer?.idea) items.splice(1, 0, html("li", {}, answer.idea));
    find(this.dialog, "[data-remarks]").replaceChildren(...items);
  }
}

/** @param {Remark} remark @param {Session} session */
function item({ text, offer, instead }, session) {
  const button = offer && html("button", { type: "button", class: "chip" }, offer);
  if (button) {
    button.addEventListener("click", () => {
      /** @type {HTMLElement | null} */ (button.closest("[tabindex]"))?.focus(); // it will be gone
      session.reread(instead);
    });
  }
  return html("li", {}, text, button);
}
