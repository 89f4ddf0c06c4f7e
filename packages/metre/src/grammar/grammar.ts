/** A line is an optional upbeat, one or more feet, and an optional tail. */
export interface Metre {
  name: string;
  /** Each has one `s`, and any `w`. A dot is a place left empty. The first is the regular foot. */
  feet: string[];
  upbeats: string[];
  tails: string[];
  /** The numbers of feet that a line may have. Empty: any. */
  beats: number[];
}

export interface MetricalConstraint {
  name: string;
  /** A syllable violates it if every term holds: `W stressed -after-pause iambic|trochaic`. */
  terms: string[];
  weight: number;
}

/** Plain data. `readMetricalGrammar` makes one from text. */
export interface MetricalGrammar {
  metres: Metre[];
  constraints: MetricalConstraint[];
}

export function withWeights(grammar: MetricalGrammar, weights: ArrayLike<number>): MetricalGrammar {
  const constraints = grammar.constraints.map((each, at) => ({ ...each, weight: weights[at] }));
  return { ...grammar, constraints };
}
