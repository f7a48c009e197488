// Which call each step belongs to, and so the stack and its depth at any step.
import { Calls } from "./calls.js";
import { Column } from "./column.js";

/** Steps to a bar of the depth profile. */
const BLOCK = 64;

export class CallIndex {
  calls = new Calls();
  /** The call that each step's event belongs to, or -1. */
  call = Column.of(-1);
  /** The call on top of the stack after the last step that was added. */
  running = -1;
  /** For each memo hit, the call that first saw what it hit, or -1. */
  memoSource = new Column();
  /** The steps at which a generator yields. */
  #pauses = new Column();
  /** The steps at which a generator goes on in a new place in the tree. They are not calls. */
  #continuations = new Column();
  /** The greatest depth in each block of steps. */
  #profile = new Column();

  /** @param {number} step @param {number} cell @param {number} cause */
  begin(step, cell, cause) {
    return (this.running = this.calls.open(this.running, step, cell, cause));
  }

  /** Ends the running call, and gives it. @param {number} step @param {boolean | null} success */
  finish(step, success) {
    const call = this.running;
    this.running = this.calls.close(call, step, success);
    return call;
  }

  /** @param {number} step */
  pause(step) {
    this.#pauses.push(step);
    return this.finish(step, null);
  }

  /**
   * A generator goes on in its old place, unless other calls have been made since it paused or
   * another caller resumes it: a subtree's calls must be numbered without a gap.
   * @param {number} call @param {number} step
   */
  resume(call, step) {
    const { calls } = this;
    if (
      calls.parent.items[call] === this.running &&
      call + calls.size.items[call] === calls.length
    ) {
      calls.reopen(call);
      return (this.running = call);
    }
    this.#continuations.push(step);
    return this.begin(step, calls.cell.items[call], 0);
  }

  /** Once for each step. @param {number} call the one that its event belongs to */
  add(call) {
    const block = Math.floor(this.call.length / BLOCK);
    const depth = this.running < 0 ? 0 : this.calls.depth.items[this.running];
    this.call.push(call);
    if (block === this.#profile.length) this.#profile.push(depth);
    else if (depth > this.#profile.items[block]) this.#profile.items[block] = depth;
  }

  /** The call on top of the stack after this step, or -1. @param {number} step */
  top(step) {
    const call = this.call.items[step];
    const leaves = call >= 0 && (this.calls.end.items[call] === step || this.#pauses.has(step));
    return leaves ? this.calls.parent.items[call] : call;
  }

  /** @param {number} step */
  depth(step) {
    const top = this.top(step);
    return top < 0 ? 0 : this.calls.depth.items[top];
  }

  /** How many calls have begun. @param {number} step */
  count(step) {
    return this.calls.start.countUpTo(step) - this.#continuations.countUpTo(step);
  }

  /** The greatest depth in a span of steps. @param {number} first @param {number} last */
  deepest(first, last) {
    let depth = 0;
    for (let step = first; step <= last;) {
      const isWholeBlock = step % BLOCK === 0 && step + BLOCK <= last;
      depth = Math.max(depth, isWholeBlock ? this.#profile.items[step / BLOCK] : this.depth(step));
      step += isWholeBlock ? BLOCK : 1;
    }
    return depth;
  }
}
