// Draws each puzzle's picture: its first run, at the moment of its first solution.
import { Board } from "../views/board/board.js";
import { findAll, jsonIn } from "../views/dom.js";
import {} from "../views/shell.js";
import { Cursor } from "../run/cursor.js";
import { momentAt } from "../run/moment.js";
import { Trace } from "../run/trace.js";

for (const poster of findAll(document, ".poster")) {
  const data = jsonIn(poster, "script");
  const trace = new Trace(data.picture);
  trace.append(data.window);
  const step = trace.landmarks.solution.after(0) ?? trace.length;
  new Board(poster, trace).show(momentAt(new Cursor(trace).seek(step)));
}
