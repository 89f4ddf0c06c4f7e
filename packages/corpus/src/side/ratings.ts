import type { Diagnostic } from "@harmonia/core";
import type { Table } from "../sheets/table.js";

export interface RatingColumns {
  ratingColumn?: string;
  formColumn?: string;
}

export interface Ratings {
  ratings: { input?: string; output: string; item?: string; rating: number }[];
  notes: Diagnostic[];
}

/** A row a judgement or a mean. Input and item may be left out. */
export function ratingsFromTable(
  table: Table,
  { ratingColumn, formColumn }: RatingColumns = {},
): Ratings {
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
  const message = `Rows with no rating were left out: ${skipped} of ${values.length}.`;
  const notes = skipped > 0 ? [{ kind: "missing-ratings", constraints: [], message }] : [];
  return { ratings, notes: [...table.warnings, ...notes] };
}
