import type { Diagnostic, Grammar } from "@harmonia/core";
import { counted, distribution, rowsOf } from "@harmonia/core/authoring";
import type { Generated } from "./generate.js";

/**
 * How much probability a grammar gives to the candidates that have as many changes as GEN allows.
 * If it is much, those just past the limit might have had some too. Undefined if nothing was left out.
 */
export function probabilityAtLimit(
  { data, changes, atMost }: Generated,
  grammar: Grammar,
): (Diagnostic & { mean: number; most: number }) | undefined {
  if (atMost === undefined) return undefined;
  const { logCandidate } = distribution(data, grammar);
  const shares = Array.from(data.tableauWord, (_, tableau) =>
    rowsOf(data, tableau).reduce(
      (sum, row) => sum + (changes[row] === atMost ? Math.exp(logCandidate[row]) : 0),
      0,
    ),
  );
  const most = shares.reduce((a, b) => Math.max(a, b));
  const mean = shares.reduce((a, b) => a + b) / shares.length;
  const percent = (share: number): string =>
    share > 0 && share < 0.0005 ? "under 0.1%" : `${(100 * share).toFixed(1)}%`;
  const word = data.words[data.tableauWord[shares.indexOf(most)]];
  const advice = most > 0.01 ? " Raise the limit and see whether the results change." : "";
  const message = `GEN makes at most ${counted(atMost, "change")}. Candidates at that limit have ${percent(mean)} of the probability on average, and at most ${percent(most)}, for "${word}".${advice}`;
  return { kind: "gen-limit", constraints: [], message, mean, most };
}
