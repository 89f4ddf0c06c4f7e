import type { Comparatives } from "@harmonia/comparatives";
import type { Diagnostic } from "@harmonia/core";
import type { Reading } from "@harmonia/corpus";

export interface LoadedTableaux extends Omit<Reading, "warnings"> {
  /** What the user of any analysis must be told about the reading. */
  notes: Diagnostic[];
  /** Only if the file is a table of adjectives with their counts of -er and more. */
  comparatives?: Comparatives;
}
