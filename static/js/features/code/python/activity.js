// The page's one Python, and the line that says what it is doing.
import { find, findAll, jsonIn, setText } from "../../../views/dom.js";
import { Python } from "./python.js";

/** @type {Python | undefined} */
let shared;

/** It outlives every workspace. */
export function python() {
  return (shared ??= new Python(jsonIn(document, "[data-python]")));
}

/** @param {HTMLElement} root */
export function showActivity(root) {
  const [line] = findAll(root, "[data-activity]");
  if (!line) return; // an embedded player has none
  const meter = /** @type {HTMLProgressElement} */ (find(line, "progress"));
  const stop = /** @type {HTMLButtonElement} */ (find(line, "button"));
  const show = () => {
    if (!root.isConnected) return python().removeEventListener("change", show);
    const { activity, progress, isBusy } = python();
    setText(find(line, "[role=status]"), activity);
    meter.hidden = progress === null;
    if (progress) meter.value = progress;
    else meter.removeAttribute("value");
    if (!isBusy && document.activeElement === stop) findAll(root, ".primary")[0]?.focus();
    stop.disabled = !isBusy;
  };
  stop.onclick = () => python().stop();
  python().addEventListener("change", show);
  show();
}
