// Drafts in this browser. Each has a key of its own, so that tabs never write over each other,
// and only the user deletes one. A file beside a program is kept once, however many drafts have it.
import { asWork, keyOf } from "./work.js";

/** @import { Work } from "./work.js" */
/** @typedef {{key: string, time: number, work: Work}} SavedDraft */

const PREFIX = "wrongturn.draft.";
const FILE_PREFIX = "wrongturn.file.";
const LAST_RUN = "wrongturn.ran";
/** Version 2 had a draft's files inside its work. */
const VERSION = 3;
/** Version 1 kept a draft and the eight before it under this one key. */
const FIRST_KEY = "wrongturn.code";

/** The newest first. @returns {SavedDraft[]} */
export function allDrafts() {
  const drafts = keysFrom(PREFIX).flatMap((key) => draftAt(key) ?? []);
  return drafts.sort((first, second) => second.time - first.time);
}

/** @param {string} prefix */
const keysFrom = (prefix) =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];

/** @param {string} prefix */
const newKey = (prefix) => prefix + crypto.getRandomValues(new Uint32Array(2)).join("");

/** @param {string} key */
const storedAt = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));

/** @param {string} key @returns {SavedDraft | undefined} */
function draftAt(key) {
  return attempt(() => {
    const { version, time, work, files } = storedAt(key);
    if (version !== 2 && version !== VERSION) return undefined;
    if (files) work.files = JSON.stringify(mapValues(files, (at) => localStorage.getItem(at)));
    return { key, time, work: asWork(work) };
  });
}

/** @param {Record<string, string>} record @param {(value: string) => unknown} change */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/** Gives the key of each. Throws if there is no room. @param {Record<string, string>} files */
function keepFiles(files) {
  const known = new Map(keysFrom(FILE_PREFIX).map((key) => [localStorage.getItem(key), key]));
  return mapValues(files, (text) => {
    const key = known.get(text) ?? newKey(FILE_PREFIX);
    if (!known.has(text)) localStorage.setItem(key, text);
    known.set(text, key);
    return key;
  });
}

function dropUnusedFiles() {
  const kept = keysFrom(FILE_PREFIX);
  const drafts = kept.length ? keysFrom(PREFIX).map(storedAt) : [];
  const used = new Set(drafts.flatMap((draft) => Object.values(draft?.files ?? {})));
  for (const key of kept) if (!used.has(key)) localStorage.removeItem(key);
}

/** @param {SavedDraft} draft @returns {SavedDraft | undefined} if the browser kept it */
function write(draft) {
  const { key, time, work } = draft;
  const written = attempt(() => {
    const files = work.files ? keepFiles(JSON.parse(work.files)) : undefined;
    const rest = files ? { ...work, files: "" } : work;
    localStorage.setItem(key, JSON.stringify({ version: VERSION, time, work: rest, files }));
    return draft;
  });
  dropUnusedFiles();
  return written;
}

/**
 * Writes over `previous`, unless another tab has changed it since; then both are kept.
 * @param {Work} work @param {SavedDraft | undefined} previous
 * @returns {SavedDraft | undefined} if the browser kept it
 */
export function saveDraft(work, previous, time = Date.now()) {
  const stored = previous && draftAt(previous.key);
  const isOurs = stored && keyOf(stored.work) === keyOf(previous.work);
  return write({ key: isOurs ? stored.key : newKey(PREFIX), time, work });
}

/** @param {SavedDraft} draft */
export function deleteDraft({ key }) {
  localStorage.removeItem(key);
  dropUnusedFiles();
}

export function migrateDrafts() {
  for (const key of keysFrom(PREFIX)) {
    const [stored, draft] = storedAt(key)?.version === 2 ? [storedAt(key), draftAt(key)] : [];
    if (!draft?.work.files) continue;
    localStorage.removeItem(key); // in a full storage, its files need the room that it took
    if (!write(draft)) localStorage.setItem(key, JSON.stringify(stored));
  }
  migrateFirstDrafts();
}

/** Moves the drafts of version 1 to keys of their own. The old key stays until all are safe. */
function migrateFirstDrafts() {
  attempt(() => {
    const { version, work, earlier } = JSON.parse(localStorage.getItem(FIRST_KEY) ?? "");
    if (version !== 1) return;
    const known = new Set(allDrafts().map((draft) => keyOf(draft.work)));
    const works = [work, ...earlier].map(asWork).filter((each) => !known.has(keyOf(each)));
    const now = Date.now();
    const saved = works.map((each, age) => saveDraft(each, undefined, now - age));
    if (saved.every(Boolean)) localStorage.removeItem(FIRST_KEY);
  });
}

/** The draft that this tab last had open, or else the newest. @param {string} exercise */
export function lastDraft(exercise) {
  const drafts = allDrafts().filter(({ work }) => (work.exercise ?? "") === exercise);
  const own = attempt(() => sessionStorage.getItem(PREFIX + exercise));
  return drafts.find(({ key }) => key === own) ?? drafts.at(0);
}

/** @param {SavedDraft} draft @param {string} fragment of the run that is on show beside it */
export function rememberInTab({ key, work }, fragment = "") {
  attempt(() => {
    sessionStorage.setItem(PREFIX + (work.exercise ?? ""), key);
    sessionStorage.setItem(LAST_RUN, JSON.stringify([markOf(fragment), key]));
  });
}

/** The draft that this tab had open beside a run. @param {string} fragment */
export function draftBehind(fragment) {
  const [mark, key] = attempt(() => JSON.parse(sessionStorage.getItem(LAST_RUN) ?? "")) ?? [];
  return fragment && mark === markOf(fragment) ? draftAt(key) : undefined;
}

/** A fragment may be very long, and ends in a checksum. @param {string} fragment */
const markOf = (fragment) => `${fragment.length} ${fragment.slice(-40)}`;

/** Storage may be forbidden, full, or hold something else. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
