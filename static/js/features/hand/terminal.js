// The marker under Deno, for `wrongturn mark`. wrongturn/marking/moves/replaying.py starts this, and
// sends a line of JSON for each run, with the moves of all who had that run.
import { openView } from "../../run/open.js";
import { Marker } from "./marking.js";

const { Deno } = /** @type {any} */ (globalThis);

/** @param {any} request */
function answer({ description, windows, setting, students }) {
  try {
    const view = openView(JSON.parse(description), windows.map(JSON.parse));
    const marker = new Marker(view, setting);
    return {
      questions: marker.describe(),
      marks: students.map((/** @type {any} */ moves) => marker.mark(moves)),
    };
  } catch (error) {
    return { faulty: /** @type {Error} */ (error).message };
  }
}

console.log("{}"); // ready
let line = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  line += text;
  if (!text.endsWith("\n")) continue;
  console.log(JSON.stringify(answer(JSON.parse(line))));
  line = "";
}
