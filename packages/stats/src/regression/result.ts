import type { Diagnostic } from "@harmonia/core";
import type { LikelihoodRatio } from "../inference/errors.js";
import type { GroupSummary, LevelEffect } from "../mixed/summary.js";

/** On the log odds of success. The estimate is null for a predictor that repeats earlier ones. */
export interface Coefficient {
  estimate: number | null;
  /** Null, like the fields that follow from it, where the data do not fix the coefficient. */
  standardError: number | null;
  z: number | null;
  p: number | null;
  low: number | null;
  high: number | null;
}

export interface RandomEffect extends GroupSummary {
  /** Each level's likeliest intercept. */
  intercepts: LevelEffect[];
}

/** Probabilities of success. They are null for a row with a missing value. */
export interface RowPrediction {
  /** With the effects of the row's own levels, and none for a new level, as in lme4. */
  predicted: number | null;
  /** Averaged over the effects that its new levels might have. */
  average: number | null;
}

export interface Regression {
  /** The outcome whose log odds are modelled. */
  success: string;
  rows: number;
  tokens: number;
  coefficients: Record<string, Coefficient>;
  randomEffects: Record<string, RandomEffect>;
  /** With the binomial coefficients, as in R. Laplace's approximation if there are random effects. */
  logLikelihood: number;
  parameters: number;
  aic: number;
  /** With the rows as the sample size, as in R. */
  bic: number;
  /** For each term that is not part of an interaction, and each random slope or lone intercept. */
  dropOne?: Record<string, LikelihoodRatio>;
  level: number;
  /** Each given row's probability of success, random effects included; null if it was left out. */
  fitted: (number | null)[];
  /** For each row of `newData`. */
  predictions?: RowPrediction[];
  converged: boolean;
  diagnostics: Diagnostic[];
}
