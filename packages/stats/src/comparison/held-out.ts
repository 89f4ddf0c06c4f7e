import type { Dataset, Diagnostic, Grammar, Observations } from "@harmonia/core";
import { inTurn, isDataset, listNames } from "@harmonia/core/authoring";
import { type CrossValidation, type FoldSettings, runFolds } from "./cross-validation.js";
import type { Entrant } from "./models.js";
import { alignData } from "./same-data.js";

/** How far a held-out log-likelihood is below the best one, and how sure that is. */
export interface Difference {
  difference: number;
  /** From how the difference varies over the words or groups held out, or the folds of tokens. */
  standardError: number;
}

export interface HeldOutComparison {
  results: ({ name: string } & Omit<CrossValidation, "diagnostics"> & Difference)[];
  /** From training, once for each kind. */
  diagnostics: Diagnostic[];
}

/** Cross-validates each entrant on the same folds, and pauses with the share that is done. */
export function* compareHeldOutInChunks<Data extends Observations = Dataset, Learned = Grammar>(
  entrants: readonly (Entrant<Data, Learned> & { data: Data })[],
  folding: FoldSettings & { seed: number },
): Generator<number, HeldOutComparison> {
  alignData(entrants.flatMap(({ name, data }) => (isDataset(data) ? { name, data } : [])));
  const runs = yield* inTurn(entrants, ({ learner, data, settings }) =>
    runFolds(learner, data, { ...settings, ...folding }),
  );
  const gaps = differences(runs.map(({ byUnit }) => byUnit));
  const results = runs.map(({ scores: { diagnostics: _, ...scores } }, at) => ({
    name: entrants[at].name,
    ...scores,
    ...gaps[at],
  }));
  const byKind = new Map(
    runs.flatMap(({ scores }) => scores.diagnostics).map((each) => [each.kind, each]),
  );
  const diagnostics = Array.from(byKind.values(), (each) => ({
    ...each,
    message: `In a fold: ${each.message}`,
  }));
  const overconfident = results.filter((each) => each.flooredTokens > each.missedTokens);
  if (overconfident.length > 0) {
    const names = listNames(
      overconfident.map(({ name }) => name),
      3,
    );
    const message = `Trained with ${names}, a fold all but ruled out a form that then occurred. Such a form is scored at the least probability that the training tokens can support.`;
    diagnostics.push({ kind: "floored", constraints: [], message });
  }
  return { results, diagnostics };
}

/** Each one against the best, paired by unit (Vehtari, Gelman and Gabry 2017). */
export function differences(scores: readonly ReadonlyMap<string, number>[]): Difference[] {
  const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);
  const totals = scores.map((each) => sum(each.values()));
  const best = scores[totals.indexOf(Math.max(...totals))];
  return scores.map((own) => {
    const gaps = Array.from(own, ([unit, value]) => value - (best.get(unit) as number));
    const [difference, units] = [sum(gaps), gaps.length];
    const squares = sum(gaps.map((gap) => (gap - difference / units) ** 2));
    return { difference, standardError: Math.sqrt((squares * units) / Math.max(1, units - 1)) };
  });
}
