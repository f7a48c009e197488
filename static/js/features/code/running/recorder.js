// Gives a program's workspace its runs, at first and again after an edit. One's own program, and
// what was changed in a classic, is in the fragment of the address, which the server never sees.
import { find, findAll } from "../../../views/dom.js";
import { showActivity } from "../python/activity.js";
import { packedAsBase64 } from "../work.js";
import { completeLinks, fragmentsOf, isAsServed, worksOf } from "./links.js";
import { showNote } from "./notes.js";
import { recordingOf, varied } from "./recording.js";

/** @import { RunSource, Workspace } from "../../../views/workspace.js" */
/** @import { Problem, Recording } from "./recording.js" */
/** @import { Work } from "../work.js" */

/** What scripts fill for one run, and so must be new for the next. */
const OF_ONE_RUN = ".stage, .teach, .notes, dialog:not(.desk *), [data-module]";

/** A classic as the server made it has works, but no recordings.
 * @type {{works: Work[], recordings: Recording[]}} */
export const onShow = { works: [], recordings: [] };
/** Each of those parts, and a copy of it from before it was filled. @type {Element[][]} */
let parts = [];

/** Builds a player for other runs. @type {(root: HTMLElement, runs: RunSource[]) => Workspace} */
let reopen;

/** One for each stage, none if nothing runs, or undefined if the stages hold their runs.
 * @param {HTMLElement} root @param {typeof reopen} open
 * @returns {Promise<RunSource[] | undefined>} */
export async function record(root, open) {
  reopen = open;
  parts = findAll(root, OF_ONE_RUN)
    .filter((part) => !part.parentElement?.closest(OF_ONE_RUN))
    .map((part) => [part, /** @type {Element} */ (part.cloneNode(true))]);
  Object.assign(onShow, { works: [], recordings: [] });
  showActivity(root);
  const [desk] = findAll(root, "[data-desk]");
  if (desk) import(desk.dataset.module ?? "").then((module) => module.open(root));
  if (root.matches("[data-waits]")) return [];
  try {
    const works = await worksOf(root);
    if (!works.length) throw new Error("This link holds no program. Was it cut short?");
    works[0] = await varied(works[0]);
    onShow.works = works;
    if (isAsServed(root, works[0])) return undefined;
    root.classList.add("no-run");
    completeLinks(root, await fragmentsOf(root, works), true);
    const { recordings, problem } = await recordAll(works, () => root.isConnected);
    if (problem) throw new Error(problem.message);
    if (root.isConnected) onShow.recordings = recordings;
    root.classList.remove("no-run");
    return /** @type {RunSource[]} */ (recordings);
  } catch (error) {
    showNote(root, "conflict", /** @type {Error} */ (error).message);
    root.classList.add("no-run");
    return [];
  }
}

/** In turn, since there is one Python.
 * @param {Work[]} works @param {() => boolean} isWanted or it would stop a later run
 * @returns {Promise<{recordings: Recording[], problem?: Problem}>} */
export async function recordAll(works, isWanted) {
  /** @type {Recording[]} */
  const recordings = [];
  for (const work of works) {
    await recordings.at(-1)?.finished;
    if (!isWanted()) break;
    const recording = recordingOf(work);
    await recording.begun;
    const { problem } = recording;
    if (problem && recordings.length)
      return { recordings, problem: { message: `In the second program: ${problem.message}` } };
    if (problem) return { recordings, problem };
    recordings.push(recording);
  }
  return { recordings };
}

/** Puts other runs in the workspace, around the editor, which is not disturbed.
 * @param {HTMLElement} root @param {Work[]} works @param {Recording[]} recordings
 * @param {import("./links.js").Fragments} fragments */
export function showRuns(root, works, recordings, fragments) {
  for (const pair of parts) {
    const fresh = /** @type {Element} */ (pair[1].cloneNode(true));
    pair[0].replaceWith(fresh);
    htmx.process((pair[0] = fresh));
  }
  completeLinks(root, fragments, true);
  Object.assign(onShow, { works, recordings });
  root.dataset.step = "";
  root.classList.remove("no-run");
  return reopen(root, /** @type {RunSource[]} */ (recordings));
}

/** Fills the stages of an exported page, as webapp/export/page.py would. @param {string} page */
export async function completeExport(page) {
  if (!onShow.recordings.length) return page;
  const parsed = new DOMParser().parseFromString(page, "text/html");
  for (const [index, stage] of findAll(parsed, ".stage").entries()) {
    const recording = onShow.recordings[index];
    await recording.finished;
    const [{ windows }, picture] = [recording, recording.pictureAsItRan ?? recording.picture];
    const packed = [];
    for (const window of windows) packed.push(await packedAsBase64(new Blob([window]), "gzip"));
    // With no "<", nothing in the program can close the element that holds it.
    find(stage, "[data-picture]").textContent = JSON.stringify(picture).replaceAll("<", "\\u003c");
    find(stage, "[data-windows]").textContent = JSON.stringify(packed);
  }
  find(parsed, "[data-finding]").dataset.finding = onShow.works[0].finding ?? "";
  return `<!doctype html>\n${parsed.documentElement.outerHTML}`;
}

// A link that differs only in its program does not load a page by itself.
addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (document.querySelector("[data-recorder]") && /#v\d+\./.test(oldURL + newURL))
    location.reload();
});
