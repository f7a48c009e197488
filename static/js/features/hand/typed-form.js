// Where a program's move is typed, or on a phone tapped: first its sort, and then the move.
import { button, html, press } from "../../views/dom.js";
import { LONGEST_MOVE } from "./program/typed.js";

/** @import { MoveQuestion } from "./move.js" */

const BY_TOUCH = matchMedia("(pointer: coarse), (width < 760px)");

/** @type {Record<string, string>} */
const EXAMPLES = {
  change: "a change, as in xs[0] = 5 or xs.append(5)",
  print: "print and its text",
  yield: "yield and its value",
  raise: "raise and its error",
};

export class TypedForm {
  /** The field stays from move to move, and with it a phone's keyboard. */
  #field = html("input", {
    "aria-label": "Your move",
    "aria-describedby": "question-prompt question-hint move-help",
    maxlength: LONGEST_MOVE,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #form = html("form", { class: "row" }, this.#field, html("button", { class: "primary" }, "Send"));
  #help = html("p", { class: "soft move-help", id: "move-help" });
  #sorts = html("div", { class: "answers taps", role: "group", "aria-label": "Sorts of move" });
  #moves = html("div", {
    class: "answers taps typed",
    role: "group",
    "aria-label": "Moves to tap",
  });
  /** Every sort of move that has been on offer, so that the help does not change from move to move. */
  #seen = new Set();

  /** @param {(text: string) => void} give */
  constructor(give) {
    this.give = give;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      give(this.#field.value);
      this.#field.select();
    });
  }

  /** @param {HTMLElement} room @param {MoveQuestion} question */
  pose(room, question) {
    if (!room.contains(this.#form))
      room.replaceChildren(this.#form, this.#help, this.#sorts, this.#moves);
    this.#field.value = "";
    const offers = question.offers?.() ?? new Map();
    for (const sort of offers.keys()) this.#seen.add(sort);
    const more = Object.keys(EXAMPLES).flatMap((sort) =>
      this.#seen.has(sort) ? EXAMPLES[sort] : [],
    );
    this.#help.textContent = `Type the next call with the values of its arguments, or the value returned${more.map((each) => `, or ${each}`).join("")}.`;
    this.#moves.replaceChildren();
    this.#sorts.replaceChildren(
      ...[...offers].map(([sort, texts]) =>
        button(sort, (event) => this.#offer(event.currentTarget, texts), {
          "aria-pressed": "false",
        }),
      ),
    );
    if (!BY_TOUCH.matches || document.activeElement === this.#field)
      this.#field.focus({ preventScroll: true });
  }

  /** @param {unknown} pressed @param {string[]} texts */
  #offer(pressed, texts) {
    for (const each of this.#sorts.children) press(each, each === pressed);
    // The sort is on the button that was pressed, so each move shows only the rest.
    const rest = (/** @type {string} */ text) =>
      text.replace(/^(return|yield|raise|print) |^\w+(?=\(.*\)$)/, "");
    this.#moves.replaceChildren(
      ...texts.map((text) => button(rest(text), () => this.give(text), { "aria-label": text })),
    );
    this.#moves.scrollIntoView({ block: "nearest" });
  }
}
