// What webapp/site/build.py wrote into the loading page, and where the site turns out to be.

const element = /** @type {HTMLElement} */ (document.getElementById("site"));

/**
 * @type {{edition: string, made: string, worker: string, python: Record<string, number>,
 *   anyRoot: string, anyLoop: string, trackers: string[]}}
 */
export const site = JSON.parse(element.textContent ?? "");

/** The site's address, with a slash at its end. */
export const home = new URL(element.dataset.root ?? "", location.href);

/** The site's path with no slash at its end, as Flask has it. */
export const root = home.pathname.slice(0, -1);

export const styles = /** @type {HTMLLinkElement} */ (
  document.querySelector("link[href$='/site.css']")
).href;
