// Every value that each slot has held. A slot is one place: a variable, an item or an attribute.
// Any slot can be read at any step, so there is nothing to replay when the step changes.
import { Column } from "../column.js";

/** The value of a slot that holds nothing. */
export const ABSENT = 1;
/** A holder with more slots than this gets a map to find them by. */
const FEW = 8;

/** Keys and values are whole numbers here; memory.js says what they stand for. */
export class History {
  // Changes, in the order of their steps. Change 0 stands for "before the first".
  step = Column.of(0);
  slot = Column.of(0);
  value = Column.of(ABSENT);
  /** The change that last filled the slot when it was empty. It gives a dictionary its order. */
  entered = Column.of(0);
  #previous = Column.of(0);
  /** A change further back, as in a skip list, so that a search takes about log n hops. */
  #jump = Column.of(0);

  // Slots. Slot 0 stands for "none".
  holder = Column.of(0);
  key = Column.of(0);
  next = Column.of(0); // in the same holder
  #latest = Column.of(0);
  #count = Column.of(0);

  /** The holders in which a key was deleted and added again. @type {Set<number>} */
  reordered = new Set();
  /** Each holder's first slot. */
  #firsts = new Column();
  /** @type {Map<number, {slots: Map<number, number>, last: number}>} */
  #large = new Map();

  /** @param {number} holder */
  first(holder) {
    return this.#firsts.items[place(holder)] ?? 0;
  }

  /** The slot with this key, or 0. @param {number} holder @param {number} key */
  find(holder, key) {
    const large = this.#large.get(holder);
    if (large) return large.slots.get(key) ?? 0;
    let slot = this.first(holder);
    while (slot && this.key.items[slot] !== key) slot = this.next.items[slot];
    return slot;
  }

  /** The slot's last change up to this step, or 0. @param {number} slot @param {number} step */
  changeAt(slot, step) {
    const [steps, jumps] = [this.step.items, this.#jump.items];
    let change = this.#latest.items[slot];
    while (steps[change] > step)
      change = steps[jumps[change]] > step ? jumps[change] : this.#previous.items[change];
    return change;
  }

  /** @param {number} holder @param {number} key @param {number} step */
  read(holder, key, step) {
    return this.value.items[this.changeAt(this.find(holder, key), step)];
  }

  /** Gives the value that was there.
   * @param {number} holder @param {number} key @param {number} value @param {number} step */
  write(holder, key, value, step) {
    const slot = this.find(holder, key) || (value === ABSENT ? 0 : this.#addSlot(holder, key));
    const previous = this.#latest.items[slot];
    const old = this.value.items[previous];
    if (old === value) return old;
    if (old === ABSENT && previous) this.reordered.add(holder);
    // A slot's nth change jumps back by the lowest set bit of n.
    let jump = previous;
    for (let n = ++this.#count.items[slot]; n % 2 === 0; n /= 2) jump = this.#jump.items[jump];
    const change = (this.#latest.items[slot] = this.step.length);
    this.step.push(step);
    this.slot.push(slot);
    this.value.push(value);
    this.entered.push(old === ABSENT ? change : this.entered.items[previous]);
    this.#previous.push(previous);
    this.#jump.push(jump);
    return old;
  }

  /** @param {number} holder @param {number} key */
  #addSlot(holder, key) {
    const slot = this.key.length;
    this.holder.push(holder);
    this.key.push(key);
    this.next.push(0);
    this.#latest.push(0);
    this.#count.push(0);
    const large = this.#large.get(holder);
    if (large) {
      large.slots.set(key, slot);
      this.next.items[large.last] = slot;
      return (large.last = slot);
    }
    const slots = [];
    for (let each = this.first(holder); each; each = this.next.items[each]) slots.push(each);
    if (slots.length) this.next.items[slots[slots.length - 1]] = slot;
    else this.#firsts.set(place(holder), slot);
    if (slots.push(slot) > FEW) {
      const byKey = new Map(slots.map((each) => [this.key.items[each], each]));
      this.#large.set(holder, { slots: byKey, last: slot });
    }
    return slot;
  }
}

/** Holders are of either sign, and a column's places are not. @param {number} holder */
export const place = (holder) => (holder < 0 ? -2 * holder - 1 : 2 * holder);
