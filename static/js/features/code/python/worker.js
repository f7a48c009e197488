// Runs Python inside the sandbox. solvers/programs/page.py does the work.
// This script can load nothing, so the page hands it every file.

/** About 130 kB of stack: more than Python uses between one look and the next. */
const STACK_PROBE = new Array(16_000).fill(0);

/** @typedef {(name: string, body?: string) => void} Post */

function stackHasRoom() {
  try {
    Reflect.apply(() => {}, null, STACK_PROBE);
    return true;
  } catch {
    return false;
  }
}

/** @param {Record<string, Blob>} files by name @returns {Promise<(request: string, post: Post) => void>} */
async function startPython(files) {
  // Pyodide refuses a classic worker, which it knows by this function.
  Object.assign(self, { importScripts: undefined });
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(files[name]));
  const snapshot = files["snapshot.gz"] && unzipped(files["snapshot.gz"]);
  const [{ loadPyodide }, { default: createPyodideModule }, { importSolvers, SETTINGS }] =
    await Promise.all(["pyodide.mjs", "pyodide.asm.mjs", "solvers.js"].map(load));
  const realFetch = fetch;
  self.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
  const settings = { ...SETTINGS, createPyodideModule, indexURL: "file:///" };
  // Snapshots are a private part of Pyodide, so the plain start stays as a fallback.
  const python = await loadPyodide({ ...settings, _loadSnapshot: snapshot }).catch(() =>
    loadPyodide(settings),
  );
  self.fetch = realFetch;
  importSolvers(python, new Uint8Array(await files["solvers.zip"].arrayBuffer()));
  return python.pyimport("solvers.programs.page").start(stackHasRoom);
}

/** @param {Blob} blob */
function unzipped(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

onmessage = ({ ports: [port] }) => {
  /** @type {Post} */
  const post = (name, body = "null") => port.postMessage({ name, body });
  /** @type {(request: string, post: Post) => void} */
  let answer;
  port.onmessage = async ({ data }) => {
    try {
      if (data.files) answer = await startPython(data.files);
      else answer(data.request, post);
      post("done");
    } catch (error) {
      post("died", JSON.stringify(String(error).trim().split("\n").pop()));
    }
  };
};
