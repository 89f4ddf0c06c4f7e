import { type Random, uniform } from "./random.js";

/** Walker's alias table: draws an index in proportion to its count, in constant time. */
export interface AliasTable {
  /** For each slot, the point within it past which its second outcome is drawn. */
  readonly split: Float64Array;
  /** Two outcomes a slot. */
  readonly outcomes: Int32Array;
}

/** At least one count must be positive. An index with a count of 0 is never drawn. */
export function aliasTable(counts: ArrayLike<number>): AliasTable {
  const drawn: number[] = [];
  let total = 0;
  for (let index = 0; index < counts.length; index++) {
    if (counts[index] > 0) drawn.push(index);
    total += counts[index];
  }
  const split = new Float64Array(drawn.length);
  const outcomes = new Int32Array(2 * drawn.length);
  const small: number[] = [];
  const large: number[] = [];
  drawn.forEach((index, slot) => {
    split[slot] = (counts[index] / total) * drawn.length;
    outcomes[2 * slot] = outcomes[2 * slot + 1] = index;
    (split[slot] < 1 ? small : large).push(slot);
  });
  while (small.length > 0 && large.length > 0) {
    const [needy, donor] = [small.pop() as number, large.pop() as number];
    outcomes[2 * needy + 1] = drawn[donor];
    split[donor] -= 1 - split[needy];
    (split[donor] < 1 ? small : large).push(donor);
  }
  return { split, outcomes };
}

export function drawIndex({ split, outcomes }: AliasTable, random: Random): number {
  const point = uniform(random) * split.length;
  const slot = point | 0;
  // Indexing by the comparison avoids a branch that the processor could not predict.
  return outcomes[2 * slot + +(point - slot >= split[slot])];
}
