// A follower's side of a question: takes their answer, sees that it arrives, and tells how it went.
import { find, setText } from "../../views/dom.js";
import { toast } from "../../views/shell.js";
import { stored } from "../../views/stored.js";
import { answerLead, answerText, verdictOn } from "../quiz/question.js";
import { request } from "./request.js";

/** @import { Asker } from "../quiz/asker.js" */
/** @import { Question } from "../quiz/question.js" */
/** @import { RoomQuestion } from "./seat.js" */
/** `poll` names the life of the server that has taken it.
 * @typedef {{question: number, round: number, answer: number, serial: number, poll?: string,
 *   refusal?: string}} Vote */
/** A random name in one room, with its votes on the latest questions.
 * @typedef {{room: string, seat: string, votes: Vote[]}} Voter */

const RETRY_MILLISECONDS = 1000;
const MOST_ROOMS = 5;
const MOST_VOTES = 120;

/** For all tabs, so that scanning the invitation twice gives no second vote. */
const voters = stored("localStorage", "voters", /** @type {Voter[]} */ ([]));

export class Ballot {
  name = /** @type {const} */ ("follower");
  /** @type {RoomQuestion | null} */
  #asked = null;
  #poll = "";
  /** The question that was on show for `#asked`. @type {Question | null} */
  #question = null;
  #isSending = false;
  /** Whether the presenter has gone to another run. */
  isLeaving = false;

  /** @param {Asker} asker @param {string} room @param {{url: string, signal: AbortSignal}} status */
  constructor(asker, room, { url, signal }) {
    this.asker = asker;
    this.room = room;
    this.url = `${url}/votes`;
    this.signal = signal;
    this.note = find(asker.element, "[data-vote-note]");
    asker.addEventListener("change", () => this.#show());
    addEventListener("storage", () => this.#show(), { signal });
  }

  /** @param {Question} question */
  isOpen(question) {
    return this.#asked?.step === question.step;
  }

  /** @param {Question} _question @param {number} answer */
  take(_question, answer) {
    const asked = this.#asked;
    if (!asked || asked.revealed) return;
    const votes = this.#votes;
    const serial = Math.max(Date.now(), ...votes.map((vote) => vote.serial + 1));
    const vote = { question: asked.id, round: asked.round, answer, serial };
    this.#save([...votes.filter(({ round }) => round !== asked.round), vote]);
    this.#send();
  }

  /** @param {RoomQuestion | null} asked @param {string} poll changes when the server has lost the votes */
  hear(asked, poll) {
    if (this.#asked && asked?.id !== this.#asked.id && this.asker.role === this) this.#close();
    [this.#asked, this.#poll] = [asked, poll];
    this.#send();
  }

  /** If the presenter goes on without Reveal, a voter still learns how it went. */
  #close() {
    const [{ asker }, question, vote] = [this, this.#question, this.#votes.at(-1)];
    this.#question = null;
    asker.say();
    if (!question || !vote || this.#asked?.revealed) return;
    this.#score(question);
    const { isRight, words } = verdictOn(question, vote.answer);
    const lead = isRight
      ? "Your answer was right."
      : `Not quite. ${answerLead(asker.view, question)}`;
    // Once the page has followed the presenter, which may take the panel away.
    queueMicrotask(() => {
      const stays = asker.element.isConnected && !asker.stage.player.goal && !this.isLeaving;
      if (stays) asker.say(isRight ? "right" : "wrong", lead, words);
      else toast(`${lead} ${words}`);
    });
  }

  /** Only the first vote is a first try: the second has seen the spread. @param {Question} question */
  #score(question) {
    const first = this.#votes.find(({ round }) => round === 0);
    const isRight = first && verdictOn(question, first.answer).isRight;
    return this.asker.record(
      question,
      !first ? "skipped" : isRight ? "right" : "wrong",
      first?.answer,
    );
  }

  get #voter() {
    const known = voters.get().find(({ room }) => room === this.room);
    if (known) return known;
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const seat = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    return { room: this.room, seat, votes: [] };
  }

  get #votes() {
    const asked = this.#asked;
    return asked ? this.#voter.votes.filter(({ question }) => question === asked.id) : [];
  }

  /** @param {Vote[]} votes */
  #save(votes) {
    const others = voters.get().filter(({ room }) => room !== this.room);
    const earlier = this.#voter.votes.filter(({ question }) => question !== this.#asked?.id);
    const voter = { ...this.#voter, votes: [...earlier.slice(-MOST_VOTES), ...votes] };
    voters.set([voter, ...others.slice(0, MOST_ROOMS - 1)]);
    this.#show();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (!this.signal.aborted) {
      const vote = this.#votes.find(({ poll, refusal }) => !refusal && poll !== this.#poll);
      if (!vote) break;
      await this.#deliver(vote);
    }
    this.#isSending = false;
  }

  /** @param {Vote} vote */
  async #deliver(vote) {
    const poll = this.#poll; // of the server that it is sent to
    const response = await request(this.url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ seat: this.#voter.seat, ...vote }),
    });
    /** @param {Partial<Vote>} news */
    const note = (news) =>
      this.#save(
        this.#votes.map((each) => (each.serial === vote.serial ? { ...each, ...news } : each)),
      );
    if (response?.ok) note({ poll });
    else if (response && [400, 409, 429].includes(response.status)) {
      const refusal = (await response.text().catch(() => "")) || "The server refused it.";
      // The presenter still has a vote that an earlier server took.
      note(vote.poll ? { poll } : { refusal });
    } else await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    this.#show();
  }

  #show() {
    const { asker } = this;
    const [question, asked] = [asker.role === this ? asker.open : null, this.#asked];
    asker.card.box.classList.toggle("revealed", Boolean(question && asked?.revealed));
    if (!question || !asked) return setText(this.note, "");
    this.#question = question;
    const vote = this.#votes.findLast(({ round }) => asked.revealed || round === asked.round);
    const mine = vote ? [{ answer: vote.answer, text: "You" }] : [];
    if (asked.revealed) return this.#showOutcome(question, vote);
    asker.card.badges.show(question, mine);
    if (vote) asker.say();
    setText(
      this.note,
      vote
        ? this.#receipt(question, vote)
        : asked.round
          ? "Think again, and answer once more."
          : "",
    );
  }

  /** @param {Question} question @param {Vote} vote */
  #receipt(question, { answer, poll, refusal }) {
    const given = `Your answer: ${answerText(this.asker.view, question, answer)}.`;
    if (refusal) return `${given} It was not counted. ${refusal}`;
    return `${given} ${poll ? "You can still change it." : "Sending…"}`;
  }

  /** @param {Question} question @param {Vote} [vote] */
  #showOutcome(question, vote) {
    const { asker } = this;
    const badges = question.right.map((answer) => ({
      answer,
      text: answer === vote?.answer ? "You ✓" : "✓",
      isRight: true,
    }));
    const { isRight, words } = verdictOn(question, vote?.answer ?? question.right[0]);
    const mine = vote && !isRight ? [{ answer: vote.answer, text: "You" }] : [];
    asker.card.badges.show(question, [...badges, ...mine]);
    setText(this.note, vote?.refusal ? `Your answer was not counted. ${vote.refusal}` : "");
    const answer = answerLead(asker.view, question);
    if (!vote) return asker.say("revealed", answer, words);
    const outcome = isRight ? "right" : "wrong";
    asker.say(outcome, isRight ? "Right." : `Not quite. ${answer}`, words);
    if (this.#score(question)) asker.show();
  }
}
