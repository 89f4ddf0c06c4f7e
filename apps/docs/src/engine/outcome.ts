import { type Dataset, type Diagnostic, datasetSize, type Grammar, predict } from "@harmonia/core";
import { type Block, grammarBlocks } from "@harmonia/report";

/** Tableaux, with what any result must say about how they were read. */
export interface Tableaux {
  data: Dataset;
  notes: Diagnostic[];
}

/** What a run gives back. */
export interface Outcome {
  blocks: Block[];
  methods?: string;
  grammar?: Grammar;
  /** Of any sampling. */
  seed?: number;
  /** The steps taken by a learner that was stopped. */
  stoppedAt?: number;
}

export interface Progress {
  share: number;
  /** What there is to see so far. */
  blocks?: Block[];
}

export type Watcher = (progress: Progress) => void;

/** A grammar's weights, predictions and diagnostics. */
export function scoredBlocks({ data, notes }: Tableaux, grammar: Grammar, seed?: number): Block[] {
  const scores = predict(data, grammar, { seed });
  const diagnostics = [...notes, ...scores.diagnostics];
  return grammarBlocks({ ...scores, size: datasetSize(data), grammar, diagnostics });
}
