import { MOST_BEATS } from "../grammar/notation.js";

/** What the search counts along a line, besides its state in the template. */
export interface Counter {
  /** Count → the count after a weak syllable, and after a strong one; −1 forbids the syllable. */
  afterWeak: Int32Array;
  afterStrong: Int32Array;
  /** The beats of a line that ends at this count, up to `MOST_BEATS`; 0 if it may not end there. */
  beats(count: number): number;
}

/** Allows every scansion, and counts its beats. */
export const ANY_SCANSION: Counter = {
  afterWeak: Int32Array.from({ length: MOST_BEATS + 1 }, (_, count) => count),
  afterStrong: Int32Array.from({ length: MOST_BEATS + 1 }, (_, count) =>
    Math.min(count + 1, MOST_BEATS),
  ),
  beats: (count: number): number => count,
};

/** Allows one scansion, and counts its syllables. */
export function onlyScansion(scansion: string): Counter {
  const afterWeak = new Int32Array(scansion.length + 1).fill(-1);
  const afterStrong = afterWeak.slice();
  let beats = 0;
  for (let count = 0; count < scansion.length; count++) {
    (scansion[count] === "s" ? afterStrong : afterWeak)[count] = count + 1;
    if (scansion[count] === "s" && beats < MOST_BEATS) beats++;
  }
  return {
    afterWeak,
    afterStrong,
    beats: (count: number): number => (count === scansion.length ? beats : 0),
  };
}

/** A line's shape is its metre and its number of beats, as one number. */
export function shapeOf(metre: number, beats: number): number {
  return metre * MOST_BEATS + beats - 1;
}
