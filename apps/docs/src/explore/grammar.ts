import { isSerial } from "@harmonia/analyses";
import { type Dataset, type Grammar, type WeightedGrammar, weightedGrammar } from "@harmonia/core";
import { weightsByName } from "@harmonia/core/authoring";

/** The grammar's weight for each constraint, by its full or its short name. */
function knownWeights(data: Dataset, grammar?: Grammar): (number | undefined)[] {
  const known = grammar && weightsByName(grammar);
  return data.constraints.map((name, at) => known?.get(name) ?? known?.get(data.shortNames[at]));
}

/** The weights of just these constraints. One that the grammar does not know starts at 1. */
export function grammarFor(data: Dataset, grammar?: Grammar): WeightedGrammar {
  const known = knownWeights(data, grammar);
  const weights = data.constraints.map((name, at) => [name, known[at] ?? 1]);
  const weighted = weightedGrammar(Object.fromEntries(weights), grammar);
  // Its definitions are what mark a grammar as serial.
  return grammar && isSerial(grammar)
    ? { ...weighted, definitions: grammar.definitions }
    : weighted;
}

/** The constraints to which `grammarFor` gives its own weight. */
export function unweighted(data: Dataset, grammar?: Grammar): string[] {
  const known = knownWeights(data, grammar);
  return data.constraints.filter((_, at) => known[at] === undefined);
}
