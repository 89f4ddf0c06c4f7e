/** A typed array that grows. Millions of numbers stay out of the JavaScript heap, which is small. */
export class NumberList<Values extends Int32Array | Float64Array> {
  /** Longer than the list, and replaced whenever it fills. */
  values: Values;
  length = 0;
  private readonly kind: new (
    length: number,
  ) => Values;

  constructor(kind: new (length: number) => Values) {
    this.kind = kind;
    this.values = new kind(8);
  }

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  /** A view of the list so far, since a copy would double what a large one needs. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }

  private grow(): void {
    const longer = new this.kind(2 * this.length);
    longer.set(this.values);
    this.values = longer;
  }
}
