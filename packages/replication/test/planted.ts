import type { TranscribedCounts } from "@harmonia/comparatives";
import { createRandom, type Random } from "@harmonia/core";
import { normal } from "@harmonia/core/authoring";
import { binomialDraws } from "@harmonia/stats";
import { type PredictorName, predictors } from "../src/analyses/predictors.js";
import { paper } from "../src/paper.js";

/** An adjective's log odds of more. */
export type Language = (row: TranscribedCounts, random: Random) => number;

/** The paper's mixed model. It prints no effect of long stems, so theirs is that of its constraint. */
const BETA = {
  ...paper.coefficients,
  suffixed: { mixed: 0 },
  threeSyllables: { mixed: paper.weights["long-more"] },
};
const effect = (name: PredictorName, row: TranscribedCounts): number =>
  BETA[name].mixed * Number(predictors[name].value(row));
const SOUNDS = (Object.keys(predictors) as PredictorName[]).filter(
  (name) => name !== "logFrequency" && name !== "ratio",
);
const sounds = (row: TranscribedCounts): number =>
  SOUNDS.reduce<number>((sum, name) => sum + effect(name, row), BETA["(Intercept)"].mixed);

/** Without an effect of frequency, every adjective behaves as one of 150 tokens does in the paper. */
const regular = (row: TranscribedCounts): number =>
  sounds(row) + BETA.logFrequency.mixed * Math.log(150);
/** The paper does not print the spread of its intercepts. */
const own = (random: Random): number => 1.5 * normal(random);

export const languages = {
  "sounds only": regular,
  "sounds and own preferences": (row, random): number => regular(row) + own(random),
  "length and frequency": (row, random): number =>
    BETA["(Intercept)"].mixed +
    effect("oneSyllable", row) +
    effect("threeSyllables", row) +
    effect("logFrequency", row) +
    own(random),
  "the paper's model": (row, random): number =>
    sounds(row) + effect("logFrequency", row) + effect("ratio", row) + own(random),
} satisfies Record<string, Language>;

/** The same adjectives and totals, with each token's form drawn from a language whose effects are known. */
export function plant(
  rows: readonly TranscribedCounts[],
  language: Language,
  seed: number,
): TranscribedCounts[] {
  const random = createRandom(seed, 1);
  const binomial = binomialDraws(random);
  return rows
    .filter(({ plain }) => plain)
    .map((row) => {
      const tokens = row.er + row.more;
      const more = binomial(tokens, 1 / (1 + Math.exp(-language(row, random))));
      return { ...row, er: tokens - more, more };
    });
}
