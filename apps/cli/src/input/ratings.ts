import { type RatingColumns, type Ratings, ratingsFromTable } from "@harmonia/corpus";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { loadTable, type TableFlags } from "./table.js";

export interface RatingsFlags extends TableFlags, RatingColumns {
  ratings?: string;
}

export function addRatingsFlags(command: Command): void {
  command
    .optionsGroup("Ratings:")
    .option("--ratings <file>", "judgements to correlate with: columns input, output, item, rating")
    .option("--rating-column <name>", "its column of numbers (default: rating, response or score)")
    .option(
      "--form-column <name>",
      "its column of candidates (default: output, form or candidate)",
    );
}

export async function loadRatings(
  context: Context,
  file: string,
  { encoding, decimal, ...columns }: RatingsFlags,
): Promise<Ratings> {
  return ratingsFromTable(await loadTable(context, file, { encoding, decimal }), columns);
}
