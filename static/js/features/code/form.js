// The source and the settings beside it: their values, which of them apply, and their errors.
import { find, findAll } from "../../views/dom.js";
import { Editor } from "./editor.js";

/** @import { Work } from "./keeping.js" */
/** @typedef {{message: string, field?: string, line?: number, column?: number}} Problem */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const LAB_CLASS = /^[^#\n]*\bclass\s+Puzzle\b/m;

export class Form {
  #hadLabClass = false;

  /** @param {HTMLFormElement} element @param {string} labKind the board that Puzzle runs on */
  constructor(element, labKind) {
    this.element = element;
    this.labKind = labKind;
    this.editor = new Editor(element);
    this.fields = /** @type {Field[]} */ (findAll(element, "[name]"));
    this.usual = this.work;
    element.addEventListener("input", () => {
      this.#followSource();
      this.#refresh();
    });
  }

  /** @returns {Work} */
  get work() {
    return Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
  }

  /** A field that is left out, or is given a choice it lacks, takes its usual value. */
  set work(work) {
    for (const field of this.fields) {
      field.value = work[field.name] ?? this.usual[field.name];
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
    this.#hadLabClass = LAB_CLASS.test(work.source);
    if (!work.method && !this.#hadLabClass) this.#field("method").value = "call";
    this.editor.paint();
    this.#refresh();
  }

  /** What solvers/programs/page.py needs in order to run. */
  get request() {
    const { source, method, call, start, end, ...rest } = this.work;
    const kind = method === "call" ? rest.kind : this.labKind;
    return { source, method, call, kind, board: rest[`board-${kind}`] ?? "", start, end };
  }

  /** Beside its field, which gets the focus. @param {Problem} problem */
  showProblem({ message, field = "source", line = 0, column = 0 }) {
    const place = ["source", "call", "start", "end"].includes(field) ? field : "board";
    find(this.element, `[data-error=${place}]`).textContent = message;
    if (line) return this.editor.pointAt(line, column);
    const input = this.#field(place === "board" ? `board-${this.request.kind}` : place);
    if (place !== "source") input.setAttribute("aria-invalid", "true");
    input.focus();
  }

  /** Under the editor, and without taking the focus. @param {string} message */
  showWarning(message) {
    find(this.element, "[data-error=source]").textContent = message;
  }

  clearProblems() {
    for (const error of findAll(this.element, "[data-error]")) error.textContent = "";
    for (const field of this.fields) field.removeAttribute("aria-invalid");
  }

  /** Pasting a Puzzle class, or something else over one, chooses what to run. */
  #followSource() {
    const [hasLabClass, method] = [LAB_CLASS.test(this.editor.area.value), this.#field("method")];
    if (hasLabClass !== this.#hadLabClass && hasLabClass === (method.value === "call")) {
      method.value = hasLabClass ? "solve" : "call";
    }
    this.#hadLabClass = hasLabClass;
  }

  #refresh() {
    const { method, kind } = this.request;
    this.clearProblems();
    for (const part of findAll(this.element, "[data-for]")) part.hidden = method !== "call";
    for (const part of findAll(this.element, "[data-kind]"))
      part.hidden = part.dataset.kind !== kind;
    const board = this.element.querySelector("[data-kind]:not([hidden])");
    find(this.element, "[data-ends]").hidden = !board?.hasAttribute("data-has-ends");
  }

  /** @param {string} name @returns {Field} */
  #field(name) {
    return find(this.element, `[name=${name}]`);
  }
}
