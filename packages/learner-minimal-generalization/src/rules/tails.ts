import { cached } from "../cached.js";
import type { Alphabet, Word } from "../words/alphabet.js";

/**
 * A context, read outwards from the change, is some fixed segments and then a tail: the edge of the
 * word, a natural class and then the edge, a natural class and then anything, or just anything.
 */
export type Tail = number;

export const ANYTHING: Tail = 0;
export const EDGE: Tail = 1;
/** Stands for the generalization of no contexts at all. */
export const NO_TAIL: Tail = -1;

const [IS_EDGE, IS_SEGMENT, IS_LAST] = [1n, 2n, 4n];

/** Cantor's number for a pair, which stays a small integer for longer than any other. */
const pairNumber = (one: number, other: number): number =>
  ((one + other) * (one + other + 1)) / 2 + other;

/**
 * A tail is a set of properties, held as bits. What two tails share is then their minimal
 * generalization, and a segment that no known word has still falls into the right classes.
 */
export class Tails {
  private readonly properties: bigint[] = [0n, IS_EDGE];
  private readonly ids = new Map(this.properties.map((bits, id) => [bits, id]));
  private readonly bits = new Map<string, bigint>();
  private readonly joins = new Map<number, Tail>();
  private readonly rows: (Int32Array | undefined)[] = [undefined, new Int32Array()];
  private readonly segmentTails = [false, false];
  private readonly ofSegments: Tail[] = [];
  /** The bits that only one segment has. */
  private identities = 0n;
  private readonly steps: number[][];

  constructor(private readonly alphabet: Alphabet) {
    const { features, segments } = alphabet.chart;
    this.steps = features.map((_, at) =>
      [...new Set(segments.map(({ values }) => values[at]))].filter((v) => typeof v === "number"),
    );
  }

  /** The narrowest tail that fits a context after so many fixed segments. */
  after(context: Word, fixed: number): Tail {
    if (fixed === context.length) return EDGE;
    return this.ofSegment(context.charCodeAt(fixed), fixed + 1 === context.length);
  }

  ofSegment(code: number, isLast: boolean): Tail {
    const place = 2 * code + Number(isLast);
    this.ofSegments[place] ??= this.intern(this.propertiesOf(code) | (isLast ? IS_LAST : 0n));
    return this.ofSegments[place];
  }

  /** The narrowest tail that fits whatever either of these fits. */
  join(one: Tail, other: Tail): Tail {
    // Nearly every join is with a single segment, so those have a row each.
    const row = this.rows[other];
    if (row && one < row.length && row[one] >= 0) return row[one];
    if (!row) return cached(this.joins, pairNumber(one, other), () => this.shared(one, other));
    const longer = one < row.length ? row : new Int32Array(2 * this.properties.length).fill(-1);
    if (longer !== row) longer.set(row);
    this.rows[other] = longer;
    longer[one] = this.shared(one, other);
    return longer[one];
  }

  covers(wide: Tail, narrow: Tail): boolean {
    if (this.rows[narrow]) return this.join(wide, narrow) === wide;
    return (this.properties[wide] & this.properties[narrow]) === this.properties[wide];
  }

  /** Whether it begins with one particular segment, which belongs among the fixed ones. */
  isSegment(tail: Tail): boolean {
    return this.segmentTails[tail];
  }

  endsWord(tail: Tail): boolean {
    return (this.properties[tail] & (IS_LAST | IS_EDGE)) !== 0n;
  }

  /** Every tail that some of these generalize to, themselves included. */
  closure(tails: Iterable<Tail>): Tail[] {
    const found: Tail[] = [];
    const seen = new Set<Tail>();
    for (const tail of tails) {
      if (seen.has(tail)) continue;
      seen.add(tail);
      for (let at = found.push(tail) - 2; at >= 0; at--) {
        const joined = this.join(found[at], tail);
        if (seen.has(joined)) continue;
        seen.add(joined);
        found.push(joined);
      }
    }
    return found;
  }

  /** A range on a scale is the pair of properties "at least its low end" and "at most its high end". */
  private propertiesOf(code: number): bigint {
    const names = this.alphabet.segments[code - 1].values.flatMap((value, feature) => {
      if (typeof value !== "number") return value ? [value + feature] : [];
      return this.steps[feature].flatMap((step) => [
        ...(value >= step ? [`${feature}≥${step}`] : []),
        ...(value <= step ? [`${feature}≤${step}`] : []),
      ]);
    });
    const identity = this.bit(`segment ${code}`);
    this.identities |= identity;
    return names.reduce((all, name) => all | this.bit(name), IS_SEGMENT | identity);
  }

  private shared(one: Tail, other: Tail): Tail {
    const bits = this.properties[one] & this.properties[other];
    // Segments with no feature in common make no class.
    return bits === IS_SEGMENT ? ANYTHING : this.intern(bits);
  }

  private bit(name: string): bigint {
    const bit = this.bits.get(name) ?? 8n << BigInt(this.bits.size);
    this.bits.set(name, bit);
    return bit;
  }

  private intern(properties: bigint): Tail {
    let id = this.ids.get(properties);
    if (id === undefined) {
      id = this.properties.push(properties) - 1;
      this.ids.set(properties, id);
      this.segmentTails.push((properties & this.identities) !== 0n);
      this.rows.push(this.isSegment(id) ? new Int32Array() : undefined);
    }
    return id;
  }
}
