// A program with its settings, and the fragment of a link that carries it.
// Every later release must still open these links: docs/own-code.md has the format.

/** Texts by name, `source` among them. @typedef {Record<string, string>} Work */

const PREFIX = "v1.";
const BETWEEN_PROGRAMS = "~";
const LONGEST_TEXT = 4_000_000;
/** Characters. Past this, a link only marks its files, which this browser holds. */
const LONGEST_LINK = 200_000;
const HELD = "wrongturn.held";
/** Their mark, and the files. @type {string[]} */
let held = [];

/** Each as JSON, deflated, in the alphabet of base64 that is safe in an address.
 * @param {Work[]} works */
export async function fragmentOf(...works) {
  const packed = works.map(
    async (work) =>
      (await packedWhole(work)) || pack({ ...work, files: "", held: hold(work.files) }),
  );
  return `#${(await Promise.all(packed)).join(BETWEEN_PROGRAMS)}`;
}

/** "" if its files are too large for a link. @param {Work} work */
export async function packedWhole(work) {
  if (work.files?.length > LONGEST_TEXT / 2) return "";
  const text = await pack(work);
  return work.files && text.length > LONGEST_LINK ? "" : text;
}

/** @param {Work} work */
async function pack(work) {
  const text = await packedAsBase64(new Blob([JSON.stringify(work)]), "deflate");
  return PREFIX + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives their mark. @param {string} files */
function hold(files) {
  if (held[1] === files) return held[0];
  held = [markOf(files), files];
  try {
    sessionStorage.setItem(HELD, held.join(" "));
  } catch {
    // After a reload they are then looked for in the drafts.
  }
  return held[0];
}

/** Their length and their FNV-1a hash, since a page without HTTPS has no hash built in. */
function markOf(files = "") {
  let hash = 0x811c9dc5;
  for (let at = 0; at < files.length; at++)
    hash = Math.imul(hash ^ files.charCodeAt(at), 0x1000193);
  return `${files.length}.${hash >>> 0}`;
}

/** @param {Work} work */
async function withHeldFiles({ held: mark, ...work }) {
  if (!mark) return work;
  if (!held.length) held = sessionStorage.getItem(HELD)?.split(/ (.*)/s, 2) ?? [];
  if (held[0] === mark) return { ...work, files: held[1] };
  const { allDrafts } = await import("./drafts.js");
  const draft = allDrafts().find(({ work: { files } }) => markOf(files) === mark);
  if (draft) return { ...work, files: draft.work.files };
  throw new RangeError(
    "This project is too large for a link. Open it from Drafts, or ask its sender for the file.",
  );
}

/** @param {Blob} blob @param {CompressionFormat} format */
export async function packedAsBase64(blob, format) {
  const packed = blob.stream().pipeThrough(new CompressionStream(format));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** None for a fragment that holds no code. Throws, in words, for one that cannot be read.
 * @param {string} fragment @returns {Promise<Work[]>} */
export async function worksIn(fragment) {
  if (!/^#v\d+\./.test(fragment)) return [];
  // Some mail programs write the sign between two programs as %7E.
  return Promise.all(fragment.slice(1).split(/~|%7E/i).map(unpack));
}

/** @param {string} part */
async function unpack(part) {
  if (/^v(?!1\.)\d+\./.test(part)) throw new Error("This link needs a newer wrongturn.");
  try {
    const base64 = part.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return await withHeldFiles(asWork(JSON.parse(await inflated(bytes))));
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error("The code in this link cannot be read. Was the link cut short?");
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part; !(part = await reader.read()).done;) {
    text += part.value;
    if (text.length > LONGEST_TEXT)
      throw new RangeError(
        `The code in this link is over the limit of ${LONGEST_TEXT.toLocaleString("en-US")} characters.`,
      );
  }
  return text;
}

/** Throws if it has no source. @param {any} value @returns {Work} */
export function asWork(value) {
  if (typeof value.source !== "string") throw new TypeError("no source");
  return Object.fromEntries(Object.entries(value).filter(([, text]) => typeof text === "string"));
}

/** Equal for works that differ only in their order, or in fields left empty. @param {Work} work */
export function keyOf(work) {
  return JSON.stringify(
    Object.entries(work)
      .filter(([, text]) => text)
      .sort(),
  );
}

/** Is it one of the lab's methods that runs, on a jump board? @param {Work} work */
export const isLab = ({ method }) => method === "solve" || method === "rdsolve";

/** The name of its main file. @param {Partial<Work>} work */
export const mainOf = ({ file }) => file || "your_code.py";

/** All its texts by name, the main file's too. @param {Work} work @returns {Map<string, string>} */
export function filesIn(work) {
  /** @type {[string, string]} */
  const main = [mainOf(work), work.source];
  try {
    const others = Object.entries(JSON.parse(work.files));
    return new Map([main, ...others.filter(([, text]) => typeof text === "string"), main]);
  } catch {
    return new Map([main]);
  }
}

/** A project's main file, or else its first definition. @param {Work} work */
export function titleOf({ source, file, files }) {
  if (file && files) return `${file}, and the files beside it`;
  const lines = source.trim().split("\n");
  return (lines.find((line) => /^(def|class) /.test(line)) ?? lines[0]).slice(0, 50);
}
