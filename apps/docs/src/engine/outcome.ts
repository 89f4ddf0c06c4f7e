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
  outputs?: Output[];
  /** The user stopped it early. */
  stopped?: boolean;
  /** The further options with which a command stops at the same point. */
  stoppedAs?: GivenOptions;
}

export interface Output {
  /** The option that names it in a command. */
  option: string;
  extension: string;
  /** Left out of one that is made only when it is asked for. */
  text?: string;
}

export interface Progress {
  /** What is being done, such as "Fitting". */
  label?: string;
  /** How much of that is done, if it can be told. */
  share?: number;
  /** What there is to see so far. */
  blocks?: Block[];
  /** If stopped now, it would still have a result. */
  canStopEarly?: boolean;
}

export type Watcher = (progress: Progress) => void;
