import type { Dataset } from "@harmonia/core";
import { inTurn } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import type { RandomGrouping } from "../variation/groupings.js";
import type { Variation } from "../variation/variation.js";
import type { Clustering } from "./clustering.js";
import { likelihoodRatio, refitWithout } from "./errors.js";
import { asPlain, otherParameters } from "./fitted.js";
import { type ConstraintTest, testGain } from "./significance.js";
import { type Solution, solve } from "./solve.js";

type NamedTest = [string, ConstraintTest];
type Tests = Generator<number, Record<string, ConstraintTest>>;

/** Tests each constraint that is not fixed, by a refit within the fit's own bounds. */
export function* dropEach(solution: Solution, clustering: Clustering | null): Tests {
  const { data, model, penalty, estimate } = solution;
  const test = tester(solution, clustering);
  const free = [...data.constraints.keys()].filter((at) => penalty.lower[at] < penalty.upper[at]);
  const tests = yield* inTurn(free, function* (column): Generator<number, NamedTest> {
    const reduced = {
      ...solution,
      estimate: yield* refitWithout(model, penalty, estimate, [column]),
    };
    return [data.constraints[column], test(reduced, 1, penalty.lower[column] === 0)];
  });
  return Object.fromEntries(tests);
}

/** Likewise for each random effect, with its correlations, and each slope of the temperature. */
export function* dropVariation(
  data: Dataset,
  settings: FitSettings,
  solution: Solution,
  clustering: Clustering | null,
): Tests {
  const test = tester(solution, clustering);
  const simpler = simplerVariations(data, solution.variation);
  const tests = yield* inTurn(simpler, function* ([name, variation]): Generator<number, NamedTest> {
    const reduced = yield* solve(data, settings, variation);
    const degrees = otherParameters(solution) - otherParameters(reduced);
    return [
      name,
      test(reduced, degrees, variation.logTemperature === solution.variation.logTemperature),
    ];
  });
  return Object.fromEntries(tests);
}

export function simplerVariations(
  { constraints }: Dataset,
  variation: Variation,
): [string, Variation][] {
  const { random, logTemperature } = variation;
  const changing = (old: RandomGrouping, change: Partial<RandomGrouping>): Variation => ({
    ...variation,
    random: random
      .map((each) => (each === old ? { ...old, ...change } : each))
      .filter(({ candidates, slopes }) => candidates || slopes.length > 0),
  });
  const simpler = new Map<string, Variation>();
  for (const each of random) {
    if (each.candidates) simpler.set(`(1 | ${each.name})`, changing(each, { candidates: false }));
    for (const column of each.slopes.flat()) {
      const rest = each.slopes.map((term) => term.filter((other) => other !== column));
      const slopes = rest.filter(({ length }) => length > 0);
      simpler.set(`(${constraints[column]} | ${each.name})`, changing(each, { slopes }));
    }
  }
  for (const each of logTemperature)
    simpler.set(`temperature ~ ${each.name}`, {
      ...variation,
      logTemperature: logTemperature.filter((other) => other !== each),
    });
  return [...simpler];
}

function tester(
  full: Solution,
  clustering: Clustering | null,
): (reduced: Solution, degrees: number, oneSided: boolean) => ConstraintTest {
  let logs: Float64Array | undefined;
  return (reduced: Solution, degrees: number, oneSided: boolean): ConstraintTest => {
    const { chiSquare } = likelihoodRatio(
      full.design,
      full.estimate,
      reduced.estimate,
      degrees,
      oneSided,
    );
    return testGain({ chiSquare, degrees, oneSided }, clustering, () => {
      logs ??= asPlain(full).fitted.logSurface;
      return [logs, asPlain(reduced).fitted.logSurface];
    });
  };
}
