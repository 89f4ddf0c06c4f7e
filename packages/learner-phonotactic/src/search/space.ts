import { membersOf, type NaturalClass, naturalClasses } from "@harmonia/phonology";
import type { Pattern } from "../automaton/patterns.js";
import type { Lexicon } from "../words/lexicon.js";

/** A set of symbols that a constraint may name. */
export interface SymbolClass {
  /** As the analysis file writes it. */
  readonly label: string;
  /** In rising order. */
  readonly members: readonly number[];
  /** The length of its description: its feature values, and one more for a complement. */
  readonly length: number;
  /** True if it is everything outside a natural class. A constraint may have one such. */
  readonly complement: boolean;
  /** A constraint of three or more classes needs one for which this is true. */
  readonly anchors: boolean;
}

export interface Tier {
  /** As the analysis file writes it. Both are left out for the tier of all segments. */
  readonly label?: string;
  readonly members?: readonly number[];
  /** The features that its constraints may use. Left out: all. */
  readonly features?: readonly string[];
  /** The most classes that one of its constraints may have. */
  readonly longest: number;
}

/** A tier with the distinct classes of its symbols. The boundary is the first. */
export interface SearchTier extends Tier {
  readonly classes: readonly SymbolClass[];
}

export interface ClassRules {
  complements: boolean;
  /** The feature values of which a long constraint needs one as a whole class. Left out: no limit. */
  trigramLimit?: readonly string[];
}

export function searchTier(
  { chart, inventory }: Pick<Lexicon, "chart" | "inventory">,
  tier: Tier,
  { complements, trigramLimit }: ClassRules,
): SearchTier {
  const symbols = tier.members ?? [...inventory.keys()];
  const segments = symbols.map((symbol) => inventory[symbol]);
  const isListed = (value: string): boolean => trigramLimit?.includes(value) ?? true;
  const anchorSets = (trigramLimit ?? [])
    .filter((value) => !value.endsWith("word_boundary"))
    .map((value) =>
      symbols
        .filter((at) => inventory[at].values[chart.feature(value.slice(1))] === value[0])
        .join(),
    );
  const edge = { label: "#", members: [inventory.length], length: 1, complement: false };
  const classes = simplest(
    naturalClasses(chart, segments, { features: tier.features, complements }),
  ).map(({ label, members: set, matrix, complement }): SymbolClass => {
    const members = membersOf(set).map((at) => symbols[at]);
    const anchors =
      anchorSets.includes(members.join()) || isListed(matrix.length > 0 ? "" : "-word_boundary");
    return { label, members, length: matrix.length + +complement, complement, anchors };
  });
  return { ...tier, classes: [{ ...edge, anchors: isListed("+word_boundary") }, ...classes] };
}

/** A large inventory has tens of thousands of classes, most of them arbitrary. */
const MOST_CLASSES = 1500;

/** The classes with the shortest descriptions, their complements, and all that have one member. */
function simplest(classes: NaturalClass[]): NaturalClass[] {
  const natural = classes.filter(({ complement }) => !complement);
  const kept = new Set(natural.slice(0, MOST_CLASSES).map(({ members }) => members));
  const all = natural[0].members;
  return classes.filter(
    ({ members, complement }) =>
      kept.has(complement ? all ^ members : members) || (members & (members - 1n)) === 0n,
  );
}

/** A constraint that the search may add. */
export interface Candidate {
  readonly tier: SearchTier;
  /** Places in the tier's classes. */
  readonly classes: readonly number[];
}

function classesOf({ tier, classes }: Candidate): SymbolClass[] {
  return classes.map((at) => tier.classes[at]);
}

export function descriptionLength(candidate: Candidate): number {
  return classesOf(candidate).reduce((sum, { length }) => sum + length, 0);
}

export function patternOf(candidate: Candidate, constraint: number): Pattern {
  const classes = classesOf(candidate).map(({ members }) => members);
  return { constraint, classes, tier: candidate.tier.members };
}

/** In the notation of the analysis file. */
export function nameOf(candidate: Candidate): string {
  const sequence = classesOf(candidate)
    .map(({ label }) => label)
    .join("");
  return `*${sequence}${candidate.tier.label ? ` on ${candidate.tier.label}` : ""}`;
}
