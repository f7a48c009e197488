// Opens the editor as soon as a file is dragged over the page, so that it can be dropped anywhere.
import { find } from "../../views/dom.js";
import { openDialog } from "../../views/shell.js";

/** @import { Workspace } from "../../views/workspace.js" */

/** @param {HTMLElement} _element @param {Workspace} workspace */
export function mount(_element, { root, signal }) {
  /** @param {DragEvent} event */
  const open = ({ dataTransfer }) => {
    if (!dataTransfer?.types.includes("Files") || document.querySelector("dialog[open]")) return;
    openDialog(find(root, "#editor"));
  };
  document.addEventListener("dragenter", open, { signal });
}
