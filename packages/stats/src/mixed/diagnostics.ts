import type { Diagnostic } from "@harmonia/core";
import type { Design } from "@harmonia/maxent";

/** `levels` says what varies: "words", or "levels of participant". */
export function varianceDiagnostics(
  levels: string,
  sd: number,
  singleTokens: boolean,
): Diagnostic[] {
  const found = (kind: string, message: string): Diagnostic[] => [
    { kind, constraints: [], message },
  ];
  if (singleTokens) {
    return found(
      "variance-unidentified",
      `The ${levels} have one token each, which cannot show how much they differ. Their standard deviation means nothing.`,
    );
  }
  if (sd === 0) {
    return found(
      "variance-zero",
      `The ${levels} differ no more than chance allows, so their standard deviation is estimated at 0.`,
    );
  }
  return sd < 10
    ? []
    : found(
        "variance-large",
        `Nearly all of the ${levels} are categorical. Their standard deviation is known only to be large, and the other estimates, which grow with it, are unreliable.`,
      );
}

/** True if no column of the group is in tableaux with more than one token in all. */
export function hasSingleTokens(
  { tableauStart, rowStart, column, tokens, columns }: Design,
  inGroup: (column: number) => boolean,
): boolean {
  const [total, latest] = [new Float64Array(columns), new Int32Array(columns).fill(-1)];
  for (let tableau = 0; tableau < tokens.length; tableau++) {
    for (
      let cell = rowStart[tableauStart[tableau]];
      cell < rowStart[tableauStart[tableau + 1]];
      cell++
    ) {
      const at = column[cell];
      if (!inGroup(at) || latest[at] === tableau) continue;
      latest[at] = tableau;
      total[at] += tokens[tableau];
      if (total[at] > 1 + 1e-9) return false;
    }
  }
  return true;
}
