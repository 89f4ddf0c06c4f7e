/** How often one adjective occurs in each form. */
export interface AdjectiveCounts {
  adjective: string;
  er: number;
  more: number;
  /** Tokens that are neither comparative nor superlative. */
  plain?: number;
  /** ARPAbet or IPA, in place of the dictionary's. */
  pronunciation?: string;
}

/** One row for each adjective, the most frequent comparative first. */
export function mergeCounts(rows: Iterable<AdjectiveCounts>): AdjectiveCounts[] {
  const merged = new Map<string, AdjectiveCounts>();
  for (const row of rows) {
    const sum = merged.get(row.adjective);
    if (!sum) {
      merged.set(row.adjective, { ...row });
      continue;
    }
    sum.er += row.er;
    sum.more += row.more;
    if (row.plain !== undefined) sum.plain = (sum.plain ?? 0) + row.plain;
    if (row.pronunciation) sum.pronunciation ??= row.pronunciation;
  }
  return [...merged.values()].sort(
    (a, b) => b.er + b.more - a.er - a.more || (a.adjective < b.adjective ? -1 : 1),
  );
}

export function totalCounts(rows: readonly AdjectiveCounts[]): {
  adjectives: number;
  er: number;
  more: number;
} {
  const sum = (form: "er" | "more"): number => rows.reduce((total, row) => total + row[form], 0);
  return { adjectives: rows.length, er: sum("er"), more: sum("more") };
}
