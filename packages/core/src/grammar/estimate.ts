import type { Dataset } from "../data/dataset.js";
import type { Evaluation, Tally } from "../evaluators/evaluator.js";

export const FEWEST_SAMPLES = 1000;
/** An attested form that has won this often has its log probability to within 0.1. */
const ENOUGH_WINS = 100;

/** The most evaluations of a tableau, which are fewer for larger data. */
export function defaultSamples(data: Dataset): number {
  const affordable = 10 ** Math.floor(Math.log10(1e8 / data.rowSurface.length));
  return Math.min(100_000, Math.max(FEWEST_SAMPLES, affordable));
}

/** Writes an estimate of the log probability of each of a tableau's rows. */
export type Sampler = (tableau: number, logProbabilities: Float64Array) => void;

/**
 * Evaluates a tableau in rounds, until no probability has a larger standard error than one half
 * has after `most` evaluations. The nearer to 0 or 1 they are, the sooner that is.
 */
export function tableauSampler(
  { tableauStart, surfaceStart, rowSurface, counts }: Dataset,
  evaluation: Evaluation,
  round: number,
  most: number,
): Sampler {
  const [rowWins, surfaceWins] = [rowSurface, counts].map(({ length }) => new Float64Array(length));
  // Once an attested form has never won, there is no log-likelihood to take care over.
  let hasLikelihood = true;

  const byDrawing =
    (tableau: number): Tally =>
    (samples: number, wins: Float64Array): void => {
      for (let sample = 0; sample < samples; sample++) wins[evaluation.draw(tableau)]++;
    };

  return (tableau: number, logProbabilities: Float64Array): void => {
    const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
    const from = surfaceStart[tableau];
    const rows = rowWins.subarray(first, end);
    const surfaces = surfaceWins.subarray(from, surfaceStart[tableau + 1]);
    let samples = 0;
    // Two wins and two losses are added, so that no share seems certain (Agresti and Coull 1998).
    const isRough = (wins: number): boolean => {
      const share = (wins + 2) / (samples + 4);
      return (share * (1 - share)) / samples > 0.25 / most;
    };
    const attestedUnder = (least: number): boolean =>
      hasLikelihood && surfaces.some((wins, at) => wins < least && counts[from + at] > 0);
    const tally = evaluation.tally?.(tableau) ?? byDrawing(tableau);
    do {
      tally(round, rowWins);
      surfaces.fill(0);
      for (let row = first; row < end; row++) surfaceWins[rowSurface[row]] += rowWins[row];
      samples += round;
    } while (
      samples < most &&
      (rows.some(isRough) || surfaces.some(isRough) || attestedUnder(ENOUGH_WINS))
    );
    if (attestedUnder(Number.MIN_VALUE)) hasLikelihood = false;
    for (let row = first; row < end; row++)
      logProbabilities[row] = Math.log(rowWins[row] / samples);
  };
}
