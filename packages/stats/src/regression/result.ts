import type { Diagnostic } from "@harmonia/core";
import type { LikelihoodRatio } from "../inference/errors.js";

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

export interface RandomEffect {
  sd: number;
  levels: number;
  /** Each level's likeliest intercept. */
  intercepts: { level: string; estimate: number }[];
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
  /** For each term that is not part of an interaction, and each random intercept. */
  dropOne?: Record<string, LikelihoodRatio>;
  level: number;
  /** Each given row's probability of success, random intercepts included; null if it was left out. */
  fitted: (number | null)[];
  converged: boolean;
  diagnostics: Diagnostic[];
}
