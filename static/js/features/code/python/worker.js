// Runs Python inside the sandbox. solvers/programs/page.py does the work.
// This script can load nothing, so the page hands it every file.

/** @typedef {(name: string, body?: string) => void} Post */

/** @type {import("pyodide").PyodideAPI} */
let python;

/** @param {Record<string, Blob>} files by name @returns {Promise<(request: string, post: Post) => void>} */
async function startPython(files) {
  const { launch, importSolvers, stackHasRoom } = await import(
    URL.createObjectURL(files["launch.js"])
  );
  python = await launch(files);
  importSolvers(python, new Uint8Array(await files["solvers.zip"].arrayBuffer()));
  return python.pyimport("solvers.programs.page").start(stackHasRoom);
}

/** @param {Blob} zip one that scripts/packages.py has made */
async function install(zip) {
  const extractDir = python.runPython("__import__('site').getsitepackages()[0]");
  python.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir });
}

onmessage = ({ ports: [port] }) => {
  /** @type {Post} */
  const post = (name, body = "null") => port.postMessage({ name, body });
  /** @type {(request: string, post: Post) => void} */
  let answer;
  port.onmessage = async ({ data }) => {
    try {
      if (data.files) answer = await startPython(data.files);
      else if (data.package) await install(data.package);
      else answer(data.request, post);
      post("done");
    } catch (error) {
      post("died", JSON.stringify(String(error).trim().split("\n").pop()));
    }
  };
};
