// A value kept in the browser's storage. Where that is closed, it lasts as long as the page.

/**
 * `sessionStorage` belongs to one tab and outlasts its reloads; `localStorage` is for all tabs.
 * @template T
 * @param {"sessionStorage" | "localStorage"} storage @param {string} name @param {T} usual
 */
export function stored(storage, name, usual) {
  const key = `wrongturn.${name}`;
  /** @type {{value: T} | null} */
  let unsaved = null;
  return {
    /** @returns {T} */
    get() {
      try {
        return unsaved
          ? unsaved.value
          : (JSON.parse(window[storage].getItem(key) ?? "null") ?? usual);
      } catch {
        return usual;
      }
    },
    /** @param {T} value */
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
    },
  };
}
