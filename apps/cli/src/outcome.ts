import type { Outcome } from "@harmonia/analyses";
import type { OutputFile } from "./output/files.js";

/** An outcome, with the files that are to be written. */
export interface CommandOutcome extends Outcome {
  files?: OutputFile[];
  /** A file's text, printed as it is in place of the blocks. The notes go to standard error. */
  verbatim?: { text: string; notes: string[] };
  /** Clears away what was needed only until the files were safely written. */
  afterWriting?(): void;
}
