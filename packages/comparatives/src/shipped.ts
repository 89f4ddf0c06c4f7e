import type { AdjectiveCounts } from "./counts.js";
import { type Source, sources } from "./sources.js";

export interface ShippedRow extends AdjectiveCounts {
  plain: number;
  /** By the ids of `sources`. */
  bySource: Record<string, { er: number; more: number }>;
}

export interface ShippedCounts {
  /** The most frequent first. Each has CMUdict's first pronunciation or a derived one, if any. */
  rows: ShippedRow[];
  sources: (Source & { words: number })[];
}

/**
 * The counts that come with the package, read on first use.
 *
 * @example
 * const { rows, sources } = await loadShippedCounts();
 */
export async function loadShippedCounts(): Promise<ShippedCounts> {
  const { table, words } = await import("./data/counts.js");
  const sizes = words.split(",").map(Number);
  return {
    rows: table.split("\n").slice(1).map(readRow),
    sources: sources.map((source, index) => ({ ...source, words: sizes[index] })),
  };
}

function readRow(line: string): ShippedRow {
  const [adjective, pronunciation, ...cells] = line.split(",");
  const [plain, ...pairs] = cells.map(Number);
  const bySource = sources.map((_, at) => ({ er: pairs[2 * at], more: pairs[2 * at + 1] }));
  return {
    adjective,
    er: bySource.reduce((sum, { er }) => sum + er, 0),
    more: bySource.reduce((sum, { more }) => sum + more, 0),
    plain,
    pronunciation: pronunciation || undefined,
    bySource: Object.fromEntries(sources.map(({ id }, at) => [id, bySource[at]])),
  };
}
