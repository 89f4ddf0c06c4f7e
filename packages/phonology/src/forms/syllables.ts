import type { Chart } from "../charts/chart.js";
import type { Segment } from "../charts/segment.js";

export interface Syllable<T> {
  onset: T[];
  nucleus: T;
  coda: T[];
}

export interface SyllableRules<T> {
  isNucleus(segment: T): boolean;
  /** Whether one or more consonants may begin a syllable inside a word. */
  isOnset(consonants: readonly T[]): boolean;
}

/**
 * Maximal onsets (Kahn 1976). A word's first onset and last coda take whatever is there.
 * @example
 * syllabify(segmenter().read("astra").segments, sonorityRules(ipaChart())); // as.tra
 */
export function syllabify<T>(segments: readonly T[], rules: SyllableRules<T>): Syllable<T>[] {
  return syllableStarts(segments, rules).map((start, at, starts) => {
    const own = segments.slice(start, starts[at + 1]);
    const peak = own.findIndex(rules.isNucleus);
    return { onset: own.slice(0, peak), nucleus: own[peak], coda: own.slice(peak + 1) };
  });
}

/** Where each syllable begins, among the segments from one place up to another. */
export function syllableStarts<T>(
  segments: readonly T[],
  rules: SyllableRules<T>,
  from = 0,
  to = segments.length,
): number[] {
  const starts: number[] = [];
  for (let at = from, start = from; at < to; at++) {
    if (!rules.isNucleus(segments[at])) continue;
    while (starts.length > 0 && start < at && !rules.isOnset(segments.slice(start, at))) start++;
    starts.push(start);
    start = at + 1;
  }
  return starts;
}

/** An onset is one consonant, or an obstruent before a liquid or glide. */
export function sonorityRules(chart: Chart): SyllableRules<Segment> {
  const [sonorant, nasal] = ["sonorant", "nasal"].map(chart.findFeature);
  return {
    isNucleus: ({ syllabic }) => syllabic,
    isOnset: ([first, second, third]) =>
      !second ||
      (!third &&
        first.values[sonorant] === "-" &&
        second.values[sonorant] === "+" &&
        second.values[nasal] !== "+"),
  };
}

/** The clusters that begin native words. Loans such as "Vlad" do not license one inside a word. */
const ENGLISH_CLUSTERS = new Set(
  `P R, T R, K R, B R, D R, G R, F R, TH R, SH R, P L, K L, B L, G L, F L, S L, T W, K W, D W, G W,
   S W, TH W, P Y, K Y, B Y, G Y, F Y, V Y, M Y, HH Y, HH W, S P, S T, S K, S F, S M, S N,
   S P R, S T R, S K R, S P L, S K L, S K W, S P Y, S K Y`.split(/,\s*/),
);

/** Whether consonants, in ARPAbet, may begin an English syllable. */
export function isEnglishOnset(consonants: readonly string[]): boolean {
  return consonants.length < 2
    ? consonants[0] !== "NG"
    : ENGLISH_CLUSTERS.has(consonants.join(" "));
}
