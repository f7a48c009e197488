// Runs Python, away from the page. solvers/programs/page.py does the work.
// The policy on this script lets it connect to nothing, so the page hands it every file.

/** About 130 kB of stack: more than Python uses between one look and the next. */
const BALLAST = new Array(16_000).fill(0);

/** @type {(request: string, post: (name: string, body: string) => void) => void} */
let answer;

/** @param {string} name @param {string} [body] JSON */
const post = (name, body = "null") => postMessage({ name, body });

function stackHasRoom() {
  try {
    Reflect.apply(() => {}, null, BALLAST);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} loader @param {Record<string, Blob>} files by name */
async function start(loader, files) {
  const { loadPyodide } = await import(loader);
  const realFetch = fetch;
  self.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  self.fetch = realFetch;
  python.FS.writeFile("/solvers.zip", new Uint8Array(await files["solvers.zip"].arrayBuffer()));
  python.runPython("import sys; sys.path.append('/solvers.zip')");
  answer = python.pyimport("solvers.programs.page").start(stackHasRoom);
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.files) await start(data.loader, data.files);
    else answer(data.request, post);
    post("done");
  } catch (error) {
    post("died", JSON.stringify(String(error).trim().split("\n").pop()));
  }
});
