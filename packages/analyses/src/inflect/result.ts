import type { Diagnostic } from "@harmonia/core";
import type {
  HeldOutScore,
  Island,
  LeftOut,
  Prediction,
} from "@harmonia/learner-minimal-generalization";
import type { Correlation } from "@harmonia/stats";

/** The analysis's JSON, from which its blocks are made. */
export interface Result {
  pairs: number;
  weights: Record<string, number>;
  phonology: { from: string; to: string }[];
  predictions: Prediction[];
  ratings?: { items: number; correlations: Record<string, Correlation | null> };
  islands?: Island[];
  leaveOneOut?: HeldOutScore[];
  leftOut: LeftOut[];
  diagnostics: Diagnostic[];
}
