import { type Dataset, findConstraints } from "../data/dataset.js";
import { emptyWeighting, type Weighting } from "../data/weighting.js";
import type { Evaluation } from "../evaluators/evaluator.js";
import { type Model, startEvaluation } from "../evaluators/models.js";
import { InputError, listNames } from "../problems.js";
import type { Random } from "../random/random.js";
import { addDefinedConstraints, withDeclarations } from "./definitions.js";
import {
  type Grammar,
  type LexicalWeight,
  type WeightedGrammar,
  weightedGrammar,
  weightsByName,
} from "./grammar.js";

/** Lays a grammar out by name. It must weight exactly the data's constraints. */
export function toWeighting(data: Dataset, grammar: Grammar): Weighting {
  const weighting = emptyWeighting(data);
  const given = new Set(applyGrammar(data, grammar, weighting));
  const missing = data.constraints.filter((_, column) => !given.has(column));
  if (missing.length > 0) {
    throw new InputError(
      `The grammar has no weight for ${listNames(missing)}. Give a weight of 0 to ignore a constraint.`,
    );
  }
  return weighting;
}

/** Sets a grammar to work on some tableaux, with any constraints that it defines and they lack. */
export function startGrammar(given: Dataset, grammar: Grammar, random: Random): Evaluation {
  const data = addDefinedConstraints(given, grammar);
  return startEvaluation(grammar.model, data, toWeighting(data, grammar), random);
}

/** Copies in the weights that a grammar has, and returns their columns. Other words are ignored. */
export function applyGrammar(data: Dataset, grammar: Grammar, into: Weighting): number[] {
  const named = [...weightsByName(grammar)];
  const names = named.map(([name]) => name);
  const columns = findConstraints(data, names, "The grammar");
  columns.forEach((column, index) => {
    into.weights[column] = named[index][1];
  });
  if (grammar.lexical.length === 0) return columns;

  const byWord = new Map<string, Map<string, number>>();
  for (const { input, ur, weight } of grammar.lexical) {
    const word = input.normalize();
    byWord.set(word, (byWord.get(word) ?? new Map()).set(ur.normalize(), weight));
  }
  data.words.forEach((name, word) => {
    const weights = byWord.get(name);
    for (let ur = data.urStart[word]; weights && ur < data.urStart[word + 1]; ur++) {
      into.lexical[ur] = weights.get(data.urs[ur]) ?? 0;
      into.present[ur] = +weights.has(data.urs[ur]);
    }
  });
  return columns;
}

/** The grammar that a weighting stands for, with the kinds and definitions of its constraints. */
export function toGrammar(data: Dataset, weighting: Weighting, model?: Model): WeightedGrammar {
  const lexical: LexicalWeight[] = [];
  data.words.forEach((input, word) => {
    for (let ur = data.urStart[word]; ur < data.urStart[word + 1]; ur++) {
      if (!weighting.present[ur]) continue;
      lexical.push({ input, ur: data.urs[ur], weight: weighting.lexical[ur] });
    }
  });
  const weights = data.constraints.map((name, column) => [name, weighting.weights[column]]);
  return withDeclarations(weightedGrammar(Object.fromEntries(weights), { model, lexical }), data);
}
