// A list of any length, of which only the rows in view exist.
import { html, watchSize } from "../dom.js";

export class VirtualList {
  #rows = html("ol");
  #count = 0;
  #scrolled = 0;
  /** @type {(row: HTMLElement, index: number) => void} */
  #fill = () => {};

  /**
   * @param {HTMLElement} element its `--row` is a row's height and `--least` an item's width, in rem
   * @param {() => HTMLElement} create @param {AbortSignal} signal
   */
  constructor(element, create, signal) {
    this.element = element;
    this.create = create;
    element.replaceChildren(this.#rows);
    this.size = watchSize(element, () => this.#measure(), signal);
    this.rowHeight = 1;
    this.across = 1;
    this.#measure();
    const scrolled = () => {
      this.#scrolled = element.scrollTop;
      this.#draw();
    };
    element.addEventListener("scroll", scrolled, { signal });
  }

  /** @param {number} count @param {(row: HTMLElement, index: number) => void} fill */
  show(count, fill) {
    this.#count = count;
    this.#fill = fill;
    this.#draw();
  }

  toTop() {
    if (this.#scrolled) this.element.scrollTop = this.#scrolled = 0;
  }

  #measure() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const style = getComputedStyle(this.element);
    this.rowHeight = Math.round(parseFloat(style.getPropertyValue("--row")) * rem) || 1;
    this.across =
      Math.floor(this.size.width / (parseFloat(style.getPropertyValue("--least")) * rem)) || 1;
    this.#rows.style.gridAutoRows = `${this.rowHeight}px`;
    this.#rows.style.gridTemplateColumns = `repeat(${this.across}, minmax(0, 1fr))`;
    this.#draw();
  }

  #draw() {
    const [rows, { rowHeight, across }] = [this.#rows, this];
    const lines = Math.ceil(this.#count / across);
    // Short lists exist whole, for a screen reader and for the browser's search.
    const isWhole = lines <= 12 && !this.element.closest(".hurried");
    const inView = isWhole
      ? 12
      : Math.ceil(this.size.height / rowHeight) + (this.#scrolled ? 2 : 0);
    const skipped = Math.max(
      0,
      Math.min(Math.floor(this.#scrolled / rowHeight) - 1, lines - inView),
    );
    const wanted = this.size.height ? Math.min(this.#count - skipped * across, inView * across) : 0;
    rows.style.paddingTop = `${skipped * rowHeight}px`;
    rows.style.height = `${lines * rowHeight}px`;
    while (rows.children.length > wanted) rows.lastElementChild?.remove();
    while (rows.children.length < wanted) rows.append(html("li", {}, this.create()));
    [...rows.children].forEach((row, at) =>
      this.#fill(/** @type {HTMLElement} */ (row.firstChild), skipped * across + at),
    );
  }
}
