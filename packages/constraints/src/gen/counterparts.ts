import { type Chart, type Segment, variantsOf } from "@harmonia/phonology";
import { contrastOf, type Dimension, isPlace, PLACES } from "../compile/dimensions.js";

/** The features that may have to change along with each one: y is not only a u that is [-back]. */
const LINKED = new Map(
  Object.entries({
    back: "front",
    front: "back",
    round: "labial",
    high: "low tense",
    low: "high tense",
    anterior: "distributed",
    continuant: "delrel strident distributed labiodental",
    delrel: "strident",
    nasal: "sonorant delrel voice",
    sonorant: "nasal approximant delrel voice",
    stress: "main",
    place: "anterior distributed strident labiodental round high low front back tense",
  }),
);
/** Of those, the ones that are expected to take the opposite value. */
const OPPOSED = ["back", "front", "anterior"];

/** Finds what a segment becomes when one feature, or its place, changes. */
export class Counterparts {
  readonly dimension: Dimension;
  private readonly free: Set<number>;
  private readonly opposed: number;

  /** `inventory` are the segments of the data and the analysis. They are preferred to others. */
  constructor(
    private readonly chart: Chart,
    private readonly name: string,
    private readonly inventory: ReadonlySet<Segment>,
    private readonly archiphonemes: ReadonlySet<Segment>,
  ) {
    this.dimension = contrastOf(chart, name);
    const isNamed = (key: string): boolean =>
      isPlace(chart, name)
        ? key === "place"
        : chart.findFeature(key) === this.dimension.features[0];
    const [key, names] = [...LINKED].find(([each]) => isNamed(each)) ?? ["", ""];
    const linked = names.split(" ").map(chart.findFeature);
    this.free = new Set([...this.dimension.features, ...linked]);
    this.opposed = OPPOSED.includes(key) ? linked[0] : -1;
  }

  /** One for each other value that some segment has. */
  all(segment: Segment): Segment[] {
    const { valueOf: read } = this.dimension;
    const candidates = this.candidates(segment).filter(
      (other) =>
        !isPlace(this.chart, this.name) ||
        this.inventory.has(other) ||
        PLACES.includes(read(other) ?? ""),
    );
    const values = new Set(candidates.map(read));
    return [...values].flatMap((value) =>
      value === undefined || value === read(segment) ? [] : (this.withValue(segment, value) ?? []),
    );
  }

  withValue(segment: Segment, value: string | undefined): Segment | undefined {
    if (this.dimension.valueOf(segment) === value) return segment;
    const distance = (other: Segment): number =>
      (this.inventory.has(other) ? 0 : 100) +
      other.values.filter((own, at) => (own === segment.values[at]) === (at === this.opposed))
        .length;
    return this.candidates(segment)
      .filter((other) => this.dimension.valueOf(other) === value)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  private candidates(segment: Segment): Segment[] {
    const isUnspecified = this.dimension.valueOf(segment) === undefined;
    const pool = [...(isUnspecified ? [] : variantsOf(this.chart, segment)), ...this.inventory];
    const isOpen = this.archiphonemes.has(segment) || isUnspecified;
    const agrees = (other: Segment): boolean =>
      other.values.every((value, at) => {
        const own = segment.values[at];
        return value === own || this.free.has(at) || (isOpen && own === undefined);
      });
    return pool.filter((other) => !this.archiphonemes.has(other) && agrees(other));
  }
}
