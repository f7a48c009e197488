// The page's Python under Deno, for `wrongturn check`. webapp/interpreters.py starts this.
// Arguments: judge or submission, the folder with solvers.zip and the snapshot, Pyodide's, and the packages'.
import { importSolvers, install, restoring, SETTINGS, stackHasRoom } from "./launch.js";

const { Deno } = /** @type {any} */ (globalThis);
const [role, folder, , shelf] = Deno.args;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const received = new Uint8Array(1 << 16);
const NEWLINE = 10;

/** Sends a line, and waits for the next. @param {string} line */
function exchange(line) {
  for (let rest = encoder.encode(`${line}\n`); rest.length;) {
    rest = rest.subarray(Deno.stdout.writeSync(rest));
  }
  let text = "";
  for (let length; (length = Deno.stdin.readSync(received));) {
    text += decoder.decode(received.subarray(0, length));
    if (received[length - 1] === NEWLINE) break;
  }
  return text;
}

const pyodide = new URL("../../../../vendor/pyodide/pyodide.mjs", import.meta.url);
const snapshot = Deno.readFile(`${folder}/snapshot`);
const { loadPyodide } = await import(pyodide.href);
const { default: create } = await import(new URL("pyodide.asm.mjs", pyodide).href);
const silent = { stdin: () => null, stdout() {}, stderr() {} };
const python = await loadPyodide({ ...SETTINGS, ...silent, ...restoring(await snapshot, create) });
importSolvers(python, Deno.readFileSync(`${folder}/solvers.zip`));
const packages = new Map();
for (const { name } of Deno.readDirSync(shelf))
  packages.set(name, Deno.readFileSync(`${shelf}/${name}`));
const unpack = (/** @type {string} */ name) => install(python, packages.get(`${name}.zip`));
// That was the only right that this process had.
for (const path of Deno.args.slice(1)) Deno.permissions.revokeSync({ name: "read", path });
python
  .pyimport("solvers.programs.interpreter")
  .serve_in_pyodide(role, exchange, stackHasRoom, unpack);
Deno.exit();
