import type { Dataset, Grammar } from "@harmonia/core";
import { owners, tableauTokens } from "@harmonia/core/authoring";
import type { Cell, Column } from "../document.js";

/** A column of numbers beside the marks, with a value for each row of the data. */
export interface Measure extends Column {
  values: ArrayLike<Cell>;
}

/** Harmony, probability and what was observed, each only where it says more than ☞ does. */
export function measuresOf(
  data: Dataset,
  grammar?: Grammar,
  harmony?: Float64Array,
  probability?: Float64Array,
): Measure[] {
  const tokens = Array.from(data.tableauWord, (_, tableau) => tableauTokens(data, tableau));
  const rowTokens = Array.from(owners(data.tableauStart), (tableau) => tokens[tableau]);
  const rowCounts = Array.from(data.rowSurface, (surface) => data.counts[surface]);
  const varies = data.counts.filter(Boolean).length > tokens.filter(Boolean).length;
  // A count belongs to a surface, so of its several parses only the likeliest shows it.
  const likeliest = new Map<number, number>();
  data.rowSurface.forEach((surface, row) => {
    const best = likeliest.get(surface);
    if (best === undefined || (probability && probability[row] > probability[best])) {
      likeliest.set(surface, row);
    }
  });
  const counts = rowCounts.map((count, row) =>
    rowTokens[row] > 0 && likeliest.get(data.rowSurface[row]) === row ? count : "",
  );
  if (!grammar || !probability) {
    return varies ? [{ header: "Count", format: "count", values: counts }] : [];
  }

  const measures: Measure[] = harmony ? [{ header: "H", format: 2, values: harmony }] : [];
  const gradient = !["ot", "hg"].includes(grammar.model.id) || !probability.every(Number.isInteger);
  if (gradient) measures.push({ header: "p", format: 3, values: probability });
  const wrong = probability.some((p, row) => p > 0 && rowTokens[row] > 0 && rowCounts[row] === 0);
  if (tokens.some(Boolean) && (gradient || varies || wrong)) {
    const values = counts.map((count, row) => (count === "" ? count : count / rowTokens[row]));
    measures.push({ header: "Observed", format: 3, values });
  }
  return measures;
}
