// The desk beside a program's stage, at which it is written, run, checked and shared.
import { onceArrived } from "../../../views/arrival.js";
import { copy } from "../../../views/clipboard.js";
import { find, findAll, jsonIn, press, within } from "../../../views/dom.js";
import { marksOf, pickLine } from "../../../views/panes/code.js";
import { openDialog, toast } from "../../../views/shell.js";
import { python } from "../python/activity.js";
import { completeLinks, fragmentsOf, versionsOf, withFirst, worksOf } from "../running/links.js";
import { showNote, whenEnded } from "../running/notes.js";
import { onShow } from "../running/recorder.js";
import { filesIn, fragmentOf, isLab, mainOf, packedWhole } from "../work.js";
import { Runner } from "./runner.js";
import { Shelf } from "./shelf.js";

/** @import { Workspace } from "../../../views/workspace.js" */
/** @import { Work } from "../work.js" */

/** Ways to run a program that Python has offered, which hold while it is edited. */
const WAYS = ["practice-names", "skip-top-level", "as-it-is"];

const [FEWEST_COLUMNS, LONE_COLUMNS, MOST_COLUMNS] = [46, 62, 80];

/** It outlasts a workspace, so that its caret, its Undo and its findings stay. @type {Desk | undefined} */
let desk;
/** @type {WeakMap<HTMLElement, Promise<void>>} */
const openings = new WeakMap();

/** Once for each workspace, without waiting for its run. @param {HTMLElement} root */
export function open(root) {
  if (!openings.has(root)) openings.set(root, placeDesk(root));
  return openings.get(root);
}

/** @param {HTMLElement} _ @param {Workspace} workspace */
export async function mount(_, workspace) {
  await open(workspace.root);
  if (!workspace.signal.aborted) desk?.follow(workspace);
}

/** @param {HTMLElement} root */
async function placeDesk(root) {
  const reading = worksOf(root);
  const [work] = await reading.catch(() => []);
  const element = await deskFor(root, work?.exercise);
  if (!root.isConnected) return;
  const settings = jsonIn(element, "[data-settings]");
  if (desk?.shelf.exercise !== settings.exercise) desk = new Desk(element, settings, root);
  const { element: kept, form } = /** @type {Desk} */ (desk);
  if (!kept.isConnected) find(root, ".desk").replaceWith(kept);
  await desk?.open(root, work);
  if (root.matches("[data-waits]")) await reading.catch((error) => form.showProblem(error));
}

/** The server does not see which exercise a run's link names, so that desk is fetched.
 * @param {HTMLElement} root @param {string} [exercise] */
async function deskFor(root, exercise) {
  const served = find(root, ".desk");
  if (!exercise || root.matches("[data-waits]")) return served;
  if (desk?.shelf.exercise === exercise) return desk.element;
  const address = `${jsonIn(served, "[data-settings]").exercises}/${encodeURIComponent(exercise)}`;
  const page = await fetch(address, { headers: { "HX-Request": "true" } })
    .then((response) => response.text())
    .catch(() => "");
  const [fetched] = findAll(new DOMParser().parseFromString(page, "text/html"), ".desk");
  return fetched ? document.adoptNode(fetched) : served;
}

const startPython = () => python().ready();

class Desk {
  /** Whether "Edit this code" has led to the workspace that is on its way. */
  #isWanted = false;
  /** The call and source at the last change, to tell what an edit was to. @type {Work} */
  #last = { source: "" };
  /** Once they have been asked for. @type {import("./tests.js").Tests | undefined} */
  #tests;
  /** @type {import("./findings.js").Findings | undefined} */
  #findings;

