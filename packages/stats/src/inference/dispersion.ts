import type { Dataset, Diagnostic } from "@harmonia/core";
import { type Distribution, formatCount } from "@harmonia/core/authoring";
import { chiSquareP } from "@harmonia/numerics";
import { type Cells, type Clusters, cellsOf } from "./clusters.js";
import { type Misfit, misfits } from "./misfit.js";

/** Says that clusters of tokens differ more than a grammar allows, and by how much. */
export interface Overdispersion {
  /** What the clusters are, such as "words". */
  by: string;
  /** Pearson's X² over its degrees of freedom, which is about 1 for independent tokens. */
  pearson: number;
  /** Of the test that the tokens are independent. */
  p: number;
  /** Between two tokens of one cluster: 0 if they are independent, and 1 if they always agree. */
  correlation: number;
  /** How many times larger that makes the variance of a typical weight. */
  inflation: number;
  /** How well the correlation is known: the degrees of freedom of t and F. */
  degrees: number;
}

/** Overdispersion, with what is needed to allow for it. */
export interface Dispersion {
  summary: Overdispersion;
  data: Dataset;
  /** Under the best-fitting weights, with the probability of each surface. */
  fitted: Distribution;
  probabilities: Float64Array;
  clusters: Clusters;
  cells: Cells;
}

/** Tokens count as independent unless the test of that has a p below this. */
const SIGNIFICANT = 0.05;

/** A cluster counts as at most 3 standard deviations out, or a few exceptions would speak for all. */
const WILDEST = 3 ** 2;

interface Residual extends Misfit {
  /** The degrees of freedom that the fit leaves to this cluster. */
  left: number;
  /** How much it can show of a small correlation. */
  weight: number;
}

/**
 * Null if the clusters differ no more than chance allows. As in Williams (1982), tokens of a cluster
 * have one correlation, so a frequent word is further from independence than a rare one.
 */
export function findDispersion(
  data: Dataset,
  fitted: Distribution,
  clusters: Clusters,
  parameters: number,
): Dispersion | null {
  const probabilities = fitted.logSurface.map(Math.exp);
  const cells = cellsOf(data, clusters);
  const all = shareLeverage(misfits(data, probabilities, clusters, cells), parameters);
  const repeated = all.filter(({ fellows }) => fellows > 1e-6);
  const sum = (term: (each: Residual) => number): number => sumOver(repeated, term);
  if (sum(() => 1) < 2 || sum(({ left }) => left) < 0.5) return null;

  // The score test of no correlation, with Satterthwaite's chi-square for a weighted sum.
  const mean = sum(({ weight, left }) => weight * left);
  const scale =
    sum(({ weight, left, fellows }) => (weight ** 2 * left * fellows) / (1 + fellows)) / mean;
  const p = chiSquareP(sum(({ weight, pearson }) => weight * pearson) / scale, mean / scale);
  if (!(p < SIGNIFICANT)) return null;

  // Once the correlation is large, every frequent cluster tells as much about it as any other.
  const say = ({ weight }: Residual, rho: number): number => weight / (1 + rho * weight);
  const scaled = ({ pearson, fellows, degrees }: Residual, rho: number): number =>
    Math.min(WILDEST * degrees, pearson / (1 + rho * fellows));
  const correlation = rootBetween(1e-12, 1, (rho) =>
    sum((each) => say(each, rho) * (scaled(each, rho) - each.left)),
  );
  const degrees =
    sum((each) => say(each, correlation) * each.left) ** 2 /
    sum((each) => say(each, correlation) ** 2 * each.left);
  const taken = sumOver(all, (each) => each.degrees - each.left);
  const excess = sum((each) => (each.degrees - each.left) * correlation * each.fellows);
  const summary = {
    by: clusters.name,
    pearson: sum(({ pearson }) => pearson) / sum(({ left }) => left),
    p,
    correlation,
    inflation: 1 + excess / taken,
    degrees: Math.max(1, degrees),
  };
  return { summary, data, fitted, probabilities, clusters, cells };
}

function sumOver<Each extends Misfit>(all: readonly Each[], term: (each: Each) => number): number {
  let total = 0;
  for (let at = 0; at < all.length; at++) total += all[at].copies * term(all[at]);
  return total;
}

/** Each parameter uses up a degree of freedom, mostly of the clusters that tell the fit most. */
function shareLeverage(all: readonly Misfit[], parameters: number): Residual[] {
  const leverage = ({ information, degrees, contexts }: Misfit, rate: number): number =>
    1 / (1 + (degrees * contexts) / (rate * information));
  const rate = rootBetween(
    1e-20,
    1e20,
    (tried) =>
      parameters - sumOver(all, (each) => each.degrees * each.contexts * leverage(each, tried)),
  );
  return all.map((each) => {
    const { pearson, degrees, fellows, information, contexts, copies } = each;
    const share = 1 - leverage(each, rate);
    const [left, weight] = [degrees * share, fellows * share];
    return { pearson, degrees, fellows, information, contexts, copies, left, weight };
  });
}

/** Where a falling function crosses 0, or else the nearer end, by bisection of the logarithm. */
function rootBetween(low: number, high: number, falling: (x: number) => number): number {
  while (high > low * 1.0001) {
    const middle = Math.sqrt(low * high);
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return high;
}

/** `allowed` names the figures that allow for it. */
export function dispersionDiagnostics(
  found: Overdispersion | null,
  allowed: string,
  advice = "",
): Diagnostic[] {
  if (!found) return [];
  const rounded = (value: number): string => formatCount(Number(value.toPrecision(2)));
  const message = `The ${found.by} differ from one another more than the constraints explain (X²/df = ${rounded(found.pearson)}), so their tokens are not independent. ${allowed} allow for this: it takes about ${rounded(found.inflation)} tokens to tell as much as one independent token would.${advice}`;
  return [{ kind: "overdispersed", constraints: [], message }];
}
