import type { AdjectiveCounts } from "@harmonia/comparatives";
import type { Dataset, Grammar } from "@harmonia/core";
import { distribution, owners } from "@harmonia/core/authoring";
import { formOf } from "../corpus.js";
import { mean, median } from "../statistics.js";

/** One adjective at the end of one run. The three probabilities are of -er. */
export interface WordOutcome {
  adjective: string;
  tokens: number;
  observed: number;
  predicted: number;
  grammarOnly: number;
  /** The weights of its UR constraints: none, one or two. */
  urWeights: number[];
}

export function wordOutcomes(
  data: Dataset,
  counts: readonly AdjectiveCounts[],
  grammar: Grammar,
): WordOutcome[] {
  const erSurface = new Map<string, number>();
  owners(data.surfaceStart).forEach((tableau, surface) => {
    if (formOf(data.surfaces[surface]) !== "er") return;
    erSurface.set(data.words[data.tableauWord[tableau]], surface);
  });
  const urWeights = new Map<string, number[]>();
  for (const { input, weight } of grammar.lexical) {
    urWeights.set(input, [...(urWeights.get(input) ?? []), weight]);
  }
  const [full, bare] = [grammar, { ...grammar, lexical: [] }].map(
    (each) => distribution(data, each).logSurface,
  );
  return counts.map(({ adjective, er, more }) => {
    const surface = erSurface.get(adjective) ?? -1;
    return {
      adjective,
      tokens: er + more,
      observed: er / (er + more),
      predicted: Math.exp(full[surface] ?? -Infinity),
      grammarOnly: Math.exp(bare[surface] ?? -Infinity),
      urWeights: urWeights.get(adjective) ?? [],
    };
  });
}

/** Some adjectives, pooled over runs. Each counts once, whatever its frequency. */
export interface GroupSummary {
  adjectives: number;
  /** The share that have a UR constraint. */
  urShare: number;
  medianWeight: number | null;
  /** The mean absolute error in P(-er), with and without UR constraints. */
  error: number;
  grammarOnlyError: number;
  /** The mean distance of the prediction from that of the grammar alone. */
  idiosyncrasy: number;
}

/** The adjectives with `from` tokens or more and fewer than `to`; null if there are none. */
export function summariseWords(
  runs: readonly WordOutcome[][],
  from: number,
  to = Infinity,
): GroupSummary | null {
  const words = runs.flatMap((run) => run.filter(({ tokens }) => tokens >= from && tokens < to));
  if (words.length === 0) return null;
  const average = (measure: (word: WordOutcome) => number): number =>
    mean(words.map(measure)) as number;
  return {
    adjectives: words.length / runs.length,
    urShare: average(({ urWeights }) => +(urWeights.length > 0)),
    medianWeight: median(words.flatMap(({ urWeights }) => urWeights)),
    error: average((word) => Math.abs(word.predicted - word.observed)),
    grammarOnlyError: average((word) => Math.abs(word.grammarOnly - word.observed)),
    idiosyncrasy: average((word) => Math.abs(word.predicted - word.grammarOnly)),
  };
}

export interface Band extends GroupSummary {
  /** Its tokens run from `from` up to, but not including, `to`, which is null in an open band. */
  from: number;
  to: number | null;
}

/** The bands between these limits that have any adjectives. */
export function bandsOf(runs: readonly WordOutcome[][], limits: readonly number[]): Band[] {
  return limits.flatMap((from, index) => {
    const summary = summariseWords(runs, from, limits[index + 1]);
    return summary ? { from, to: limits[index + 1] ?? null, ...summary } : [];
  });
}
