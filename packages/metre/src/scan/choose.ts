import { inner } from "@harmonia/numerics";
import { ANY_SCANSION, onlyScansion } from "../search/counter.js";
import { type Alignment, bestAlignments, scansionOf } from "../search/paths.js";
import type { PreparedLine, Scanner } from "./prepare.js";

export interface Candidate {
  scansion: string;
  /** The best alignment that gives the scansion. */
  alignment: Alignment;
  /** Of the scansion, by any pronunciation and metre. */
  probability: number;
  /** ln Σ prior × exp(−penalty) over all the line's alignments. */
  logSum: number;
}

/** A shape with less than this share of a line's probability is not searched again. */
const NEGLIGIBLE = 1e-5;
/** Scansions are taken from this many alignments, until they have `ENOUGH` of the probability. */
const ALIGNMENTS = 4;
const ENOUGH = 0.9;
/** A scansion that n other lines have is (n + 1) to this power times as likely. */
const HABIT = 0.3;

/** A line's likeliest alignments, the best first. */
export function alignmentsOf(
  { lattice, counter, prior }: Pick<PreparedLine, "lattice" | "counter" | "prior">,
  { chart }: Scanner,
  most: number,
): Alignment[] {
  chart.fill(lattice, counter, { best: true, prior });
  return bestAlignments(chart, lattice, counter, most);
}

/** A line's likeliest scansions, or the one that is fixed. */
function candidatesOf(line: PreparedLine, scanner: Scanner): Candidate[] {
  const { chart } = scanner;
  const { lattice, counter, fit } = line;
  const share = inner(fit, line.prior);
  const prior = line.prior.slice();
  for (let at = 0; at < prior.length; at++)
    if (fit[at] * prior[at] < NEGLIGIBLE * share) prior[at] = 0;
  const logSum = line.scansion
    ? chart.fill(lattice, ANY_SCANSION, { prior: line.prior })
    : line.logFit + Math.log(share);

  const candidates: Candidate[] = [];
  let covered = 0;
  for (const alignment of alignmentsOf({ lattice, counter, prior }, scanner, ALIGNMENTS)) {
    const scansion = scansionOf(alignment);
    if (covered > ENOUGH || candidates.some((each) => each.scansion === scansion)) continue;
    const logShare = chart.fill(lattice, onlyScansion(scansion), { prior }) - logSum;
    const probability = Math.min(1, Math.exp(logShare));
    candidates.push({ scansion, alignment, probability, logSum });
    covered += probability;
  }
  return candidates;
}

/** Poem → line → its best scansion. It yields the share of the lines that are done. */
export function* chooseAll(
  poems: readonly PreparedLine[][],
  scanner: Scanner,
): Generator<number, Candidate[][]> {
  const size = poems.flat().length;
  const chosen: Candidate[][] = [];
  let done = 0;
  for (const lines of poems) {
    const candidates: Candidate[][] = [];
    for (const line of lines) {
      candidates.push(candidatesOf(line, scanner));
      yield ++done / size;
    }
    chosen.push(chooseInPoem(candidates));
  }
  return chosen;
}

/**
 * Line → its best candidate. Poets differ in the licences that they take, so a scansion gains from
 * each other line of the poem that has it.
 */
function chooseInPoem(lines: readonly Candidate[][]): Candidate[] {
  const counts = new Map<string, number>();
  for (const { scansion, probability } of lines.flat()) {
    counts.set(scansion, (counts.get(scansion) ?? 0) + probability);
  }
  return lines.map((candidates) => {
    const weights = candidates.map(({ scansion, probability }) => {
      const others = (counts.get(scansion) ?? 0) - probability;
      return probability * (others + 1) ** HABIT;
    });
    const total = weights.reduce((sum, each, at) => sum + each - candidates[at].probability, 1);
    const best = weights.indexOf(Math.max(...weights));
    return { ...candidates[best], probability: Math.min(1, weights[best] / total) };
  });
}
