import type { Dataset, Training, TrainSettings } from "@harmonia/core";
import type { Block } from "@harmonia/report";

/** What an analysis needs from the program that runs it. */
export interface Host {
  /** A file that the user named. */
  read(file: string): Promise<{ name: string; bytes: Uint8Array }>;
  /** Texts too large to hold whole, with progress shown. A folder stands for all that is in it. */
  stream(label: string, files: readonly string[], encoding?: string): AsyncIterable<TextStream>;
  /** The exports of a user's module, or undefined if the host knows of no such package. */
  load(specifier: string): Promise<Record<string, unknown> | undefined>;
  /** Counts the work as reading, for a host that keeps time. */
  reading<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Drives chunked work to its end, showing its progress. Without `watching`, a step is a share. */
  watch<Step, Result>(
    label: string,
    chunks: Generator<Step, Result>,
    watching?: Watching<Step, Result>,
  ): Promise<Result>;
  /** Makes runs on several threads, showing progress. Undefined leaves them to the analysis. */
  trainAll?(label: string, runs: readonly BuiltInRun[]): Promise<Training[] | undefined>;
  /** Where a result came from, for the files that it is saved in. */
  record<Settings>(settings?: Settings): Promise<Provenance<Settings> | undefined>;
  /** False where figures would go unseen, so that nothing is computed for them alone. */
  showsFigures: boolean;
}

/** A run of a learner and a model that come with Harmonia, and so can be sent by their ids. */
export interface BuiltInRun {
  learner: string;
  data: Dataset;
  settings: TrainSettings;
}

export interface TextStream {
  name: string;
  text: Iterable<string> | AsyncIterable<string>;
}

export interface Watching<Step, Result> {
  /** How much of the work is done, from 0 to 1. */
  share(step: Step): number;
  /** What there is to see so far. */
  preview?(step: Step): Block[];
  /** The result so far, for work that is worth having when the user stops it. */
  soFar?(step: Step): Result;
}

/** Where a saved result came from: enough to make it again. */
export interface Provenance<Settings = unknown> {
  harmonia: string;
  command: string;
  arguments: string[];
  inputs: { path: string; sha256: string }[];
  /** The options as given, less those that only say where and how results are put. */
  flags: Record<string, unknown>;
  /** The settings in force, defaults and seed included. */
  settings?: Settings;
}
