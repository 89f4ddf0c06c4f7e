import { InputError, mapProgress } from "@harmonia/core";
import { combine, fitWeights, packStrings, type WeightFit } from "@harmonia/learner-phonotactic";
import { boundaryP, criticalZ, inner } from "@harmonia/numerics";
import type { MetricalConstraint } from "../grammar/grammar.js";
import { type Position, positionOf } from "../scan/positions.js";
import { symbolOf } from "../syllable.js";
import { controlsFor, poetConstraints } from "./constraints.js";
import { nameOf, type PoetCorpus } from "./corpus.js";
import { variancesOf } from "./errors.js";
import { lineMachine } from "./machine.js";

/** A one-sided likelihood-ratio test of what some constraints add to all the others. */
export interface Test {
  chiSquare: number;
  degrees: number;
  p: number;
}

export interface PoetConstraint extends Test {
  name: string;
  violations: number;
  weight: number;
  standardError: number;
  /** The 95% interval. Null if there are no violations, since only the prior then limits the weight. */
  low: number | null;
  high: number | null;
}

export interface PoetGrammar {
  name: string;
  metre: string;
  lines: number;
  omitted: number;
  logLikelihood: number;
  converged: boolean;
  constraints: PoetConstraint[];
  /** Constraints whose names agree up to a comma, tested together. */
  families: (Test & { name: string })[];
  positions: Position[];
}

/** Wide enough to leave weights to the data, and keeps those of unviolated constraints finite. */
const SIGMA = 5;
const LEVEL = 0.95;
/** In log likelihood. */
const TOLERANCE = 1e-3;
/** The language's constraints alone have about 50 weights. */
const FEWEST_LINES = 50;

/**
 * Fits a MaxEnt grammar over every string of stresses and breaks that is as long as the poet's
 * lines, and tests each constraint. It yields the share of the work that is done.
 *
 * @example
 * const corpus = corpusFromCoded("Milton", readCodedVerse(text));
 * const { constraints, families } = finish(fitPoet(corpus));
 */
export function* fitPoet(
  corpus: PoetCorpus,
  constraints: readonly MetricalConstraint[] = poetConstraints(),
): Generator<number, PoetGrammar> {
  const { name, metre, omitted } = corpus;
  if (corpus.lines.length < FEWEST_LINES) {
    throw new InputError(
      `A poet's grammar needs at least ${FEWEST_LINES} regular lines in one metre. ${name} has ${corpus.lines.length} of ${nameOf(metre)}.`,
    );
  }
  const all = [...constraints, ...controlsFor(constraints)];
  const machine = lineMachine(metre, all);
  const automaton = combine(machine.symbols, all.length, [machine]);
  const lines = corpus.lines.map((line) => line.map(symbolOf));
  const data = packStrings(lines);
  const families = familiesOf(constraints);
  const signed = [...all.keys()].slice(constraints.length);
  const settings = { sigma: SIGMA, signed, tolerance: TOLERANCE };
  let done = 0;
  const share = (): number => done / (1 + constraints.length + families.size);

  const full = yield* mapProgress(fitWeights(automaton, data, settings), share);
  const hessian = yield* mapProgress(full.hessian(), share);
  const variances = variancesOf(full, hessian, machine, lines, {
    sigma: SIGMA,
    wanted: constraints.length,
  });
  function* test(without: number[]): Generator<number, Test> {
    done++;
    const degrees = without.length;
    if (without.every((at) => full.weights[at] === 0)) return { chiSquare: 0, degrees, p: 1 };
    const fitting = fitWeights(automaton, data, { ...settings, without, start: full.weights });
    const gain = logPosterior(full) - logPosterior(yield* mapProgress(fitting, share));
    // The first-order correction of Rao and Scott (1984).
    const inflation = without.reduce((sum, at) => sum + variances[at].inflation, 0) / degrees;
    const chiSquare = Math.max(0, 2 * gain) / inflation;
    return { chiSquare, degrees, p: boundaryP(chiSquare, degrees) };
  }

  const grammar: PoetGrammar = {
    name,
    metre: nameOf(metre),
    lines: lines.length,
    omitted,
    logLikelihood: full.logLikelihood,
    converged: full.converged,
    constraints: [],
    families: [],
    positions: [...metre.regularFoot.repeat(metre.beats)].flatMap((mark, at) => {
      const here = corpus.lines.flatMap((line) => line[at] ?? []);
      return here.length > 0 ? [positionOf(mark, here)] : [];
    }),
  };
  for (const [at, constraint] of constraints.entries()) {
    const [weight, violations] = [full.weights[at], full.observed[at]];
    const standardError = Math.sqrt(variances[at].variance);
    const [below, above] = intervalOf(weight, standardError);
    const [low, high] = violations > 0 ? [Math.max(0, below), above] : [null, null];
    const estimate = { name: constraint.name, violations, weight, standardError, low, high };
    grammar.constraints.push({ ...estimate, ...(yield* test([at])) });
  }
  for (const [family, members] of families) {
    grammar.families.push({ name: family, ...(yield* test(members)) });
  }
  return grammar;
}

export function intervalOf(estimate: number, standardError: number): [number, number] {
  const margin = criticalZ(LEVEL) * standardError;
  return [estimate - margin, estimate + margin];
}

function logPosterior({ logLikelihood, weights }: WeightFit): number {
  return logLikelihood - inner(weights, weights) / (2 * SIGMA ** 2);
}

function familiesOf(constraints: readonly MetricalConstraint[]): Map<string, number[]> {
  const families = new Map<string, number[]>();
  constraints.forEach(({ name }, at) => {
    const [family] = name.split(",");
    families.set(family, [...(families.get(family) ?? []), at]);
  });
  return new Map([...families].filter(([, members]) => members.length > 1));
}
