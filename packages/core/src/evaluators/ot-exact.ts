import { type Dataset, denseRow } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import { tied } from "./harmony.js";

/** Past this many sets of survivors, sampling the rankings is quicker than counting them. */
const MOST_BRANCHES = 5000;

/**
 * OT's exact probabilities when tied constraints are ranked at random (Anttila 1997). Only the
 * constraints that tell the survivors apart matter, so equal sets of survivors share their future.
 */
export function solveRanking(
  data: Dataset,
  weighting: Weighting,
  tableau: number,
  logProbabilities: Float64Array,
): boolean {
  const first = data.tableauStart[tableau];
  const rows = Array.from({ length: data.tableauStart[tableau + 1] - first }, (_, index) => index);
  const filters = rankedFilters(data, weighting, tableau, rows);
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

  const shares = new Float64Array(rows.length);
  addBranch(rows, 1);
  for (let size = rows.length; size > 0; size--) {
    for (const { survivors, probability } of bySize.get(size)?.values() ?? []) {
      if (branches > MOST_BRANCHES) return false;
      const outcomes = nextOutcomes(filters, survivors);
      for (const outcome of outcomes) addBranch(outcome, probability / outcomes.length);
      if (outcomes.length === 0) for (const row of survivors) shares[row] += probability / size;
    }
  }
  // Dividing by the total keeps a sure winner at exactly 1.
  const total = shares.reduce((sum, share) => sum + share);
  for (const row of rows) logProbabilities[first + row] = Math.log(shares[row] / total);
  return true;
}

interface Filter {
  rank: number;
  marks(row: number): number;
}

/** The tableau's constraints, UR constraints included, highest first. */
function rankedFilters(
  data: Dataset,
  weighting: Weighting,
  tableau: number,
  rows: number[],
): Filter[] {
  const first = data.tableauStart[tableau];
  const dense = rows.map((row) => denseRow(data, first + row));
  const general = Array.from(weighting.weights, (rank, column) => ({
    rank,
    marks: (row: number): number => dense[row][column],
  }));
  const lexical = [...new Set(rows.map((row) => data.rowUr[first + row]))]
    .filter((ur) => weighting.present[ur])
    .map((ur) => ({
      rank: weighting.lexical[ur],
      marks: (row: number): number => +(data.rowUr[first + row] !== ur),
    }));
  return [...general, ...lexical].sort((a, b) => b.rank - a.rank);
}

/** Who survives each of the highest constraints that eliminate anyone. */
function nextOutcomes(filters: Filter[], survivors: number[]): number[][] {
  const outcomes: number[][] = [];
  let top = 0;
  for (const { rank, marks } of survivors.length > 1 ? filters : []) {
    if (outcomes.length > 0 && !tied(top, rank)) break;
    const fewest = survivors.reduce((least, row) => Math.min(least, marks(row)), Infinity);
    const kept = survivors.filter((row) => marks(row) === fewest);
    if (kept.length === survivors.length) continue;
    outcomes.push(kept);
    top = rank;
  }
  return outcomes;
}