  /** @param {HTMLElement} element @param {HTMLElement} root
   * @param {import("./shelf.js").DeskSettings & {code: string, check: unknown}} settings */
  constructor(element, settings, root) {
    this.element = element;
    this.settings = settings;
    this.shelf = new Shelf(element, settings);
    this.form = this.shelf.form;
    this.runner = new Runner(this.shelf, root);
    this.shelf.addEventListener("edit", () => this.#changed(this.#carriedOver()));
    this.shelf.addEventListener("replace", () => {
      this.#fitToText();
      this.#changed({});
    });
    this.shelf.addEventListener("files", () => {
      if (this.form.files.texts.size < 2 || find(element, "[data-do=tests]").hidden) return;
      this.runner.hold();
      this.runner.root.classList.add("writing");
      this.#runTests();
    });
    this.#listen();
  }

  /** @param {HTMLElement} root @param {Work} [work] of its link */
  async open(root, work) {
    const waits = root.matches("[data-waits]");
    this.runner.moveTo(root);
    this.shelf.open(work, { waits, classic: versionsOf(root)[0]?.source });
    this.#last = this.form.work;
    this.form.clearProblems();
    this.#followSource();
    this.#fitToText();
    find(this.element, "[data-waiting]").textContent = "";
    this.element.inert = false;
    if (this.#isWanted) this.#write();
    this.#isWanted = false;
    root.addEventListener("click", (event) => this.#onClickAround(event), { capture: true });
    if (waits) startPython().catch((error) => this.form.showWarning(error.message));
    const now = this.form.essentials;
    // After a reload, the draft may be ahead of the last run that could be made of it.
    const isEdited = work && [...filesIn(work)].some((file) => !this.form.files.holds(...file));
    const isAhead = work && (isEdited || (now.call && now.call !== work.call));
    if (isAhead && !waits) await this.runner.edited(now, false);
    if (waits) completeLinks(root, await fragmentsOf(root, withFirst([], now)), false);
  }

  /** Lights the editor's lines as the run goes. @param {Workspace} workspace */
  follow({ root, player, stages: [stage], signal }) {
    const [{ editor }, [work]] = [this.form, onShow.works];
    const statements = find(this.element, "[data-statements]");
    this.runner.player = player;
    statements.hidden = !player;
    const finding = player && work.finding ? JSON.parse(work.finding) : null;
    this.form.showCall(finding?.run?.call ?? (player && work.test?.replace(/.*?::/, "")));
    this.#tests?.markPlaying((player && work.test) || "");
    editor.onPickLine = (line, isBack) => (this.#pickLine(stage, line, isBack), true);
    if (!player) return editor.light([]);
    const canCompare = finding ? finding.end : isLab(work);
    for (const link of findAll(root, "[data-beside-ours]")) link.hidden = !canCompare;
    const isVersion = work.source === versionsOf(root)[0]?.source;
    for (const version of findAll(root, ".versions [aria-current]"))
      version.setAttribute("aria-current", String(isVersion));
    if (work.test)
      whenEnded(player, stage.view, (end) => {
        const remark = this.#tests?.takeFromRun(work, end);
        if (remark) showNote(root, "current", remark);
      });
    const texts = filesIn(work);
    /** @param {boolean} mayTurn to another file */
    const show = (mayTurn) => {
      press(statements, player.view.settings.statements);
      const { file, marks } = marksOf(stage);
      const [name, { files }] = [file.name || mainOf(work), this.form];
      const isCurrent = marks.length > 0 && files.holds(name, texts.get(name));
      if (isCurrent && mayTurn && name !== files.open) this.form.open(name);
      editor.light(isCurrent && name === files.open ? marks : []);
    };
    // Whoever is at work in one file is not taken to another.
    player.addEventListener("change", () => show(!editor.view.hasFocus), { signal });
    this.element.addEventListener("click", (event) => within(event, "[role=tab]") && show(false), {
      signal,
    });
    show(!document.activeElement?.closest(".editor-pane"));
  }

  /** @param {import("../../../views/stage.js").Stage | undefined} stage
   * @param {number} line of the file in the editor @param {boolean} isBack */
  #pickLine(stage, line, isBack) {
    const [{ files }, [work]] = [this.form, onShow.works];
    if (!stage || !files.holds(files.open, filesIn(work).get(files.open)))
      return toast("Run the code first. A line's number then leads to each time that it runs.");
    const listed = stage.view.picture.listing.files ?? [["", 0]];
    const [, offset = -1] = listed.find(([name]) => (name || mainOf(work)) === files.open) ?? [];
    if (offset < 0) return toast(`No call of this run is recorded in ${files.open}.`);
    this.runner.root.classList.remove("writing"); // on a phone, the run is behind the editor
    pickLine(stage, offset + line, isBack);
  }

  #followSource() {
    this.#findings?.followSource();
    this.#tests?.followSource();
    if (this.#tests && find(this.element, "[data-do=tests]").hidden) this.#tests.pane.hidden = true;
  }

  async #check() {
    const { Findings } = await import("./findings.js");
    this.#findings ??= new Findings(
      find(this.element, "[data-findings]"),
      this.form,
      (finding, work) => this.runner.run({ ...work, finding: JSON.stringify(finding) }, false),
    );
    await this.#findings.check(this.settings.check);
  }

  async #runTests() {
    this.shelf.trust();
    const { Tests } = await import("./tests.js");
    this.#tests ??= new Tests(this.form, (test) =>
      this.runner.run({ ...this.form.essentials, test }, false),
    );
    find(this.element, "[data-findings]").hidden = true;
    await this.#tests.run();
  }

  /** @param {Work} fields of the last run that hold for the next */
  #changed(fields) {
    this.#last = this.form.work;
    this.form.clearProblems();
    this.#followSource();
    this.runner.edited({ ...this.form.essentials, ...fields }, !this.shelf.isForeign);
  }

  /** While only the files are edited, a test is run again; so is a finding's call, unjudged. */
  #carriedOver() {
    const [work] = onShow.works;
    const fields = this.#ways();
    const { call, arguments: given } = this.form.work;
    const isSameCall = call === this.#last.call && given === this.#last.arguments;
    if (work?.test && isSameCall) fields.test = work.test;
    if (work?.finding && isSameCall) {
      fields.finding = JSON.stringify({ ...JSON.parse(work.finding), isOld: true });
      const { files } = this.form;
      const checked = mainOf(work);
      if (checked !== files.main && files.texts.has(checked))
        Object.assign(fields, files.fieldsFrom(checked));
    }
    return fields;
  }

  /** @returns {Work} */
  #ways() {
    const [work = {}] = /** @type {Work[]} */ (onShow.works);
    return Object.fromEntries(Object.entries(work).filter(([name]) => WAYS.includes(name)));
  }

  /** Only when another text comes, so that the editor holds still under typing. */
  #fitToText() {
    const { texts, followed } = this.form.files;
    const all = [...followed].flatMap((name) => texts.get(name)?.split("\n") ?? []);
    const lines = all.filter((line) => !/^\s*#/.test(line));
    const [first = 0, second = 0] = lines.map(({ length }) => length).sort((a, b) => b - a);
    // One long line wraps, rather than shrink all the others.
    const longest = Math.max(FEWEST_COLUMNS, second, Math.min(first, LONE_COLUMNS));
    this.runner.root.style.setProperty("--columns", String(Math.min(longest, MOST_COLUMNS)));
  }

  /** @param {Work} [fields] */
  #run(fields) {
    this.shelf.trust();
    return this.runner.run({ ...this.form.essentials, ...this.#ways(), ...fields }, true);
  }

  #listen() {
    const { element, runner } = this;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      run: () => this.#run(),
      "as-it-is": () => this.#run({ "as-it-is": "1" }),
      check: () => {
        find(element, "[data-findings]").hidden = false;
        if (this.#tests) this.#tests.pane.hidden = true; // the editor has no room for both
        onceArrived(() => this.#check());
      },
      tests: () => onceArrived(() => this.#runTests()),
      statements: () => runner.player?.set({ statements: !runner.player.view.settings.statements }),
      "new-file": () => this.#askForName(""),
      rename: () => this.#askForName(this.form.files.open),
      share: () => this.#share(),
      copy: () => this.#copy(),
    };
    element.addEventListener("click", (event) => {
      actions[within(event, "[data-do]")?.dataset.do ?? ""]?.();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      const isInLine = within(event, ".settings input, #call") && !event.shiftKey;
      if (!event.ctrlKey && !event.metaKey && !isInLine) return;
      event.preventDefault();
      actions.run();
    });
    // A classic opens without Python, which starts when it may be needed.
    element.addEventListener("focusin", (event) => {
      if (within(event, "[data-editor], #call")) startPython().catch(() => {}); // a run will say so
    });
  }

  /** @param {Event} event */
  #onClickAround(event) {
    const { root } = this.runner;
    if (within(event, "a[data-edit]")) this.#isWanted = true;
    if (within(event, "button[data-edit]")) this.#write();
    // With no run to share, there is still the code.
    if (within(event, "[data-open=share]") && root.matches(".no-run:not(.awaiting *)")) {
      event.stopPropagation();
      this.#share();
    } else if (within(event, "[data-open=share]") && onShow.works[0]?.files) {
      this.#offerFile(find(root, "#share"), onShow.works[0]);
    }
  }

  /** @param {HTMLElement} dialog @param {Work} work */
  async #offerFile(dialog, work) {
    const { offerFile } = await import("./project.js");
    offerFile(dialog, work, !(await packedWhole(work)));
  }

  /** @param {string} old */
  async #askForName(old) {
    (await import("./naming.js")).askForName(this.form, old);
  }

  /** On a small screen, the desk takes the stage's place. */
  #write() {
    this.runner.root.classList.add("writing");
    this.form.editor.focus();
  }

  async #share() {
    const link = /** @type {HTMLInputElement} */ (find(this.element, "[data-code-link]"));
    link.value = location.origin + this.settings.code + (await fragmentOf(this.form.essentials));
    find(this.element, "[data-copied]").textContent = "";
    const [dialog, work] = [find(this.element, "#share-code"), this.form.essentials];
    if (work.files || dialog.querySelector(".as-file")) await this.#offerFile(dialog, work);
    openDialog(dialog);
    link.select();
  }

  async #copy() {
    const link = /** @type {HTMLInputElement} */ (find(this.element, "[data-code-link]"));
    find(this.element, "[data-copied]").textContent = await copy(link);
  }
}
