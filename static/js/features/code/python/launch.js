// Starts Pyodide in a worker, from files that the page has fetched: for /code, and for a static
// site. scripts/snapshot.js shares the settings. This module may import no other.

/** With a fixed seed for hashes, a set has one order, so a link's step is the same for all. */
export const SETTINGS = { env: { PYTHONHASHSEED: "0" } };

/** @param {Blob} blob */
export const unzipped = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));

/** The settings that start from a snapshot. Pyodide makes no room for one that outgrew its first
 * memory. @param {ArrayBuffer | Uint8Array | undefined} memory @param {(settings: object) => Promise<any>} create */
export function restoring(memory, create) {
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await create(settings);
    if (memory && memory.byteLength > module.HEAP8.length) module._malloc(memory.byteLength);
    return module;
  }
  return { createPyodideModule, _loadSnapshot: memory };
}

/**
 * Snapshots are a private part of Pyodide, so each start has a slower one to fall back on.
 * @param {Record<string, Blob>} files by name @param {object} [more] settings for Pyodide
 * @param {Response} [saved] a snapshot to try before the one among the files
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function launch(files, more, saved) {
  // Pyodide refuses a classic worker, which it knows by this function.
  Object.assign(self, { importScripts: undefined });
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(files[name]));
  const modules = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  /** @param {Response} [snapshot] */
  async function start(snapshot) {
    const memory = await snapshot?.arrayBuffer();
    const [{ loadPyodide }, { default: create }] = await modules;
    const own = { ...restoring(memory, create), indexURL: "file:///" };
    return loadPyodide({ ...SETTINGS, ...more, ...own });
  }
  const realFetch = fetch;
  self.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
  const fromFiles = async () => start(unzipped(files["snapshot.gz"]));
  const python = (saved ? start(saved).catch(fromFiles) : fromFiles()).catch(() => start());
  return python.finally(() => (self.fetch = realFetch));
}

// A snapshot already holds the modules. They are dropped if the source has changed since.
const IMPORT = `
import os, sys, zlib
with open("/solvers.zip", "rb") as file:
    path = f"/solvers-{zlib.crc32(file.read())}.zip"
os.rename("/solvers.zip", path)
if path not in sys.path:
    sys.path.insert(0, path)
    for name in [name for name in sys.modules if name.split(".")[0] == "solvers"]:
        del sys.modules[name]
import solvers.programs.page
`;

/** @param {import("pyodide").PyodideAPI} python @param {Uint8Array} zip */
export function importSolvers(python, zip) {
  python.FS.writeFile("/solvers.zip", zip);
  python.runPython(IMPORT);
}

/** @param {import("pyodide").PyodideAPI} python @param {Uint8Array} zip from scripts/packages.py */
export function install(python, zip) {
  const extractDir = python.runPython("__import__('site').getsitepackages()[0]");
  python.unpackArchive(zip, "zip", { extractDir });
}

/** About 130 kB of stack: more than Python uses between one look and the next. */
const STACK_PROBE = new Array(16_000).fill(0);

export function stackHasRoom() {
  try {
    Reflect.apply(() => {}, null, STACK_PROBE);
    return true;
  } catch {
    return false;
  }
}
