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
    let mean = 0;
    for (let s = first; s < end; s++) mean += probabilities[s] * contrast[s];
    for (let s = first; s < end; s++) {
      const value = contrast[s] - mean;
      independent += tokens * probabilities[s] * value * value;
      habits[cells.of[s]] += tokens * Math.sqrt(probabilities[s]) * value;
      residuals[clusters.of[tableau]] += (counts[s] - tokens * best[s]) * value;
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
  const contrast = logLarger.map((log, s) => log - logSmaller[s]);
  // Midway, since the larger grammar may rule out the very forms on which the two differ.
  const midway = logLarger.map((log, s) => (Math.exp(log) + Math.exp(logSmaller[s])) / 2);
  return together(ways.map((way) => designEffect(way, contrast, midway))).ratio;
}

/** The design effect along a change of the weights, which has an entry for each constraint. */
export function weightEffect({ ways }: Clustering, direction: Float64Array): DesignEffect {
  const [dispersion] = ways;
  const { rowStart, column, violations, rowSurface } = dispersion.data;
  const { logCandidate, logSurface } = dispersion.fitted;
  const contrast = new Float64Array(logSurface.length);
  for (let row = 0; row < rowSurface.length; row++) {
    const gap = logCandidate[row] - logSurface[rowSurface[row]];
    const cost = gather(column, violations, rowStart[row], rowStart[row + 1], direction);
    contrast[rowSurface[row]] += gap === 0 ? cost : Math.exp(gap) * cost;
  }
  return together(ways.map((way) => designEffect(way, contrast, way.probabilities)));
}

/** Crossed clusters each add their own excess (Cameron, Gelbach and Miller 2011). */
function together(effects: readonly DesignEffect[]): DesignEffect {
  return { ...effects[0], ratio: effects.reduce((sum, { ratio }) => sum + ratio - 1, 1) };
}
