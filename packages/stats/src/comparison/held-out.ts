import type { Dataset, Diagnostic } from "@harmonia/core";
import {
  type CrossValidation,
  crossValidateInChunks,
  type FoldSettings,
} from "./cross-validation.js";
import type { Entrant } from "./models.js";
import { inTurn } from "./progress.js";

export interface HeldOutComparison {
  results: ({ name: string } & Omit<CrossValidation, "diagnostics">)[];
  /** From training, once for each kind. */
  diagnostics: Diagnostic[];
}

/** Cross-validates each entrant on the same folds, and pauses with the share that is done. */
export function* compareHeldOutInChunks(
  entrants: readonly (Entrant & { data: Dataset })[],
  folding: FoldSettings & { seed: number },
): Generator<number, HeldOutComparison> {
  const all = yield* inTurn(entrants, ({ learner, data, settings }) =>
    crossValidateInChunks(learner, data, { ...settings, ...folding }),
  );
  const byKind = new Map(
    all.flatMap(({ diagnostics }) => diagnostics).map((each) => [each.kind, each]),
  );
  return {
    results: all.map(({ diagnostics: _, ...scores }, at) => ({
      name: entrants[at].name,
      ...scores,
    })),
    diagnostics: Array.from(byKind.values(), (each) => ({
      ...each,
      message: `In a fold: ${each.message}`,
    })),
  };
}
