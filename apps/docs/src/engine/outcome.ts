import {
  type Dataset,
  type Diagnostic,
  datasetSize,
  finish,
  type Grammar,
  mapProgress,
  predict,
} from "@harmonia/core";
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

/** Milliseconds between two reports of progress. */
export const BEAT = 100;

/** Runs chunked work to its end, telling the page how far it has got at every beat. */
export function finishWatched<Chunk, Answer>(
  chunks: Generator<Chunk, Answer>,
  watch: Watcher,
  shareOf: (chunk: Chunk) => number,
): Answer {
  let told = 0;
  return finish(
    mapProgress(chunks, (chunk) => {
      if (performance.now() - told < BEAT) return;
      watch({ share: shareOf(chunk) });
      told = performance.now();
    }),
  );
}

/** A grammar's weights, predictions and diagnostics. */
export function scoredBlocks({ data, notes }: Tableaux, grammar: Grammar, seed?: number): Block[] {
  const scores = predict(data, grammar, { seed });
  const diagnostics = [...notes, ...scores.diagnostics];
  return grammarBlocks({ ...scores, size: datasetSize(data), grammar, diagnostics });
}

/** The lines of a form's field, as the UTF-8 file that they stand for. */
export function bytesOfLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(lines.join("\n"));
}
