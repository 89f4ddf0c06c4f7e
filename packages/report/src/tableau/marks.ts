import { formatCell } from "../numbers.js";

export type MarkStyle = "stars" | "numbers";

/** More stars than this are harder to count than a number is to read. */
const MOST_STARS = 9;

/** A cell of a tableau. If it is fatal, `allowed` is the count that would have survived. */
export function writeMarks(count: number, style: MarkStyle, allowed?: number): string {
  const countable = (n: number): boolean => Number.isInteger(n) && n >= 0 && n <= MOST_STARS;
  if (style === "numbers" || !countable(count) || !countable(allowed ?? 0)) {
    if (allowed === undefined) return count === 0 ? "" : formatCell(count, "count");
    return `${formatCell(count, "count")}!`;
  }
  if (allowed === undefined) return "*".repeat(count);
  return `${"*".repeat(allowed + 1)}!${"*".repeat(count - allowed - 1)}`;
}
