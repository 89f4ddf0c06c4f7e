import type { Comparatives } from "@harmonia/comparatives";
import type { Analysis, Generated } from "@harmonia/constraints";
import type { Dataset, Diagnostic, Grammar } from "@harmonia/core";
import type { Reading } from "@harmonia/corpus";

export interface LoadedTableaux extends Omit<Reading, "warnings"> {
  /** What the user of any analysis must be told about the reading. */
  notes: Diagnostic[];
  /** Only if the file is a table of adjectives with their counts of -er and more. */
  comparatives?: Comparatives;
  /** Only if an analysis file gave the constraints. */
  analysed?: Analysed;
}

export interface Analysed {
  analysis: Analysis;
  /** What the file itself gives, with the analysis's constraints unless GEN was run. */
  listed: Dataset;
  /** Present if GEN made the tableaux. */
  generated?: Generated;
  /** What must be said of a grammar for these tableaux. */
  notesOn(grammar: Grammar): Diagnostic[];
}
