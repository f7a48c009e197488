// Brings our own Python into Pyodide: in the worker, and in scripts/snapshot.js.

/** With a fixed seed for hashes, a set has one order, so a link's step is the same for all. */
export const SETTINGS = { env: { PYTHONHASHSEED: "0" } };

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
