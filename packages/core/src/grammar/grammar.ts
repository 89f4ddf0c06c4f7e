import type { NamedDeclarations } from "../data/declaration.js";
import { type Model, type ModelSpec, resolveModel } from "../evaluators/models.js";

/** A UR constraint: it is violated by each candidate of `input` whose UR is not `ur`. */
export interface LexicalWeight {
  input: string;
  ur: string;
  weight: number;
}

/** Plain JSON keyed by name, so it applies to new words and to files with other column orders. */
export type Grammar = WeightedGrammar | RankedGrammar;

interface GrammarBase extends NamedDeclarations {
  version: 1;
  model: ModelSpec;
  lexical: LexicalWeight[];
}

export interface WeightedGrammar extends GrammarBase {
  /** Under `ot` and `stochastic-ot` these are ranking values. */
  weights: Record<string, number>;
  strata?: undefined;
}

export interface RankedGrammar extends GrammarBase {
  weights?: undefined;
  /** Highest first. Constraints within a stratum are ranked at random at each evaluation. */
  strata: string[][];
}

/**
 * A grammar from a weight for each constraint. The model is MaxEnt unless another is given.
 *
 * @example
 * weightedGrammar({ NoCoda: 3, Max: 1 }, { model: "noisy-hg" });
 */
export function weightedGrammar<Id extends string = string>(
  weights: Readonly<Record<string, number>>,
  { model, lexical = [] }: { model?: Model<Id>; lexical?: LexicalWeight[] } = {},
): WeightedGrammar {
  return { version: 1, model: resolveModel(model ?? "maxent"), weights: { ...weights }, lexical };
}

/**
 * An OT grammar from strata of constraint names, highest first.
 *
 * @example
 * rankedGrammar([["NoCoda"], ["Max", "Dep"]]);
 */
export function rankedGrammar(strata: string[][]): RankedGrammar {
  return { version: 1, model: resolveModel("ot"), strata, lexical: [] };
}

/**
 * The grammar read under another model. Naming its own model keeps the saved options.
 *
 * @example
 * predict(data, withModel(grammar, "hg"));
 */
export function withModel<Given extends Grammar>(grammar: Given, model: Model): Given {
  return { ...grammar, model: resolveModel(model, grammar.model) };
}

/** Each constraint's weight. Strata count down to 1, which ranks them as they stand. */
export function weightsByName({ weights, strata }: Grammar): Map<string, number> {
  if (!strata) return new Map(Object.entries(weights));
  return new Map(
    strata.flatMap((stratum, depth) => stratum.map((name) => [name, strata.length - depth])),
  );
}
