import { type Model, type ModelSpec, resolveModel } from "../evaluators/models.js";

/** A UR constraint: it is violated by each candidate of `input` whose UR is not `ur`. */
export interface LexicalWeight {
  input: string;
  ur: string;
  weight: number;
}

/** Plain JSON keyed by name, so it applies to new words and to files with other column orders. */
export type Grammar = WeightedGrammar | RankedGrammar;

export interface WeightedGrammar {
  version: 1;
  model: ModelSpec;
  /** Under `ot` and `stochastic-ot` these are ranking values. */
  weights: Record<string, number>;
  strata?: undefined;
  lexical: LexicalWeight[];
}

export interface RankedGrammar {
  version: 1;
  model: ModelSpec;
  weights?: undefined;
  /** Highest first. Constraints within a stratum are ranked at random at each evaluation. */
  strata: string[][];
  lexical: LexicalWeight[];
}

export function weightedGrammar(
  weights: Readonly<Record<string, number>>,
  { model = "maxent", lexical = [] }: { model?: Model; lexical?: LexicalWeight[] } = {},
): WeightedGrammar {
  return { version: 1, model: resolveModel(model), weights: { ...weights }, lexical };
}

export function rankedGrammar(strata: string[][]): RankedGrammar {
  return { version: 1, model: resolveModel("ot"), strata, lexical: [] };
}

/** Each constraint's weight. Strata count down to 1, which ranks them as they stand. */
export function weightsByName({ weights, strata }: Grammar): Map<string, number> {
  if (!strata) return new Map(Object.entries(weights));
  return new Map(
    strata.flatMap((stratum, depth) => stratum.map((name) => [name, strata.length - depth])),
  );
}
