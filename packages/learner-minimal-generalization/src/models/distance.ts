import { membersOf, naturalClasses } from "@harmonia/phonology";
import { cached } from "../cached.js";
import { type Alphabet, sharedStart, type Word } from "../words/alphabet.js";

/** The cost of replacing a segment with a wholly unlike one. Whole numbers are faster to compare. */
export const UNIT = 1000;
/** Of inserting or deleting a segment. */
const GAP = 600;

/**
 * The edit distance from a word to each stem. The stems form a tree, so that shared beginnings are
 * aligned once: stem i has its distance at `column[ends[i]]`. It is fastest on sorted words.
 */
export function stemDistances(
  alphabet: Alphabet,
  stems: readonly Word[],
): (word: Word) => { column: Int32Array; ends: Int32Array } {
  const { parents, codes, ends } = treeOf(stems);
  const likeness = segmentLikeness(alphabet);
  const swaps = new Map<number, Int32Array>();
  const first = new Int32Array(parents.length);
  for (let node = 1; node < parents.length; node++) first[node] = first[parents[node]] + GAP;
  const columns = [first];
  let last = "";

  return (word) => {
    for (let at = sharedStart(last, word); at < word.length; at++) {
      const code = word.charCodeAt(at);
      const swap = cached(swaps, code, () =>
        Int32Array.from(likeness(code), (share) => Math.round(UNIT * (1 - share))),
      );
      columns[at + 1] ??= new Int32Array(parents.length);
      advance(columns[at], columns[at + 1], parents, codes, swap);
    }
    last = word;
    return { column: columns[word.length], ends };
  };
}

/** With no branch, which the processor could not predict here. */
function least(one: number, other: number): number {
  const excess = (one - other) | 0;
  return (other + (excess & (excess >> 31))) | 0;
}

function advance(
  before: Int32Array,
  next: Int32Array,
  parents: Int32Array,
  codes: Uint16Array,
  swap: Int32Array,
): void {
  next[0] = before[0] + GAP;
  for (let node = 1; node < parents.length; node++) {
    const parent = parents[node];
    next[node] = least(before[parent] + swap[codes[node]], GAP + least(before[node], next[parent]));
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
