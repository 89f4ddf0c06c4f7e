/** Numbers the distinct rows of integers that it is shown, as an automaton's states are found. */
export class RowSet {
  size = 0;
  /** The rows, one after another. */
  rows: Int32Array;
  // Open addressing, since a Map would need a string key for each of millions of arcs.
  private slots = new Int32Array(64).fill(-1);

  constructor(readonly width: number) {
    this.rows = new Int32Array(32 * width);
  }

  /** The row's number, which is new if the row is. */
  add(row: Int32Array): number {
    const slot = this.find(row, 0);
    if (this.slots[slot] >= 0) return this.slots[slot];
    this.rows.set(row, this.size * this.width);
    this.slots[slot] = this.size++;
    if (2 * this.size === this.slots.length) this.grow();
    return this.size - 1;
  }

  private find(source: Int32Array, from: number): number {
    const { width, rows, slots } = this;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      hash = Math.imul(hash ^ source[from + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] < 0) return slot;
      let same = 0;
      while (same < width && rows[slots[slot] * width + same] === source[from + same]) same++;
      if (same === width) return slot;
    }
  }

  private grow(): void {
    const rows = new Int32Array(2 * this.rows.length);
    rows.set(this.rows);
    this.rows = rows;
    this.slots = new Int32Array(2 * this.slots.length).fill(-1);
    for (let at = 0; at < this.size; at++) this.slots[this.find(rows, at * this.width)] = at;
  }
}
