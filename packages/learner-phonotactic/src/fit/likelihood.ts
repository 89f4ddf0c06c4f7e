import { inner } from "@harmonia/numerics";
import type { Automaton } from "../automaton/automaton.js";
import { countViolations } from "../automaton/machine.js";
import { countByLength, longestOf, type Strings, total } from "../automaton/strings.js";

/** Whether a string competes with those of its own length, or with all up to the longest. */
export type Normalisation = "length" | "overall";

/** All that the likelihood needs to know of some strings. */
export interface Observed {
  readonly violations: Float64Array;
  readonly byLength: Float64Array;
}

export function observe(
  { machines, constraints }: Automaton,
  strings: Strings,
  longest = longestOf(strings),
): Observed {
  return {
    violations: countViolations(machines, constraints, strings),
    byLength: countByLength(strings, longest),
  };
}

/** Length → the log of the sum that a string of that length is divided by. */
export function normalisers(logZ: Float64Array, normalisation: Normalisation): Float64Array {
  if (normalisation === "length") return logZ;
  const lengths = logZ.subarray(1);
  const top = Math.max(...lengths);
  const all = top + Math.log(total(lengths.map((value) => Math.exp(value - top))));
  return logZ.map(() => all);
}

export function logLikelihood(
  { violations, byLength }: Observed,
  weights: Float64Array,
  logZ: Float64Array,
  normalisation: Normalisation,
): number {
  const by = normalisers(logZ, normalisation);
  const logSums = byLength.map((count, length) => (count > 0 ? count * by[length] : 0));
  return -inner(weights, violations) - total(logSums);
}

/** Length → how many strings the grammar expects to be that long. */
export function expectedLengths(
  byLength: Float64Array,
  logZ: Float64Array,
  normalisation: Normalisation,
): Float64Array {
  if (normalisation === "length") return byLength;
  const [all, by] = [total(byLength), normalisers(logZ, normalisation)];
  return logZ.map((value, length) => (length > 0 ? all * Math.exp(value - by[length]) : 0));
}

/** The number of the set of strings that this one competes with. */
export function groupOf({ start }: Strings, at: number, normalisation: Normalisation): number {
  return normalisation === "length" ? start[at + 1] - start[at] : 0;
}
