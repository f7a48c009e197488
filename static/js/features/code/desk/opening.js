// Makes a work of what the user has dropped or picked, and a zip file of a work.
import { zipSync } from "../../../../vendor/fflate/fflate.js";
import { asWork, filesIn, mainOf } from "../work.js";
import * as reading from "./reading.js";

/** @import { Work } from "../work.js" */
/** @import { Entry } from "./reading.js" */
/** `isNew` unless files have only joined the work that was there, which otherwise stays as a draft.
 * @typedef {{work?: Work, isNew?: boolean, refused: string[]}} Opened */

/** In a zip file of ours, with all the fields but the files. docs/projects.md has the format. */
const SETTINGS = "wrongturn.json";
/** These were meant for the program that is being replaced. */
const NO_CALL = { method: "", call: "", arguments: "" };

/** @param {(File | FileSystemEntry)[]} chosen @param {Work} work in the form now
 * @param {string} [place] "program" or "beside", if the user has said
 * @returns {Promise<Opened>} */
export async function open(chosen, work, place) {
  const [entries, refused] = /** @type {[Entry[], string[]]} */ ([[], []]);
  let isFolder = false;
  for (const each of chosen) {
    try {
      const inside = await entriesIn(each);
      isFolder ||= Boolean(inside);
      entries.push(...(inside ?? [reading.entryOf(/** @type {File} */ (each))]));
    } catch (error) {
      refused.push(/** @type {Error} */ (error).message);
    }
  }
  const own = isFolder ? reading.ownAmong(entries) : entries;
  const isProject = isFolder && place !== "beside" && own.some(({ name }) => /\.py$/i.test(name));
  const { texts, refused: unread } = await reading.readAll(
    own,
    isProject ? undefined : filesIn(work),
  );
  refused.push(...unread);
  if (!texts.size) return { refused: refused.length ? refused : ["There is no file in it."] };
  const project = isProject && projectOf(reading.withoutTopFolder(texts));
  return project
    ? { work: project, isNew: true, refused }
    : { ...joined(texts, work, place), refused };
}

/** Undefined for a plain file. @param {File | FileSystemEntry} each */
function entriesIn(each) {
  if (!(each instanceof File)) return reading.entriesBelow(each);
  if (each.webkitRelativePath) return [reading.entryOf(each)];
  return /\.zip$/i.test(each.name) ? reading.entriesInZip(reading.entryOf(each)) : undefined;
}

/** @param {Map<string, string>} texts */
const pythonAmong = (texts) => [...texts.keys()].filter((name) => name.endsWith(".py"));

/** @param {Map<string, string>} texts */
function projectOf(texts) {
  const saved = savedSettings(texts);
  if (saved) texts.delete(SETTINGS);
  const main = saved ? mainOf(saved) : reading.mainAmong(texts, pythonAmong(texts));
  return main && { follow: pythonAmong(texts).join("\n"), ...saved, ...fieldsOf(texts, main) };
}

/** @param {Map<string, string>} texts */
function savedSettings(texts) {
  try {
    const { version, work } = JSON.parse(texts.get(SETTINGS) ?? "");
    const saved = asWork({ follow: "", ...work, source: "" });
    return version === 1 && texts.has(mainOf(saved)) ? saved : undefined;
  } catch {
    return undefined; // there is none, or it is some other file of that name
  }
}

/** @param {Map<string, string>} texts @param {string} main */
function fieldsOf(texts, main) {
  const others = [...texts].filter(([name]) => name !== main);
  const files = others.length ? JSON.stringify(Object.fromEntries(others)) : "";
  return { source: texts.get(main) ?? "", file: main, files };
}

/** Python that the work does not have or use takes the main file's place. The rest join it.
 * @param {Map<string, string>} texts @param {Work} work @param {string} [place] */
function joined(texts, work, place) {
  const [old, main] = [filesIn(work), mainOf(work)];
  const candidates = [...texts].flatMap(([name, text]) => {
    const isPython = name.endsWith(".py") || (texts.size < 2 && /^(def|class) \w+.*:/m.test(text));
    const isPart = old.has(name) || reading.uses(work.source, name);
    return isPython && !isPart && !(reading.isForTests(name) && reading.uses(text, main))
      ? name
      : [];
  });
  const [first] = texts.keys();
  const insisted = place === "program" && !old.has(first) ? first : undefined;
  const chosen =
    place === "beside" ? undefined : (reading.mainAmong(texts, candidates) ?? insisted);
  const all = new Map([...old, ...texts]);
  const newMain = !chosen ? main : chosen.endsWith(".py") ? chosen : mainOf({});
  if (chosen) {
    if (!texts.has(main)) all.delete(main);
    all.delete(chosen);
    all.set(newMain, texts.get(chosen) ?? "");
  }
  const added = pythonAmong(texts).filter((name) => !old.has(name));
  const follow = [work.follow, ...added].filter(Boolean).join("\n");
  const fields = { ...work, ...(chosen && NO_CALL), ...fieldsOf(all, newMain), follow };
  const writesOver = [...texts].some(([name, text]) => old.has(name) && old.get(name) !== text);
  return { work: fields, isNew: Boolean(chosen) || writesOver };
}

/** It opens again as it was, when it is dropped on the page. @param {Work} work */
export function zipOf(work) {
  const texts = filesIn(work);
  const settings = { version: 1, work: { ...work, source: undefined, files: undefined } };
  texts.set(SETTINGS, JSON.stringify(settings, null, 2));
  const files = [...texts].map(([name, text]) => [name, reading.bytesOf(text)]);
  return new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
}
