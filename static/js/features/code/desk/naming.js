// Makes a file or renames one, with a field above the editor.
import { button, find, html } from "../../../views/dom.js";
import { addStyles } from "./project.js";

/** @import { Form } from "./form.js" */

const LONGEST_NAME = 200;

/** A name with no ending is a module's. @param {string} typed */
function fileNamed(typed) {
  const name = typed.trim().replaceAll("\\", "/");
  return !name || /\.[^/]*$/.test(name) || name.endsWith("/") ? name : `${name}.py`;
}

/** "" if it will do. @param {string} name @param {string[]} others @param {boolean} isMain */
function faultOfName(name, others, isMain) {
  if (!name) return "Type a name, such as helpers.py or data/small.txt.";
  if (name.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  if (/[<>:"|?*\p{Cc}]/u.test(name) || name.split("/").some((part) => /^(\.|$)/.test(part)))
    return 'No part of a name may be empty, begin with a dot, or hold any of < > : " | ? *';
  if (isMain && !name.endsWith(".py")) return "The main file's name must end in .py.";
  // Downloaded, names that differ only in case would be one file.
  const own = `${name.toLowerCase()}/`;
  const clash = others.find((other) => {
    const theirs = `${other.toLowerCase()}/`;
    return own.startsWith(theirs) || theirs.startsWith(own);
  });
  return clash ? `There is already ${clash}.` : "";
}

/** @param {Form} form @param {string} old the file to rename, or "" to make one */
export function askForName(form, old) {
  const { element, files } = form;
  const plain = { autocomplete: "off", spellcheck: "false", autocapitalize: "off" };
  const field = html("input", { value: old, placeholder: "helpers.py", ...plain });
  const fault = html("p", { class: "error", role: "alert" });
  const close = () => (row.remove(), form.editor.focus());
  const accept = () => {
    if (old && !files.texts.has(old)) return close(); // another work has been opened since
    const name = fileNamed(field.value);
    const others = [...files.texts.keys()].filter((each) => each !== old);
    fault.textContent = faultOfName(name, others, old === files.main);
    if (fault.textContent) return;
    files.rename(old, name);
    form.open(name);
    form.edited(false);
    close();
  };
  const row = html(
    "div",
    { class: "file-bar naming" },
    html("label", {}, old ? "New name" : "Name of the new file", field),
    button(old ? "Rename" : "Create", accept, { class: "chip" }),
    button("Cancel", close, { class: "chip" }),
    fault,
  );
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault(); // or the editor, which gets the focus, would get the key too
    (event.key === "Enter" ? accept : close)();
  });
  addStyles(element);
  element.querySelector(".naming")?.remove();
  find(element, ".editor-pane > header").after(row);
  field.focus();
  field.setSelectionRange(old.lastIndexOf("/") + 1, old.replace(/\.\w+$/, "").length);
}
