import type { Dataset } from "@harmonia/core";
import { rowsOf, selectTableaux } from "@harmonia/core/authoring";

/** Equal for two rows with the same violations. */
export function violationKey({ rowStart, column, violations }: Dataset, row: number): string {
  const [from, to] = [rowStart[row], rowStart[row + 1]];
  return `${column.subarray(from, to)} ${violations.subarray(from, to)}`;
}

/** The data with each repeated tableau of a word given once, with the tokens of all its copies. */
export function mergeRepeats(data: Dataset): Dataset {
  if (data.words.length === data.tableauWord.length) return data;
  const counts = data.counts.slice();
  const firsts = new Map<string, { tableau: number; surfaces: Map<string, number> }>();
  data.tableauWord.forEach((word, tableau) => {
    const rows = rowsOf(data, tableau);
    const surfaces = new Map(
      rows.map((row) => data.rowSurface[row]).map((s) => [data.surfaces[s], s]),
    );
    const candidates = rows.map((row) =>
      [data.surfaces[data.rowSurface[row]], data.parses[row], violationKey(data, row)].join("\0"),
    );
    const key = JSON.stringify([word, candidates.sort()]);
    const first = firsts.get(key);
    if (!first) firsts.set(key, { tableau, surfaces });
    for (const [form, s] of first?.surfaces ?? [])
      counts[s] += counts[surfaces.get(form) as number];
  });
  return selectTableaux(
    { ...data, counts },
    Array.from(firsts.values(), ({ tableau }) => tableau),
  );
}
