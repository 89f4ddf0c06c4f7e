import { BREAK, isStressed, type Syllable } from "../syllable.js";
import type { Candidate } from "./choose.js";
import type { PreparedLine } from "./prepare.js";
import { VERSE_WEIGHTS } from "./verse-weights.js";

/** What tells a line of metrical verse from a line of prose. */
export type Signs = Record<Exclude<keyof typeof VERSE_WEIGHTS, "intercept">, number>;

/** More lines than this add no certainty, since a text's lines are not independent. */
const MOST_LINES = 20;
/** The rest of the file counts as this many more lines of a poem. */
const FILE_LINES = 4;
const LEANING = ["article", "preposition", "conjunction", "possessive"];

export function signsOf({ words }: PreparedLine, chosen: Candidate): Signs {
  const syllables: Syllable[] = [];
  for (const readings of words) syllables.push(...readings[0]);
  const last = syllables[syllables.length - 1];
  const gaps = chosen.scansion.split("s").slice(1, -1);
  return {
    line: 1,
    syllables: syllables.length,
    stresses: syllables.filter(isStressed).length,
    penalty: -chosen.logSum,
    changesOfPace: gaps.filter((gap, at) => at > 0 && gap !== gaps[at - 1]).length,
    brokenPhrase: Number(last.break < BREAK.stop && LEANING.includes(last.kind ?? "")),
  };
}

/** Poem → the probability that it is metrical verse, by logistic regression on its lines' signs. */
export function chancesOfVerse(poems: readonly Signs[][]): number[] {
  const evidenceOf = (signs: Signs): number =>
    Object.entries(signs).reduce(
      (sum, [name, value]) => sum + VERSE_WEIGHTS[name as keyof Signs] * value,
      0,
    );
  const sums = poems.map((lines) => lines.reduce((sum, signs) => sum + evidenceOf(signs), 0));
  const all = sums.reduce((sum, each) => sum + each, 0);
  const size = poems.reduce((sum, { length }) => sum + length, 0);
  return poems.map(({ length }, poem) => {
    const own = sums[poem] * Math.min(1, MOST_LINES / length);
    const others = (all - sums[poem]) * (FILE_LINES / Math.max(FILE_LINES, size - length));
    return 1 / (1 + Math.exp(-(VERSE_WEIGHTS.intercept + own + others)));
  });
}
