import { LATE } from "../grammar/tags.js";
import type { Readings, Syllable } from "../syllable.js";
import type { Profile, Scorer } from "./scorer.js";

/** A syllable between two particular neighbours. */
export interface Arc {
  from: number;
  syllable: Syllable;
  profile: Profile;
}

/**
 * Every pronunciation of a line, as node → the arcs that lead to it. Each path from the first node
 * to the last is one pronunciation. A node stands between two syllables, and knows both.
 */
export type Lattice = readonly (readonly Arc[])[];

/** A syllable whose arcs wait for the one after it to be known. */
interface Open {
  syllable: Syllable;
  late: boolean;
  entries: { previous?: Syllable; node: number }[];
}

export function latticeOf(words: readonly Readings[], scorer: Scorer): Lattice {
  const lattice: Arc[][] = [[]];
  const close = ({ syllable, late, entries }: Open, next?: Syllable): Arc[] =>
    entries.map(({ previous, node }) => ({
      from: node,
      syllable,
      profile: scorer.profileOf({ previous, it: syllable, next, late }),
    }));

  let open: Open[] = [];
  let toCome = words.reduce((sum, [usual]) => sum + usual.length, 0);
  for (const readings of words) {
    toCome -= readings[0].length;
    open = readings.map((reading) => {
      let before = open;
      reading.forEach((syllable, at) => {
        const entries = before.map((each) => ({
          previous: each.syllable,
          node: lattice.push(close(each, syllable)) - 1,
        }));
        const late = toCome + reading.length - at <= LATE;
        before = [{ syllable, late, entries: entries.length > 0 ? entries : [{ node: 0 }] }];
      });
      return before[0];
    });
  }
  lattice.push(open.flatMap((last) => close(last)));
  return lattice;
}
