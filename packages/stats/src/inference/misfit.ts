import type { Dataset } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import type { Cells, Clusters } from "./clusters.js";

/** How far one cluster's counts are from a grammar's predictions. */
export interface Misfit {
  /** Pearson's X², with Farrington's (1996) correction, so that one odd token is no evidence. */
  pearson: number;
  /** Its mean if tokens are independent and the grammar is known. */
  degrees: number;
  /** A correlation ρ multiplies that mean by 1 + ρ × this: in one tableau, the tokens less 1. */
  fellows: number;
  /** How much it tells the fit, and in how many different tableaux. */
  information: number;
  contexts: number;
}

/** A cluster's forms that are expected less often than this are counted as one form. */
const RARE = 0.1;
/** If together they are expected less often than this, and not repeated, they are ruled out. */
const RULED_OUT = 0.01;

/** One for each cluster that has a choice of forms. */
export function misfits(
  data: Dataset,
  probabilities: Float64Array,
  clusters: Clusters,
  cells: Cells,
): Misfit[] {
  const { surfaceStart, counts } = data;
  const byCell = (): Float64Array => new Float64Array(cells.cluster.length);
  const [observed, expected, variance, deviation] = [byCell(), byCell(), byCell(), byCell()];
  const tokens = Float64Array.from(clusters.of, (_, tableau) => tableauTokens(data, tableau));
  tokens.forEach((n, tableau) => {
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) {
      expected[cells.of[s]] += n * probabilities[s];
    }
  });
  // The first of a cluster's rare cells takes in the others.
  const rareCell = new Int32Array(clusters.size).fill(-1);
  const home = cells.cluster.map((cluster, cell) => {
    if (expected[cell] >= RARE) return cell;
    if (rareCell[cluster] < 0) rareCell[cluster] = cell;
    else expected[rareCell[cluster]] += expected[cell];
    return rareCell[cluster];
  });
  function add(cell: number, n: number, p: number): void {
    const spread = Math.max(0, p * (1 - p));
    variance[cell] += n * spread;
    deviation[cell] += n * Math.sqrt(spread);
  }
  tokens.forEach((n, tableau) => {
    const rare = rareCell[clusters.of[tableau]];
    let rareShare = 0;
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) {
      const cell = home[cells.of[s]];
      observed[cell] += counts[s];
      if (cell === rare) rareShare += probabilities[s];
      else add(cell, n, probabilities[s]);
    }
    if (rare >= 0) add(rare, n, rareShare);
  });

  const all = Array.from(countContexts(data, probabilities, clusters, tokens), (contexts) => ({
    pearson: 0,
    degrees: 0,
    fellows: 0,
    information: 0,
    contexts,
  }));
  cells.cluster.forEach((cluster, cell) => {
    const [y, mean] = [observed[cell], expected[cell]];
    if (home[cell] !== cell || mean === 0 || (mean < RULED_OUT && y <= 1)) return;
    const misfit = all[cluster];
    misfit.pearson += ((y - mean) * (y - mean - 1)) / mean;
    misfit.degrees += variance[cell] / mean;
    misfit.fellows += (deviation[cell] ** 2 - variance[cell]) / mean;
    misfit.information += variance[cell];
  });
  const choosing = all.filter(({ information }) => information > RULED_OUT);
  for (const misfit of choosing) misfit.fellows = Math.max(0, misfit.fellows / misfit.degrees);
  return choosing;
}

/** Cluster → how many of its tableaux the grammar treats differently. Trials repeat a few. */
function countContexts(
  { surfaceStart }: Dataset,
  probabilities: Float64Array,
  clusters: Clusters,
  tokens: Float64Array,
): Int32Array {
  const first = new Float64Array(clusters.size).fill(-1);
  const others = new Array<Set<number> | undefined>(clusters.size);
  clusters.of.forEach((cluster, tableau) => {
    if (tokens[tableau] === 0) return;
    const p = probabilities[surfaceStart[tableau]];
    if (first[cluster] < 0) first[cluster] = p;
    else if (p !== first[cluster]) others[cluster] = (others[cluster] ?? new Set<number>()).add(p);
  });
  return Int32Array.from(first, (_, cluster) => 1 + (others[cluster]?.size ?? 0));
}
