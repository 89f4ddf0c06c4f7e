import { InputError } from "@harmonia/core";
import { MOST_CORRELATED, type RandomGroup, type TermEstimate, triangle } from "../mixed/groups.js";
import { type Conditioned, condition } from "./conditioning.js";
import type { Expression } from "./expression.js";
import { type Formula, randomName, type Term, termName } from "./formula.js";
import { type Frame, variableIn } from "./frame.js";
import { type Column, modelMatrix, type Predictor } from "./predictors.js";
import { asFactor } from "./variables.js";

export interface Grouping {
  name: string;
  /** In the order in which they first appear. */
  levels: string[];
  /** How many of them the table has. The rest are in rows to be predicted. */
  known: number;
  codes: Int32Array;
  /** 1 for each of the table's own rows. */
  observed: Float64Array;
}

/** Coefficients that vary together over a group. */
export interface RegressionTerm {
  group: Grouping;
  effects: Predictor[];
  /** True if `||` made it. */
  split: boolean;
}

/** The formula's random terms, with those of one group together. */
export function randomTerms(formula: Formula, frame: Frame): RegressionTerm[] {
  const groups = new Map(formula.random.map(({ group }) => [group.toSorted().join(), group]));
  return [...groups].flatMap(([key, variables]) => {
    const group = groupingOf(variables, formula, frame);
    const names = new Set<string>();
    const own = formula.random.filter((each) => each.group.toSorted().join() === key);
    return own.map((term) => {
      const effects = modelMatrix(term, formula, frame);
      const refuse = (why: string): never => {
        throw new InputError(`The random term ${randomName(term)} cannot be fitted: ${why}.`);
      };
      if (effects.length > MOST_CORRELATED)
        refuse(`it has ${effects.length} effects, and the limit is ${MOST_CORRELATED}`);
      for (const repeat of basisOf({ group, effects }).repeats.keys())
        refuse(`${effects[repeat].name} is always 0, or can be computed from its other effects`);
      for (const { name } of effects) {
        if (names.has(name))
          refuse(
            `another term already lets ${name} vary by ${group.name}. A term has an intercept unless it begins with 0 +`,
          );
        names.add(name);
      }
      return { group, effects, split: term.split };
    });
  });
}

export function varianceParameters(terms: readonly RegressionTerm[]): number {
  return terms.reduce((sum, { effects }) => sum + triangle(effects.length), 0);
}

/** For the tableaux of `asChoices`, in which the predictors are the second row's violations. */
export function asGroups(terms: readonly RegressionTerm[]): RandomGroup[] {
  return [...new Set(terms.map(({ group }) => group))].map((group) => {
    const unitOf = new Int32Array(2 * group.codes.length);
    for (let row = 0; row < unitOf.length; row++) unitOf[row] = group.codes[row >> 1];
    const violations = ({ rows, values }: Column): Float64Array => {
      const marks = new Float64Array(unitOf.length);
      for (let at = 0; at < rows.length; at++) marks[2 * rows[at] + 1] = values[at];
      return marks;
    };
    const own = terms.filter((term) => term.group === group);
    return {
      units: group.levels.length,
      unitOf,
      terms: own.map((term) => basisOf(term).columns.map(violations)),
    };
  });
}

/** The estimate of a term of `asGroups`, for the effects as the formula has them. */
export function asWritten(term: RegressionTerm, estimate: TermEstimate): TermEstimate {
  const sums = basisOf(term).coefficients.map((terms) => [...terms]);
  const size = sums.length;
  const combine = (k: number, value: (column: number) => number): number =>
    sums[k].reduce((sum, [column, by]) => sum + by * value(column), 0);
  const { covariance, effects } = estimate;
  return {
    ...estimate,
    covariance: covariance.map((_, at) =>
      combine(Math.floor(at / size), (i) => combine(at % size, (j) => covariance[i * size + j])),
    ),
    effects: effects.map((own, k) => own.map((_, unit) => combine(k, (i) => effects[i][unit]))),
  };
}

/** Effects that are far from orthogonal, as an intercept and a year are, make a poor start. */
function basisOf({ group, effects }: Omit<RegressionTerm, "split">): Conditioned {
  return condition(effects, group.observed, 0.5);
}

function groupingOf(term: Term, { variables }: Formula, frame: Frame): Grouping {
  const parts = term.map((name) => asFactor(variableIn(variables.get(name) as Expression, frame)));
  const codeOf = new Map<string | number, number>();
  const levels: string[] = [];
  const codes = new Int32Array(frame.rows.length);
  let known = 0;
  for (let row = 0; row < codes.length; row++) {
    const key =
      parts.length === 1 ? parts[0].values[row] : parts.map(({ values }) => values[row]).join();
    codes[row] = codeOf.get(key) ?? levels.length;
    if (codes[row] < levels.length) continue;
    codeOf.set(key, levels.length);
    levels.push(parts.map((part) => part.levels[part.values[row]]).join(":"));
    if (row < frame.observed) known++;
  }
  if (known < 2) {
    throw new InputError(
      `The group ${termName(term)} has only one level, so it has no variance to estimate.`,
    );
  }
  const observed = new Float64Array(codes.length).fill(1, 0, frame.observed);
  return { name: termName(term), levels, known, codes, observed };
}
