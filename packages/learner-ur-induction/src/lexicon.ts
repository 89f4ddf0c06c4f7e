import type { Dataset } from "@harmonia/core";
import type { Weighting } from "@harmonia/core/authoring";
import { type Decay, lossBetween, nextTick } from "./decay.js";

/** The UR constraints of every word, with their decay. */
export interface Lexicon {
  /** Brings the word's UR constraints up to date, and notes that it has been heard. */
  hear(word: number, step: number): void;
  /** Changes the weight of a UR constraint, if it exists. */
  shift(ur: number, amount: number): void;
  /** Creates a UR constraint, which is removed when it falls to `floor`. */
  induce(ur: number, weight: number, floor: number): void;
  /** A copy of the weights, with all the decay that is owed after this many steps. */
  snapshot(stepsTaken: number): Weighting;
}

/** In a `permanent` lexicon every word has all its UR constraints, and keeps them at weight 0. */
export function createLexicon(
  { urStart, words }: Dataset,
  weighting: Weighting,
  decay: Decay,
  permanent: boolean,
): Lexicon {
  const heard = new Float64Array(words.length);
  const floors = new Float64Array(weighting.lexical.length);
  // No word heard since the latest tick owes anything. Doubles, as a run may pass 2³¹ steps.
  const ticks = { latest: -1, next: nextTick(decay, 1) };
  const kept = +permanent;
  if (permanent) weighting.present.fill(1);

  function shift({ lexical, present }: Weighting, ur: number, amount: number): void {
    // Without a branch, as the processor cannot predict which words have UR constraints.
    const weight = lexical[ur] + amount;
    const survives = present[ur] & +(weight > floors[ur]);
    lexical[ur] = survives * weight + 0;
    present[ur] = survives | kept;
  }

  function settle(target: Weighting, word: number, now: number): void {
    const loss = lossBetween(decay, heard[word], now);
    for (let ur = urStart[word]; loss > 0 && ur < urStart[word + 1]; ur++) shift(target, ur, -loss);
  }

  return {
    hear(word: number, step: number): void {
      if (step > ticks.next) {
        ticks.latest = ticks.next;
        ticks.next = nextTick(decay, step);
      }
      if (heard[word] <= ticks.latest) settle(weighting, word, step);
      heard[word] = step;
    },
    shift: (ur: number, amount: number): void => shift(weighting, ur, amount),
    induce(ur: number, weight: number, floor: number): void {
      weighting.lexical[ur] = weight;
      weighting.present[ur] = 1;
      floors[ur] = floor;
    },
    snapshot(stepsTaken: number): Weighting {
      const { weights, lexical, present } = weighting;
      const copy = { weights, lexical: lexical.slice(), present: present.slice() };
      for (let word = 0; word < words.length; word++) settle(copy, word, stepsTaken + 1);
      return copy;
    },
  };
}
