import type { Segment } from "@harmonia/phonology";
import type { Matcher, Progress } from "../automata/matcher.js";
import { bareSymbol, Flag } from "../tapes/alphabet.js";

/** How far a syllable has got. "initial" is a word's first onset, and "stray" a word with no vowel. */
export interface Syllabifying {
  part: "start" | "initial" | "stray" | "onset" | "rhyme";
  /** The onset so far, among those that are allowed. */
  onset: Progress;
  /** The longer onsets that would have begun in the coda. */
  longer: Progress;
  /** The syllable so far, among the shapes that are allowed. */
  shape: Progress;
}

export const WORD_START: Syllabifying = { part: "start", onset: [], longer: [], shape: [] };

export interface SyllableRules {
  /** Absent if any consonants may begin a syllable. */
  onsets?: Matcher;
  /** Whether only the longest onset will do, which leaves each output one syllabification. */
  maximal: boolean;
  shapes?: Matcher;
}

/**
 * Reading from the left, a consonant's place is not known until the next vowel. So this gives each
 * place that it might have, with its flags, and the wrong guesses come to a dead end later.
 */
export function placesFor(
  rules: SyllableRules,
  state: Syllabifying,
  segment: Segment,
): [Syllabifying, flags: number][] {
  const { onsets, maximal, shapes } = rules;
  const symbol = bareSymbol(segment);
  const advance = (progress: Progress): Progress => onsets?.advance(progress, symbol) ?? [];
  const isOnset = (progress: Progress): boolean => onsets?.isMatched(progress) ?? false;
  const go = (
    part: Syllabifying["part"],
    flags: number,
    onset: Progress = [],
    longer: Progress = [],
  ): [Syllabifying, number][] => {
    const begins = (flags & Flag.syllable) !== 0;
    if (begins && !isWhole(rules, state)) return [];
    const shape = shapes?.advance(begins ? shapes.start : state.shape, symbol) ?? [];
    const isDead =
      (shapes && shape.length === 0) || (onsets && part === "onset" && onset.length === 0);
    return isDead ? [] : [[{ part, onset, longer, shape }, flags]];
  };
  const { part } = state;
  if (segment.syllabic) {
    if (
      part === "stray" ||
      isOnset(state.longer) ||
      (onsets && part === "onset" && !isOnset(state.onset))
    )
      return [];
    return go("rhyme", part === "initial" || part === "onset" ? 0 : Flag.syllable);
  }
  if (part === "start")
    return [
      ...go("initial", Flag.syllable | Flag.onset),
      ...go("stray", Flag.syllable | Flag.coda),
    ];
  if (part === "initial") return go(part, Flag.onset);
  if (part === "stray") return go(part, Flag.coda);
  if (part === "onset") return go(part, Flag.onset, advance(state.onset), advance(state.longer));
  const fresh = onsets?.start ?? [];
  return [
    ...go("onset", Flag.syllable | Flag.onset, advance(fresh), advance(state.longer)),
    ...go("rhyme", Flag.coda, [], maximal ? advance([...state.longer, ...fresh]) : []),
  ];
}

/** Whether a syllable, or a word, may end here. */
export function isWhole({ shapes }: SyllableRules, { part, shape }: Syllabifying): boolean {
  return (
    part === "start" ||
    (part !== "initial" && part !== "onset" && (shapes?.isMatched(shape) ?? true))
  );
}
