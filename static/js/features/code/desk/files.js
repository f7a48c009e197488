// The files of the work in the form: their texts, the main one, and whose calls are recorded.
import { filesIn, mainOf } from "../work.js";

/** @import { Work } from "../work.js" */

export class Files {
  /** By name, the main file's too. @type {Map<string, string>} */
  texts = new Map();
  /** @type {Set<string>} */
  followed = new Set();
  main = "";
  /** The one in the editor. */
  open = "";
  /** @type {{parts: string[], json: string}} */
  #written = { parts: [], json: "" };

  /** @param {Work} work */
  take(work) {
    this.main = mainOf(work);
    this.texts = filesIn(work);
    this.followed = new Set([this.main, ...(work.follow?.split("\n") ?? [])]);
    if (!this.texts.has(this.open)) this.open = this.main;
  }

  /** It keeps its place among the tabs. @param {string} old or "" for a new file @param {string} name */
  rename(old, name) {
    if (!old) this.texts.set(old, "");
    this.texts = new Map([...this.texts].map(([each, text]) => [each === old ? name : each, text]));
    const isFollowed = this.followed.delete(old) || !old.endsWith(".py");
    if (isFollowed && name.endsWith(".py")) this.followed.add(name);
    if (this.main === old) this.main = name;
  }

  /** As the fields of a work, which are empty where they say nothing. */
  get fields() {
    return this.fieldsFrom(this.main);
  }

  /** The same, with another file as the main one. @param {string} main */
  fieldsFrom(main) {
    const { texts } = this;
    const others = [...texts].filter(([name]) => name !== main);
    const followed = [...texts.keys()].filter((name) => name === main || this.followed.has(name));
    return {
      source: texts.get(main) ?? "",
      file: main === mainOf({}) ? "" : main,
      files: others.length ? this.#jsonOf(others) : "",
      follow: followed.length > 1 ? followed.join("\n") : "",
    };
  }

  /** It is asked for many times at each edit, and may be megabytes. @param {string[][]} files */
  #jsonOf(files) {
    const [parts, last] = [files.flat(), this.#written];
    if (parts.length !== last.parts.length || parts.some((part, at) => part !== last.parts[at]))
      this.#written = { parts, json: JSON.stringify(Object.fromEntries(files)) };
    return this.#written.json;
  }

  /** Whatever its line ends. @param {string} name @param {string} [text] */
  holds(name, text = "") {
    const own = this.texts.get(name);
    return own === text || own?.replace(/\r\n?/g, "\n") === text.replace(/\r\n?/g, "\n");
  }

  /** @param {Work} work */
  areThoseOf(work) {
    const texts = [...filesIn(work)];
    const areAll = mainOf(work) === this.main && texts.length === this.texts.size;
    return areAll && texts.every((file) => this.holds(...file));
  }

  /** @param {RegExp} pattern */
  havePython(pattern) {
    return [...this.texts].some(([name, text]) => name.endsWith(".py") && pattern.test(text));
  }
}
