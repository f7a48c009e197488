// The board editor. Its brushes and symbols come from the puzzle, through the dialog's markup.
import { clamp, find, findAll, press } from "../../views/dom.js";
import { sessionFor, showHistory, startEditing } from "./common.js";
import { emptyDraft, resized, sizeOf } from "./draft.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Sheet } from "./sheet.js";
import { TextForm } from "./text-form.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Rules } from "./brushes.js" */
/** @import { Session } from "./session.js" */
/** @import { Cell } from "./draft.js" */

/**
 * @typedef {object} Tools
 * @property {Sheet} sheet
 * @property {Session} session
 * @property {Rules} rules
 * @property {RegExp} typed what may be typed into a cell
 * @property {(size: Cell) => number} highest the largest number that may be typed
 * @property {() => string} brush the selected one
 * @property {(key: string) => string} brushOfKey
 */

const NO_BOARD = "No board to draw yet. Mend the text, or press Clear.";

/** @param {HTMLElement} dialog @param {Workspace} workspace */
export function mount(dialog, { signal }) {
  const { typed = "", fresh = "", highest = "" } = dialog.dataset;
  const brushes = findAll(dialog, "[data-brush]");
  /** @param {string} does */
  const brushThat = (does) => brushes.find(({ dataset }) => dataset.brush === does);
  const form = new TextForm(dialog);
  const session = sessionFor(dialog, form);
  const look = {
    hasTiles: Boolean(typed),
    hasBlocks: sidesOf(dialog).length === 1,
    solidName: brushThat("solid")?.textContent?.toLowerCase() ?? "",
  };
  /** @type {Tools} */
  const tools = {
    sheet: new Sheet(dialog, look, signal),
    session,
    rules: { fresh, hasManyGoals: Boolean(brushThat("goals")) },
    typed: new RegExp(`^(?:${typed})$`),
    highest: ([rows, cols]) => ({ side: rows, cells: rows * cols })[highest] ?? Infinity,
    brush: () => find(dialog, "[data-brush][aria-pressed=true]").dataset.brush ?? "",
    brushOfKey: (key) => brushes.find(({ dataset }) => dataset.key === key)?.dataset.brush ?? "",
  };
  session.onChange = () => {
    form.show(session);
    showDrawing(dialog, tools);
  };
  listenToBrushes(brushes, tools);
  listenToSize(dialog, tools);
  listenToPointer(tools);
  listenToKeyboard(tools);
  startEditing(form, session, {
    clear: () => session.paint(emptyDraft(wantedSize(dialog), fresh, Boolean(brushThat("start")))),
    smaller: () => tools.sheet.zoom(-1),
    larger: () => tools.sheet.zoom(1),
  });
}

/** The fields for rows and columns, or the one for the side of a square. @param {HTMLElement} dialog */
const sidesOf = (dialog) => /** @type {HTMLInputElement[]} */ (findAll(dialog, "[data-side]"));

/** @param {HTMLElement} dialog @param {Tools} tools */
function showDrawing(dialog, { sheet, session }) {
  const { draft, answer } = session.version;
  showHistory(dialog, session, sheet.input);
  if (draft === undefined || session.isPainting) return;
  if (answer) sheet.wrong = answer.mistake?.cells ?? [];
  sheet.notice = NO_BOARD;
  sheet.show(draft);
  if (!draft) return;
  sidesOf(dialog).forEach((field, axis) => {
    // An answer from the server must not wipe out a size that is being typed.
    if (field.hasAttribute("data-half-typed")) return;
    const side = sizeOf(draft)[axis];
    field.value = String(side);
    // A larger board that came as text must not be cropped when its other side changes.
    if (side > Number(field.max)) field.max = field.value;
  });
}

/** @param {HTMLElement[]} brushes @param {Tools} tools */
function listenToBrushes(brushes, { sheet, typed }) {
  /** @param {HTMLElement} chosen */
  const choose = (chosen) => {
    brushes.forEach((brush) => press(brush, brush === chosen));
    const types = sheet.canvas.toggleAttribute("data-typing", chosen.dataset.brush === "type");
    sheet.input.inputMode = !types ? "none" : typed.test("A") ? "text" : "numeric";
  };
  brushes.forEach((brush) => brush.addEventListener("click", () => choose(brush)));
  choose(brushes[0]);
}

/** @param {HTMLElement} dialog @returns {Cell} */
function wantedSize(dialog) {
  const [rows, cols = rows] = sidesOf(dialog).map(({ value, max }) =>
    clamp(Math.round(Number(value || 9)), 1, Number(max || Infinity)),
  );
  return [rows, cols];
}

/** @param {HTMLElement} dialog @param {Tools} tools */
function listenToSize(dialog, { session, rules }) {
  for (const field of sidesOf(dialog)) {
    for (const name of ["input", "change", "blur"]) {
      field.addEventListener(name, () =>
        field.toggleAttribute("data-half-typed", name === "input"),
      );
    }
    field.addEventListener("change", () => {
      const { draft } = session;
      if (draft && field.value) session.paint(resized(draft, wantedSize(dialog), rules.fresh));
      else session.onChange();
    });
  }
}
