/** A growing list of whole numbers at four bytes each: a million objects would not fit. */
export class Column {
  items = new Int32Array(256);
  length = 0;

  /** @param {number} first */
  static of(first) {
    const column = new Column();
    column.push(first);
    return column;
  }

  get last() {
    return this.items[this.length - 1];
  }

  /** Fills any gap with zeros. @param {number} index @param {number} value */
  set(index, value) {
    while (this.length <= index) this.push(0);
    this.items[index] = value;
  }

  /** @param {number} value */
  push(value) {
    if (this.length === this.items.length) {
      const larger = new Int32Array(Math.ceil(this.length * 1.25));
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  /** In a sorted column, how many items are at most this value. @param {number} value */
  countUpTo(value) {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.items[middle] <= value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** For a sorted column. @param {number} value */
  has(value) {
    return this.items[this.countUpTo(value) - 1] === value;
  }

  /** In a sorted column, the first item above this value. @param {number} value */
  after(value) {
    const index = this.countUpTo(value);
    return index < this.length ? this.items[index] : null;
  }

  /** In a sorted column, the last item below this value. @param {number} value */
  before(value) {
    const index = this.countUpTo(value - 1);
    return index ? this.items[index - 1] : null;
  }
}
