import { type Dataset, type Declaration, datasetBuilder, InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";

/** A GEN that makes one change at a time, with its constraints. `serialSteps` makes one from an analysis. */
export interface SerialGen {
  constraints: readonly (Declaration & { name: string })[];
  /** The form with which the derivation of an input begins. */
  start(input: string): string;
  /** The candidates within one change of a form, the form itself among them. */
  step(form: string, input: string): readonly StepCandidate[];
  /** One spelling for a form or an observed output, without what is not heard. */
  surface(form: string): string;
}

export interface StepCandidate {
  form: string;
  violations: readonly number[];
}

/** A derivation that is longer than this is taken never to end. */
const MOST_STEPS = 200;

export function checkLength(path: readonly string[], next: string, input: string): void {
  if (path.length <= MOST_STEPS && !path.includes(next)) return;
  throw new InputError(
    `The derivation of "${input}" does not converge: ${[...path.slice(0, 5), next].join(" → ")} … Give each operation of GEN a constraint against it.`,
  );
}

/** Ties can multiply the forms that an input passes through. This many take a few seconds. */
const MOST_CANDIDATES = 250_000;

/** Gives the candidates of each form in the derivations of one input, up to a limit on them all. */
export function stepsFrom(gen: SerialGen, input: string): (form: string) => StepCandidate[] {
  let total = 0;
  return (form: string): StepCandidate[] => {
    const candidates = candidatesOf(gen, form, input);
    total += candidates.length;
    if (total <= MOST_CANDIDATES) return candidates;
    throw new InputError(
      `The derivations of "${input}" have more than ${formatCount(MOST_CANDIDATES)} candidates. Use a shorter input, or add constraints that break ties.`,
    );
  };
}

/** A change that no constraint notices is no improvement, so it is left out, and the form stays. */
function candidatesOf(gen: SerialGen, form: string, input: string): StepCandidate[] {
  const all = gen.step(form, input);
  if (all.length === 0)
    throw new InputError(`GEN has no candidate within one change of "${form}".`);
  const unchanged = new Set(
    all.filter((each) => each.form === form).map(({ violations }) => `${violations}`),
  );
  return all.filter((each) => each.form === form || !unchanged.has(`${each.violations}`));
}

export interface StepTableau {
  name: string;
  candidates: readonly StepCandidate[];
  winner?: StepCandidate;
}

export function datasetOf({ constraints }: SerialGen, tableaux: readonly StepTableau[]): Dataset {
  const names = constraints.map(({ name }) => name);
  const builder = datasetBuilder(names, names, constraints);
  for (const { name, candidates, winner } of tableaux) {
    builder.tableau(name);
    for (const { form, violations } of candidates) {
      builder.candidate({ surface: form });
      for (const [column, count] of violations.entries()) builder.violation(column, count);
    }
    if (winner) builder.observe(winner.form, 1);
  }
  return builder.finish();
}
