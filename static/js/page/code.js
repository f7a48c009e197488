// The page for one's own code: writing it, running it, checking it and watching it.
import { commas, find, findAll, press, setText, within } from "../views/dom.js";
import { Desk } from "../features/code/desk.js";
import { showFindings } from "../features/code/findings.js";
import { Form } from "../features/code/form.js";
import { Interruption, Python } from "../features/code/python.js";
import { Recording } from "../features/code/recording.js";
import { share } from "../features/code/share.js";
import { Watch } from "../features/code/watch.js";
import { openWorkspace } from "./assemble.js";

/** @import { Finding } from "../features/code/findings.js" */
/** @import { Hear } from "../features/code/python.js" */
/** @typedef {{request: Form["request"], finding: Finding | null, compare: boolean}} Run */

const settings = JSON.parse(find(document, "#settings").textContent ?? "");
const form = new Form(find(document, "[data-write]"), settings.labKind);
const desk = new Desk(form, settings.starters, settings.longest);
const watch = new Watch(find(document, "[data-watch]"), openWorkspace);
const python = new Python(settings.runtime);
const findings = find(document, "[data-findings]");

/** What Python is doing. @type {{words: string, stop: AbortController, done: Promise<unknown>} | null} */
let job = null;
/** What to say while it does nothing. */
let lastWords = "Python is ready.";
/** @type {Run | null} */
let onShow = null;
let checkedSource = "";

/** @param {string} selector @returns {HTMLButtonElement} */
const button = (selector) => find(document, `button[${selector}]`);

/** @param {string} name */
function showView(name) {
  for (const tab of findAll(document, "[data-view]")) press(tab, tab.dataset.view === name);
  form.element.hidden = name !== "write";
  watch.element.hidden = name !== "watch";
  if (name === "write") watch.player?.pause();
}

function showActivity() {
  const meter = /** @type {HTMLProgressElement} */ (find(document, "[data-meter]"));
  const isDownloading = python.isStarting && python.share < 1;
  const starting = isDownloading ? "Downloading Python…" : "Starting Python…";
  const words = python.isStarting ? starting : (job?.words ?? lastWords);
  setText(find(document, "[data-activity]"), words);
  meter.hidden = !python.isStarting && !job;
  if (isDownloading) meter.value = python.share;
  else meter.removeAttribute("value");
  if (!job && document.activeElement === button("data-do=stop")) button("data-do=run").focus();
  button("data-do=stop").disabled = !job;
}

/** @param {import("../features/code/form.js").Problem} problem */
function showProblem(problem) {
  showView("write");
  form.showProblem(problem);
}

/**
 * The latest request wins. Gives the reason if it did not finish.
 * @param {string} words @param {object} request @param {Hear} hear
 */
async function ask(words, request, hear) {
  while (job) {
    job.stop.abort();
    await job.done;
  }
  const stop = new AbortController();
  /** @type {Hear} */
  const hearAll = (name, body) =>
    name === "problem" ? showProblem(JSON.parse(body)) : hear(name, body);
  const done = python.ask(request, hearAll, stop.signal).catch((error) => error);
  [job, lastWords] = [{ words, stop, done }, "Python is ready."];
  form.clearProblems();
  showActivity();
  const error = await done;
  job = null;
  if (error) lastWords = "Stopped.";
  showActivity();
  if (error && !(error instanceof Interruption)) throw error;
  return error ? { message: error.message, isWanted: stop.signal.aborted } : null;
}

/** @param {Run} wanted @param {number} [step] to open at; without one, it plays */
async function run(wanted, step) {
  const { request, finding, compare } = wanted;
  const [theirs, ours] = [new Recording(), new Recording()];
  let loaded = { call: "", printed: "", remarks: [] };
  let began = 0;
  const open = () => {
    onShow = wanted;
    button("data-view=watch").disabled = false;
    showView("watch");
    const player = watch.open(ours.picture ? [theirs, ours] : [theirs], loaded);
    const isSearch = finding ? Boolean(finding.question?.end) : request.method !== "call";
    watch.introduce(loaded, finding, isSearch);
    player.seek(step ?? 1);
    if (step === undefined) player.play();
    find(watch.element, "[data-move=play]").focus({ preventScroll: true });
  };
  const full = { ...request, action: "run", question: finding?.question, compare };
  const stopped = await ask("Running…", full, (name, body) => {
    const recording = name.startsWith("our-") ? ours : theirs;
    if (name === "loaded") [loaded, began] = [JSON.parse(body), performance.now()];
    if (name === "traced") lastWords = traced(JSON.parse(body), performance.now() - began);
    if (name.endsWith("window")) recording.add(body);
    if (name.endsWith("description")) recording.picture = JSON.parse(body);
    if (name === "description") open();
  });
  if (stopped && theirs.hasSteps) theirs.cutShort(stopped.message);
  else if (stopped && !stopped.isWanted) showProblem(stopped);
}

/** @param {number} steps @param {number} milliseconds */
const traced = (steps, milliseconds) =>
  `Traced ${commas(steps)} step${steps === 1 ? "" : "s"} in ${(milliseconds / 1000).toFixed(2)} s.`;

async function check() {
  const { request } = form;
  let method = "";
  showView("write");
  const stopped = await ask("Checking…", { ...request, action: "check" }, (name, body) => {
    if (name === "checking" && job) job.words = `Checking ${(method = JSON.parse(body))}…`;
    showActivity();
    if (name !== "findings") return;
    checkedSource = request.source;
    markStale();
    showFindings(findings, JSON.parse(body), (finding) =>
      run({ request, finding, compare: false }, finding.step),
    );
  });
  if (!stopped || stopped.isWanted) return;
  showProblem({ message: stopped.message + (method && ` It was checking ${method}.`) });
}

function markStale() {
  find(findings, "[data-stale]").hidden = !checkedSource || checkedSource === form.work.source;
}

/** @type {Record<string, () => unknown>} */
const actions = {
  run: () => run({ request: form.request, finding: null, compare: false }),
  compare: () => onShow && run({ ...onShow, compare: !onShow.compare }, watch.player?.step),
  stop: () => job?.stop.abort(),
  check,
  share: () => share(form.work),
};

document.addEventListener("click", (event) => {
  actions[within(event, "[data-do]")?.dataset.do ?? ""]?.();
  const view = within(event, "[data-view]")?.dataset.view;
  if (view) showView(view);
});
form.element.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" && !event.isComposing;
  if (isEnter && (event.ctrlKey || event.metaKey || within(event, "input"))) {
    event.preventDefault();
    actions.run();
  }
  if (event.key !== "Escape") event.stopPropagation(); // the player's keys are not for this view
});
form.element.addEventListener("input", markStale);
desk.addEventListener("replace", () => {
  showView("write");
  markStale();
});
python.addEventListener("change", showActivity);
python.ready().catch((error) => {
  lastWords = "Python is not loaded.";
  showActivity();
  form.showWarning(error.message);
});
