import type { TranscribedCounts } from "@harmonia/comparatives";
import type { Random } from "@harmonia/core";
import { randomIndex } from "@harmonia/core/authoring";
import { binomialDraws, correlate } from "@harmonia/stats";
import { type PredictorName, predictors } from "../analyses/predictors.js";
import { CHANCE_CORPORA, type ChanceTest, compareWithChance } from "./compare.js";
import { logOddsSlope, type Observation } from "./log-odds-slope.js";
import { estimatePreferences } from "./preferences.js";

/** Null where there is nothing to measure. */
export type FrequencyTests = Record<"logFrequency" | "ratio" | "categorical", ChanceTest | null>;

/** `shape` tells apart adjectives that differ in any predictor of sound. */
type Shaped = Observation & { shape: string };

/**
 * A rare adjective has enough tokens of each form only if it is near a half, so the threshold alone
 * makes frequent adjectives look extreme. Each effect is therefore measured again on corpora that
 * lack it and pass the same threshold. `rows` are those before the threshold.
 */
export function testFrequencyEffects(
  rows: readonly TranscribedCounts[],
  terms: readonly PredictorName[],
  minTokens: number,
  random: Random,
): FrequencyTests {
  const corpus = rows.map((row) => ({
    er: row.er,
    more: row.more,
    values: [1, ...terms.map((name) => Number(predictors[name].value(row)))],
    shape: Object.values(predictors)
      .map(({ value }) => value(row))
      .filter((value) => typeof value === "boolean")
      .join(),
  }));
  const passes = ({ er, more }: Observation): boolean => Math.min(er, more) >= minTokens;
  const column = (name: PredictorName): number => 1 + terms.indexOf(name);
  const slope = (each: Observation[], name: PredictorName): number | undefined =>
    terms.includes(name) ? logOddsSlope(each, column(name)) : undefined;
  const many = <Value>(draw: () => Value): Value[] => Array.from({ length: CHANCE_CORPORA }, draw);

  const kept = corpus.filter(passes);
  const redraw = redrawing(corpus, 2 * minTokens, random);
  const shuffle = shuffling(kept, column("ratio"), random);
  const redrawn = many(() => {
    const each = redraw().filter(passes);
    return { slope: slope(each, "logFrequency"), r: polarisation(each) };
  });
  return {
    logFrequency: compareWithChance(
      slope(kept, "logFrequency"),
      redrawn.map((each) => each.slope),
    ),
    categorical: compareWithChance(
      polarisation(kept),
      redrawn.map(({ r }) => r),
    ),
    ratio: compareWithChance(
      slope(kept, "ratio"),
      many(() => slope(shuffle(), "ratio")),
    ),
  };
}

/**
 * Makes corpora in which an adjective keeps its number of tokens, and draws its preference from
 * among the adjectives of its shape. They omit adjectives with under `fewest` tokens.
 */
function redrawing(corpus: readonly Shaped[], fewest: number, random: Random): () => Observation[] {
  const sources = groups(corpus, ({ shape }) => shape).map((group) => ({
    preference: estimatePreferences(group),
    eligible: group.filter(({ er, more }) => er + more >= fewest),
  }));
  const binomial = binomialDraws(random);
  return (): Observation[] =>
    sources.flatMap(({ preference, eligible }) =>
      eligible.map(({ er, more, values }) => {
        const drawn = binomial(er + more, preference(random));
        return { er: er + more - drawn, more: drawn, values };
      }),
    );
}

/**
 * Deals one predictor out again among adjectives of one shape and much the same frequency. Their
 * counts stay, and with them the effects of sound, of frequency and of the threshold.
 */
function shuffling(corpus: readonly Shaped[], column: number, random: Random): () => Observation[] {
  const alike = ({ shape, er, more }: Shaped): string => shape + Math.floor(Math.log(er + more));
  const kinds = groups(corpus, alike);
  return (): Observation[] =>
    kinds.flatMap((group) => {
      const left = group.map(({ values }) => values[column]);
      return group.map(({ er, more, values }) => {
        const [dealt] = left.splice(randomIndex(random, left.length), 1);
        return { er, more, values: values.with(column, dealt) };
      });
    });
}

function groups(corpus: readonly Shaped[], keyOf: (row: Shaped) => string): Shaped[][] {
  const members = new Map<string, Shaped[]>();
  for (const row of corpus) {
    const key = keyOf(row);
    if (!members.get(key)?.push(row)) members.set(key, [row]);
  }
  return [...members.values()];
}

/** The correlation of log frequency with the distance of P(-er) from a half. */
function polarisation(corpus: readonly Observation[]): number | undefined {
  return correlate(
    corpus.map(({ er, more }) => Math.log(er + more)),
    corpus.map(({ er, more }) => Math.abs(er / (er + more) - 0.5)),
  )?.pearson;
}
