import type { Diagnostic } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { TermEstimate } from "./groups.js";

export interface LevelEffect {
  level: string;
  estimate: number;
}

/** A coefficient or weight that varies over a group. Its estimates are departures from the mean. */
export interface RandomSlope {
  sd: number;
  estimates: LevelEffect[];
}

export interface EffectCorrelation {
  between: [string, string];
  /** Null if either does not vary. */
  correlation: number | null;
}

/** What `fit` and `regress` both say of a group. */
export interface GroupSummary {
  levels: number;
  /** Of the intercept, or of one candidate's effect; 0 if the model has none. */
  sd: number;
  slopes: Record<string, RandomSlope>;
  correlations: EffectCorrelation[];
  /** True if a variance is 0, or some effects are perfectly correlated. */
  singular: boolean;
}

/** A term's estimate, with a name for each of its effects. */
export interface NamedTerm extends TermEstimate {
  names: readonly string[];
}

export function sdOf({ covariance, effects }: TermEstimate, effect: number): number {
  return Math.sqrt(covariance[effect * (effects.length + 1)]);
}

export const isSingular = ({ rank, effects }: TermEstimate): boolean => rank < effects.length;

export function slopesOf(
  terms: readonly NamedTerm[],
  levels: readonly string[],
): [string, RandomSlope][] {
  return terms.flatMap((term) =>
    term.names.map((name, k): [string, RandomSlope] => [
      name,
      {
        sd: sdOf(term, k),
        estimates: levels.map((level, at) => ({ level, estimate: term.effects[k][at] })),
      },
    ]),
  );
}

export function correlationsOf(terms: readonly NamedTerm[]): EffectCorrelation[] {
  return terms.flatMap((term) =>
    term.names.flatMap((name, k) =>
      term.names.slice(0, k).map((other, j): EffectCorrelation => {
        const r = term.covariance[k * term.names.length + j] / (sdOf(term, k) * sdOf(term, j));
        return { between: [other, name], correlation: Number.isNaN(r) ? null : r };
      }),
    ),
  );
}

/**
 * `levels` says what varies: "words", or "levels of participant". `mostTokens` is the most that any
 * one of them has.
 */
export function varianceDiagnostics(
  levels: string,
  terms: readonly NamedTerm[],
  mostTokens: number,
): Diagnostic[] {
  if (mostTokens <= 1 + 1e-9) {
    const message = `The ${levels} have one token each, which cannot show how much they differ. Their standard deviation means nothing.`;
    return [{ kind: "variance-unidentified", constraints: [], message }];
  }
  const effects = terms.flatMap((term) =>
    term.names.map((name, k) => ({ name, sd: sdOf(term, k) })),
  );
  const still = effects.filter(({ sd }) => sd === 0).map(({ name }) => name);
  const tied = terms
    .filter(({ names, rank }) => rank < names.filter((name) => !still.includes(name)).length)
    .flatMap(({ names }) => names.filter((name) => !still.includes(name)));
  const which = effects.length > 1 ? ` in ${listNames(still)}` : "";
  const found: Diagnostic[] = [];
  if (still.length > 0) {
    const message = `The ${levels} differ${which} no more than chance allows, so their standard deviation is estimated at 0. This is called a singular fit. It is not an error, and the other estimates are those of a model without that effect.`;
    found.push({ kind: "variance-zero", constraints: effects.length > 1 ? still : [], message });
  }
  if (tied.length > 0) {
    const how =
      tied.length > 2 ? "one follows exactly from the others" : "their correlation is 1 or −1";
    const message = `The data cannot show that ${listNames(tied)} vary separately among the ${levels}: at the best fit, ${how}. This is called a singular fit. The other estimates hold, but do not interpret these correlations. For a simpler model, write || in place of |, or leave out the effect that varies least.`;
    found.push({ kind: "singular", constraints: tied, message });
  }
  if (terms.some(({ extreme }) => extreme)) {
    const message = `Nearly all of the ${levels} are categorical. Their standard deviation is known only to be large, and the other estimates, which grow with it, are unreliable.`;
    found.push({ kind: "variance-large", constraints: [], message });
  }
  return found;
}
