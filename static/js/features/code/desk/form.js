// The source and the settings beside it: their values, which of them apply, and their errors.
import { find, findAll, html } from "../../../views/dom.js";
import { isLab } from "../work.js";
import { Editor } from "./editor.js";
import { Files } from "./files.js";

/** @import { Problem } from "../running/recording.js" */
/** @import { Work } from "../work.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const LAB_CLASS = /^[^#\n]*\bclass\s+Puzzle\b[^]*\bdef\s+(rdsolve|onboard|solve\(\w+,[^,)]+,)/m;
const TAKES_ARGUMENTS = /\b(argv|argparse|optparse|getopt|fileinput)\b/;
const HAS_TESTS = /^[ \t]*([rRuU]?("""|''')[ \t]*)?>>> |\bdef test/m;
const [LARGE, PAUSE] = [300_000, 500]; // characters and milliseconds
const GAP = "…";
const USES_BOARD = /^[^#\n]*\bboard\b/m;

/** Does the program make its own `board`, or only take one as an argument that the call gives?
 * @param {string} source @param {string} call */
const hasBoard = (source, call) =>
  /\bboard\b[\w, ]*(:[^=\n]*)?=(?!=)/.test(`${source}\n${call}`) ||
  (/\bdef .*\bboard\b/.test(source) && !USES_BOARD.test(call));

export class Form {
  #hadLabClass = false;
  files = new Files();
  /** While an edit has not been told of. */
  #timer = 0;
  /** Only a project loads them. @type {Promise<import("./project.js").Tabs> | undefined} */
  #tabs;

  /**
   * @param {HTMLElement} element @param {string} labKind the board that Puzzle runs on
   * @param {(isReplaced: boolean) => void} onEdit told whether most of the source is new
   */
  constructor(element, labKind, onEdit) {
    this.element = element;
    this.labKind = labKind;
    /** @param {boolean} isReplaced */
    this.edited = (isReplaced) => {
      this.#followSource();
      onEdit(isReplaced);
      this.#refresh();
    };
    this.editor = new Editor(find(element, "[data-editor]"), (isReplaced) => {
      const { texts, open, main } = this.files;
      const hadText = Boolean(texts.get(open));
      texts.set(open, this.editor.text);
      this.#typed(isReplaced && (hadText || open === main));
    });
    element.addEventListener("focusout", () => this.#catchUp());
    addEventListener("pagehide", () => this.#catchUp());
    this.fields = /** @type {Field[]} */ (findAll(element, "[name]"));
    this.usual = this.work;
    this.noCall = this.field("call").getAttribute("placeholder") ?? "";
    for (const field of this.fields) field.addEventListener("input", () => this.edited(false));
  }

  /** @returns {Work} */
  get work() {
    const settings = Object.fromEntries(this.fields.map(({ name, value }) => [name, value]));
    return { ...this.files.fields, ...settings };
  }

  /** A field that is left out, or is given a choice it lacks, takes its usual value. */
  set work(work) {
    this.files.take({ ...work, source: work.source.replace(/\r\n?/g, "\n") });
    this.open(this.files.open);
    for (const field of this.fields) {
      field.value = (field.type !== "hidden" ? work[field.name] : null) ?? this.usual[field.name];
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
    }
    this.#hadLabClass = LAB_CLASS.test(work.source);
    if (!work.method && this.#hadLabClass) this.field("method").value = "solve";
    this.#refresh();
  }

  /** Puts one of the files in the editor. @param {string} name */
  open(name) {
    this.files.open = name;
    this.editor.open(name, this.files.texts.get(name) ?? "");
    this.#showTabs();
  }

  /** Marks a line as wrong. @param {number} line @param {number} column */
  pointAt(line, column, takesFocus = true, file = this.files.main) {
    if (takesFocus) this.open(file);
    if (file === this.files.open) this.editor.pointAt(line, column, takesFocus);
  }

  /** To save a large project at every key would hold up the typing. @param {boolean} isReplaced */
  #typed(isReplaced) {
    clearTimeout(this.#timer);
    const size = [...this.files.texts.values()].reduce((sum, { length }) => sum + length, 0);
    this.#timer = size > LARGE && !isReplaced ? setTimeout(() => this.#catchUp(), PAUSE) : 0;
    if (!this.#timer) this.edited(isReplaced);
  }

  #catchUp() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.edited(false);
  }

  #showTabs() {
    if (this.files.texts.size > 1)
      this.#tabs ??= import("./project.js").then(({ Tabs }) => new Tabs(this));
    this.#tabs?.then((tabs) => tabs.show());
  }

  /** Only what bears on the run, for a short link. @returns {Work} */
  get essentials() {
    const { work } = this;
    const kind = this.#kindOfBoard;
    const ofCall = isLab(work) ? [] : ["call", "kind"];
    const ofBoard = kind ? [`board-${kind}`, "start", "end"] : [];
    const names = [
      "method",
      "exercise",
      "file",
      "files",
      "follow",
      "arguments",
      ...ofCall,
      ...ofBoard,
    ];
    const given = names.filter((name) => work[name] || name.startsWith("board-"));
    return Object.fromEntries(["source", ...given].map((name) => [name, work[name]]));
  }

  /** Beside its field. @param {Problem} problem @param {boolean} takesFocus not while one types */
  showProblem({ message, field = "source", line = 0, column = 0, file, calls }, takesFocus = true) {
    if (calls) return this.#offerCalls(message, calls, takesFocus);
    const place = ["source", "call", "start", "end", "files", "arguments"].includes(field)
      ? field
      : "board";
    this.showWarning(message, place);
    if (line) return this.pointAt(line, column, takesFocus, file || undefined);
    if (place === "source" || place === "files") return;
    const input = this.field(place === "board" ? `board-${this.#kindOfBoard}` : place);
    input.setAttribute("aria-invalid", "true");
    if (takesFocus) input.focus();
  }

  /** Without taking the focus. @param {string} message */
  showWarning(message, place = "source") {
    find(this.element, `[data-error=${place}]`).textContent = message;
  }

  /** An empty field names the call that a check put on show. @param {string} [call] */
  showCall(call) {
    this.field("call").setAttribute("placeholder", call ? `On show: ${call}` : this.noCall);
  }

  clearProblems() {
    for (const error of findAll(this.element, "[data-error]")) error.textContent = "";
    for (const field of this.fields) field.removeAttribute("aria-invalid");
    this.forgetOffers();
  }

  /** @param {string} name @returns {Field} */
  field(name) {
    return find(this.element, `[name=${name}]`);
  }

  /** A whole call runs when it is picked; one with a gap is put up to be completed.
   * @param {string} message @param {string[]} calls @param {boolean} takesFocus */
  #offerCalls(message, calls, takesFocus) {
    const input = /** @type {HTMLTextAreaElement} */ (this.field("call"));
    const buttons = calls.map((call) => {
      const gap = call.indexOf(GAP);
      const button = html("button", { type: "button", "data-do": gap < 0 && "run" }, call);
      button.addEventListener("click", () => {
        input.value = call;
        this.edited(false);
        input.focus();
        if (gap >= 0) input.setSelectionRange(gap, gap + 1);
      });
      return button;
    });
    const asItIs = { type: "button", class: "chip", "data-do": "as-it-is" };
    find(this.element, "[data-calls]").replaceChildren(
      html("p", {}, message),
      ...buttons,
      html("button", asItIs, "Run the file as it is"),
    );
    if (takesFocus) buttons[0].focus();
  }

  get #kindOfBoard() {
    const { work } = this;
    return isLab(work) ? this.labKind : work.kind;
  }

