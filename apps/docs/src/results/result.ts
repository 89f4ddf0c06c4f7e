import type { Outcome } from "../engine/outcome.js";

/** An outcome, with what it takes to make it again. Plain data, so it outlasts a reload. */
export interface Result extends Outcome {
  /** Begins the names of its files. */
  name: string;
  /** The words after `harmonia`. */
  command: string[];
  seconds?: number;
  /** Of the tableaux that it was made from. */
  edition?: string;
}
