// Answers a request to the app: from a file made ahead if there is one, and otherwise by Python.
import { SETTINGS } from "../../views/address.js";
import { askPython } from "./python.js";
import { home, root, site } from "./settings.js";

/** @typedef {{key: string, status: number, headers: Record<string, string>, body: Blob}} SiteReply */

/** Pages that are no run. They heed no parameter but `embed`, and a lesson's `student`. */
const PLAIN_PAGE = /^(\/code|\/exercises(\/[^/]+)?|\/lessons(\/.+)?)?\/?$/;

export const fetchFile = fetch.bind(window);

/** Whether the app answers this address. Whatever has an extension is a real file.
 * @param {URL} url */
export const isForApp = (url) =>
  `${url.origin}${url.pathname}/`.startsWith(home.href) &&
  !/\.\w+$/.test(url.pathname.slice(root.length));

/** Redirections are followed. @param {Request} request @returns {Promise<Response>} */
export async function answer(request) {
  const url = new URL(request.url);
  const { status, headers, body } = (await madeAhead(request)) ?? (await byPython(request));
  request.signal.throwIfAborted();
  if (headers.Location) {
    const { headers: asked, signal } = request;
    return answer(new Request(new URL(headers.Location, url), { headers: asked, signal }));
  }
  return Object.defineProperty(new Response(body, { status, headers }), "url", { value: url.href });
}

/** @param {Request} request @returns {Promise<SiteReply>} */
async function byPython(request) {
  const { pathname, search } = new URL(request.url);
  const target = (pathname.slice(root.length) || "/") + search;
  const head = {
    root,
    target,
    method: request.method,
    headers: Object.fromEntries(request.headers),
  };
  try {
    return unpack(
      await askPython(JSON.stringify(head), await request.arrayBuffer(), request.signal),
    );
  } catch (error) {
    request.signal.throwIfAborted();
    return refusal(500, /** @type {Error} */ (error).message);
  }
}

/** One file serves every step, setting and loop of a run, as a whole page and as a workspace.
 * @param {Request} request @returns {Promise<SiteReply | null>} */
async function madeAhead(request) {
  if (request.method !== "GET") return null;
  const { pathname, searchParams: query } = new URL(request.url);
  const [step, loop] = [query.get("step") ?? "", query.get("loop") ?? ""];
  if (/^\d{1,15}$/.test(step)) query.delete("step");
  for (const name of SETTINGS) query.delete(name);
  if (/^\d{1,9}-\d{1,9}$/.test(loop)) query.set("loop", site.anyLoop);
  const path = pathname.slice(root.length);
  const isPlain = PLAIN_PAGE.test(path) && !(path.startsWith("/lessons/") && query.has("student"));
  const asked = isPlain ? new URLSearchParams(query.get("embed") === "1" ? "embed=1" : "") : query;
  let found = await readFile(keyOf(path, asked), request.signal);
  if (isPlain) found ??= await readFile(keyOf(path, new URLSearchParams()), request.signal);
  // Only the build has the exercises, since they are solutions.
  if (!found && path.startsWith("/exercises/")) return refusal(404, "There is no such exercise.");
  if (!found?.headers["Content-Type"].startsWith("text/html")) return found;

  /** @param {string} text */
  const completed = (text) =>
    text.replaceAll(site.anyRoot, () => root.replaceAll("&", "%26")).replaceAll(site.anyLoop, loop);
  const headers = JSON.parse(completed(JSON.stringify(found.headers)));
  let page = completed(await found.body.text());
  if (step) page = page.replace('data-step=""', `data-step="${step}"`);
  if (request.headers.has("HX-Request")) {
    const parsed = new DOMParser().parseFromString(page, "text/html");
    const workspace = parsed.getElementById("workspace");
    if (workspace) page = parsed.querySelector("title")?.outerHTML + workspace.outerHTML;
  }
  return { ...found, headers, body: new Blob([page]) };
}

/** @param {string} key @param {AbortSignal} signal @returns {Promise<SiteReply | null>} */
async function readFile(key, signal) {
  const name = nameOf(key);
  if (!site.made.includes(name)) return null;
  const file = await fetchFile(new URL(site.edition + name, home), { signal });
  if (file.status === 404) return refusal(410, "The site was updated. Reload the page to go on.");
  if (!file.ok || !file.body) throw new TypeError(`The host said ${file.status}.`);
  const unzipped = new Response(file.body.pipeThrough(new DecompressionStream("gzip")));
  const found = unpack(new Uint8Array(await unzipped.arrayBuffer()));
  return found.key === key ? found : null;
}

/** As in webapp/site/crawl.py. @param {string} path @param {URLSearchParams} query */
function keyOf(path, query) {
  const pairs = [...query].filter(([name]) => !site.trackers.some((t) => name.startsWith(t)));
  const bare = decodeURIComponent(path).replace(/\/+$/, "");
  return [bare, ...pairs.map((pair) => pair.join("=")).sort()].join("\n");
}

/** @param {string} key */
function nameOf(key) {
  let value = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(key)) value = Math.imul(value ^ byte, 0x01000193);
  return (value >>> 0).toString(16).padStart(8, "0");
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {SiteReply} */
function unpack(bytes) {
  const end = bytes.indexOf("\n".charCodeAt(0));
  const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { ...head, body: new Blob([bytes.subarray(end + 1)]) };
}

/** @param {number} status @param {string} message @returns {SiteReply} */
function refusal(status, message) {
  return { key: "", status, headers: { "Content-Type": "text/plain" }, body: new Blob([message]) };
}
