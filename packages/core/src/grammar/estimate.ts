import { type Dataset, rowsOf } from "../data/dataset.js";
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
  data: Dataset,
  evaluation: Evaluation,
  round: number,
  most: number,
): Sampler {
  const { tableauStart, surfaceStart, rowSurface, counts } = data;
  const surfaceWins = new Float64Array(counts.length);
  // Once an attested form has never won, there is no log-likelihood to take care over.
  let hasLikelihood = true;

  return (tableau: number, logProbabilities: Float64Array): void => {
    const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
    const from = surfaceStart[tableau];
    const surfaces = surfaceWins.subarray(from, surfaceStart[tableau + 1]);
    const { groups, count } = evaluation.tally?.(tableau) ?? byDrawing(data, evaluation, tableau);
    const groupWins = new Float64Array(groups.length);
    let samples = 0;
    // Two wins and two losses are added, so that no share seems certain (Agresti and Coull 1998).
    const isRough = (wins: number, sharers: number): boolean => {
      const share = (wins + 2) / (samples + 4);
      return (share * (1 - share)) / (samples * sharers ** 2) > 0.25 / most;
    };
    const isAnyRough = (): boolean =>
      groups.some((rows, group) => isRough(groupWins[group], rows.length)) ||
      (surfaces.length < end - first && surfaces.some((wins) => isRough(wins, 1)));
    const attestedUnder = (least: number): boolean =>
      hasLikelihood && surfaces.some((wins, at) => wins < least && counts[from + at] > 0);
    do {
      count(round, groupWins);
      samples += round;
      surfaces.fill(0);
      groups.forEach((rows, group) => {
        for (const row of rows) surfaceWins[rowSurface[row]] += groupWins[group] / rows.length;
      });
    } while (samples < most && (isAnyRough() || attestedUnder(ENOUGH_WINS)));
    if (attestedUnder(Number.MIN_VALUE)) hasLikelihood = false;
    logProbabilities.fill(-Infinity, first, end);
    groups.forEach((rows, group) => {
      const logShare = Math.log(groupWins[group] / rows.length / samples);
      for (const row of rows) logProbabilities[row] = logShare;
    });
  };
}

function byDrawing(data: Dataset, evaluation: Evaluation, tableau: number): Tally {
  const first = data.tableauStart[tableau];
  return {
    groups: rowsOf(data, tableau).map((row) => [row]),
    count(samples: number, wins: Float64Array): void {
      for (let sample = 0; sample < samples; sample++) wins[evaluation.draw(tableau) - first]++;
    },
  };
}
