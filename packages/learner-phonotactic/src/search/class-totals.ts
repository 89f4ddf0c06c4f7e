/** Adds up pairs of counts over every class of a tier at once. This is the search's inner loop. */
export class ClassTotals {
  /** Each class's members or, if they are fewer, the symbols outside it. */
  private readonly listed: Int32Array;
  private readonly start: Int32Array;
  private readonly isOutside: Uint8Array;
  private readonly totals: Float64Array;

  constructor(classes: readonly Int32Array[], symbols: number) {
    const all = Array.from({ length: symbols }, (_, symbol) => symbol);
    const listed: number[] = [];
    this.start = new Int32Array(classes.length + 1);
    this.isOutside = new Uint8Array(classes.length);
    classes.forEach((members, at) => {
      this.isOutside[at] = +(2 * members.length > symbols);
      const shorter = this.isOutside[at]
        ? all.filter((symbol) => !members.includes(symbol))
        : members;
      this.start[at + 1] = listed.push(...shorter);
    });
    this.listed = new Int32Array(listed);
    this.totals = new Float64Array(2 * classes.length);
  }

  /** From a pair for each symbol to a pair for each class, which is good until the next call. */
  of(pairs: Float64Array): Float64Array {
    const { listed, start, isOutside, totals } = this;
    let allFirst = 0;
    let allSecond = 0;
    for (let at = 0; at < pairs.length; at += 2) {
      allFirst += pairs[at];
      allSecond += pairs[at + 1];
    }
    for (let each = 0; each < isOutside.length; each++) {
      let first = 0;
      let second = 0;
      for (let at = start[each], end = start[each + 1]; at < end; at++) {
        first += pairs[2 * listed[at]];
        second += pairs[2 * listed[at] + 1];
      }
      totals[2 * each] = isOutside[each] ? Math.max(0, allFirst - first) : first;
      totals[2 * each + 1] = isOutside[each] ? allSecond - second : second;
    }
    return totals;
  }
}
