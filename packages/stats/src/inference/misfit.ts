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
  /** How many identical clusters it stands for. */
  copies: number;
}

/** A cluster's forms that are expected less often than this are counted as one form. */
const RARE = 0.1;
/** If together they are expected less often than this, and not repeated, they are ruled out. */
const RULED_OUT = 0.01;

/** Sums over the tokens of each cell. */
interface Moments {
  observed: Float64Array;
  expected: Float64Array;
  variance: Float64Array;
  /** Of the tokens' standard deviations. Its square is the variance if they all go together. */
  deviation: Float64Array;
}

/** One for each cluster that has a choice of forms. */
export function misfits(
  data: Dataset,
  probabilities: Float64Array,
  clusters: Clusters,
  cells: Cells,
): Misfit[] {
  const { observed, expected, variance, deviation } = momentsOf(
    data,
    probabilities,
    clusters,
    cells,
  );
  const byCluster = (): Float64Array => new Float64Array(clusters.size);
  const [pearson, degrees, pairs, information] = Array.from({ length: 4 }, byCluster);
  for (let cell = 0; cell < observed.length; cell++) {
    const y = observed[cell];
    const mean = expected[cell];
    if (mean === 0 || (mean < RULED_OUT && y <= 1)) continue;
    const cluster = cells.cluster[cell];
    pearson[cluster] += ((y - mean) * (y - mean - 1)) / mean;
    degrees[cluster] += variance[cell] / mean;
    pairs[cluster] += (deviation[cell] ** 2 - variance[cell]) / mean;
    information[cluster] += variance[cell];
  }
  const contexts = countContexts(data, probabilities, clusters);
  const choosing: Misfit[] = [];
  for (let at = 0; at < clusters.size; at++) {
    if (information[at] <= RULED_OUT) continue;
    choosing.push({
      pearson: pearson[at],
      degrees: degrees[at],
      fellows: Math.max(0, pairs[at] / degrees[at]),
      information: information[at],
      contexts: contexts[at],
      copies: clusters.copies[at],
    });
  }
  return choosing;
}

/** The first of a cluster's rare cells takes in the others, which are left empty. */
function momentsOf(
  data: Dataset,
  probabilities: Float64Array,
  clusters: Clusters,
  cells: Cells,
): Moments {
  const { surfaceStart, counts } = data;
  const byCell = (): Float64Array => new Float64Array(cells.cluster.length);
  const [own, observed, expected, variance, deviation] = Array.from({ length: 5 }, byCell);
  for (let tableau = 0; tableau < clusters.of.length; tableau++) {
    const tokens = tableauTokens(data, tableau);
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) {
      own[cells.of[s]] += tokens * probabilities[s];
    }
  }
  function add(cell: number, count: number, tokens: number, p: number): void {
    const spread = Math.max(0, p * (1 - p));
    observed[cell] += count;
    expected[cell] += tokens * p;
    variance[cell] += tokens * spread;
    deviation[cell] += tokens * Math.sqrt(spread);
  }
  const rareCell = new Int32Array(clusters.size).fill(-1);
  for (let tableau = 0; tableau < clusters.of.length; tableau++) {
    const cluster = clusters.of[tableau];
    const tokens = tableauTokens(data, tableau);
    let rareCount = 0;
    let rareShare = 0;
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) {
      if (own[cells.of[s]] >= RARE) {
        add(cells.of[s], counts[s], tokens, probabilities[s]);
        continue;
      }
      if (rareCell[cluster] < 0) rareCell[cluster] = cells.of[s];
      rareCount += counts[s];
      rareShare += probabilities[s];
    }
    if (rareCell[cluster] >= 0) add(rareCell[cluster], rareCount, tokens, rareShare);
  }
  return { observed, expected, variance, deviation };
}

/** Cluster → how many of its tableaux the grammar treats differently. Trials repeat a few. */
function countContexts(data: Dataset, probabilities: Float64Array, clusters: Clusters): Int32Array {
  const contexts = new Int32Array(clusters.size).fill(1);
  const first = new Float64Array(clusters.size).fill(-1);
  const seen = new Map<number, Set<number>>();
  for (let tableau = 0; tableau < clusters.of.length; tableau++) {
    if (tableauTokens(data, tableau) === 0) continue;
    const cluster = clusters.of[tableau];
    const p = probabilities[data.surfaceStart[tableau]];
    if (first[cluster] < 0) first[cluster] = p;
    if (p === first[cluster]) continue;
    const others = (seen.get(cluster) ?? new Set<number>()).add(p);
    seen.set(cluster, others);
    contexts[cluster] = 1 + others.size;
  }
  return contexts;
}
