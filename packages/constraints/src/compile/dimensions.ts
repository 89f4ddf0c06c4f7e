import type { Chart, Segment } from "@harmonia/phonology";

/** Something in which segments agree or differ: a feature, the major place, or the whole segment. */
export interface Dimension {
  /** The chart's features that make it up. */
  features: number[];
  /** Undefined where it is unspecified. */
  valueOf(segment: Segment): string | undefined;
}

export const PLACES = ["labial", "coronal", "dorsal"];

export function isPlace(chart: Chart, name: string): boolean {
  return name.toLowerCase() === "place" && chart.findFeature(name) < 0;
}

export function dimensionOf(chart: Chart, name: string): Dimension {
  if (name.toLowerCase() === "segment" && chart.findFeature(name) < 0) {
    return {
      features: [...chart.features.keys()],
      valueOf: (segment) => (segment.plain ?? segment).symbol,
    };
  }
  if (isPlace(chart, name)) {
    const features = PLACES.map(chart.feature);
    const placeOf = ({ values }: Segment): string | undefined =>
      features.every((at) => values[at] === undefined) &&
      chart.segments.some((s) => s.values[features[0]] === "-")
        ? undefined
        : PLACES.filter((_, at) => values[features[at]] === "+").join("-");
    return { features, valueOf: placeOf };
  }
  const feature = chart.feature(name);
  return { features: [feature], valueOf: ({ values }) => values[feature]?.toString() };
}

/** As `dimensionOf`, but where a chart marks only +, to lose or gain the + is a change. */
export function contrastOf(chart: Chart, name: string): Dimension {
  const dimension = dimensionOf(chart, name);
  const isPrivative = chart.segments.every(
    (segment) => (dimension.valueOf(segment) ?? "+") === "+",
  );
  return isPrivative
    ? { ...dimension, valueOf: (segment) => dimension.valueOf(segment) ?? "-" }
    : dimension;
}
