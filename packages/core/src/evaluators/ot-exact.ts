import { tied } from "./harmony.js";
import { type Column, type ReducedTableau, survivorsOf } from "./reduced.js";

/** Past this many sets of survivors, sampling the rankings is quicker than counting them. */
const MOST_BRANCHES = 5000;

/**
 * OT's exact probabilities when tied constraints are ranked at random (Anttila 1997). Only the
 * constraints that tell the survivors apart matter, so equal sets of survivors share their future.
 */
export function solveRanking(
  { groups, columns }: ReducedTableau,
  logProbabilities: Float64Array,
): boolean {
  const ranked = columns.toSorted((a, b) => b.value - a.value);
  // A set only ever leads to smaller ones, so each is complete when its size comes up.
  const bySize = new Map<number, Map<string, { survivors: number[]; probability: number }>>();
  let branches = 0;
  const addBranch = (survivors: number[], probability: number): void => {
    const sets = bySize.get(survivors.length) ?? new Map();
    const known = sets.get(survivors.join());
    if (known) known.probability += probability;
    else bySize.set(survivors.length, sets.set(survivors.join(), { survivors, probability }));
    if (!known) branches++;
  };

  addBranch([...groups.keys()], 1);
  for (let size = groups.length; size > 1; size--) {
    for (const { survivors, probability } of bySize.get(size)?.values() ?? []) {
      if (branches > MOST_BRANCHES) return false;
      const outcomes = nextOutcomes(ranked, survivors);
      for (const outcome of outcomes) addBranch(outcome, probability / outcomes.length);
    }
  }
  const shares = groups.map((_, group) => bySize.get(1)?.get(`${group}`)?.probability ?? 0);
  // Dividing by the total keeps a sure winner at exactly 1.
  const total = shares.reduce((sum, share) => sum + share);
  groups.forEach((rows, group) => {
    for (const row of rows) logProbabilities[row] = Math.log(shares[group] / total / rows.length);
  });
  return true;
}

/** Who survives each of the highest constraints that eliminate anyone. */
function nextOutcomes(ranked: Column[], survivors: number[]): number[][] {
  const outcomes: number[][] = [];
  let top = 0;
  for (const column of ranked) {
    if (outcomes.length > 0 && !tied(top, column.value)) break;
    const kept = survivorsOf(column, survivors);
    if (kept.length === survivors.length) continue;
    outcomes.push(kept);
    top = column.value;
  }
  return outcomes;
}
