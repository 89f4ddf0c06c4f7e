import type { Segment } from "../charts/segment.js";

/** The boundaries that a form may have between two segments, as bits. */
export const Break = { syllable: 1, morpheme: 2, word: 4, footStart: 8, footEnd: 16 } as const;

/** A word or phrase, split into segments. */
export interface Form {
  segments: Segment[];
  /** The `Break` bits typed before each segment, and after the last. */
  breaks: number[];
  /** The correspondence indices typed after each segment, if any segment has one. */
  indices?: (number[] | undefined)[];
}

export const BREAK_MARKS = new Map<string, number>([
  [".", Break.syllable],
  ["+", Break.morpheme],
  ["-", Break.morpheme],
  ["=", Break.morpheme],
  ["#", Break.word],
  ["(", Break.footStart],
  [")", Break.footEnd],
]);
