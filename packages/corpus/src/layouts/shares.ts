import { type Log, quote } from "../problems.js";
import { cellAt } from "../sheets/sheet.js";
import type { Entry } from "./entries.js";
import { kindOf } from "./headers.js";
import type { Plan } from "./plan.js";

/**
 * Turns one tableau's HG in R probabilities into counts, in place. Each parse repeats its surface's
 * probability, so only the first keeps it.
 */
export function sharesToCounts(
  tableau: readonly Entry[],
  { columns, names }: Plan,
  log: Log,
): void {
  const shares = new Map<string, Entry>();
  let total: Entry | undefined;
  let sum = 0;
  const disagree = (entry: Entry, earlier: Entry, field: "count" | "total", owner: string): void =>
    log.fault({
      row: entry.row,
      column: (columns[field] ?? 0) + 1,
      cell: String(entry[field]),
      cause: `${entry[field]} differs from the ${earlier[field]} that row ${earlier.row} gives the same ${owner}.`,
      cure: "Give both rows one value.",
    });
  for (const entry of tableau) {
    if (entry.total > 0) {
      total ??= entry;
      if (entry.total !== total.total) disagree(entry, total, "total", "input");
    }
    if (entry.count === 0) continue;
    const earlier = shares.get(entry.surface);
    if (earlier) {
      if (earlier.count !== entry.count) {
        disagree(entry, earlier, "count", `surface form, ${quote(entry.surface)}`);
      }
      entry.count = 0;
      log.assume("Parses of one surface form repeat its probability, which is counted once.");
    } else {
      shares.set(entry.surface, entry);
      sum += entry.count;
    }
  }
  if (sum === 0) return;
  if (columns.total === undefined && kindOf(cellAt(names, columns.count)) === "frequency") return;
  const addsUp = Math.abs(sum - 1) < 0.02;
  if (columns.total === undefined && !addsUp) {
    log.assume("Where an input's probabilities do not add up to 1, they are taken as counts.");
    return;
  }
  if (!addsUp) log.assume("Each input's probabilities are scaled to add up to 1.");
  const tokens = columns.total === undefined ? 1 : (total?.total ?? 0);
  for (const entry of shares.values()) entry.count = shareOf(entry.count / sum, tokens);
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
