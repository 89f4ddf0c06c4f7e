import { studentQuantile } from "@harmonia/numerics";

/** A limit on a rule's reliability, from its hits and its scope, which is at least 2. */
export type Limit = (hits: number, scope: number) => number;

/** Mikheev's (1997) estimate, which is never 0 or 1. */
export function reliability(hits: number, scope: number): number {
  return (hits + 0.5) / (scope + 1);
}

export function lowerLimit(level: number): Limit {
  return limit(level, -1);
}

export function upperLimit(level: number): Limit {
  return limit(level, 1);
}

function limit(level: number, side: 1 | -1): Limit {
  const quantile = quantiles(level);
  return (hits, scope) => {
    const p = reliability(hits, scope);
    return Math.max(0, p + side * quantile(scope - 1) * Math.sqrt((p * (1 - p)) / scope));
  };
}

const EXACT_DEGREES = 60;

/** A lexicon has thousands of scopes. For the large ones, t is a quadratic in 1 / degrees to six places. */
function quantiles(level: number): (degrees: number) => number {
  const exact = new Float64Array(EXACT_DEGREES + 1).fill(Number.NaN);
  const z = studentQuantile(level, Infinity);
  const [near, far] = [1, 2].map((times) => studentQuantile(level, times * EXACT_DEGREES) - z);
  return (degrees) => {
    if (degrees > EXACT_DEGREES) {
      const x = EXACT_DEGREES / degrees;
      return z + x * (4 * far - near + x * (2 * near - 4 * far));
    }
    if (Number.isNaN(exact[degrees])) exact[degrees] = studentQuantile(level, degrees);
    return exact[degrees];
  };
}
