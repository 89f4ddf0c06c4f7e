import type { Diagnostic } from "@harmonia/core";
import { unitTokens } from "../mixed/predict.js";
import { correlationsOf, isSingular, slopesOf, varianceDiagnostics } from "../mixed/summary.js";
import type { RegressionFit } from "./fit.js";
import { termName } from "./formula.js";
import { INTERCEPT } from "./predictors.js";
import { asWritten, type RegressionTerm } from "./random-terms.js";
import type { RandomEffect } from "./result.js";

/** What the fit says of each group. */
export function describeGroups(
  random: readonly RegressionTerm[],
  { choices, groups, terms }: RegressionFit,
): { effects: Record<string, RandomEffect>; diagnostics: Diagnostic[] } {
  const diagnostics = random.flatMap(splitFactor);
  const effects = [...new Set(random.map(({ group }) => group))].map((group, at) => {
    const own = random.flatMap((term, each) =>
      term.group === group
        ? { ...asWritten(term, terms[each]), names: term.effects.map(({ name }) => name) }
        : [],
    );
    const levels = group.levels.slice(0, group.known);
    const slopes = new Map(slopesOf(own, levels));
    const intercept = slopes.get(INTERCEPT);
    slopes.delete(INTERCEPT);
    const most = unitTokens(choices, groups[at]).reduce((top, each) => Math.max(top, each));
    diagnostics.push(...varianceDiagnostics(`levels of "${group.name}"`, own, most));
    const effect: RandomEffect = {
      sd: intercept?.sd ?? 0,
      levels: levels.length,
      intercepts: intercept?.estimates ?? [],
      slopes: Object.fromEntries(slopes),
      correlations: correlationsOf(own),
      singular: own.some(isSingular),
    };
    return [group.name, effect];
  });
  return { effects: Object.fromEntries(effects), diagnostics };
}

function splitFactor({ split, effects, group }: RegressionTerm): Diagnostic[] {
  if (!split || effects.length === 1) return [];
  const name = termName(effects[0].term);
  const message = `As in lme4, || does not part the levels of a factor: each level of ${name} has its own effect by ${group.name}, and these are correlated. Beside a random intercept, their standard deviations are not fixed by the data. For one uncorrelated slope, code ${name} as a number.`;
  return [{ kind: "factor-slope", constraints: [name], message }];
}
