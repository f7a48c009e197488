// The buttons for a view's settings. They hold for both runs of a comparison.
import { SWITCHES } from "./address.js";
import { find, press } from "./dom.js";
import { ofPrograms } from "./of-programs.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage */
export function connectSwitches(stage) {
  const { view, player, element } = stage;
  const { program } = view;
  /** @param {string} name */
  const button = (name) => find(element, `[data-switch=${name}]`);
  for (const name of SWITCHES) {
    const toggle = button(name);
    toggle.addEventListener("click", () => player.set({ [name]: !view.settings[name] }));
    player.addEventListener("change", () => press(toggle, view.settings[name]));
  }
  if (!program) return;
  button("statements").hidden = button("variables").hidden = false;
  button("variables").addEventListener("click", () => ofPrograms.chooseVariables(stage));
  player.addEventListener("change", () => {
    const hasHelpers = program.all.calls.length > program.main.calls.length;
    button("helpers").hidden = !hasHelpers || view.settings.hidesFuture;
  });
}
