// The dialog in which a teacher collects stops into a lesson. Whatever is typed is saved at once.
import { leaveTo, linkWith } from "../../views/address.js";
import { button, commas, download, html, pageTitle, setText } from "../../views/dom.js";
import { Task } from "../hand/task.js";
import { questionsOnOffer } from "../quiz/asks.js";
import { taskLink } from "../quiz/hand-in.js";
import { fileOf, savedDraft } from "./draft.js";
import { LATEST_STEP } from "./locate.js";

/** @import { Workspace } from "../../views/workspace.js" */
/** @import { Draft, DraftStop } from "./draft.js" */

const VARIED = "hand varied";
/** @type {[string, string][]} */
const OTHER_ASKS = [
  [VARIED, "By hand from the start, on each student's own input"],
  ["own", "A question of my own"],
];

/** @param {HTMLElement} dialog @param {Workspace} workspace */
export function mount(dialog, workspace) {
  const builder = new Builder(dialog);
  const open = () => builder.open(dialog.matches("[data-adds]") ? workspace : null);
  dialog.addEventListener("open", open);
  // Another tab has changed the lesson, and the next key pressed here must not undo that.
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(".lesson") && builder.open(null),
    workspace,
  );
  open();
}

class Builder {
  /** @type {Draft} */
  draft = savedDraft.get();
  list = html("ol", { class: "draft-stops", "aria-label": "Stops" });
  status = html("p", { class: "error", role: "alert" });
  titleRow = html("div");

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    const ways = [
      button("Try it", () => this.#checked(leaveTo), { class: "primary" }),
      button("Download", () => this.#checked(() => this.#download())),
      button("Start a new lesson", () => this.#startAnew(), { class: "quiet" }),
    ];
    const sheet = html("link", { rel: "stylesheet", href: dialog.dataset.sheet });
    const body = [this.titleRow, this.list, this.status, html("div", { class: "row" }, ways)];
    dialog.append(sheet, html("div", { class: "authoring" }, body));
  }

  /** @param {Workspace | null} workspace whose step is to be added */
  open(workspace) {
    this.draft = savedDraft.get(); // another tab may have added to it
    const stop = workspace && stopIn(workspace);
    const { stops } = this.draft;
    let at = -1;
    if (stop && typeof stop !== "string") {
      at = stops.findIndex(({ link, step }) => link === stop.link && step === stop.step);
      if (at < 0) at = stops.push(stop) - 1;
    }
    this.#show(at, "input");
    if (typeof stop === "string") setText(this.status, stop);
  }

  /** @param {number} at the stop to unfold @param {string} focused a selector, within it */
  #show(at, focused) {
    savedDraft.set(this.draft);
    setText(this.status, "");
    this.titleRow.replaceChildren(this.#field(this.draft, "title", "Title of the lesson"));
    const rows = this.draft.stops.map((stop, index) =>
      this.#row(stop, index, index === at && focused === "input"),
    );
    const none = html(
      "li",
      { class: "soft" },
      "No stops yet. Go to a step of any run, and choose Learn, then Add as a stop.",
    );
    this.list.replaceChildren(...(rows.length ? rows : [none]));
    /** @type {HTMLElement | null | undefined} */ (rows[at]?.querySelector(focused))?.focus();
  }

  /** @param {DraftStop} stop @param {number} at @param {boolean} isOpen */
  #row(stop, at, isOpen) {
    const { stops } = this.draft;
    /** @param {string} label @param {number} by */
    const mover = (label, by) => {
      const move = () => {
        if (!stops[at + by]) return;
        stops.splice(at + by, 0, ...stops.splice(at, 1));
        this.#show(at + by, `[data-by="${by}"]`);
      };
      return button(label, move, {
        class: "chip",
        "data-by": by,
        "aria-label": `Move stop ${at + 1} ${label.toLowerCase()}`,
      });
    };
    const remove = () => {
      if (!confirm(`Remove “${stop.title}”?`)) return;
      stops.splice(at, 1);
      this.#show(Math.max(0, at - 1), "summary");
    };
    const name = html("b", {}, stop.title);
    const summary = html(
      "summary",
      {},
      `${at + 1}. `,
      name,
      html("small", { class: "soft" }, ` ${stop.place}`),
    );
    const details = html("details", { open: isOpen }, summary, this.#fields(stop));
    details.addEventListener("input", () => setText(name, stop.title));
    const removal = button("Remove", remove, {
      class: "chip",
      "aria-label": `Remove stop ${at + 1}`,
    });
    return html(
      "li",
      {},
      details,
      html("div", { class: "row" }, mover("Up", -1), mover("Down", 1), removal),
    );
  }

  /** @param {DraftStop} stop */
  #fields(stop) {
    const options = [["", "No question"], ...stop.offers, ...OTHER_ASKS];
    const select = html(
      "select",
      {},
      options.map(([value, text]) => html("option", { value }, text)),
    );
    const own = html(
      "div",
      { class: "authoring", hidden: stop.ask !== "own" },
      this.#field(stop, "question", "Your question"),
      this.#field(stop, "answer", "The right answer"),
      this.#field(stop, "others", "Wrong answers, one on each line", html("textarea", { rows: 2 })),
      this.#field(stop, "reason", "Why it is right"),
    );
    const note =
      "This stop will open at the start of another input, so its words must not speak of this step.";
    const caution = html("p", { class: "soft", hidden: stop.ask !== VARIED }, note);
    select.addEventListener("change", () => {
      [own.hidden, caution.hidden] = [select.value !== "own", select.value !== VARIED];
    });
    return html(
      "div",
      { class: "authoring" },
      this.#field(stop, "title", "Title of the stop"),
      this.#field(
        stop,
        "text",
        "Text, with Markdown and $formulas$",
        html("textarea", { rows: 3 }),
      ),
      this.#field(stop, "ask", "Question", select),
      caution,
      own,
    );
  }

