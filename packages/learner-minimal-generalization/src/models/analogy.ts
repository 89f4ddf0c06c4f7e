import { cached } from "../cached.js";
import type { Way } from "../rules/apply.js";
import type { Family } from "../rules/family.js";
import type { HeldOut } from "../rules/held-out.js";
import type { Rules } from "../rules/rules.js";
import type { Alphabet, Word } from "../words/alphabet.js";
import { stemDistances, UNIT } from "./distance.js";

/** Gives each form of a stem its share, from the ways to make it. */
export type Analogy = (stem: Word, forms: readonly Way[][], heldOut?: HeldOut) => number[];

/**
 * The Generalized Context Model (Nosofsky 1990), as Albright and Hayes (2003) apply it. Similarity
 * is exp(−distance / sensitivity). A form's share is the stem's similarity to the known stems that
 * follow one of the form's changes, over its similarity to all known stems.
 */
export function analogy(
  alphabet: Alphabet,
  { entries, families }: Rules,
  sensitivity: number,
): Analogy {
  const distances = stemDistances(
    alphabet,
    entries.map(({ stem }) => stem),
  );
  const decay = (steps: number, step: number): Float64Array =>
    Float64Array.from({ length: steps }, (_, at) => Math.exp((-at * step) / UNIT / sensitivity));
  // exp(a + b) = exp(a) exp(b), so a table for a distance's last byte and one for the rest serve for all.
  const [coarse, fine] = [decay(1024, 256), decay(256, 1)];
  const { groupOf, groups, followers } = groupWords(entries.length, families);
  const sums = new Float64Array(groups);

  function addUp(column: Int32Array, ends: Int32Array, own: number): void {
    for (let entry = 0; entry < ends.length; entry++) {
      const distance = column[ends[entry]];
      if (ends[entry] !== own) sums[groupOf[entry]] += coarse[distance >> 8] * fine[distance & 255];
    }
  }

  return (stem, forms, heldOut) => {
    const { column, ends } = distances(stem);
    sums.fill(0);
    addUp(column, ends, heldOut ? ends[heldOut.entries[0]] : -1);
    const total = sums.reduce((sum, each) => sum + each);
    return forms.map((ways) => {
      const supporters = new Set<number>();
      for (const { family, change } of ways) {
        for (const group of followers.get(family)?.[change] ?? []) supporters.add(group);
      }
      let sum = 0;
      for (const group of supporters) sum += sums[group];
      return total > 0 ? sum / total : 0;
    });
  };
}

/** Words that the same changes account for are a group, and are summed together. */
function groupWords(
  words: number,
  families: readonly Family[],
): { groupOf: Int32Array; groups: number; followers: Map<Family, Set<number>[]> } {
  const groupOf = new Int32Array(words);
  let groups = 1;
  for (const family of families) {
    const finer = new Map<number, number>();
    for (const { entry, hits } of family.overall.marked.values()) {
      for (const change of hits) {
        const key = groupOf[entry] * family.changes.length + change;
        groupOf[entry] = cached(finer, key, () => groups++);
      }
    }
  }
  const followersOf = ({ changes, overall }: Family): Set<number>[] => {
    const byChange = changes.map(() => new Set<number>());
    for (const { entry, hits } of overall.marked.values()) {
      for (const change of hits) byChange[change].add(groupOf[entry]);
    }
    return byChange;
  };
  return { groupOf, groups, followers: new Map(families.map((each) => [each, followersOf(each)])) };
}
