// Work that outlives the page: the draft in this browser, and the fragment of a link.
// Both carry a version, since every later release must still open them.

/** The form's fields by name, `source` among them. @typedef {Record<string, string>} Work */
/** @typedef {{version: 1, work: Work | null, earlier: Work[]}} Drafts */

const KEY = "wrongturn.code";
const EARLIER_KEPT = 8;
const LINK_PREFIX = "#v1.";
const LONGEST_LINK_TEXT = 2_000_000;

/** @returns {Drafts} */
export function loadDrafts() {
  try {
    const { version, work, earlier } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version === 1) return { version, work: asWork(work), earlier: earlier.map(asWork) };
  } catch {
    // Nothing is stored, or the browser allows no storage.
  }
  return { version: 1, work: null, earlier: [] };
}

/**
 * @param {Work} work @param {Work | null} [displaced] to keep among the earlier drafts
 * @returns {boolean} whether the browser kept it
 */
export function saveDraft(work, displaced) {
  const { version, earlier } = loadDrafts();
  const others = earlier.filter(({ source }) => source !== displaced?.source);
  const kept = (displaced ? [displaced, ...others] : others).slice(0, EARLIER_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version, work, earlier: kept }));
    return true;
  } catch {
    return false;
  }
}

/** JSON, deflated, in the alphabet of base64 that is safe in an address. @param {Work} work */
export async function fragmentOf(work) {
  const packed = new Blob([JSON.stringify(work)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null for a fragment that holds no code. Throws, in words, for one that cannot be read.
 * @param {string} fragment */
export async function workIn(fragment) {
  if (!/^#v\d+\./.test(fragment)) return null;
  if (!fragment.startsWith(LINK_PREFIX)) throw new Error("This link needs a newer wrongturn.");
  try {
    const base64 = fragment.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    return asWork(
      JSON.parse(await inflated(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)))),
    );
  } catch {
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
    if (text.length > LONGEST_LINK_TEXT) throw new RangeError("too long");
  }
  return text;
}

/** @param {any} value @returns {Work} */
function asWork(value) {
  if (typeof value.source !== "string") throw new TypeError("no source");
  return Object.fromEntries(Object.entries(value).filter(([, text]) => typeof text === "string"));
}
