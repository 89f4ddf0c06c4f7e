import type { Diagnostic } from "@harmonia/core";
import type {
  FormScore,
  HeldOutLikelihood,
  PhonotacticFit,
  PhonotacticGrammar,
} from "@harmonia/learner-phonotactic";
import type { Correlation } from "@harmonia/stats";

export interface Found {
  origin: "learned" | "weighed" | "given" | "english";
  grammar: PhonotacticGrammar;
  /** For constraints that were given and weighed. */
  fit?: PhonotacticFit;
  heldOut?: HeldOutLikelihood[];
  diagnostics: Diagnostic[];
}

export interface Scored extends FormScore {
  label?: string;
  /** Each baseline's score, by its name. */
  baselines?: Record<string, number>;
}

export interface RatedItem {
  item: string;
  form: string;
  /** The mean of this many judgements. */
  rating: number;
  judgements: number;
}

export interface RatingsResult {
  items: (RatedItem & Pick<FormScore, "score" | "harmony" | "logProbability">)[];
  /** Of the score, its parts and the baselines. Null where there is none. */
  correlations: Record<string, Correlation | null>;
}

export interface Result extends Found {
  scores: Scored[];
  ratings?: RatingsResult;
  generated?: FormScore[];
}
