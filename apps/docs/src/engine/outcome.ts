import type { GivenOptions, Grammar } from "@harmonia/core";
import type { Block } from "@harmonia/report";

/** What a run gives back. */
export interface Outcome {
  blocks: Block[];
  methods?: string;
  /** Of its report. */
  title?: string;
  grammar?: Grammar;
  /** Present if the grammar can be laid out against the data, as a live workbook. */
  sampling?: { seed?: number };
  /** The files that the command could write. */
  outputs?: { extension: string; text: string }[];
  /** The user stopped it early. */
  stopped?: boolean;
  /** The further options with which a command stops at the same point. */
  stoppedAs?: GivenOptions;
}

export interface Progress {
  share: number;
  /** What there is to see so far. */
  blocks?: Block[];
  /** If stopped now, it would still have a result. */
  canStopEarly?: boolean;
}

export type Watcher = (progress: Progress) => void;
