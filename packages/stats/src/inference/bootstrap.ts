import { createRandom, type Dataset, InputError, type Random } from "@harmonia/core";
import { between, mention, tableauTokens } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import { criticalT, criticalZ } from "@harmonia/numerics";
import { type Grouping, groupingBy, isNested, wordGrouping } from "../variation/groupings.js";
import type { VariedData } from "../variation/variation.js";
import type { Clustering } from "./clustering.js";
import { looksLikeProportions } from "./data-diagnostics.js";
import { resampleLevels, resampleTokens } from "./resample.js";
import type { Bootstrap, Spread } from "./result.js";
import { type Solution, solve } from "./solve.js";

export interface BootstrapPlan {
  samples: number;
  /** What is drawn. With none, tokens are. */
  units: readonly Grouping[];
  level: number;
  /** Constraints whose weights are arbitrary, and so would be their spread. */
  unfixed: ReadonlySet<string>;
}

/** Those asked for, or else each way in which tokens are not independent. */
export function unitsToDraw(
  data: Dataset,
  { variation, options }: Solution,
  clustering: Clustering | null,
  asked: readonly string[] = [],
): Grouping[] {
  const names = asked.flatMap((each) => each.split(",")).map((name) => name.trim());
  if (names.includes("tokens") && names.length > 1)
    throw new InputError(`Give ${mention("resample")} tokens or groups, not both.`);
  const wanted =
    names.length > 0
      ? names
          .filter((name) => name !== "tokens")
          .map((name) =>
            name === "words" ? wordGrouping(data) : groupingBy(data, variation.columns, [name]),
          )
      : [
          ...(options.lexical || options.weightBy === "types" ? [wordGrouping(data)] : []),
          ...variation.random,
          ...(clustering?.ways.map(({ grouping }) => grouping) ?? []),
        ];
  // Drawing a town draws its speakers.
  const units = wanted.filter(
    (inner, at) =>
      !wanted.some(
        (outer, other) => isNested(inner, outer) && (other < at || !isNested(outer, inner)),
      ),
  );
  if (units.length === 0 && looksLikeProportions(data)) {
    throw new InputError(
      "The frequencies look like proportions, so there are no tokens to resample. Give counts, or resample words.",
    );
  }
  for (const { levels, byWord, name } of units) {
    if (levels.length > 1) continue;
    const what = byWord ? "word, so there are no words" : `level of "${name}", so there are none`;
    throw new InputError(`There is only one ${what} to resample. Resample tokens.`);
  }
  return units;
}

/** Refits resampled data. */
export function* bootstrap(
  data: Dataset,
  { variation, estimate, penalty }: Solution,
  settings: FitSettings,
  { samples, units, level, unfixed }: BootstrapPlan,
): Generator<number, Bootstrap> {
  const draws = [...data.constraints, ...variation.logTemperature].map(
    () => new Float64Array(samples),
  );
  for (let sample = 0; sample < samples; sample++) {
    const drawn = draw({ data, variation }, units, createRandom(settings.seed ?? 1, sample));
    const refit = solve(drawn.data, settings, drawn.variation, estimate);
    const { point, logTemperature } = (yield* between(
      sample / samples,
      (sample + 1) / samples,
      refit,
    )).estimate;
    const values = [...point.subarray(0, data.constraints.length), ...logTemperature];
    for (const [at, own] of draws.entries()) own[sample] = values[at];
  }
  const alike = Boolean(
    variation.random.length > 0 || settings.lexical || settings.weightBy === "types",
  );
  const stretch = Math.max(
    1,
    ...units.map((unit) => stretchFor(effectiveLevels(data, unit, alike), level)),
  );
  function spread(values: Float64Array, least: number): Spread {
    const mean = values.sort().reduce((sum, value) => sum + value, 0) / samples;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (samples - 1);
    const middle = quantile(values, 0.5);
    const [low, high] = [(1 - level) / 2, (1 + level) / 2].map((share) =>
      Math.max(least, middle + stretch * (quantile(values, share) - middle)),
    );
    return { standardError: Math.sqrt(variance), low, high };
  }
  const weights = data.constraints.map((name, at) => [
    name,
    unfixed.has(name) ? null : spread(draws[at], penalty.lower[at]),
  ]);
  const slopes = variation.logTemperature.map(({ name }, at) => [
    name,
    spread(draws[weights.length + at], -Infinity),
  ]);
  return {
    samples,
    resample: units.map(({ name, byWord }) => (byWord ? "words" : name)).join(", ") || "tokens",
    weights: Object.fromEntries(weights),
    ...(slopes.length > 0 && { temperature: Object.fromEntries(slopes) }),
  };
}

/** Crossed groups are drawn each on its own, as in Owen's (2007) pigeonhole bootstrap. */
function draw(whole: VariedData, units: readonly Grouping[], random: Random): VariedData {
  if (units.length === 0) return { ...whole, data: resampleTokens(whole.data, random) };
  const drawn = resampleLevels(whole, units[0], random);
  return units.length > 1 ? draw(drawn, units.slice(1).map(drawn.moved), random) : drawn;
}

/** Percentiles from few levels are too close, as z is beside t (Hesterberg 2015). */
function stretchFor(levels: number, level: number): number {
  return (Math.sqrt(levels / (levels - 1)) * criticalT(level, levels - 1)) / criticalZ(level);
}

/** How many levels of equal say the data are worth (Kish 1965), but at least 3. */
function effectiveLevels(data: Dataset, { levels, of }: Grouping, countAlike: boolean): number {
  const tokens = new Float64Array(levels.length);
  of.forEach((level, tableau) => {
    tokens[level] += tableauTokens(data, tableau);
  });
  const says = countAlike ? tokens.map(Math.sign) : tokens;
  const total = says.reduce((sum, say) => sum + say, 0);
  return Math.max(3, total ** 2 / says.reduce((sum, say) => sum + say * say, 0));
}

function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (place % 1) * (above - below);
}
