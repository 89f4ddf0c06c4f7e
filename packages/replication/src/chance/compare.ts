import { mean } from "../statistics.js";

/** A measure of the corpus, beside the same measure of corpora that lack the effect. */
export interface ChanceTest {
  observed: number;
  /** Its mean over those corpora. The threshold on tokens keeps this from being 0. */
  chance: number;
  /** Two-sided, and never below 2 / (CHANCE_CORPORA + 1). */
  p: number;
}

export const CHANCE_CORPORA = 199;

/** The corpus counts as one of the draws, so p is never 0 (Davison and Hinkley 1997, section 4.2). */
export function compareWithChance(
  observed: number | undefined,
  drawn: readonly (number | undefined)[],
): ChanceTest | null {
  const values = drawn.filter((value) => value !== undefined);
  const chance = mean(values);
  if (observed === undefined || chance === null) return null;
  const beyond = Math.min(
    values.filter((value) => value >= observed).length,
    values.filter((value) => value <= observed).length,
  );
  return { observed, chance, p: Math.min(1, (2 * (beyond + 1)) / (values.length + 1)) };
}
