import type { Scansion } from "./line.js";
import { nameMetre } from "./metres.js";

export interface ScannedPoem {
  title?: string;
  /** The number of its first line in the file. */
  firstLine: number;
  lines: number;
  /** Such as "iambic pentameter", or "iambic tetrameter and trimeter". */
  metre: string;
  /** The mean over its lines. */
  complexity: number;
  /** That it is metrical verse, and not prose or free verse. */
  chanceOfVerse: number;
}

export const isVerse = ({ chanceOfVerse }: ScannedPoem): boolean => chanceOfVerse >= 0.5;

/** A second length is part of the metre's name if this share of the lines have it. */
const COMMON = 0.2;

/** Each value with its count, the commonest first. */
export function tally<Value>(values: readonly Value[]): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function summarise(
  title: string | undefined,
  lines: readonly (Scansion & { number: number })[],
  chanceOfVerse: number,
): ScannedPoem {
  const [[foot, inFoot]] = tally(lines.map((line) => line.foot));
  const lengths = tally(lines.filter((line) => line.foot === foot).map(({ beats }) => beats))
    .filter(([, count], at) => at === 0 || count >= COMMON * inFoot)
    .map(([beats], at) =>
      nameMetre(foot, beats)
        .slice(at > 0 ? foot.length + 1 : 0)
        .trim(),
    );
  return {
    title,
    firstLine: lines[0].number,
    lines: lines.length,
    metre: lengths.join(" and "),
    complexity: lines.reduce((sum, { complexity }) => sum + complexity, 0) / lines.length,
    chanceOfVerse,
  };
}