  /** Pasting a Puzzle class, or something else over one, chooses what to run. */
  #followSource() {
    const [hasLabClass, method] = [LAB_CLASS.test(this.work.source), this.field("method")];
    if (hasLabClass !== this.#hadLabClass && hasLabClass === (method.value === "call")) {
      method.value = hasLabClass ? "solve" : "call";
    }
    this.#hadLabClass = hasLabClass;
  }

  #refresh() {
    const [isOfLab, kind] = [isLab(this.work), this.#kindOfBoard];
    const { source, call, arguments: given } = this.work;
    this.#showTabs();
    find(this.element, "[data-arguments]").hidden =
      !given && !this.files.havePython(TAKES_ARGUMENTS);
    const isChecked = this.work.exercise && this.files.texts.size < 2;
    find(this.element, "[data-do=tests]").hidden =
      Boolean(isChecked) || !this.files.havePython(HAS_TESTS);
    for (const part of findAll(this.element, "[data-for]")) part.hidden = isOfLab;
    find(this.element, "[data-method]").hidden = !isOfLab && !this.#hadLabClass;
    const needsBoard = kind || (USES_BOARD.test(`${source}\n${call}`) && !hasBoard(source, call));
    find(this.element, "[data-boards]").hidden = isOfLab || !needsBoard;
    for (const part of findAll(this.element, "[data-kind]"))
      part.hidden = part.dataset.kind !== kind;
    const board = this.element.querySelector("[data-kind]:not([hidden])");
    find(this.element, "[data-ends]").hidden = !board?.hasAttribute("data-has-ends");
  }

  forgetOffers() {
    find(this.element, "[data-calls]").replaceChildren();
  }
}
