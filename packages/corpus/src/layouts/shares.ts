import { Labels } from "@harmonia/core/authoring";
import { type Log, quote } from "../problems.js";
import { cellAt, headerKey } from "../sheets/sheet.js";
import type { Entries } from "./entries.js";
import type { Grouping } from "./group.js";
import type { Plan } from "./plan.js";

/**
 * Turns HG in R's probabilities into counts, in place. Each parse repeats its surface's
 * probability, so only the first keeps it.
 */
export function sharesToCounts(
  entries: Entries,
  { start, members }: Grouping,
  { columns }: Plan,
  log: Log,
): void {
  const values = { count: entries.counts.view(), total: entries.totals.view() };
  const { count: counts, total: totals } = values;
  const hasTotals = columns.total !== undefined;

  function disagree(entry: number, earlier: number, field: "count" | "total"): void {
    const owner = field === "total" ? "input" : `surface form, ${quote(entries.surfaces[entry])}`;
    log.fault({
      row: entries.rows.values[entry],
      column: (columns[field] ?? 0) + 1,
      cell: String(values[field][entry]),
      cause: `${values[field][entry]} differs from the ${values[field][earlier]} that row ${entries.rows.values[earlier]} gives the same ${owner}.`,
      cure: "Give both rows one value.",
    });
  }

  // The observed surfaces of a tableau, and the first entry of each.
  const [observed, firsts] = [new Labels(), [] as number[]];
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    observed.clear();
    let withTotal: number | undefined;
    let sum = 0;
    for (let row = start[tableau]; row < start[tableau + 1]; row++) {
      const entry = members[row];
      if (totals[entry] > 0) {
        withTotal ??= entry;
        if (totals[entry] !== totals[withTotal]) disagree(entry, withTotal, "total");
      }
      if (counts[entry] === 0) continue;
      if (observed.add(entries.surfaces[entry])) {
        firsts[observed.size - 1] = entry;
        sum += counts[entry];
      } else {
        const earlier = firsts[observed.indexOf(entries.surfaces[entry])];
        if (counts[entry] !== counts[earlier]) disagree(entry, earlier, "count");
        counts[entry] = 0;
        log.assume("Parses of one surface form repeat its probability, which is counted once.");
      }
    }
    if (sum === 0 || !hasTotals) continue;
    if (Math.abs(sum - 1) >= 0.02)
      log.assume("Each input's probabilities are scaled to add up to 1.");
    const tokens = totals[withTotal ?? members[start[tableau]]];
    for (let at = 0; at < observed.size; at++) {
      counts[firsts[at]] = shareOf(counts[firsts[at]] / sum, tokens);
    }
  }
}

/** Percentages are not tokens, and must not get the standard errors of a hundred. */
export function settlePercentages(
  entries: Entries,
  { start, members }: Grouping,
  { columns, names, shortNames }: Plan,
  log: Log,
): void {
  const counts = entries.counts.view();
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    const rows = members.subarray(start[tableau], start[tableau + 1]);
    const sum = rows.reduce((total, entry) => total + counts[entry], 0);
    if (sum > 0 && Math.abs(sum - 100) > (rows.length - 1) / 2) return;
  }
  if (!counts.some(Boolean) || !counts.every(Number.isInteger)) return;
  const header = headerKey(
    cellAt(names, columns.count) + cellAt(shortNames ?? names, columns.count),
  );
  const said = "Each tableau's frequencies add up to 100";
  if (/%|perc|pct|pro[zc]ent|po(?:u)?rcent|prop|share/.test(header)) {
    log.warn("percentages", `${said}, and are read as percentages, not as tokens.`);
    counts.set(counts.map((count) => count / 100));
  } else {
    const cure = 'head their column "%", for standard errors and tests take them for tokens';
    log.warn("percentages", `${said}. If they are percentages, ${cure}.`);
  }
}

/** 0.940828402367 of 169 tokens is 159: what is left over is only the rounding of the share. */
export function shareOf(share: number, tokens: number): number {
  const count = share * tokens;
  const whole = Math.round(count);
  const isWhole =
    Number.isInteger(tokens) &&
    whole > 0 &&
    Math.abs(count - whole) < Math.min(1e-3, 1e-9 * tokens);
  return isWhole ? whole : Number(count.toPrecision(14));
}
