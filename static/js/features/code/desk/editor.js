// The source editor: CodeMirror, set up for Python.
import * as cm from "../../../../vendor/codemirror/codemirror.js";
import { html } from "../../../views/dom.js";

/** @typedef {InstanceType<typeof cm.EditorView>} EditorView */

const COLOURS = cm.HighlightStyle.define([
  { tag: [cm.tags.keyword, cm.tags.bool, cm.tags.null], color: "var(--keyword)", fontWeight: 600 },
  { tag: [cm.tags.string, cm.tags.number], color: "var(--literal)" },
  { tag: cm.tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: cm.tags.function(cm.tags.definition(cm.tags.variableName)), fontWeight: 700 },
]);

const THEME = cm.EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", fontVariantLigatures: "none" },
  ".cm-content": { padding: "0.5rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--card)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "3.5ch",
    paddingRight: "0.5ch",
    cursor: "pointer",
  },
  ".cm-lineNumbers .cm-gutterElement:hover": { color: "var(--path)", textDecoration: "underline" },
  // The rest of a long line stands further in than its beginning.
  ".cm-line": { paddingLeft: "calc(6px + 6ch)", textIndent: "-6ch" },
  "&.cm-focused .cm-matchingBracket, .cm-searchMatch": { background: "var(--current-tint)" },
  ".cm-panels": { background: "var(--tile)", color: "var(--ink)" },
  ".cm-button, .cm-textfield": { background: "var(--card)", color: "inherit" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".now": { background: "var(--tint)", boxShadow: "inset 0.25rem 0 var(--tone)" },
  ".resumes": { outline: "1.5px dashed var(--current)", outlineOffset: "-1.5px" },
  ".pointed": { background: "var(--path-tint)", outline: "2px solid var(--path)" },
  ".line-note": {
    display: "inline-block",
    textIndent: "0",
    marginLeft: "1ch",
    padding: "0 0.4rem",
    borderRadius: "0.3rem",
    background: "var(--card)",
    boxShadow: "0 0 0 1px var(--tone, var(--current))",
    fontWeight: 700,
  },
  ".wrong": { background: "var(--conflict-tint)", boxShadow: "inset 0.25rem 0 var(--conflict)" },
});

/** @typedef {import("../../../views/panes/code.js").LineMark} LineMark */

/** The values that a line has worked out, shown after it. */
class Note extends cm.WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** So that a click on it puts the caret on its line. */
  ignoreEvent() {
    return false;
  }

  toDOM() {
    return html("span", { class: "line-note" }, this.text);
  }
}

/** A kind of marks on lines. An effect sets them all, and they last until the next edit. */
function lineMarks() {
  const set = cm.StateEffect.define({ map: (/** @type {LineMark[]} */ marks) => marks });
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update(marked, { docChanged, effects, newDoc }) {
      const marks = effects.find((effect) => effect.is(set))?.value;
      if (!marks) return docChanged ? cm.Decoration.none : marked;
      const ranges = marks.flatMap((/** @type {LineMark} */ { line, attributes, note }) => {
        const { from, to } = newDoc.line(Math.min(line, newDoc.lines));
        const lit = cm.Decoration.line({ attributes }).range(from);
        if (!note) return [lit];
        return [lit, cm.Decoration.widget({ widget: new Note(note), side: 1 }).range(to)];
      });
      return cm.Decoration.set(ranges, true);
    },
    provide: (own) => cm.EditorView.decorations.from(own),
  });
  return { set, field };
}
const [WRONG_LINE, LIT_LINES] = [lineMarks(), lineMarks()];

/** Left to itself, Chromium would add inline styles here, and log that the policy forbids them.
 * @param {InputEvent} event @param {EditorView} view */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input", scrollIntoView: true });
  return true;
}

export class Editor {
  /** Tab indents only once the user is at work here, so tabbing through the page never sticks. */
  #holdsTab = false;
  #name = "";
  /** Of the files that have been open. @type {Map<string, EditorView["state"]>} */
  #states = new Map();
  #text = "";
  #lit = "[]";
  /** Told of a click on a line's number. @type {(line: number, isBack: boolean) => boolean} */
  onPickLine = () => false;

  /**
   * @param {HTMLElement} host
   * @param {(isReplaced: boolean) => void} onEdit told whether most of the text is new
   */
  constructor(host, onEdit) {
    this.onEdit = onEdit;
    this.host = host;
    // In a shadow root its styles need no <style> element, which the page's policy forbids.
    this.view = new cm.EditorView({ parent: host.attachShadow({ mode: "open" }) });
  }

