import { type Alignment, scansionOf } from "../search/paths.js";
import type { Syllable } from "../syllable.js";
import { nameMetre } from "./metres.js";
import type { Scanner } from "./prepare.js";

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
