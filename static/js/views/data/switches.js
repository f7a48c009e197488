// The switches of a program's run: step by statements, show helpers, pin or hide variables.
import { find, press } from "../dom.js";
import { chooseVariables } from "./picking.js";

/** @import { Stage } from "../stage.js" */

/** As the user last set them. They go on to the next run, as the speed does. */
const last = { byStatements: false, showsHelpers: false };

/** The first two hold for both runs of a comparison. @param {Stage} stage */
export function connectSwitches(stage) {
  const { trace, player, element } = stage;
  const { program } = trace;
  if (!program) return;
  if (!player.hidesFuture) {
    trace.byStatements = last.byStatements;
    trace.showHelpers(last.showsHelpers);
  }
  /** @param {string} name @param {() => void} act */
  const connect = (name, act) => {
    stage.on(`[data-switch=${name}]`, "click", act);
    return Object.assign(find(element, `[data-switch=${name}]`), { hidden: false });
  };
  const redraw = () => player.dispatchEvent(new Event("change"));
  const statements = connect("statements", () => {
    last.byStatements = !trace.byStatements;
    for (const each of player.traces) each.byStatements = last.byStatements;
    redraw();
  });
  const helpers = connect("helpers", () => {
    last.showsHelpers = !trace.showsHelpers;
    for (const each of player.traces) each.showHelpers(last.showsHelpers);
    stage.lit = { call: -1, cell: -1 };
    redraw();
  });
  connect("variables", () => chooseVariables(stage));
  player.addEventListener("change", () => {
    press(statements, trace.byStatements);
    press(helpers, trace.showsHelpers);
    // A question names calls by their numbers, which must then stay as they are.
    helpers.hidden = program.all.calls.length === program.main.calls.length || player.hidesFuture;
  });
}
