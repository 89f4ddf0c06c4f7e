import { Break, type Form, type Segment, syllableStarts } from "@harmonia/phonology";
import { Flag } from "./alphabet.js";

/** The boundaries that an output takes over from its input. */
export const INHERITED = Break.morpheme | Break.word;
const ENDS_SYLLABLE = Break.syllable | Break.word | Break.footStart | Break.footEnd;

const isNucleus = (segment: Segment): boolean => segment.syllabic;

export type IsOnset = (consonants: readonly Segment[]) => boolean;

/** Adds syllables and feet to the flags of a form. What is typed stands; the rest takes maximal onsets. */
export function markSyllables(
  segments: readonly Segment[],
  flags: number[],
  isOnset: IsOnset,
): void {
  const rules = { isNucleus, isOnset };
  let footed = 0;
  for (let start = 0, end = 1; start < segments.length; start = end++) {
    while (end < segments.length && !(flags[end] & ENDS_SYLLABLE)) end++;
    if (flags[start] & Break.footEnd) footed = 0;
    if (flags[start] & Break.footStart) footed = Flag.footed;
    const starts = syllableStarts(segments, rules, start, end);
    flags[start] |= Flag.syllable;
    // Consonants with no vowel count as a coda, so that losing the vowel is no escape from NoCoda.
    for (let at = start, next = 0, part: number = Flag.coda; at < end; at++) {
      if (next < starts.length && starts[next] === at) {
        flags[at] |= Flag.syllable;
        part = Flag.onset;
        next++;
      }
      if (segments[at].syllabic) part = Flag.coda;
      flags[at] |= footed | (segments[at].syllabic ? 0 : part);
    }
  }
  if (segments.length > 0) flags[segments.length] |= Flag.syllable;
}

/** Marks each segment of an input as root or affix. Each word of a phrase has a root. */
export function markMorphemes(
  { segments, breaks }: Form,
  flags: number[],
  root: "first" | "last",
): void {
  let isRoot = true;
  for (let step = 0; step < segments.length; step++) {
    const at = root === "first" ? step : segments.length - 1 - step;
    const crossed = step === 0 ? 0 : breaks[root === "first" ? at : at + 1];
    if (crossed & INHERITED) isRoot = (crossed & Break.word) !== 0;
    flags[at] |= isRoot ? Flag.root : Flag.affix;
  }
}
