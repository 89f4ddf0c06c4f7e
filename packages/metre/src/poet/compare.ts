import { InputError } from "@harmonia/core";
import { normalP } from "@harmonia/numerics";
import { intervalOf, type PoetGrammar } from "./fit.js";

export interface WeightDifference {
  name: string;
  /** The first poet's weight less the second's. Above 0, the first is the stricter. */
  difference: number;
  /** The 95% interval, and Wald's test. Null unless both poets violate the constraint. */
  low: number | null;
  high: number | null;
  p: number | null;
}

/**
 * The differences between two poets' weights for the same constraints.
 *
 * @example
 * comparePoets(finish(fitPoet(shakespeare)), finish(fitPoet(milton)));
 */
export function comparePoets(first: PoetGrammar, second: PoetGrammar): WeightDifference[] {
  const [ours, theirs] = [first, second].map((poet) => poet.constraints.map(({ name }) => name));
  if (ours.join("\n") !== theirs.join("\n")) {
    throw new InputError("Poets can be compared only on the same constraints.");
  }
  return first.constraints.map(({ name, weight, standardError, violations }, at) => {
    const other = second.constraints[at];
    const difference = weight - other.weight;
    if (violations === 0 || other.violations === 0) {
      return { name, difference, low: null, high: null, p: null };
    }
    const error = Math.hypot(standardError, other.standardError);
    const [low, high] = intervalOf(difference, error);
    return { name, difference, low, high, p: normalP(difference / error) };
  });
}
