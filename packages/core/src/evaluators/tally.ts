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
  return {
    groups,
    count(samples: number, wins: Float64Array): void {
      if (groups.length === 1) wins[0] += samples;
      else countWins(samples, values, noisy, wins, judge, noise, random);
    },
  };
}

function countWins(
  samples: number,
  values: Float64Array,
  noisy: Float64Array,
  wins: Float64Array,
  judge: Judge,
  noise: number,
  random: Random,
): void {
  for (let sample = 0; sample < samples; sample++) {
    for (let at = 0; at < values.length; at++) noisy[at] = values[at] + noise * normal(random);
    wins[judge(noisy)]++;
  }
}
