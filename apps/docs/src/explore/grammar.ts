import { type Dataset, type Grammar, type WeightedGrammar, weightedGrammar } from "@harmonia/core";
import { weightsByName } from "@harmonia/core/authoring";

/** The weights of just these constraints. One that the grammar does not know starts at 1. */
export function grammarFor(data: Dataset, grammar?: Grammar): WeightedGrammar {
  const known = grammar ? weightsByName(grammar) : new Map<string, number>();
  const weights = data.constraints.map((name, at) => [
    name,
    known.get(name) ?? known.get(data.shortNames[at]) ?? 1,
  ]);
  return weightedGrammar(Object.fromEntries(weights), grammar);
}

/** The constraints to which `grammarFor` gives its own weight. */
export function unweighted(data: Dataset, grammar?: Grammar): string[] {
  const known = grammar ? weightsByName(grammar) : new Map<string, number>();
  return data.constraints.filter((name, at) => !known.has(name) && !known.has(data.shortNames[at]));
}
