import { membersOf, naturalClasses } from "@harmonia/phonology";
import { cached } from "../cached.js";
import type { Derivation } from "../rules/apply.js";
import type { Family } from "../rules/family.js";
import type { HeldOut } from "../rules/held-out.js";
import type { Rules } from "../rules/rules.js";
import { type Alphabet, sharedStart, type Word } from "../words/alphabet.js";

/** Of inserting or deleting a segment, where replacing it with a wholly unlike one costs 1. */
const GAP_COST = 0.6;

/**
 * The Generalized Context Model (Nosofsky 1990), as Albright and Hayes (2003) apply it. Makes a
 * function that gives each form its share of a stem's summed similarity to all known stems: the
 * share of those whose own form comes from one of the same changes. It is fastest on sorted stems.
 */
export function analogy(
  alphabet: Alphabet,
  { entries, families }: Rules,
  sensitivity: number,
): (stem: Word, forms: readonly Derivation[], heldOut?: HeldOut) => number[] {
  const similarities = stemSimilarities(
    alphabet,
    entries.map(({ stem }) => stem),
    sensitivity,
  );
  // Words that the same changes account for are summed together.
  const classOf = new Int32Array(entries.length);
  const followers = new Map<Family, Set<number>[]>();
  let classes = 1;
  const refine = (family: Family): Set<number>[] => {
    const finer = new Map<string, number>();
    for (const { entry, hits } of family.overall.sites) {
      if (hits.length > 0)
        classOf[entry] = cached(finer, `${classOf[entry]} ${hits}`, () => classes++);
    }
    return family.changes.map(() => new Set());
  };
  for (const family of families) followers.set(family, refine(family));
  for (const [family, byChange] of followers) {
    for (const { entry, hits } of family.overall.sites) {
      for (const change of hits) byChange[change].add(classOf[entry]);
    }
  }
  const sums = new Float64Array(classes);
  const counted = new Int32Array(classes);
  let turn = 0;

  return (stem, forms, heldOut) => {
    const { column, ends } = similarities(stem);
    sums.fill(0);
    const own = heldOut ? ends[heldOut.entries[0]] : -1;
    let total = 0;
    for (let entry = 0; entry < ends.length; entry++) {
      if (ends[entry] === own) continue;
      const similarity = column[ends[entry]];
      sums[classOf[entry]] += similarity;
      total += similarity;
    }
    return forms.map(({ changes }) => {
      let sum = 0;
      turn++;
      for (const { family, change } of changes) {
        for (const group of followers.get(family)?.[change] ?? []) {
          if (counted[group] !== turn) sum += sums[group];
          counted[group] = turn;
        }
      }
      return total > 0 ? sum / total : 0;
    });
  };
}

/**
 * exp(−edit distance / sensitivity) from a word to each stem. The stems form a tree, so that shared
 * beginnings are aligned once: stem i has its similarity at `column[ends[i]]`.
 */
export function stemSimilarities(
  alphabet: Alphabet,
  stems: readonly Word[],
  sensitivity: number,
): (word: Word) => { column: Float64Array; ends: Int32Array } {
  const gap = Math.exp(-GAP_COST / sensitivity);
  const { parents, codes, ends } = treeOf(stems);
  const likeness = segmentLikeness(alphabet);
  const swaps = new Map<number, Float64Array>();
  const columns = [new Float64Array(parents.length).fill(1)];
  for (let node = 1; node < parents.length; node++)
    columns[0][node] = columns[0][parents[node]] * gap;
  let last = "";

  return (word) => {
    for (let at = sharedStart(last, word); at < word.length; at++) {
      const code = word.charCodeAt(at);
      const swap = cached(swaps, code, () =>
        likeness(code).map((share) => Math.exp((share - 1) / sensitivity)),
      );
      columns[at + 1] ??= new Float64Array(parents.length);
      advance(columns[at], columns[at + 1], parents, codes, swap, gap);
    }
    last = word;
    return { column: columns[word.length], ends };
  };
}

function advance(
  before: Float64Array,
  next: Float64Array,
  parents: Int32Array,
  codes: Uint16Array,
  swap: Float64Array,
  gap: number,
): void {
  next[0] = before[0] * gap;
  for (let node = 1; node < parents.length; node++) {
    const parent = parents[node];
    next[node] = Math.max(
      before[parent] * swap[codes[node]],
      gap * Math.max(before[node], next[parent]),
    );
  }
}

function treeOf(stems: readonly Word[]): {
  parents: Int32Array;
  codes: Uint16Array;
  ends: Int32Array;
} {
  const [parents, codes] = [[0], [0]];
  const ends = new Int32Array(stems.length);
  const children = new Map<number, number>();
  // A level at a time, so that a node is not worked out straight after its parent.
  for (let depth = 0, more = true; more; depth++) {
    more = false;
    stems.forEach((stem, at) => {
      if (depth >= stem.length) return;
      more = true;
      const code = stem.charCodeAt(depth);
      ends[at] = cached(children, ends[at] * 0x10000 + code, () => {
        codes.push(code);
        return parents.push(ends[at]) - 1;
      });
    });
  }
  return { parents: Int32Array.from(parents), codes: Uint16Array.from(codes), ends };
}

/** Shared natural classes over shared and unshared ones (Frisch, Pierrehumbert and Broe 2004). */
function segmentLikeness(alphabet: Alphabet): (code: number) => Float64Array {
  const known = [...alphabet.segments];
  const classesOf = (inventory: typeof known): number[][] =>
    naturalClasses(alphabet.chart, inventory).map(({ members }) => membersOf(members << 1n));
  const usual = classesOf(known);
  return (code) => {
    const isNew = code > known.length;
    const place = isNew ? known.length + 1 : code;
    const [shared, all] = [0, 1].map(() => new Float64Array(known.length + 2));
    for (const members of isNew ? classesOf([...known, alphabet.segments[code - 1]]) : usual) {
      const holdsIt = Number(members.includes(place));
      for (const member of members) {
        all[member]++;
        shared[member] += holdsIt;
      }
    }
    return shared.map((both, other) => both / (all[place] + all[other] - both));
  };
}
