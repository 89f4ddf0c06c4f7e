/**
 * Random effects that vary over one set of units, such as speakers. An effect is a weight with mean
 * 0, on a constraint whose violations count only in the rows of one unit.
 */
export interface RandomGroup {
  readonly units: number;
  /** Row of the source → its unit. */
  readonly unitOf: Int32Array;
  /** Effects are correlated within a term, and independent of other terms'. */
  readonly terms: readonly RandomTerm[];
}

/** Effect → row of the source → its violations. */
export type RandomTerm = readonly Float64Array[];

/** The covariance of this many effects has 465 parameters. */
export const MOST_CORRELATED = 30;

/** What a fit says of one term. */
export interface TermEstimate {
  /** Of the effects, by rows. */
  covariance: Float64Array;
  /** True if an effect varies so much that nearly every unit is categorical. */
  extreme: boolean;
  /** Effect → unit → its likeliest value. */
  effects: Float64Array[];
  /** The rank of the covariance. Less than the number of effects is lme4's "singular fit". */
  rank: number;
}

/** A term's place among all the columns of effects, and among the entries of all the roots. */
export interface PlacedTerm {
  readonly group: RandomGroup;
  readonly violations: RandomTerm;
  /** Effect `k` of unit `u` has the column `firstColumn + u × stride + k`. */
  readonly firstColumn: number;
  readonly stride: number;
  readonly firstEntry: number;
}

export const triangle = (size: number): number => (size * (size + 1)) / 2;

export interface Placement {
  /** In the order given. */
  terms: PlacedTerm[];
  columns: number;
  entries: number;
  /** The first of the columns that are not effects. */
  firstExtra: number;
}

/**
 * The largest group comes first, as it is eliminated first. Then nested groups cause no fill, and
 * of two crossed groups only the smaller becomes dense. `extra` columns are placed like a group.
 */
export function placeTerms(groups: readonly RandomGroup[], extra: number): Placement {
  const strides = groups.map(({ terms }) => terms.reduce((sum, { length }) => sum + length, 0));
  const sizes = [...groups.map(({ units }, at) => units * strides[at]), extra];
  const firsts = sizes.map(() => 0);
  let [columns, entries] = [0, 0];
  for (const at of [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a])) {
    firsts[at] = columns;
    columns += sizes[at];
  }
  const terms = groups.flatMap((group, at) =>
    group.terms.map((violations): PlacedTerm => {
      const placed = { firstColumn: firsts[at], stride: strides[at], firstEntry: entries };
      firsts[at] += violations.length;
      entries += triangle(violations.length);
      return { group, violations, ...placed };
    }),
  );
  return { terms, columns, entries, firstExtra: firsts[groups.length] };
}
