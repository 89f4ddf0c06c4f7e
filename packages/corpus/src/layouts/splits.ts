import { type Log, quote } from "../problems.js";
import type { Entries } from "./entries.js";
import type { Grouping } from "./group.js";

/**
 * A tableau that splits in two loses the competition between its parts. Two tableaux of one word
 * are sound if they are the same contest again, so any others are in doubt.
 */
export function doubtSplits(
  entries: Entries,
  { start, members }: Grouping,
  words: readonly string[],
  log: Log,
): void {
  const { inputs, surfaces, rows } = entries;
  const loosely = (text: string): string => text.toLowerCase().replace(/^\/(.+)\/$/, "$1");
  if (words.length + 1 === start.length && !words.some((word) => /[\p{Lu}/]/u.test(word))) return;
  const membersOf = (tableau: number): Int32Array =>
    members.subarray(start[tableau], start[tableau + 1]);
  const latest = new Map<string, number>();
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    const first = members[start[tableau]];
    const word = loosely(inputs[first]);
    const earlier = latest.get(word);
    latest.set(word, tableau);
    if (earlier === undefined) continue;
    const [own, other] = [membersOf(tableau), membersOf(earlier)];
    if (own.length === other.length && surfaces[first] === surfaces[other[0]]) continue;
    const known = new Set(Array.from(other, (entry) => loosely(surfaces[entry])));
    const shared = own.filter((entry) => known.has(loosely(surfaces[entry]))).length;
    const row = rows.values[first];
    const before = `${quote(inputs[other[0]])} in row ${rows.values[other[0]]}`;
    const fewer = Math.min(own.length, other.length);
    // Where inputs are filled down, a candidate that is typed twice opens a tableau.
    const byRepeat = inputs[first + 1] && first === other[other.length - 1] + 1 && shared < fewer;
    if (inputs[first] !== inputs[other[0]]) {
      const cause = `The input ${quote(inputs[first])} differs from ${before} only in capitals or slashes, and has other candidates.`;
      if (shared === 0) log.doubt({ row, cause, cure: "If they are one word, spell them alike." });
    } else if (shared === 0 || fewer === 1 || byRepeat) {
      log.doubt({
        row,
        cause: `${quote(surfaces[first])} opens another tableau of ${before}, with a different list of candidates.`,
        cure: "Put each tableau's candidates together, each of them once.",
      });
    }
  }
  log.settle();
}