  /** @param {any} holder @param {string} key @param {string} label
   * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input */
  #field(holder, key, label, input = html("input")) {
    input.value = holder[key];
    input.addEventListener("input", () => {
      holder[key] = input.value;
      savedDraft.set(this.draft);
    });
    return html("label", {}, html("span", {}, label), input);
  }

  /** The server's reader is the one judge of a lesson. @param {(link: string) => void} then */
  async #checked(then) {
    const body = new URLSearchParams({ lesson: fileOf(this.draft) });
    const { link, fault } = await fetch(this.dialog.dataset.try ?? "", { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({
        fault: "The server cannot be reached. Your lesson is kept in this browser.",
      }));
    setText(this.status, fault ?? "");
    // A file is the only way out for a lesson that is faulty, or too long for a link.
    if (link || then !== leaveTo) then(link);
  }

  #download() {
    const name =
      this.draft.title
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "my-lesson";
    download(new Blob([fileOf(this.draft)], { type: "application/toml" }), `${name}.toml`);
  }

  #startAnew() {
    if (!confirm("Forget this lesson? Download it first if you want to keep it.")) return;
    this.draft = { title: "", stops: [] };
    this.#show(-1, "");
  }
}

/** The step on show as a stop, or why it cannot be one. @param {Workspace} workspace
 * @returns {DraftStop | string} */
function stopIn({ root, player }) {
  if (!player) return "Run the program first, and go to the step that the stop is about.";
  player.pause();
  const [view, step] = [player.view.another(), Math.min(player.step, player.view.length)];
  if (!view.isRecording && step > LATEST_STEP)
    return `In a puzzle, a stop must lie within the first ${commas(LATEST_STEP)} steps.`;
  /** @type {[string, string][]} */
  const offers = questionsOnOffer(view, step).map(({ ask, question }) => [ask, question.prompt]);
  const to = view.calls.end.items[view.top(step)];
  if (new Task(view, { trusts: false, from: step, to, most: 1 }).questions.length)
    offers.push(
      ["hand", "By hand, until this call returns"],
      ["trust", "By hand, trusting the inner calls"],
    );
  if (root.querySelector("[data-offers-cuts]:not([hidden])") && (!step || view.top(step) >= 0))
    offers.push(["cuts", "Which branches will be cut?"]);
  const asking = { quiz: "", hand: "", part: "", student: "", lesson: "" };
  const place = `${pageTitle()}, step ${commas(step)}`;
  return {
    link: linkWith(taskLink(root), asking),
    step,
    place,
    title: view.top(step) < 0 ? "The run" : `In ${view.callerText(view.top(step))}`,
    text: step
      ? view.narrate(step).replace(/[*_$[\]`\\]/g, "\\$&")
      : "Nothing has been called yet.",
    ask: "",
    offers,
    show: /** @type {const} */ (["levels", "merge", "repeats"]).filter(
      (name) => player.view.settings[name],
    ),
    ...{ question: "", answer: "", others: "", reason: "" },
  };
}
