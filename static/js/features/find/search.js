// One search of one view: it looks on between frames, and goes from match to match.
import { commas } from "../../views/dom.js";
import { callsLike, catalogueOf, linesBehind, timesOfLine } from "./matches.js";
import { lineIn, readQuery } from "./query.js";

/** @import { Player } from "../../run/player.js" */
/** @import { View } from "../../run/view.js" */

const STRETCH = 4000; // steps
const SLICE = 12; // milliseconds

/** Works in stretches until it is done or the page must paint.
 * @param {number} from @param {number} last @param {(upTo: number) => unknown} work true to stop */
export function forASlice(from, last, work) {
  const until = performance.now() + SLICE;
  while (from < last && performance.now() < until)
    if (work((from = Math.min(last, from + STRETCH)))) return;
}

export class Search {
  /** The way to a match that has been asked for, and is not yet known. */
  #way = 0;
  /** While questions are asked, the last step that has been seen. */
  #seen = 0;

  /** Throws Unclear. @param {Player} player @param {View} view
   * @param {string} text @param {string} file whose line a number is, unless the text names one */
  constructor(player, view, text, file) {
    const { listing } = view.picture;
    this.player = player;
    this.view = view;
    this.line = lineIn(text, listing, file);
    this.query = this.line ? null : readQuery(text, listing);
    this.matches = this.query ? callsLike(view, this.query) : timesOfLine(view, this.line);
  }

  /** The last step that may be looked at. */
  get horizon() {
    const { view, player } = this;
    if (!view.settings.hidesFuture) return view.length;
    this.#seen = Math.min(Math.max(this.#seen, view.step), player.barrier(player.step));
    return Math.min(this.#seen, view.length);
  }

  get isBehind() {
    return this.matches.searched < this.horizon;
  }

  get count() {
    return this.matches.steps.countUpTo(this.horizon);
  }

  /** Could loading more of the run bring a match? Of a puzzle's lines, only some make steps. */
  get mayGrow() {
    const { view, line } = this;
    if (view.end || view.settings.hidesFuture) return false;
    if (!line || view.program || this.count) return true;
    const { generator } = view.picture.listing;
    return linesBehind(view, line).some((at) => /\b(yield|return|def)\b/.test(generator[at - 1]));
  }

  /** Why a match may be missing that the reader could expect, or "". */
  get caveat() {
    const { view, line, query } = this;
    const thinned = view.settings.hidesFuture ? 0 : view.end?.thinned;
    if (line && thinned)
      return `After step ${commas(thinned)} statements are left out, so not every time is found.`;
    if (view.program || this.count || this.isBehind) return "";
    if (!query)
      return "A puzzle makes a step only where it is called, reports something or returns.";
    const { heads, values } = catalogueOf(view);
    const isOfItems = query.args.some(
      ([, { sign, value }]) => sign === "has" || value.is === "set",
    );
    if (isOfItems && values.things.some((value) => /^\{\d+ items?\}$/.test(String(value))))
      return "A puzzle records only the size of a set. Click a cell for its history.";
    const listed = new Set(heads.things.flatMap((head) => head.parameters));
    const [unlisted] =
      query.args.find(([key]) => typeof key === "string" && !listed.has(key)) ?? [];
    if (!unlisted || !listed.size) return "";
    return `This puzzle's calls are searched by ${[...listed].join(", ")}, and not by ${unlisted}.`;
  }

  /** Past the last match it comes round to the first. @param {number} way 1 or -1 */
  go(way) {
    this.#way = way;
    this.work();
  }

  /** A slice of the search, and then the move that waits for it. */
  work() {
    const { matches } = this;
    forASlice(matches.searched, this.horizon, (step) => {
      matches.searchUpTo(step);
      return this.#way && this.#nearest();
    });
    if (!this.#way) return;
    const [way, nearest] = [this.#way, this.#nearest()];
    if (!nearest && this.isBehind) return;
    this.#way = 0;
    if (nearest) this.#arrive(nearest);
    else if (way > 0 && this.mayGrow) this.#loadUntilFound();
    else this.#comeRound(way);
  }

  #nearest() {
    const [{ steps, searched }, { step }] = [this.matches, this.view];
    if (this.#way < 0) return searched >= step - 1 ? steps.before(step) : null;
    const next = steps.after(step);
    return next && next <= this.horizon ? next : null;
  }

  #loadUntilFound() {
    const { matches, view } = this;
    const from = view.step;
    const find = () => (matches.searchUpTo(view.length), matches.steps.after(from));
    this.player.pursueIn(view, { find, missing: () => queueMicrotask(() => this.#comeRound(1)) });
  }

  /** From the end of a run, where a test fails, the latest match is the one that matters.
   * @param {number} way */
  #comeRound(way) {
    const [{ steps }, { count }] = [this.matches, this];
    const isFromLast = way > 0 && steps.has(this.view.step);
    if (count) this.#arrive(steps.items[isFromLast ? 0 : count - 1]);
  }

  /** A helper's call is found even while helpers are not on show. @param {number} step */
  #arrive(step) {
    const { view, player } = this;
    const isHidden = !this.line && view.program && view.hides(view.program.frameAt(step));
    if (isHidden && !view.settings.hidesFuture) player.set({ helpers: true });
    player.seek(step, view);
  }
}
