// Reads what the user brings: files, folders and zip files. Nothing here touches the page.
import { unzipSync } from "../../../../vendor/fflate/fflate.js";

/** A file not yet read. @typedef {{name: string, size: number, read: () => Promise<Uint8Array>}} Entry */
/** `refused` has a sentence for each that cannot be used. @typedef {{texts: Map<string, string>, refused: string[]}} Read */

/** A draft must fit in the browser's storage, which takes about 5,000,000 characters. */
export const [MOST_BYTES, MOST_FILES] = [4_000_000, 1000];
const [LARGEST_ZIP, MOST_ENTRIES] = [200_000_000, 50_000];

/** What tools leave in a folder. A hidden file may also hold secrets, which no link should. */
const NOT_OWN =
  /(^|\/)(\.(?!\.?\/)[^/]+|__MACOSX|__pycache__|node_modules|site-packages|[^/]+\.egg-info|Thumbs\.db|desktop\.ini|[^/]+\.pyc)(\/|$)/i;
const MACHINE_CODE = /\.(so|pyd|dll|dylib|exe)$/i;
const TEXT = /\.(py|txt|csv|tsv|json|md)$/i;
/** Python's `# coding: koi8-r`. */
const NAMED_ENCODING = /(?<=^(?:.*\r?\n)?#.*coding[:=]\s*)[-\w]+/;
/** As in `open(name, encoding="latin-1")`. Such a program needs its data as it was saved. */
const OTHER_ENCODING = /\b(encoding\s*=\s*|decode\()["'](?!utf[-_]?8|ascii)/i;

/** @param {number} count */
const inFull = (count) => count.toLocaleString("en-US");

/** @param {File} file @returns {Entry} */
export const entryOf = (file, name = file.webkitRelativePath || file.name) => ({
  name,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

/** All that lies in a dropped folder. @param {FileSystemEntry} top @returns {Promise<Entry[]>} */
export async function entriesBelow(top) {
  const [waiting, entries] = /** @type {[any[], Entry[]]} */ ([[top], []]);
  for (const each of waiting) {
    const name = each.fullPath.slice(1);
    if (waiting.length > MOST_ENTRIES) throw tooMany(top.name);
    if (each !== top && NOT_OWN.test(each.name)) continue;
    if (each.isFile) {
      const unreadable = { name, size: 0, read: () => Promise.reject(new Error()) };
      const file = await new Promise((resolve) => each.file(resolve, () => resolve(null)));
      entries.push(file ? entryOf(file, name) : unreadable);
      continue;
    }
    const reader = each.createReader(); // which gives a hundred at a time
    for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length;)
      waiting.push(...some);
  }
  return entries;
}

/** @param {string} name */
const tooMany = (name) => new Error(`${name} holds more than ${inFull(MOST_ENTRIES)} files.`);

/** Only its list is read, so a file that would unpack to gigabytes is refused by its size.
 * Throws, in words. @param {Entry} zip @returns {Promise<Entry[]>} */
export async function entriesInZip({ name: zip, size, read }) {
  if (size > LARGEST_ZIP) throw new Error(`${zip} is larger than ${inFull(LARGEST_ZIP)} bytes.`);
  const bytes = await read();
  /** @type {Entry[]} */
  const entries = [];
  /** @param {{name: string, originalSize: number}} file */
  const filter = ({ name, originalSize }) => {
    const unpack = async () => unzipSync(bytes, { filter: (each) => each.name === name })[name];
    entries.push({ name: nameInZip(name), size: originalSize, read: unpack });
    return false;
  };
  try {
    unzipSync(bytes, { filter });
  } catch {
    throw new Error(`${zip} cannot be read as a zip file. Was it cut short?`);
  }
  if (bytes[6] & 1) throw new Error(`${zip} has a password. Unpack it, and drop the folder.`);
  if (entries.length > MOST_ENTRIES) throw tooMany(zip);
  return entries.filter(({ name }) => !name.endsWith("/"));
}

/** Windows may write `\`, and macOS writes UTF-8 without saying so. @param {string} name */
function nameInZip(name) {
  const bytes = /[^\0-\xff]/.test(name) ? null : Uint8Array.from(name, (one) => one.charCodeAt(0));
  return ((bytes && decoded(bytes, "utf-8")) ?? name).replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Without what tools have left there, such as a virtual environment. @param {Entry[]} entries */
export function ownAmong(entries) {
  const environments = entries.flatMap(({ name }) => /^(.+\/)pyvenv\.cfg$/.exec(name)?.[1] ?? []);
  return entries.filter(
    ({ name }) => !NOT_OWN.test(name) && !environments.some((folder) => name.startsWith(folder)),
  );
}

/** Python comes first and then the smallest, so that what does not fit is some large data.
 * @param {Entry[]} entries @param {Map<string, string>} [beside] files that take room already
 * @returns {Promise<Read>} */
export async function readAll(entries, beside = new Map()) {
  /** @param {Entry} entry */
  const rank = ({ name, size }) => (/\.py$/i.test(name) ? 0 : MOST_BYTES) + size;
  const staying = [...beside].filter(([name]) => !entries.some((entry) => entry.name === name));
  let room = staying.reduce((left, [, text]) => left - text.length, MOST_BYTES);
  let namesEncoding = staying.some(isNamingEncoding);
  /** @type {Read} */
  const { texts, refused } = { texts: new Map(), refused: [] };
  for (const entry of entries.toSorted((one, other) => rank(one) - rank(other))) {
    const name = entry.name.normalize().replace(/\.py$/i, ".py");
    try {
      refuseUnusable(entry, room, staying.length + texts.size);
      const bytes = await entry.read().catch(() => Promise.reject(new Error("cannot be read")));
      texts.set(name, textOf(name, bytes, name.endsWith(".py") || !namesEncoding));
      namesEncoding ||= isNamingEncoding([name, texts.get(name) ?? ""]);
      room -= entry.size;
    } catch (error) {
      refused.push(`${name} ${/** @type {Error} */ (error).message}.`);
    }
  }
  return { texts: new Map([...texts].sort(([one], [other]) => (one < other ? -1 : 1))), refused };
}

/** @param {string[]} file its name and text */
const isNamingEncoding = ([name, text]) => name.endsWith(".py") && OTHER_ENCODING.test(text);

/** @param {Entry} entry @param {number} room in bytes @param {number} count of files so far */
function refuseUnusable({ name, size }, room, count) {
  if (/^\/|^\w:|(^|\/)\.\.\/|\p{Cc}/u.test(name)) throw new Error("is not inside the folder");
  if (MACHINE_CODE.test(name)) throw new Error("is machine code, which a browser cannot run");
  if (size > room) throw new Error(`does not fit in a project's ${inFull(MOST_BYTES)} bytes`);
  if (count >= MOST_FILES) throw new Error(`is past the limit of ${inFull(MOST_FILES)} files`);
}

/** Bytes that are no text travel as Python's "surrogateescape" writes them.
 * @param {string} name @param {Uint8Array} bytes @param {boolean} mayConvert to UTF-8 */
function textOf(name, bytes, mayConvert) {
  let text = decoded(bytes, "utf-8");
  if (text === undefined && mayConvert && TEXT.test(name)) {
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
    const named = NAMED_ENCODING.exec(new TextDecoder().decode(bytes.subarray(0, 400)))?.[0];
    text = decoded(bytes, marked ?? named) ?? decoded(bytes);
    if (named && name.endsWith(".py")) text = text?.replace(NAMED_ENCODING, "utf-8");
  }
  if (text !== undefined && !text.includes("\0")) return text;
  if (name.endsWith(".py")) throw new Error("is not a text file");
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 128 ? byte : 0xdc00 + byte)).join(
    "",
  );
}

/** @param {Uint8Array} bytes */
function decoded(bytes, encoding = "windows-1252") {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The other way. @param {string} text */
export const bytesOf = (text) =>
  !/\p{Surrogate}/u.test(text)
    ? new TextEncoder().encode(text)
    : Uint8Array.from(text, (one) => one.charCodeAt(0) & 0xff);

/** Without the folders that hold everything, unless one is a package that its files import.
 * @param {Map<string, string>} texts @returns {Map<string, string>} */
export function withoutTopFolder(texts) {
  const names = [...texts.keys()];
  const top = /^[^/]+\//.exec(names[0] ?? "")?.[0];
  if (!top || !names.every((name) => name.startsWith(top))) return texts;
  const isImported = [...texts.values()].some(
    (text) => /^\s*from \./m.test(text) || importsOf(text).includes(top.slice(0, -1)),
  );
  const isPackage = texts.has(`${top}__init__.py`) && !texts.has(`${top}${top.slice(0, -1)}.py`);
  if (isPackage && isImported) return texts;
  return withoutTopFolder(
    new Map([...texts].map(([name, text]) => [name.slice(top.length), text])),
  );
}

/** Every word of its imports. @param {string} source @returns {string[]} */
const importsOf = (source) =>
  [...source.matchAll(/^[ \t]*(?:from\s.+\simport|import)\s.+/gm)].flatMap(([line]) =>
    line.split(/\W+/),
  );

/** @param {string} source @param {string} name of a file */
export function uses(source, name) {
  const isOpened = [`"${name}"`, `'${name}'`].some((quoted) => source.includes(quoted));
  return isOpened || importsOf(source).includes(/([^/]+)\.py$/.exec(name)?.[1] ?? "/");
}

/** @param {string} name */
export const isForTests = (name) => /(^|\/)(test[^/]*|conftest|[^/]*_tests?)\.py$/.test(name);

/** @param {string} name */
const mayBeMain = (name) => !isForTests(name) && !/(^|\/)(__init__|setup)\.py$/.test(name);

/** The file to begin with: no test, one that no other uses, one that is meant to be run, and
 * then the one with the most examples, the nearest and the longest.
 * @param {Map<string, string>} texts @param {string[]} names of the candidates */
export function mainAmong(texts, names) {
  const users = [...texts].filter(([name]) => name.endsWith(".py") && mayBeMain(name));
  /** @param {string} name */
  const merits = (name, text = texts.get(name) ?? "") => [
    Number(mayBeMain(name)),
    Number(!users.some(([user, source]) => user !== name && uses(source, name))),
    Number(/(^|\/)(__)?main(__)?\.py$/.test(name)) + Number(/__name__\s*==/.test(text)),
    text.split(">>> ").length,
    -name.split("/").length,
    text.length,
  ];
  const ranked = names.map((name) => ({ name, merits: merits(name) }));
  ranked.sort((one, other) => other.merits.map((n, at) => n - one.merits[at]).find(Boolean) ?? 0);
  return ranked.at(0)?.name;
}
