// Runs the Flask app in Pyodide. Students' code never runs here: it has a sandbox of its own.

/** @type {(head: string, body: Uint8Array) => any} */
let answer;

onmessage = async ({ data }) => {
  try {
    postMessage({ result: data.files ? await start(data) : ask(data) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
};

/** @param {{head: string, body: ArrayBuffer}} request */
function ask({ head, body }) {
  const bytes = answer(head, new Uint8Array(body));
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}

/**
 * Importing Flask takes seconds, so Python's memory is saved afterwards, for the next visit.
 * @param {{files: [string, number][], cache: string, snapshot: string}} settings
 */
async function start({ files, cache: name, snapshot }) {
  const cache = await globalThis.caches?.open(name).catch(() => undefined);
  const loaded = await download(files, cache);
  const saved = await (await cache?.match(snapshot))?.arrayBuffer();
  let python = saved && (await load(loaded, { _loadSnapshot: saved }).catch(() => null));
  if (!python) {
    python = await load(loaded, { _makeSnapshot: true });
    python.runPython("from webapp.site.in_browser import answer, warm_up; warm_up()");
    await save(python, cache, snapshot).catch(() => {}); // the next start is only slower
  }
  answer = python.globals.get("answer");
}

/** @param {any} python @param {Cache | undefined} cache @param {string} address */
async function save(python, cache, address) {
  await cache?.put(address, new Response(python.makeMemorySnapshot()));
}

/** @param {Map<string, Response>} files @param {object} options */
async function load(files, options) {
  /** @param {string} name */
  const address = (name) => [...files.keys()].find((url) => url.endsWith(`/${name}`)) ?? "";
  globalThis.fetch = async (url) => files.get(String(url))?.clone() ?? Response.error();
  const { loadPyodide } = await import(address("pyodide.mjs"));
  const python = await loadPyodide({ env: { PYTHONPATH: "/app" }, ...options });
  // Files are no part of a snapshot. They pass through the file system, since a snapshot cannot
  // hold a reference to a JavaScript object.
  const archive = await (await fetch(address("app.zip"))).arrayBuffer();
  python.FS.writeFile("/app.zip", new Uint8Array(archive));
  python.runPython(`
import importlib, zipfile
with zipfile.ZipFile("/app.zip") as archive:
    archive.extractall("/app")
importlib.invalidate_caches()`);
  return python;
}

/** @param {[string, number][]} files each with its size @param {Cache | undefined} cache */
async function download(files, cache) {
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  /** @param {[string, number]} file @returns {Promise<[string, Response]>} */
  const one = async ([url]) => {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url));
    if (!response.ok || !response.body) throw new Error(`the host said ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        postMessage({ share: (received += chunk.length) / total });
        onward.enqueue(chunk);
      },
    });
    const type = url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const blob = await new Response(response.body.pipeThrough(counter)).blob();
    const whole = new Response(blob, { headers: { "Content-Type": type } });
    if (!kept) await cache?.put(url, whole.clone()).catch(() => {});
    return [url, whole];
  };
  return new Map(await Promise.all(files.map(one)));
}

export {};
