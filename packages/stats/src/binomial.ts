import type { Random } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { randomBinomial } from "d3-random";

/** How many of some tokens take a form that each takes with probability p. */
export type Binomial = (tokens: number, p: number) => number;

/** Draws binomial counts with the given random numbers. */
export function binomialDraws(random: Random): Binomial {
  // The published types omit the second parameter.
  const binomial: (tokens: number, p: number) => () => number = randomBinomial.source(() =>
    uniform(random),
  );
  return (tokens: number, p: number): number => {
    // Weighted counts need not be whole.
    const whole = Math.max(1, Math.round(tokens));
    return (binomial(whole, p)() * tokens) / whole;
  };
}
