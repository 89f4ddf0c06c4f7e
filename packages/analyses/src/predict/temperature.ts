import { type Grammar, InputError } from "@harmonia/core";
import { evaluatorOf, mention } from "@harmonia/core/authoring";
import { pick } from "../parameters.js";

export const temperatureOption = {
  temperature: {
    kind: "number",
    above: 0,
    default: 1,
    help: "divide every MaxEnt weight by this; above 1, candidates are more nearly equal",
  },
} as const;

export function atTemperature(grammar: Grammar, options: object): Grammar {
  const { temperature = 1 } = pick(temperatureOption, options);
  if (temperature === 1 || "temperature" in (evaluatorOf(grammar.model).options ?? {}))
    return grammar;
  if (grammar.model.id !== "maxent" || !grammar.weights)
    throw new InputError(
      `Only a MaxEnt grammar has a temperature, so leave out ${mention("temperature")}.`,
    );
  const weights = Object.entries(grammar.weights).map(([name, weight]) => [
    name,
    weight / temperature,
  ]);
  return {
    ...grammar,
    weights: Object.fromEntries(weights),
    lexical: grammar.lexical.map((each) => ({ ...each, weight: each.weight / temperature })),
  };
}
