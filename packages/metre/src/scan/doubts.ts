import type { Diagnostic } from "@harmonia/core";
import { isVerse, type ScannedPoem } from "./summary.js";

/** A line or two seldom reach this chance of being verse, since so little prose often scans. */
const CLEARLY_VERSE = 0.9;
/** A warning names no more places than this. */
const MOST_PLACES = 8;

/** Warnings of poems that may not be verse. If the user vouches for them, only of the worst. */
export function doubts(
  poems: readonly ScannedPoem[],
  name: string,
  isVouchedFor: boolean,
): Diagnostic[] {
  function warning(kind: string, doubted: readonly ScannedPoem[], reason: string): Diagnostic[] {
    if (doubted.length === 0) return [];
    const starts = doubted.slice(0, MOST_PLACES).map(({ firstLine }) => firstLine);
    const more =
      doubted.length > starts.length ? ` and in ${doubted.length - starts.length} more places` : "";
    const what = poems.length > 1 ? `${name}, from line ${starts.join(", ")}${more},` : name;
    return [{ kind, constraints: [], message: `${what} ${reason}` }];
  }
  const unclear = poems.filter((poem) => isVerse(poem) && poem.chanceOfVerse < CLEARLY_VERSE);
  return [
    ...warning(
      "not-metrical",
      poems.filter((poem) => !isVerse(poem)),
      "fits its metre poorly. It may be prose, free verse or not English, so do not trust these scansions.",
    ),
    ...warning(
      "maybe-prose",
      isVouchedFor ? [] : unclear,
      "may be verse, but a little prose often scans as well. The probabilities are lower for that reason. More lines of the poem would settle it.",
    ),
  ];
}
