import type { Outcome } from "@harmonia/analyses";
import type { OutputFile } from "./output/files.js";

/** An outcome, with the files that are to be written. */
export interface CommandOutcome extends Outcome {
  files?: OutputFile[];
  /** Clears away what was needed only until the files were safely written. */
  afterWriting?(): void;
}
