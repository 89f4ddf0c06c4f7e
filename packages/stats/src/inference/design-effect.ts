import { tableauTokens } from "@harmonia/core/authoring";
import { gather, inner } from "@harmonia/numerics";
import type { Clustering } from "./clustering.js";
import type { Dispersion } from "./dispersion.js";

/** What clustering does to the variance of one estimate or test. */
export interface DesignEffect {
  /** The variance if tokens were independent. */
  independent: number;
  /** How many times larger it really is; never less than 1. */
  ratio: number;
}

/**
 * Near the fit, every estimate and test is a sum over tokens of some value of each token's form.
 * `contrast` holds that value for each surface.
 *
 * The sum's variance is estimated twice, and the larger counts. One correlation for all clusters is
 * steady where a few words have most of the tokens. The clusters' own residuals (the sandwich of
 * Liang and Zeger 1986) need many clusters, but hold in whatever way those differ.
 */
function designEffect(
  { summary: { correlation }, data, probabilities: best, clusters, cells }: Dispersion,
  contrast: Float64Array,
  probabilities: Float64Array,
): DesignEffect {
  const { surfaceStart, counts } = data;
  const [habits, residuals] = [
    new Float64Array(cells.cluster.length),
    new Float64Array(clusters.size),
  ];
  let independent = 0;
  for (let tableau = 0; tableau < clusters.of.length; tableau++) {
    const first = surfaceStart[tableau];
    const end = surfaceStart[tableau + 1];
    const tokens = tableauTokens(data, tableau);
    const copies = clusters.copies[clusters.of[tableau]];
    // Habits and residuals are squared in the end.
    const root = Math.sqrt(copies);
    let mean = 0;
    for (let s = first; s < end; s++) mean += probabilities[s] * contrast[s];
    for (let s = first; s < end; s++) {
      const value = contrast[s] - mean;
      independent += copies * tokens * probabilities[s] * value * value;
      habits[cells.of[s]] += root * tokens * Math.sqrt(probabilities[s]) * value;
      residuals[clusters.of[tableau]] += root * (counts[s] - tokens * best[s]) * value;
    }
  }
  const correlated = (1 - correlation) * independent + correlation * inner(habits, habits);
  const ratio = Math.max(independent, correlated, inner(residuals, residuals)) / independent;
  return { independent, ratio: independent > 0 ? ratio : 1 };
}

/** What a likelihood ratio between two fits must be divided by (Rao and Scott 1984). */
export function testEffect(
  { ways }: Clustering,
  logLarger: Float64Array,
  logSmaller: Float64Array,
): number {
  const effects = ways.map((way) => {
    const { sourceSurface } = way.clusters;
    const [larger, smaller] = [logLarger, logSmaller].map((logs) =>
      sourceSurface ? way.probabilities.map((_, s) => logs[sourceSurface[s]]) : logs,
    );
    const contrast = larger.map((log, s) => log - smaller[s]);
    // Midway, since the larger grammar may rule out the very forms on which the two differ.
    const midway = larger.map((log, s) => (Math.exp(log) + Math.exp(smaller[s])) / 2);
    return designEffect(way, contrast, midway);
  });
  return together(effects).ratio;
}

/** The design effect along a change of the weights, which has an entry for each constraint. */
export function weightEffect({ ways }: Clustering, direction: Float64Array): DesignEffect {
  const contrast = costsAlong(ways[0], direction);
  return together(ways.map((way) => designEffect(way, contrast, way.probabilities)));
}

/** Surface → its violations weighted by the direction, averaged over its parses. */
function costsAlong({ data, fitted }: Dispersion, direction: Float64Array): Float64Array {
  const { rowStart, column, violations, rowSurface } = data;
  const { logCandidate, logSurface } = fitted;
  const contrast = new Float64Array(logSurface.length);
  for (let row = 0; row < rowSurface.length; row++) {
    const gap = logCandidate[row] - logSurface[rowSurface[row]];
    const cost = gather(column, violations, rowStart[row], rowStart[row + 1], direction);
    contrast[rowSurface[row]] += gap === 0 ? cost : Math.exp(gap) * cost;
  }
  return contrast;
}

/** Crossed clusters each add their own excess (Cameron, Gelbach and Miller 2011). */
function together(effects: readonly DesignEffect[]): DesignEffect {
  return { ...effects[0], ratio: effects.reduce((sum, { ratio }) => sum + ratio - 1, 1) };
}
