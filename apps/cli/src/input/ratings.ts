import type { Diagnostic } from "@harmonia/core";
import type { Rating } from "@harmonia/stats";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { loadTable, type TableFlags } from "./table.js";

export interface RatingsFlags extends TableFlags {
  ratings?: string;
  ratingColumn?: string;
  formColumn?: string;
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

/** A row a judgement or a mean. Input and item may be left out. */
export async function loadRatings(
  context: Context,
  file: string,
  { ratingColumn, formColumn, encoding, decimal }: RatingsFlags,
): Promise<{ ratings: Rating[]; notes: Diagnostic[] }> {
  const table = await loadTable(context, file, { encoding, decimal });
  const column = (given: string | undefined, ...usual: string[]): number =>
    given ? table.indexOf(given) : (table.find(...usual) ?? table.indexOf(usual[0]));
  const outputs = table.text(column(formColumn, "output", "form", "candidate", "word"));
  const values = table.numbers(column(ratingColumn, "rating", "response", "score"), {
    missing: Number.NaN,
  });
  const [inputs, items] = [table.find("input"), table.find("item", "wug", "word")].map((at) =>
    at === undefined ? [] : table.text(at),
  );
  const ratings = values
    .map((rating, row) => ({ input: inputs[row], output: outputs[row], item: items[row], rating }))
    .filter(({ rating }) => !Number.isNaN(rating));
  const skipped = values.length - ratings.length;
  const message = `Rows of ${file} with no rating were left out: ${skipped} of ${values.length}.`;
  const notes = skipped > 0 ? [{ kind: "missing-ratings", constraints: [], message }] : [];
  return { ratings, notes: [...table.warnings, ...notes] };
}
