// Runs Python inside the sandbox. solvers/programs/page.py does the work.
// This script can load nothing, so the page hands it every file.

/** @typedef {(name: string, body?: string) => void} Post */

/** Adds a package to the Python that has started. @type {(zip: Uint8Array) => void} */
let add;

/** @param {Record<string, Blob>} files by name @returns {Promise<(request: string, post: Post) => void>} */
async function startPython(files) {
  const { launch, importSolvers, install, stackHasRoom } = await import(
    URL.createObjectURL(files["launch.js"])
  );
  const python = await launch(files);
  add = (zip) => install(python, zip);
  importSolvers(python, new Uint8Array(await files["solvers.zip"].arrayBuffer()));
  return python.pyimport("solvers.programs.page").start(stackHasRoom);
}

onmessage = ({ ports: [port] }) => {
  /** @type {Post} */
  const post = (name, body = "null") => port.postMessage({ name, body });
  /** @type {(request: string, post: Post) => void} */
  let answer;
  port.onmessage = async ({ data }) => {
    try {
      if (data.files) answer = await startPython(data.files);
      else if (data.package) add(new Uint8Array(await data.package.arrayBuffer()));
      else answer(data.request, post);
      post("done");
    } catch (error) {
      post("died", JSON.stringify(String(error).trim().split("\n").pop()));
    }
  };
};
