export const WUG_HEADERS = ["Input", "Output", "Frequency"];

/** A list of inputs, perhaps with outputs and counts, need not have come with headers. */
export function underWugHeaders(rows: string[][]): string[][] {
  return /^(?:input|word)s?$/i.test(rows[0]?.[0])
    ? rows.with(0, [...WUG_HEADERS, ...rows[0].slice(WUG_HEADERS.length)])
    : [WUG_HEADERS, ...rows];
}
