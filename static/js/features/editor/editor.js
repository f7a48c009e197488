// The board editor. Its brushes and symbols come from the puzzle, through the dialog's markup.
import { clamp, find, findAll, press, within } from "../../views/dom.js";
import { emptyDraft, resized, sizeOf } from "./draft.js";
import { download, listenToFiles, listenToGenerator } from "./files.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Session } from "./session.js";
import { Sheet } from "./sheet.js";
import { TextForm } from "./text-form.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Rules } from "./brushes.js" */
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
  const { read = "", write = "", typed = "", fresh = "", highest = "" } = dialog.dataset;
  const brushes = findAll(dialog, "[data-brush]");
  /** @param {string} does */
  const brushThat = (does) => brushes.find(({ dataset }) => dataset.brush === does);
  const form = new TextForm(dialog);
  const session = sessionFor({ read, write }, form);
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
  form.listen(session);
  listenToBrushes(brushes, tools);
  listenToButtons(dialog, tools, Boolean(brushThat("start")));
  listenToSize(dialog, tools);
  listenToPointer(tools);
  listenToKeyboard(tools);
  listenToFiles(dialog, session);
  listenToGenerator(dialog, session);
  session.onChange();
  session.settle();
}

/** Each puzzle's history outlives the dialog, which htmx replaces along with the run.
 * @type {Map<string, Session>} */
const sessions = new Map();

/** @param {{read: string, write: string}} urls @param {TextForm} form */
function sessionFor(urls, { usualReading, area, options }) {
  const session = sessions.get(urls.read) ?? new Session(urls, usualReading, area.value, options);
  sessions.set(urls.read, session);
  session.resume(area.value, options);
  return session;
}

/** The fields for rows and columns, or the one for the side of a square. @param {HTMLElement} dialog */
const sidesOf = (dialog) => /** @type {HTMLInputElement[]} */ (findAll(dialog, "[data-side]"));

/** @param {HTMLElement} dialog @param {Tools} tools */
function showDrawing(dialog, { sheet, session }) {
  const { draft, answer } = session.version;
  for (const [name, can] of Object.entries({ undo: session.canUndo, redo: session.canRedo })) {
    const button = find(dialog, `[data-edit=${name}]`);
    if (!can && button === document.activeElement) sheet.input.focus({ preventScroll: true });
    button.toggleAttribute("disabled", !can);
  }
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

/** @param {HTMLElement} dialog @param {Tools} tools @param {boolean} hasEnds */
function listenToButtons(dialog, { sheet, session, rules }, hasEnds) {
  /** @type {Record<string, () => void>} */
  const actions = {
    undo: () => session.moveInHistory(-1),
    redo: () => session.moveInHistory(1),
    clear: () => session.paint(emptyDraft(wantedSize(dialog), rules.fresh, hasEnds)),
    smaller: () => sheet.zoom(-1),
    larger: () => sheet.zoom(1),
    open: () => find(dialog, "[type=file]").click(),
    download: () => download(session, dialog.dataset.kind ?? ""),
  };
  dialog.addEventListener("click", (event) => {
    actions[within(event, "[data-edit]")?.dataset.edit ?? ""]?.();
  });
  dialog.addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if ((key !== "z" && key !== "y") || within(event, "input:not([data-cursor])")) return;
    event.preventDefault();
    session.moveInHistory(key === "y" || event.shiftKey ? 1 : -1);
  });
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
