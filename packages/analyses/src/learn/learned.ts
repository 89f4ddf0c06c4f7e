import { datasetSize, type Learner } from "@harmonia/core";
import { type Block, diagnosticNotes } from "@harmonia/report";
import type { Outcome } from "../analysis.js";
import type { GrammarResult } from "../shared/grammar-outcome.js";

/** For a learner of something other than a grammar: whatever it offers to say about that. */
export function learnedOutcome(
  { learns }: Learner,
  { data, grammar: learned, settings, diagnostics }: GrammarResult,
): Outcome {
  const weights = learns?.weights?.(learned) ?? {};
  const logLikelihood = learns
    ?.fitted?.(learned, { seed: settings?.seed })
    .logProbabilities(data)
    .reduce((sum, each, at) => sum + (data.counts[at] && data.counts[at] * each), 0);
  const rows = Object.entries(weights);
  if (logLikelihood !== undefined) rows.push(["Log-likelihood", logLikelihood]);
  const columns = [{ header: "Measure" }, { header: "Value", format: 3 }];
  return {
    json: () => ({ data: datasetSize(data), learned, weights, logLikelihood, diagnostics }),
    blocks: (): Block[] => [{ kind: "table", columns, rows }, diagnosticNotes(diagnostics)],
    outputs: { save: () => `${JSON.stringify(learned, null, 2)}\n` },
    settings,
  };
}
