import { NumberList, tableauTokens } from "@harmonia/core/authoring";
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

/** An unattested form with less than this share of what its tableau's best form leaves is left out. */
const NEGLIGIBLE = 1e-6;

/** The forms that count in the sums, tableau by tableau. Most of a large tableau's do not. */
interface Forms {
  start: Int32Array;
  surface: Int32Array;
  probability: Float64Array;
  /** What a form's value is multiplied by in its cell's habit, and in its cluster's residual. */
  habit: Float64Array;
  residual: Float64Array;
  /** What its square is multiplied by, in the variance of independent tokens. */
  expected: Float64Array;
}

function formsOf(
  { data, probabilities: best, clusters }: Dispersion,
  probabilities: Float64Array,
): Forms {
  const { surfaceStart, counts } = data;
  const start = new Int32Array(surfaceStart.length);
  const surface = new Int32Array(counts.length);
  const [probability, habit, residual, expected] = [0, 1, 2, 3].map(
    () => new Float64Array(counts.length),
  );
  for (let tableau = 0, at = 0; tableau < clusters.of.length; start[++tableau] = at) {
    const end = surfaceStart[tableau + 1];
    const tokens = tableauTokens(data, tableau);
    const copies = clusters.copies[clusters.of[tableau]];
    // Habits and residuals are squared in the end.
    const root = Math.sqrt(copies);
    let most = 0;
    for (let s = surfaceStart[tableau]; s < end; s++) most = Math.max(most, probabilities[s]);
    for (let s = surfaceStart[tableau]; s < end; s++) {
      const p = probabilities[s];
      if (counts[s] === 0 && Math.max(p, best[s]) < NEGLIGIBLE * (1 - most)) continue;
      surface[at] = s;
      probability[at] = p;
      habit[at] = root * tokens * Math.sqrt(p);
      residual[at] = root * (counts[s] - tokens * best[s]);
      expected[at++] = copies * tokens * p;
    }
  }
  return { start, surface, probability, habit, residual, expected };
}

/**
 * Near the fit, every estimate and test is a sum over tokens of some value of each token's form.
 * The function that is returned takes that value for each surface.
 *
 * The sum's variance is estimated twice, and the larger counts. One correlation for all clusters is
 * steady where a few words have most of the tokens. The clusters' own residuals (the sandwich of
 * Liang and Zeger 1986) need many clusters, but hold in whatever way those differ.
 */
function designEffects(
  { summary: { correlation }, clusters, cells }: Dispersion,
  { start, surface, probability, habit, residual, expected }: Forms,
): (contrast: Float64Array) => DesignEffect {
  const habits = new Float64Array(cells.cluster.length);
  const residuals = new Float64Array(clusters.size);

  function addUp(contrast: Float64Array): number {
    let independent = 0;
    for (let tableau = 0; tableau < clusters.of.length; tableau++) {
      const end = start[tableau + 1];
      const mean = gather(surface, probability, start[tableau], end, contrast);
      for (let at = start[tableau]; at < end; at++) {
        const value = contrast[surface[at]] - mean;
        independent += expected[at] * value * value;
        habits[cells.of[surface[at]]] += habit[at] * value;
        residuals[clusters.of[tableau]] += residual[at] * value;
      }
    }
    return independent;
  }

  return (contrast: Float64Array): DesignEffect => {
    habits.fill(0);
    residuals.fill(0);
    const independent = addUp(contrast);
    const correlated = (1 - correlation) * independent + correlation * inner(habits, habits);
    const ratio = Math.max(independent, correlated, inner(residuals, residuals)) / independent;
    return { independent, ratio: independent > 0 ? ratio : 1 };
  };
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
    return designEffects(way, formsOf(way, midway))(contrast);
  });
  return together(effects).ratio;
}

/** The design effect along any change of the weights, which has an entry for each constraint. */
export function weightEffects({ ways }: Clustering): (direction: Float64Array) => DesignEffect {
  const forms = ways.map((way) => formsOf(way, way.probabilities));
  const effects = ways.map((way, at) => designEffects(way, forms[at]));
  // All the ways group the same tableaux, and so have the same forms.
  const costsAlong = formCosts(ways[0], forms[0]);
  return (direction: Float64Array): DesignEffect => {
    const contrast = costsAlong(direction);
    return together(effects.map((effect) => effect(contrast)));
  };
}

/** Surface → its violations weighted by a direction, averaged over its parses. */
function formCosts(
  { data, fitted: { logCandidate, logSurface } }: Dispersion,
  { start, surface }: Forms,
): (direction: Float64Array) => Float64Array {
  const { rowStart, column, violations, rowSurface } = data;
  const counted = new Uint8Array(logSurface.length);
  for (let at = 0; at < start[start.length - 1]; at++) counted[surface[at]] = 1;
  const [rows, shares] = [new NumberList(Int32Array), new NumberList(Float64Array)];
  for (let row = 0; row < rowSurface.length; row++) {
    if (!counted[rowSurface[row]]) continue;
    rows.push(row);
    shares.push(Math.exp(logCandidate[row] - logSurface[rowSurface[row]]));
  }
  const costs = new Float64Array(logSurface.length);
  return (direction: Float64Array): Float64Array => {
    costs.fill(0);
    for (let at = 0; at < rows.length; at++) {
      const row = rows.values[at];
      const cost = gather(column, violations, rowStart[row], rowStart[row + 1], direction);
      costs[rowSurface[row]] += shares.values[at] * cost;
    }
    return costs;
  };
}

/** Crossed clusters each add their own excess (Cameron, Gelbach and Miller 2011). */
function together(effects: readonly DesignEffect[]): DesignEffect {
  return { ...effects[0], ratio: effects.reduce((sum, { ratio }) => sum + ratio - 1, 1) };
}
