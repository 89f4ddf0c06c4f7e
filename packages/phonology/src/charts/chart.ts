import { didYouMean, inputError } from "../problems.js";
import { derive } from "./derive.js";
import { type FeatureValue, featureKey, valuesOf } from "./features.js";
import { respell } from "./marks.js";
import type { Segment } from "./segment.js";

/** A segment as a chart lists it. */
export interface ChartRow {
  symbol: string;
  values: readonly FeatureValue[];
  /** Other ways of writing it. */
  aliases?: readonly string[];
  /** The symbol of an earlier row, which this one repeats with a stress. */
  plain?: string;
}

export interface Chart {
  readonly features: readonly string[];
  readonly rows: readonly ChartRow[];
  /** The listed segments. Diacritics make more. */
  readonly segments: readonly Segment[];
  /** A feature's place, by its name or a usual short name; -1 if the chart lacks it. */
  findFeature(name: string): number;
  /** As `findFeature`, but an unknown name is an error. */
  feature(name: string): number;
  /** The segment written so, with any diacritics, or `undefined` if that is not one segment. */
  find(symbol: string): Segment | undefined;
  /** As `find`, but an unknown symbol is an error. */
  segment(symbol: string): Segment;
  /** A segment that has a row of its own. */
  listed(symbol: string): Segment | undefined;
}

/** A chart from its features and rows. `readChart` makes one from a file's text. */
export function createChart(features: readonly string[], rows: readonly ChartRow[]): Chart {
  const keys = features.map(featureKey);
  const findFeature = (name: string): number =>
    features.includes(name) ? features.indexOf(name) : keys.indexOf(featureKey(name));
  const syllabic = findFeature("syllabic");
  const made = new Map<string, Segment>();

  function make(symbol: string, values: readonly FeatureValue[], plain?: Segment): Segment {
    const segment = made.get(symbol) ?? {
      symbol,
      values,
      syllabic: values[syllabic] === "+" || values[syllabic] === 1,
      id: made.size,
      plain,
    };
    made.set(symbol, segment);
    return segment;
  }

  const segments = rows.map((row) => make(row.symbol, row.values, made.get(row.plain ?? "")));
  // A symbol as the chart writes it comes first: a chart may tell g from ɡ, or use ":" as a letter.
  const spellings = new Map<string, Segment>();
  for (const spell of [(text: string): string => text.normalize("NFD"), respell]) {
    for (const written of [(row: ChartRow): string[] => [row.symbol], aliasesOf]) {
      rows.forEach((row, at) => {
        for (const key of written(row).map(spell)) {
          if (!spellings.has(key)) spellings.set(key, segments[at]);
        }
      });
    }
  }
  const listed = (symbol: string): Segment | undefined =>
    spellings.get(symbol.normalize("NFD")) ?? spellings.get(respell(symbol));

  /** A mark is lost on a chart that lacks the feature it is for, so there it makes no segment. */
  function modify(
    base: Segment,
    symbol: string,
    effect: string,
    plain?: Segment,
  ): Segment | undefined {
    const changes = valuesOf(effect).map(([name, value]) => [findFeature(name), value] as const);
    if (changes.length > 0 && changes[0][0] < 0) return undefined;
    const values = [...base.values];
    for (const [place, value] of changes) if (place >= 0) values[place] = value;
    return listed(symbol) ?? make(symbol.normalize(), values, plain);
  }

  const found = new Map<string, Segment | undefined>();
  function find(symbol: string): Segment | undefined {
    if (!found.has(symbol)) {
      found.set(symbol, listed(symbol) ?? derive(respell(symbol), { listed, findFeature, modify }));
    }
    return found.get(symbol);
  }

  return {
    features,
    rows,
    segments,
    findFeature,
    listed,
    find,
    feature(name: string): number {
      const place = findFeature(name);
      if (place >= 0) return place;
      const cure = didYouMean(name, features) || ` Its features are ${features.join(", ")}.`;
      throw inputError(`The chart has no feature "${name}".${cure}`);
    },
    segment(symbol: string): Segment {
      const segment = find(symbol);
      if (segment) return segment;
      throw inputError(`"${symbol}" is not a segment of the chart.`);
    },
  };
}

function aliasesOf(row: ChartRow): readonly string[] {
  return row.aliases ?? [];
}

/** A chart in which these rows are added, or take the place of those with their symbols. */
export function withRows(chart: Chart, rows: readonly ChartRow[]): Chart {
  const changed = new Map(rows.map((row) => [chart.listed(row.symbol)?.symbol ?? row.symbol, row]));
  const kept = chart.rows.map((row) => ({
    ...row,
    values: changed.get(row.symbol)?.values ?? row.values,
  }));
  const added = [...changed.values()].filter((row) => !chart.listed(row.symbol));
  return createChart(chart.features, [...kept, ...added]);
}
