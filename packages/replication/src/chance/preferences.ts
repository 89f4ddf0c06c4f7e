import type { Random } from "@harmonia/core";
import { aliasTable, drawIndex } from "@harmonia/core/authoring";

export interface Counts {
  er: number;
  more: number;
}

/** The values that P(more) may take: log odds from −12 to 12, in steps of a quarter. */
const GRID = Array.from({ length: 97 }, (_, at) => 1 / (1 + Math.exp(12 - at / 4)));
const EM_STEPS = 100;

/**
 * Estimates how P(more) varies among some adjectives, and returns a way to draw that of another.
 * Their observed shares would not do, since a rare adjective's is mostly sampling noise. This is
 * the nonparametric maximum likelihood of a binomial mixture, by EM (Laird 1978): it assumes no
 * bell curve, which a lexicon with many categorical words does not have.
 */
export function estimatePreferences(adjectives: readonly Counts[]): (random: Random) => number {
  const kinds = new Map<string, { adjectives: number; likelihoods: number[] }>();
  for (const counts of adjectives) {
    const key = `${counts.er} ${counts.more}`;
    const kind = kinds.get(key) ?? { adjectives: 0, likelihoods: likelihoods(counts) };
    kind.adjectives++;
    kinds.set(key, kind);
  }
  let shares = new Float64Array(GRID.length).fill(1 / GRID.length);
  for (let step = 0; step < EM_STEPS; step++) {
    const next = new Float64Array(GRID.length);
    for (const kind of kinds.values()) {
      let total = 0;
      for (let at = 0; at < GRID.length; at++) total += shares[at] * kind.likelihoods[at];
      const scale = kind.adjectives / adjectives.length / total;
      for (let at = 0; at < GRID.length; at++)
        next[at] += scale * shares[at] * kind.likelihoods[at];
    }
    shares = next;
  }
  const table = aliasTable(shares);
  return (random: Random): number => GRID[drawIndex(table, random)];
}

/** At each point of the grid, scaled so that a frequent adjective's do not all underflow. */
function likelihoods({ er, more }: Counts): number[] {
  const logs = GRID.map((p) => more * Math.log(p) + er * Math.log1p(-p));
  const largest = Math.max(...logs);
  return logs.map((log) => Math.exp(log - largest));
}
