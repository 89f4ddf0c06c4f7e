import type { Dataset, Random } from "@harmonia/core";
import { randomIndex, selectTableaux, tableauTokens } from "@harmonia/core/authoring";
import { binomialDraws } from "../binomial.js";
import type { Covariate } from "../variation/covariates.js";
import { type Grouping, isNested, wordGrouping } from "../variation/groupings.js";
import type { VariedData } from "../variation/variation.js";

/** As many tokens as the data have, drawn from them with replacement. */
export function resampleTokens(data: Dataset, random: Random): Dataset {
  const binomial = binomialDraws(random);
  let mass = data.counts.reduce((sum, count) => sum + count, 0);
  let tokens = Math.max(1, Math.round(mass));
  const last = data.counts.findLastIndex((count) => count > 0);
  const counts = data.counts.map((count, surface) => {
    const drawn =
      surface === last ? tokens : count > 0 ? binomial(tokens, Math.min(1, count / mass)) : 0;
    mass -= count;
    tokens -= drawn;
    return drawn;
  });
  return { ...data, counts };
}

/**
 * As many observed levels as the data have, drawn with replacement. Each draw is a level of its own,
 * and so is each level of a group that is nested in it, as a speaker is in a town.
 */
export function resampleLevels(
  { data, variation }: VariedData,
  unit: Grouping,
  random: Random,
): VariedData & { moved(grouping: Grouping): Grouping } {
  const tableauxOf: number[][] = unit.levels.map(() => []);
  unit.of.forEach((level, tableau) => {
    if (tableauTokens(data, tableau) > 0) tableauxOf[level].push(tableau);
  });
  const observed = tableauxOf.filter((tableaux) => tableaux.length > 0);
  const draws = observed.map(() => observed[randomIndex(random, observed.length)]);
  const picked = draws.flat();
  const drawOf = draws.flatMap((tableaux, draw) => tableaux.map(() => draw));

  /** Levels are numbered as they first appear, as the words of a data set are. */
  function moved<Some extends Grouping>(grouping: Some): Some {
    const apart = isNested(grouping, unit);
    const codes = new Map<number, number>();
    const of = Int32Array.from(picked, (tableau, at) => {
      const key = grouping.of[tableau] + (apart ? drawOf[at] * grouping.levels.length : 0);
      if (!codes.has(key)) codes.set(key, codes.size);
      return codes.get(key) as number;
    });
    return { ...grouping, of, levels: Array.from(codes.values(), String) };
  }

  // Selection makes one word of the draws that have one name, so they are renamed and parted.
  const words = moved(wordGrouping(data));
  const renamed = { ...selectTableaux(data, picked), words: words.levels, tableauWord: words.of };
  const pick = ({ name, values }: Covariate): Covariate => ({
    name,
    values: Float64Array.from(picked, (tableau) => values[tableau]),
  });
  return {
    data: selectTableaux(renamed, picked.keys()),
    // The scales only say which weights may be negative, which a sample must not change.
    variation: {
      ...variation,
      columns: [],
      named: [],
      random: variation.random.map(moved),
      logTemperature: variation.logTemperature.map(pick),
    },
    moved,
  };
}
