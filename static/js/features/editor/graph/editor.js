// The editor of a graph. It shares the text form, history, files and generator with that of a grid.
import { find, findAll, press, setText } from "../../../views/dom.js";
import { sessionFor, showHistory, startEditing } from "../common.js";
import { TextForm } from "../text-form.js";
import { drawnAs, freeSpot, renamed } from "./draft.js";
import { add, listenToKeys, listenToPointer } from "./gestures.js";
import { GraphSheet } from "./sheet.js";

/** @import { GraphDraft } from "./draft.js" */

/**
 * @typedef {object} Tools
 * @property {GraphSheet} sheet
 * @property {() => string} brush the selected one
 * @property {(draft: GraphDraft, spoken: string, gesture?: string) => void} change
 * @property {(node: number) => void} select
 */

/** The session's drafts as the sheet shows them. One that was drawn here stands for itself.
 * @type {WeakMap<object, GraphDraft>} */
const shownAs = new WeakMap();

/** @param {HTMLElement} dialog */
export function mount(dialog) {
  const form = new TextForm(dialog);
  const session = sessionFor(dialog, form);
  const sheet = new GraphSheet(dialog);
  const name = /** @type {HTMLInputElement} */ (find(dialog, "[data-node-name]"));
  /** @param {GraphDraft | null} draft @param {boolean} fits */
  const draw = (draft, fits) => {
    sheet.show(draft, fits);
    name.disabled = sheet.selected < 0;
    if (name !== document.activeElement) name.value = draft?.names[sheet.selected] ?? "";
  };
  /** @type {Tools} */
  const tools = {
    sheet,
    brush: () => find(dialog, "[data-brush][aria-pressed=true]").dataset.brush ?? "",
    change(draft, spoken, gesture) {
      shownAs.set(draft, draft);
      setText(find(dialog, "[data-spoken]"), spoken);
      session.paint(/** @type {any} */ (draft), gesture);
    },
    select(node) {
      sheet.selected = node;
      draw(sheet.draft, false);
    },
  };
  session.onChange = () => {
    form.show(session);
    showHistory(dialog, session, sheet);
    const draft = /** @type {any} */ (session.version.draft);
    if (draft && !shownAs.has(draft)) shownAs.set(draft, drawnAs(draft));
    // While a text is being read there is no draft, and nothing may be drawn on the older one.
    const shown = draft ? (shownAs.get(draft) ?? null) : null;
    if (draft === undefined) sheet.draft = null;
    else if (!shown || shown !== sheet.draft) draw(shown, shown !== draft);
  };
  listenToBrushes(dialog, tools);
  listenToName(name, tools);
  listenToPointer(tools);
  listenToKeys(tools);
  startEditing(form, session, {
    add: () => sheet.draft && add(tools, freeSpot(sheet.draft)),
    clear: () => tools.change({ names: [], edges: [], positions: [] }, "The graph is empty."),
    tidy: () => sheet.draft && session.paint(/** @type {any} */ ({ ...sheet.draft, positions: [] })),
  });
}

/** @param {HTMLElement} dialog @param {Tools} tools */
function listenToBrushes(dialog, { select }) {
  const brushes = findAll(dialog, "[data-brush]");
  for (const chosen of brushes)
    chosen.addEventListener("click", () => {
      brushes.forEach((brush) => press(brush, brush === chosen));
      setText(find(dialog, "#editor-keys"), chosen.dataset.how ?? "");
      select(-1);
    });
}

/** @param {HTMLInputElement} field @param {Tools} tools */
function listenToName(field, { sheet, change }) {
  field.addEventListener("input", () => {
    const [{ draft, selected }, name] = [sheet, field.value.trim()];
    const isTaken = draft?.names.some((other, node) => other === name && node !== selected);
    field.setCustomValidity(isTaken ? "Another node has this name." : "");
    if (field.reportValidity() && draft && name)
      change(renamed(draft, selected, name), "", `name ${selected}`);
  });
  field.addEventListener("blur", () => {
    field.setCustomValidity("");
    field.value = sheet.draft?.names[sheet.selected] ?? "";
  });
}
