import { normal } from "../random/normal.js";
import type { Random } from "../random/random.js";
import type { Tally } from "./evaluator.js";
import type { ReducedTableau } from "./reduced.js";

/** The group that wins when the columns have these values. */
export type Judge = (values: Float64Array) => number;

/** Evaluates a tableau under normal noise on each of its columns. */
export function normalTally(
  { groups, columns }: ReducedTableau,
  judge: Judge,
  noise: number,
  random: Random,
): Tally {
  const values = Float64Array.from(columns, ({ value }) => value);
  const noisy = values.slice();
  const groupWins = new Float64Array(groups.length);
  return (samples: number, wins: Float64Array): void => {
    if (groups.length === 1) groupWins[0] = samples;
    else countWins(samples, values, noisy, groupWins.fill(0), judge, noise, random);
    groups.forEach((rows, group) => {
      for (const row of rows) wins[row] += groupWins[group] / rows.length;
    });
  };
}

function countWins(
  samples: number,
  values: Float64Array,
  noisy: Float64Array,
  groupWins: Float64Array,
  judge: Judge,
  noise: number,
  random: Random,
): void {
  for (let sample = 0; sample < samples; sample++) {
    for (let at = 0; at < values.length; at++) noisy[at] = values[at] + noise * normal(random);
    groupWins[judge(noisy)]++;
  }
}
