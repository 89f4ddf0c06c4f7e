import { addViolations, type Machine, type WeightFit } from "@harmonia/learner-phonotactic";
import { cholesky, inner, invert } from "@harmonia/numerics";

/** Neighbouring lines share words and syntax, so runs of lines are the independent units. */
const RUN = 14;
/** Fewer runs would give a poor estimate of their variance, so runs are shortened to give this many. */
const FEWEST_RUNS = 50;

export interface Variances {
  variance: number;
  /** How many times larger that is than the model alone implies. It is at least 1. */
  inflation: number;
}

/**
 * For the first `wanted` weights, the larger of the model's variance and the clustered sandwich.
 * Those of the others that are at 0 are held there, as they are in the tests.
 */
export function variancesOf(
  fit: WeightFit,
  hessian: Float64Array,
  machine: Machine,
  lines: readonly number[][],
  { sigma, wanted }: { sigma: number; wanted: number },
): Variances[] {
  const size = fit.weights.length;
  const information = hessian.slice();
  for (let i = 0; i < size; i++) information[i * (size + 1)] += 1 / sigma ** 2;

  const expectedOf = new Map(
    Array.from(new Set(lines.map(({ length }) => length)), (length) => {
      const one = Array.from({ length: length + 1 }, (_, at) => Number(at === length));
      return [length, fit.sums.expected(one)];
    }),
  );
  const run = Math.max(1, Math.min(RUN, Math.floor(lines.length / FEWEST_RUNS)));
  const scores: Float64Array[] = [];
  for (let first = 0; first < lines.length; first += run) {
    const own = lines.slice(first, first + run);
    const score = new Float64Array(size);
    for (const line of own) {
      addViolations(machine, line, score);
      expectedOf.get(line.length)?.forEach((expected, at) => {
        score[at] -= expected;
      });
    }
    scores.push(score);
  }
  return Array.from({ length: wanted }, (_, at) => {
    const isHeld = (other: number): boolean =>
      other < wanted && other !== at && !fit.weights[other];
    const row = inverseRow(information, size, at, isHeld);
    const sandwich = scores.reduce((sum, score) => sum + inner(row, score) ** 2, 0);
    const variance = Math.max(row[at], sandwich);
    return { variance, inflation: variance / row[at] };
  });
}

function inverseRow(
  matrix: Float64Array,
  size: number,
  row: number,
  isHeld: (at: number) => boolean,
): Float64Array {
  const factor = matrix.map((value, cell) => {
    const [i, j] = [Math.floor(cell / size), cell % size];
    return isHeld(i) || isHeld(j) ? Number(i === j) : value;
  });
  if (!cholesky(factor, size)) throw new Error("The information is not positive definite.");
  const inverse = new Float64Array(size * size);
  invert(factor, size, 0, inverse);
  return inverse.slice(row * size, (row + 1) * size);
}
