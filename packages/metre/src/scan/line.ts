import { MOST_BEATS } from "../grammar/notation.js";
import { ANY_SCANSION, onlyScansion } from "../search/counter.js";
import { type Alignment, bestAlignments, scansionOf } from "../search/paths.js";
import type { Syllable } from "../syllable.js";
import { nameMetre } from "./metres.js";
import type { PreparedLine, Scanner } from "./prepare.js";

export interface ScannedSyllable extends Syllable {
  position: "s" | "w";
  /** The names of the constraints that it violates. */
  violations: string[];
}

export interface Scansion {
  /** `s` or `w` for each syllable. */
  scansion: string;
  /** Such as "iambic pentameter". */
  metre: string;
  /** The metre's name in the grammar, such as "iambic". */
  foot: string;
  /** That metre's usual foot, such as "ws". */
  regularFoot: string;
  beats: number;
  /** The scansion in feet, with any upbeat and tail. */
  feet: string[];
  /** The summed weights of its violations. */
  complexity: number;
  syllables: ScannedSyllable[];
}

/** A metre with less than this share of a line's probability is not searched again. */
const NEGLIGIBLE = 1e-7;

/** A line's likeliest alignments, the best first. */
export function alignmentsOf(line: PreparedLine, { chart }: Scanner, most: number): Alignment[] {
  chart.fill(line.lattice, line.counter, { best: true, prior: line.prior });
  return bestAlignments(chart, line.lattice, line.counter, most);
}

/** The best alignment, and the probability of its scansion by any pronunciation and metre. */
export function scanLine(
  line: PreparedLine,
  scanner: Scanner,
): { best: Scansion; probability: number } {
  const { chart } = scanner;
  const { lattice } = line;
  const logSum = chart.fill(lattice, ANY_SCANSION, { prior: line.prior });
  const likely = new Set<number>();
  for (const { shape, weight } of chart.ends) {
    if (weight > NEGLIGIBLE * chart.total) likely.add(Math.floor(shape / MOST_BEATS));
  }
  const prior = line.prior.map((each, shape) =>
    line.scansion || likely.has(Math.floor(shape / MOST_BEATS)) ? each : 0,
  );
  const best = describe(alignmentsOf({ ...line, prior }, scanner, 1)[0], scanner);
  const logShare = chart.fill(lattice, onlyScansion(best.scansion), { prior }) - logSum;
  return { best, probability: Math.min(1, Math.exp(logShare)) };
}

export function describe(alignment: Alignment, { scorer: { grammar } }: Scanner): Scansion {
  const { name: foot, feet: allowed } = grammar.metres[alignment[0].slot.metre];
  const regularFoot = allowed[0].replaceAll(".", "");
  const feet: string[] = [];
  let [beats, complexity] = [0, 0];
  const syllables = alignment.map(({ syllable, slot, violated }): ScannedSyllable => {
    if (slot.strong) beats++;
    if (slot.opens) feet.push(slot.opens);
    for (const at of violated) complexity += grammar.constraints[at].weight;
    const { text, stress, kind, change } = syllable;
    const position = slot.strong ? "s" : "w";
    const violations = violated.map((at) => grammar.constraints[at].name);
    return { text, stress, break: syllable.break, kind, change, position, violations };
  });
  const metre = nameMetre(foot, beats);
  return {
    scansion: scansionOf(alignment),
    metre,
    foot,
    regularFoot,
    beats,
    feet,
    complexity,
    syllables,
  };
}
