import { ANY_SCANSION } from "../search/counter.js";
import type { PreparedLine, Scanner } from "./prepare.js";

/** Prose costs more than this a syllable, and verse less. */
const DIVIDE = 0.55;

/** The probability that some lines are metrical verse. */
export function chanceOfVerse(lines: readonly PreparedLine[], { chart }: Scanner): number {
  let logOdds = 2;
  for (const { lattice, prior, words } of lines) {
    const syllables = words.reduce((sum, [usual]) => sum + usual.length, 0);
    logOdds += chart.fill(lattice, ANY_SCANSION, { prior }) + DIVIDE * syllables;
  }
  return 1 / (1 + Math.exp(-logOdds));
}
