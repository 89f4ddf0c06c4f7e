import type { Dataset, WeightedGrammar } from "@harmonia/core";
import { addColumns, type Distribution, distribution, owners } from "@harmonia/core/authoring";
import { grammarAt } from "@harmonia/maxent";
import { gather } from "@harmonia/numerics";
import { triangle } from "../mixed/groups.js";
import type { FittedChoices } from "../mixed/predict.js";
import { type Effects, formEffects } from "../variation/effects.js";
import type { Estimate } from "./model.js";
import type { Solution } from "./solve.js";

/** Each group of effects with the estimates of its terms. */
export function termsOf({ effects, estimate }: Solution): [Effects, Estimate["terms"]][] {
  const left = [...estimate.terms];
  return effects.map((group) => [group, left.splice(0, group.terms.length)]);
}

/** The grammar of a typical speaker, at a temperature of 1. Words' effects on their forms go with it. */
export function grammarOf(solution: Solution): WeightedGrammar {
  const { design, estimate } = solution;
  const [{ forms } = {}, [term] = []] =
    termsOf(solution).find(([each]) => each.grouping.byWord && each.forms) ?? [];
  if (!forms) return grammarAt(solution, estimate.point);
  const columnUr = forms.unit.map((_, ur) => ur);
  const point = Float64Array.from([...estimate.point, ...formEffects(forms, term)]);
  return grammarAt({ ...solution, design: { ...design, columnUr } }, point);
}

/** The parameters besides the weights: variances, correlations and those of the temperature. */
export function otherParameters({
  variation: { random, logTemperature },
}: Pick<Solution, "variation">): number {
  const sizes = random.flatMap(({ candidates, slopes }) => [
    +candidates,
    ...slopes.map(({ length }) => length),
  ]);
  return sizes.reduce((sum, size) => sum + triangle(size), logTemperature.length);
}

/** `rank` counts the independent weights of the constraints. A UR constraint at 0 is no parameter. */
export function countParameters(solution: Solution, rank: number): number {
  const lexical = solution.estimate.point.subarray(solution.design.shared);
  return rank + lexical.filter((weight) => weight > 0).length + otherParameters(solution);
}

export function fittedChoices(solution: Solution): FittedChoices {
  const { data, effects, estimate } = solution;
  const temperatures = temperaturesOf(solution);
  return {
    choices: data,
    weights: estimate.point,
    groups: effects,
    terms: estimate.terms,
    temperatures,
  };
}

function temperaturesOf({ data, variation, estimate }: Solution): Float64Array {
  return new Float64Array(data.tableauWord.length).map((_, tableau) =>
    Math.exp(
      variation.logTemperature.reduce(
        (sum, { values }, at) => sum + values[tableau] * estimate.logTemperature[at],
        0,
      ),
    ),
  );
}

/**
 * Plain tableaux that act as the model does near its fit, leaving random effects aside. Violations
 * are divided by the temperature, and each of its slopes becomes a constraint that weighs 0.
 */
export function asPlain(solution: Solution): { data: Dataset; fitted: Distribution } {
  const { data, design, estimate, variation } = solution;
  if (variation.logTemperature.length === 0)
    return { data, fitted: distribution(data, grammarAt(solution, estimate.point)) };
  const { rowStart, column } = data;
  const [temperatures, tableauOf] = [temperaturesOf(solution), owners(data.tableauStart)];
  const rowOf = owners(rowStart);
  const violations = data.violations.map(
    (marks, cell) => marks / temperatures[tableauOf[rowOf[cell]]],
  );
  const plain = addColumns(
    { ...data, violations },
    variation.logTemperature.map(({ name }, at) => ({ name: `temperature ${at} ~ ${name}` })),
    (row, at) =>
      -variation.logTemperature[at].values[tableauOf[row]] *
      gather(column, violations, rowStart[row], rowStart[row + 1], estimate.point),
  );
  const grammar = grammarAt({ ...solution, data: plain, design }, estimate.point);
  return { data: plain, fitted: distribution(plain, grammar) };
}
