import type { Grammar } from "@harmonia/core";
import { ratingsFromTable, readTable } from "@harmonia/corpus";
import { diagnosticNotes, RATINGS_METHODS, ratingsBlocks } from "@harmonia/report";
import { scoreRatings } from "@harmonia/stats";
import { bytesOfLines, type Outcome, type Tableaux } from "./outcome.js";

/** Sets a grammar against the lines of a table of ratings. */
export async function rate(
  { data, notes }: Tableaux,
  grammar: Grammar,
  lines: readonly string[],
): Promise<Outcome> {
  const table = await readTable(bytesOfLines(lines), { name: "The ratings", encoding: "utf-8" });
  const rated = ratingsFromTable(table);
  const fit = scoreRatings(data, grammar, rated.ratings);
  const diagnostics = [...notes, ...rated.notes, ...fit.diagnostics];
  return {
    blocks: [...ratingsBlocks(fit), diagnosticNotes(diagnostics)],
    methods: RATINGS_METHODS,
    grammar,
  };
}
