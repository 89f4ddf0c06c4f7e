import type { Chart } from "../charts/chart.js";
import type { Segment } from "../charts/segment.js";
import { inputError } from "../problems.js";
import { type FeatureTest, formatMatrix, passes } from "./matrix.js";

/** A set of segments: bit i stands for segment i of an inventory. Use `&`, `|` and `===`. */
export type SegmentSet = bigint;

export interface NaturalClass {
  members: SegmentSet;
  /** A shortest matrix that picks out the members, or, for a complement, all the others. */
  matrix: FeatureTest[];
  complement: boolean;
  /** The matrix as an analysis file writes it. */
  label: string;
}

export interface ClassOptions {
  /** The features that may be used. By default, all. */
  features?: readonly string[];
  /** Adds each `[^…]` that is neither empty nor a class already. */
  complements?: boolean;
  /** More classes than this is an error. By default, 200,000. */
  limit?: number;
}

export function setOf(
  inventory: readonly Segment[],
  test: (segment: Segment) => boolean,
): SegmentSet {
  return inventory.reduce(
    (set, segment, at) => (test(segment) ? set | (1n << BigInt(at)) : set),
    0n,
  );
}

/** The places in the inventory of a set's members, in rising order. */
export function membersOf(set: SegmentSet): number[] {
  return [...set.toString(2)].reverse().flatMap((bit, at) => (bit === "1" ? [at] : []));
}

interface Tested {
  test: FeatureTest;
  members: SegmentSet;
}

/** Each sign of each feature, and each range of each scale, with the segments that pass it. */
function testsOf(chart: Chart, inventory: readonly Segment[], features = chart.features): Tested[] {
  return features.flatMap((name) => {
    const place = chart.feature(name);
    const steps = [...new Set(inventory.map(({ values }) => values[place]))]
      .filter((value) => typeof value === "number")
      .sort((a, b) => a - b);
    const ranges = steps.flatMap((low, at) => steps.slice(at).map((high) => [low, high] as const));
    return (["+", "-", ...ranges] as const)
      .map((value) => ({
        test: { feature: chart.features[place], value },
        members: setOf(inventory, ({ values }) => passes(values[place], value)),
      }))
      .filter(({ members }) => members !== 0n);
  });
}

function naturalClass(
  members: SegmentSet,
  matrix: FeatureTest[],
  complement = false,
): NaturalClass {
  return { members, matrix, complement, label: formatMatrix(matrix, complement) };
}

/** Breadth first, so that each set is met first under a shortest description. */
function* intersections(all: SegmentSet, tests: Tested[]): Generator<[SegmentSet, FeatureTest[]]> {
  const found = new Map<SegmentSet, Tested[]>([[all, []]]);
  for (const [members, used] of found) {
    yield [members, tests.filter((each) => used.includes(each)).map(({ test }) => test)];
    for (const next of tests) {
      const narrower = members & next.members;
      if (narrower !== 0n && !found.has(narrower)) found.set(narrower, [...used, next]);
    }
  }
}

/**
 * Every distinct set of an inventory's segments that a feature matrix picks out, shortest
 * description first. The first is `[]`, which holds them all. No class holds a word boundary.
 * @example
 * const { segments } = segmenter().read("ptbd");
 * naturalClasses(ipaChart(), segments).map(({ label }) => label); // ["[]", "[+voice]", "[-voice]", …]
 */
export function naturalClasses(
  chart: Chart,
  inventory: readonly Segment[] = chart.segments,
  { features, complements = false, limit = 200_000 }: ClassOptions = {},
): NaturalClass[] {
  const all = setOf(inventory, () => true);
  const classes: NaturalClass[] = [];
  for (const [members, matrix] of intersections(all, testsOf(chart, inventory, features))) {
    if (classes.push(naturalClass(members, matrix)) > limit) {
      throw inputError(
        `These ${inventory.length} segments form more than ${limit} natural classes. Use fewer features.`,
      );
    }
  }
  if (!complements) return classes;
  const known = new Set([0n, ...classes.map(({ members }) => members)]);
  const fresh = classes.filter(({ members }) => !known.has(all ^ members));
  return [
    ...classes,
    ...fresh.map(({ members, matrix }) => naturalClass(all ^ members, matrix, true)),
  ];
}

/**
 * Makes a function that gives the smallest natural class holding a set of segments, under a
 * shortest description. The set is itself a natural class if the two have the same members.
 * @example
 * const { segments } = segmenter().read("ptbdm");
 * smallestClasses(ipaChart(), segments)(0b00011n).label; // "[-voice]"
 */
export function smallestClasses(
  chart: Chart,
  inventory: readonly Segment[] = chart.segments,
  { features }: Pick<ClassOptions, "features"> = {},
): (segments: SegmentSet) => NaturalClass {
  const all = setOf(inventory, () => true);
  const tests = testsOf(chart, inventory, features);
  const described = new Map<SegmentSet, NaturalClass>();
  return (segments) => {
    const shared = tests.filter(({ members }) => (members & segments) === segments);
    const smallest = shared.reduce((set, { members }) => set & members, all);
    if (!described.has(smallest)) {
      for (const [members, matrix] of intersections(all, shared)) {
        if (members !== smallest) continue;
        described.set(smallest, naturalClass(members, matrix));
        break;
      }
    }
    return described.get(smallest) ?? naturalClass(0n, [], true);
  };
}
