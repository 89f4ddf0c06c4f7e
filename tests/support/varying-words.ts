import { createRandom, type Dataset, datasetBuilder } from "@harmonia/core";
import { normal, uniform } from "@harmonia/core/authoring";

export interface Lexicon {
  /** The tokens of each word. */
  tokens: readonly number[];
  /** Of each word's own effect on the log odds. */
  sd: number;
  /** The weight of Base. */
  base?: number;
}

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

export const zipf = (words: number, top: number): number[] =>
  Array.from({ length: words }, (_, at) => Math.ceil(top / (at + 1) ** 1.2));

/** Two forms a word. The second violates Base, and in some words Real (weight 1) or Idle (0). */
export function varyingWords({ tokens, sd, base = 1 }: Lexicon, seed: number): Dataset {
  const random = createRandom(seed);
  const builder = datasetBuilder(["Base", "Real", "Idle"]);
  tokens.forEach((total, word) => {
    const [real, idle] =
      word < 4 ? [word % 2, word >> 1] : [0, 0].map(() => +(uniform(random) < 0.5));
    const p = logistic(base + real + sd * normal(random));
    let kept = 0;
    for (let token = 0; token < total; token++) kept += +(uniform(random) < p);
    builder.tableau(`w${word}`);
    builder.candidate({ surface: "kept" });
    builder.candidate({ surface: "lost" });
    for (const [column, marks] of [1, real, idle].entries()) builder.violation(column, marks);
    builder.observe("kept", kept);
    builder.observe("lost", total - kept);
  });
  return builder.finish();
}

/** The weight that Real has over all the words that there could be, by numerical integration. */
export function trueWeight({ sd, base = 1 }: Lexicon): number {
  function logOdds(harmony: number): number {
    let [kept, lost] = [0, 0];
    for (let z = -6; z <= 6; z += 0.05) {
      kept += Math.exp((-z * z) / 2) * logistic(harmony + sd * z);
      lost += Math.exp((-z * z) / 2) * logistic(-harmony - sd * z);
    }
    return Math.log(kept / lost);
  }
  return logOdds(base + 1) - logOdds(base);
}
