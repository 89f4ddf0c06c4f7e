/** Up to this many labels, comparing each is quicker than hashing them. */
const FEW = 8;

/**
 * Distinct labels, numbered from 0: a tableau's forms, or a lexicon's words. One list may serve each
 * tableau in turn. A Map is slower over strings that were just read from a file.
 */
export class Labels {
  size = 0;
  private readonly labels: string[] = [];
  /** A hash table with linear probing. Each pair is a label's number plus 1, and its hash. */
  private table = new Int32Array(0);

  /** The label's number, or −1. */
  indexOf(label: string): number {
    if (this.size > FEW) return this.table[this.placeOf(label, hashOf(label))] - 1;
    for (let at = this.size - 1; at >= 0; at--) if (this.labels[at] === label) return at;
    return -1;
  }

  /** The label's number, which is the next one if it is new. */
  number(label: string): number {
    if (this.size > FEW) {
      const hash = hashOf(label);
      const place = this.placeOf(label, hash);
      if (this.table[place] > 0) return this.table[place] - 1;
      this.table[place] = this.size + 1;
      this.table[place + 1] = hash;
    } else {
      const known = this.indexOf(label);
      if (known >= 0) return known;
    }
    this.labels[this.size++] = label;
    if (this.size === FEW + 1) this.startTable();
    else if (this.size > FEW && 4 * this.size > this.table.length) this.growTable();
    return this.size - 1;
  }

  /** Numbers the label if it is new, and says whether it was. */
  add(label: string): boolean {
    const { size } = this;
    return this.number(label) === size;
  }

  /** The labels in order. */
  list(): string[] {
    return this.labels.slice(0, this.size);
  }

  clear(): void {
    this.size = 0;
  }

  /** Where the label is in the table, or else where it would go. */
  private placeOf(label: string, hash: number): number {
    const { table, labels } = this;
    const mask = table.length - 2;
    let place = hash & mask;
    while (table[place] > 0 && (table[place + 1] !== hash || labels[table[place] - 1] !== label))
      place = (place + 2) & mask;
    return place;
  }

  private startTable(): void {
    this.table =
      this.table.length === FIRST_TABLE ? this.table.fill(0) : new Int32Array(FIRST_TABLE);
    for (let at = 0; at < this.size; at++) this.put(at + 1, hashOf(this.labels[at]));
  }

  private growTable(): void {
    const old = this.table;
    this.table = new Int32Array(4 * old.length);
    for (let at = 0; at < old.length; at += 2) if (old[at] > 0) this.put(old[at], old[at + 1]);
  }

  private put(entry: number, hash: number): void {
    const place = this.placeOf(this.labels[entry - 1], hash);
    this.table[place] = entry;
    this.table[place + 1] = hash;
  }
}

const FIRST_TABLE = 256;

/** FNV-1a, with its high bits folded into the low ones that pick a place. */
function hashOf(label: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < label.length; at++)
    hash = Math.imul(hash ^ label.charCodeAt(at), 16_777_619);
  return hash ^ (hash >>> 15);
}

/** Unicode's first combining mark. Text below it is in form NFC already. */
const FIRST_ACCENT = 0x300;

/** As `text.normalize()`, which costs more than all the rest of reading a short label. */
export function normalized(text: string): string {
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) >= FIRST_ACCENT) return text.normalize();
  }
  return text;
}
