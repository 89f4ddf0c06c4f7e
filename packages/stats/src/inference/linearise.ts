import type { Dataset, Grammar } from "@harmonia/core";
import { distribution } from "@harmonia/core/authoring";
import { buildDesign, type Design } from "@harmonia/maxent";

/** A parse with less than this share of its surface form is on its way out. */
const DYING = 1e-5;

/**
 * The data with each surface form as one candidate, whose violations are its parses' average under
 * the grammar. Near that grammar, it responds to the weights as the hidden structure does, so what
 * can be said of ordinary tableaux can be said of it. Its source rows are the data's surfaces.
 */
export function linearise(data: Dataset, grammar: Grammar): Design {
  const { logCandidate, logSurface } = distribution(data, grammar);
  const parses: { row: number; share: number }[][] = data.surfaces.map(() => []);
  data.rowSurface.forEach((surface, row) => {
    const share = Math.exp(logCandidate[row] - logSurface[surface]);
    if (share > DYING) parses[surface].push({ row, share });
  });
  const rowStart = new Int32Array(parses.length + 1);
  const [column, violations] = [
    new Int32Array(data.column.length),
    new Float64Array(data.column.length),
  ];
  const sums = new Float64Array(data.constraints.length);
  let cells = 0;
  parses.forEach((live, surface) => {
    const total = live.reduce((sum, { share }) => sum + share, 0);
    for (const { row, share } of live) {
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
        sums[data.column[cell]] += (share / total) * data.violations[cell];
      }
    }
    for (let at = 0; at < sums.length; at++) {
      if (sums[at] === 0) continue;
      column[cells] = at;
      violations[cells++] = sums[at];
      sums[at] = 0;
    }
    rowStart[surface + 1] = cells;
  });
  const rowSurface = Int32Array.from(parses.keys());
  const rows = { tableauStart: data.surfaceStart, rowSurface, rowUr: rowSurface.map(() => -1) };
  return buildDesign({ ...data, ...rows, rowStart, column, violations }, sums.length);
}
