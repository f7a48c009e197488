// A project's tests, green and red, each with a way into its run.
import { button, commas, find, html } from "../../../views/dom.js";
import { python } from "../python/activity.js";
import { Interruption, Stopped } from "../python/python.js";
import { addStyles } from "./project.js";

/** @import { Work } from "../work.js" */
/** @import { Form } from "./form.js" */
/** As solvers/programs/suite.py tells it. A file that cannot be imported is named alone.
 * @typedef {{name: string, status: string, message?: string, expected?: string, got?: string,
 *   isNew?: boolean, alone?: string}} Result */

/** A sign, a word and a tone for each status, in the order in which they are listed. */
const LOOKS = new Map([
  ["failed", ["✗", "failed", "conflict"]],
  ["stopped", ["■", "stopped", "conflict"]],
  ["waiting", ["…", "not run", "plain"]],
  ["passed", ["✓", "passed", "solution"]],
  ["skipped", ["–", "skipped", "plain"]],
]);

const LEFT_BEHIND = "such as a global, a default argument, a cache or a file";
/** By how a test went among the others, and alone. */
const DIFFERENCES = new Map([
  [
    "failed passed",
    `This test passes alone, as it is played here, but failed when all were run. Look for something that an earlier test leaves changed, ${LEFT_BEHIND}.`,
  ],
  [
    "passed failed",
    `This test fails alone, as it is played here, but passed when all were run. It may need something that an earlier test leaves behind, ${LEFT_BEHIND}.`,
  ],
]);

/** @param {Work} work */
const keyOfFiles = ({ source, file = "", files = "" }) => [file, source, files].join("\0");

export class Tests {
  /** @type {Map<string, Result>} */
  #results = new Map();
  /** Of the files that were tested. */
  #key = "";
  /** Of the files when a test was last played, which is then newer than the others. */
  #playedKey = "";
  #isRunning = false;
  #frame = 0;
  /** The test whose run is on show. */
  #playing = "";

  /** @param {Form} form @param {(test: string) => void} play */
  constructor(form, play) {
    this.form = form;
    this.play = play;
    this.summary = html("span", { role: "status" });
    this.list = html("ul", { class: "tests", tabindex: "0", "aria-label": "Each test" });
    const close = button("Hide", () => (this.pane.hidden = true), { class: "chip" });
    const header = html("header", {}, html("h2", {}, "Tests"), this.summary, close);
    const about = { class: "pane tests-pane", "aria-label": "Tests" };
    this.pane = html("section", about, header, this.list);
    addStyles(form.element);
    find(form.element, "[data-findings]").before(this.pane);
  }

  async run() {
    const work = this.form.essentials;
    const results = (this.#results = new Map());
    [this.#key, this.#isRunning, this.pane.hidden] = [keyOfFiles(work), true, false];
    this.#show();
    try {
      await python().ask("Running the tests…", { action: "test", work }, (name, json) => {
        const body = JSON.parse(json);
        if (name === "problem") this.form.showProblem(body);
        if (name === "test") results.set(body.name, body);
        if (name === "tests")
          for (const test of body) results.set(test, { name: test, status: "waiting" });
        if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#show());
      });
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      const running = [...results.values()].find(({ status }) => status === "waiting");
      if (error instanceof Stopped) return;
      if (running) Object.assign(running, { status: "stopped", message: error.message });
      else this.form.showProblem({ message: error.message });
    } finally {
      if (results === this.#results) this.#isRunning = false;
      this.#show();
    }
  }

  /** The results hold only for the files that were tested. */
  followSource() {
    const isStale = this.#key !== keyOfFiles(this.form.work);
    this.pane.classList.toggle("stale", isStale);
    this.pane.classList.toggle("played", this.#playedKey === keyOfFiles(this.form.work));
    const statuses = [...this.#results.values()].map(({ status }) => status);
    const counts = [...LOOKS].flatMap(([status, [, word]]) => {
      const count = statuses.filter((each) => each === status).length;
      return count ? `${commas(count)} ${word}` : [];
    });
    const none = this.#isRunning ? "Looking for tests…" : "No tests were found.";
    const stale = isStale ? ". The code has changed since all were run." : "";
    this.summary.textContent = counts.length ? counts.join(", ") + stale : none;
  }

  /** After an edit, the test on show has run again and the others have not. With no edit, it gives
   * a remark if the test went another way alone than among them.
   * @param {Work} work @param {import("../../../run/events.js").SearchEvent} end */
  takeFromRun(work, { status, reason, compared }) {
    const key = keyOfFiles(work);
    if (status === "stopped" || !work.test.includes("::")) return "";
    const went =
      status === "raised" ? "failed" : reason?.endsWith("passed.") ? "passed" : "skipped";
    const listed = this.#results.get(work.test);
    if (key === this.#key) return listed ? this.#compare(listed, went) : "";
    // Whether an edit has mended such a test shows only when all are run.
    if (listed?.alone)
      return "This test depends on the others. Press Run the tests to see whether it still does.";
    this.#playedKey = key;
    for (const result of this.#results.values()) result.isNew = false;
    const [, , expected, got] = compared ?? [];
    const why = went === "failed" && { message: reason ?? "", expected, got };
    this.#results.set(work.test, { name: work.test, status: went, isNew: true, ...why });
    this.#show();
    return "";
  }

  /** @param {Result} listed @param {string} went when it was played */
  #compare(listed, went) {
    if (!DIFFERENCES.has(`${listed.status} ${went}`)) return "";
    listed.alone = went;
    this.#show();
    return DIFFERENCES.get(`${listed.status} ${went}`);
  }

  /** @param {string} test or "" */
  markPlaying(test) {
    this.#playing = test;
    for (const each of this.list.querySelectorAll("button"))
      each.ariaCurrent = String(each.value === test);
  }

  #show() {
    this.#frame = 0;
    const results = [...this.#results.values()];
    const sorted = [...LOOKS.keys()].flatMap((wanted) =>
      results.filter(({ status }) => status === wanted),
    );
    this.list.replaceChildren(...sorted.map((result) => this.#row(result)));
    this.markPlaying(this.#playing);
    this.followSource();
  }

  /** @param {Result} result */
  #row({ name, status, message, expected, got, isNew, alone }) {
    const [sign, word, tone] = LOOKS.get(status) ?? [];
    const [file, ...parts] = name.split("::");
    const compared = Object.entries(expected ? { Expected: expected, Got: got } : {}).flatMap(
      ([label, text]) => [html("dt", {}, label), html("dd", {}, html("code", {}, text))],
    );
    const row = html(
      "button",
      { type: "button", value: name, title: "Play this test" },
      html("b", { class: "sign", "aria-hidden": "true" }, sign),
      html("code", {}, parts.join("::") || file),
      html("span", { class: "unseen" }, ` ${word} `),
      html("small", {}, parts.length ? file : ""),
    );
    const why = expected ? html("dl", {}, compared) : message && html("p", {}, message);
    const item = html(
      "li",
      { class: `${tone}${isNew ? " new" : ""}` },
      row,
      why,
      alone && html("p", {}, `Played alone, it ${alone}.`),
    );
    item.addEventListener("click", () => getSelection()?.isCollapsed !== false && this.play(name));
    return item;
  }
}
