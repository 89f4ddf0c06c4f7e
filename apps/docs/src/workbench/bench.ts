import type { WeightedGrammar } from "@harmonia/core";
import type { Tableaux } from "../engine/outcome.js";
import { exportName } from "../results/downloads.js";
import { flagsOf } from "../ui/options.js";
import { stemOf } from "../ui/text.js";
import type { Desk, Papers } from "../work/desk.js";
import { readingOptions } from "./reading.js";

/** What every panel but the editor works with. */
export interface Bench {
  desk: Desk;
  tableaux: Tableaux;
  /** The desk's grammar, with a weight for each constraint of the tableaux. */
  grammar: WeightedGrammar;
}

/** How a command line names the tableaux: as their own file or, once edited, as an export. */
export function sourceWords({ name, source, forms }: Papers): string[] {
  if (!source) return [exportName(stemOf(name), "json")];
  return [...source, ...flagsOf(readingOptions(forms.reading))];
}
