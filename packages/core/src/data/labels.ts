/** Up to this many labels, comparing each is quicker than hashing them. */
const FEW = 12;

/** The distinct labels of one tableau, numbered from 0. One list serves each tableau in turn. */
export class Labels {
  size = 0;
  private readonly few: string[] = [];
  private readonly many = new Map<string, number>();

  /** The label's number, or −1. */
  indexOf(label: string): number {
    if (this.size > FEW) return this.many.get(label) ?? -1;
    for (let at = this.size - 1; at >= 0; at--) if (this.few[at] === label) return at;
    return -1;
  }

  /** Numbers the label if it is new, and says whether it was. */
  add(label: string): boolean {
    if (this.indexOf(label) >= 0) return false;
    if (this.size === FEW) for (const [at, each] of this.few.entries()) this.many.set(each, at);
    if (this.size < FEW) this.few[this.size] = label;
    else this.many.set(label, this.size);
    this.size++;
    return true;
  }

  clear(): void {
    if (this.size > FEW) this.many.clear();
    this.size = 0;
  }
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