  get text() {
    return this.#text;
  }

  /** A file keeps its caret and its Undo. Another text starts with no history, so that Undo cannot
   * mix two drafts. @param {string} name @param {string} doc */
  open(name, doc) {
    if (doc && name === this.#name && doc === this.text) return;
    this.light([]);
    this.#states.set(this.#name, this.view.state);
    const kept = this.#states.get((this.#name = name));
    const isKept = doc && kept?.doc.toString() === doc;
    const language = name.endsWith(".py") ? cm.python() : [];
    const extensions = [language, this.#extensions()];
    this.view.setState(isKept ? kept : cm.EditorState.create({ doc, extensions }));
    [this.#text, this.#lit] = [this.view.state.doc.toString(), "[]"];
  }

  focus() {
    this.view.focus();
    this.view.dispatch({ scrollIntoView: true });
  }

  /** Marks a line as wrong.
   * @param {number} line from 1 @param {number} column from 1, or 0 */
  pointAt(line, column, takesCaret = true) {
    this.view.dispatch({ effects: WRONG_LINE.set.of([{ line, attributes: { class: "wrong" } }]) });
    if (!takesCaret) return;
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    const anchor = Math.min(from + Math.max(0, column - 1), to);
    const effects = cm.EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  /** Shows where a run stands. The last mark is brought into view, unless one is typing.
   * @param {LineMark[]} marks */
  light(marks) {
    const { view } = this;
    const { doc } = view.state;
    if (this.#lit === (this.#lit = JSON.stringify(marks))) return;
    /** @param {number} line */
    const lineAt = (line) => doc.line(Math.min(line, doc.lines));
    // The page's classes for tones do not reach into the shadow root.
    for (const { tone } of marks) if (tone) this.host.className = tone;
    const last = view.hasFocus ? undefined : marks.at(-1);
    const scroll = last && cm.EditorView.scrollIntoView(lineAt(last.line).from, { yMargin: 40 });
    view.dispatch({ effects: [LIT_LINES.set.of(marks), ...(scroll ? [scroll] : [])] });
  }

  #extensions() {
    /** @param {(view: EditorView) => boolean} command */
    const ifHeld = (command) => (/** @type {EditorView} */ view) => this.#holdsTab && command(view);
    /** @param {number} place in the text @param {Event} event */
    const pick = (place, event) => {
      const { button, shiftKey } = /** @type {MouseEvent} */ (event);
      if (button) return false;
      this.view.contentDOM.blur(); // so that the arrows step on from there
      return this.onPickLine(this.view.state.doc.lineAt(place).number, shiftKey);
    };
    /** @param {boolean} isBack */
    const pickCaret =
      (isBack) =>
      (/** @type {EditorView} */ { state }) =>
        this.onPickLine(state.doc.lineAt(state.selection.main.head).number, isBack);
    return [
      cm.EditorView.domEventObservers({
        pointerdown: () => void (this.#holdsTab = true),
        blur: () => void (this.#holdsTab = false),
        keydown: ({ key }) => {
          if (key !== "Tab" && key !== "Shift") this.#holdsTab = key !== "Escape";
        },
      }),
      cm.keymap.of([
        { key: "Mod-Enter", run: () => true }, // the form runs the program
        { key: "F8", run: pickCaret(false), shift: pickCaret(true) },
        { key: "Tab", run: ifHeld(cm.indentMore), shift: ifHeld(cm.indentLess) },
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        ...cm.searchKeymap,
      ]),
      cm.indentUnit.of("    "),
      cm.indentOnInput(),
      cm.history(),
      cm.lineNumbers({
        domEventHandlers: { mousedown: (_, { from }, event) => pick(from, event) },
      }),
      cm.EditorView.lineWrapping,
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.highlightSpecialChars(),
      cm.syntaxHighlighting(COLOURS),
      THEME,
      WRONG_LINE.field,
      LIT_LINES.field,
      cm.EditorView.contentAttributes.of({ "aria-label": "Python source", tabindex: "0" }),
      cm.EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length), // the desk takes files
        beforeinput: typeOverSelection,
      }),
      cm.EditorView.updateListener.of(({ docChanged, changes, state, startState }) => {
        if (!docChanged) return;
        [this.#text, this.#lit] = [state.doc.toString(), ""];
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        this.onEdit(2 * removed > startState.doc.length || !startState.doc.length);
      }),
    ];
  }
}
