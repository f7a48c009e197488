// Runs what is on the desk: when asked, or after a pause in typing.
import { placeIn, stepAt } from "../../../run/program/place.js";
import { linkWith, parameterOf } from "../../../views/address.js";
import { setOnItsWay } from "../../../views/arrival.js";
import { find } from "../../../views/dom.js";
import { openRun, requestPlay } from "../navigate.js";
import { python } from "../python/activity.js";
import { completeLinks, fragmentsOf, withFirst } from "../running/links.js";
import { onShow, recordAll, showRuns } from "../running/recorder.js";

/** @import { Player } from "../../../run/player.js" */
/** @import { Place } from "../../../run/program/place.js" */
/** @import { Work } from "../work.js" */
/** @import { Shelf } from "./shelf.js" */

/** Milliseconds: the pause in typing, and the longest run that starts unasked. */
const [PAUSE, LONGEST_UNASKED] = [300, 1500];

export class Runner {
  /** @type {Player | null} */
  player = null;
  #timer = 0;
  /** Counts edits and runs, so that only the latest is shown. */
  #turn = 0;
  /** @type {Promise<unknown>} */
  #unasked = Promise.resolve();
  /** Where the reader was, and the step that stands for it now. A half-typed line may take the
   * call away, and the next edit bring it back. @type {{place: Place, step: number} | null} */
  #kept = null;

  /** @param {Shelf} shelf @param {HTMLElement} root */
  constructor(shelf, root) {
    this.shelf = shelf;
    this.form = shelf.form;
    this.root = root;
  }

  /** Another workspace has come, so what was under way is for none. @param {HTMLElement} root */
  moveTo(root) {
    this.#nextTurn();
    Object.assign(this, { root, player: null });
    this.#kept = null;
  }

  /** @param {Work} work as it now stands @param {boolean} mayRun */
  async edited(work, mayRun) {
    const isLatest = this.#nextTurn();
    // Until then, a move or a dialog waits for the new run.
    setOnItsWay(mayRun);
    if (mayRun) this.#runAfterPause(work, isLatest);
    else this.#markOld("Press Run to run the code as it is now.");
    const fragments = await fragmentsOf(this.root, withFirst(onShow.works, work));
    if (isLatest()) completeLinks(this.root, fragments, false);
  }

  /** @param {Work} work @param {boolean} play */
  async run(work, play) {
    const isLatest = this.#nextTurn();
    this.form.clearProblems();
    const works = withFirst(onShow.works, work);
    const { recordings, problem } = await recordAll(works, isLatest);
    if (!isLatest()) return;
    if (problem) {
      this.form.showProblem(problem);
      this.#markOld("");
    } else {
      this.#kept = null;
      this.root.classList.remove("writing");
      requestPlay(play && !parameterOf(this.root, "quiz"));
      await this.#show(works, recordings, isLatest);
    }
    if (isLatest()) setOnItsWay(false);
  }

  /** The run on show stays, as an old one, and none is made. */
  hold() {
    this.#nextTurn();
    this.#markOld("");
    setOnItsWay(false);
  }

  #nextTurn() {
    clearTimeout(this.#timer);
    const turn = ++this.#turn;
    return () => turn === this.#turn && this.root.isConnected;
  }

  /** @param {Work} work @param {() => boolean} isLatest */
  #runAfterPause(work, isLatest) {
    this.#timer = setTimeout(() => {
      if (/^(Checking|Loading|Running the tests)/.test(python().activity))
        return this.#runAfterPause(work, isLatest);
      // To stop the last one would cost a new Python, so it may finish.
      this.#unasked = this.#unasked
        .then(() => this.#runUnasked(work, isLatest))
        .catch((error) => this.form.showWarning(error.message))
        .finally(() => isLatest() && setOnItsWay(false));
    }, PAUSE);
  }

  /** @param {Work} work @param {() => boolean} isLatest */
  async #runUnasked(work, isLatest) {
    await python().ready();
    if (!isLatest()) return;
    const works = withFirst(onShow.works, work);
    const whole = recordAll(works, isLatest).then(async (result) => {
      await result.recordings.at(-1)?.finished;
      return result;
    });
    let result;
    // The time that a package takes to load is not the program's.
    do result = await Promise.race([whole, after(LONGEST_UNASKED)]);
    while (!result && performance.now() - python().loadedAt < LONGEST_UNASKED);
    if (!isLatest()) return;
    if (!result) {
      python().stop();
      return this.#markOld(
        `This run is slow, so it waits for ${work.test ? "a click on its test" : "Run"}.`,
      );
    }
    const { recordings, problem } = result;
    if (problem) {
      this.form.showProblem(problem, false);
      return this.#markOld("");
    }
    if (recordings.some(({ asksForInput }) => asksForInput))
      return this.#markOld("This program asks for input, so it waits for Run.");
    await this.#show(works, recordings, isLatest, this.#place());
  }

  #place() {
    const { player } = this;
    if (!player || player.view.settings.hidesFuture) return null;
    return this.#kept?.step === player.step ? this.#kept.place : placeIn(player.view);
  }

  /** @param {Place} place */
  #returnTo(place) {
    const { player } = this;
    const find = () => {
      if (!player?.isWhole) return null;
      return (this.#kept = { place, step: stepAt(player.view, place) }).step;
    };
    player?.pursue({ find });
  }

  /** @param {Work[]} works @param {import("../running/recording.js").Recording[]} recordings
   * @param {() => boolean} isLatest @param {Place | null} [place] to open them at */
  async #show(works, recordings, isLatest, place) {
    const { root } = this;
    const fragments = await fragmentsOf(root, works);
    if (!isLatest()) return;
    this.shelf.rememberRun(fragments.whole);
    // A lesson and a room speak of the run that was there, so another run leaves them.
    if (parameterOf(root, "lesson") || parameterOf(root, "room")) {
      const [address] = (root.dataset.link ?? "").split("#");
      return openRun(linkWith(address, { lesson: "", room: "", step: "" }), works);
    }
    root.classList.remove("old");
    find(this.shelf.element, "[data-waiting]").textContent = "";
    const { player, mounting } = showRuns(root, works, recordings, fragments);
    this.player = player;
    if (place) this.#returnTo(place);
    await mounting; // a move that has waited comes after what the features do at the start
  }

  /** The run on show is of an earlier text. @param {string} why unless an error says so */
  #markOld(why) {
    this.root.classList.add("old");
    find(this.shelf.element, "[data-waiting]").textContent = why;
  }
}

/** @param {number} milliseconds @returns {Promise<undefined>} */
const after = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
