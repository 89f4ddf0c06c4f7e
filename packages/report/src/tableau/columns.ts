import { type Dataset, denseRow } from "@harmonia/core";
import type { Weighting } from "@harmonia/core/authoring";
import { rowsOf } from "@harmonia/core/authoring";

/** One constraint in one tableau. */
export interface ConstraintColumn {
  name: string;
  weight?: number;
  /** The violations of each candidate. */
  counts: number[];
}

/** The word's UR constraints, then the data's constraints. */
export function constraintColumns(
  data: Dataset,
  tableau: number,
  weighting?: Weighting,
  shortNames = false,
): ConstraintColumn[] {
  const rows = rowsOf(data, tableau);
  const word = data.tableauWord[tableau];
  const columns: ConstraintColumn[] = [];
  for (let ur = data.urStart[word]; weighting && ur < data.urStart[word + 1]; ur++) {
    if (!weighting.present[ur]) continue;
    columns.push({
      name: `UR ${slashed(data.urs[ur])}`,
      weight: weighting.lexical[ur],
      counts: rows.map((row) => +(data.rowUr[row] !== ur)),
    });
  }
  const dense = rows.map((row) => denseRow(data, row));
  (shortNames ? data.shortNames : data.constraints).forEach((name, at) => {
    columns.push({ name, weight: weighting?.weights[at], counts: dense.map((row) => row[at]) });
  });
  return columns;
}

/** Each candidate's surface, after its UR and its hidden structure where the tableau has those. */
export function candidateLabels(data: Dataset, tableau: number): string[] {
  const rows = rowsOf(data, tableau);
  const surface = (row: number): string => data.surfaces[data.rowSurface[row]];
  const ur = (row: number): string => data.urs[data.rowUr[row]];
  const pairs = rows.some((row) => ur(row) !== surface(row));
  return rows.map((row) => {
    const parse = data.parses[row];
    const hidden = parse === surface(row) || (pairs && parse === ur(row)) ? [] : [parse];
    return [...(pairs ? [slashed(ur(row))] : []), ...hidden, surface(row)].join(" → ");
  });
}

function slashed(ur: string): string {
  return /^\/.*\/$/.test(ur) ? ur : `/${ur}/`;
}
