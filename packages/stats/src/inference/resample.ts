import type { Dataset, Random } from "@harmonia/core";
import {
  owners,
  randomIndex,
  selectTableaux,
  tableauTokens,
  uniform,
} from "@harmonia/core/authoring";
import { randomBinomial } from "d3-random";

/** As many tokens as the data have, drawn from them with replacement. */
export function resampleTokens(data: Dataset, random: Random): Dataset {
  const binomial: (tokens: number, p: number) => () => number = randomBinomial.source(() =>
    uniform(random),
  );
  let mass = data.counts.reduce((sum, count) => sum + count, 0);
  let tokens = Math.max(1, Math.round(mass));
  const last = data.counts.findLastIndex((count) => count > 0);
  const counts = data.counts.map((count, surface) => {
    const drawn =
      surface === last ? tokens : count > 0 ? binomial(tokens, Math.min(1, count / mass))() : 0;
    mass -= count;
    tokens -= drawn;
    return drawn;
  });
  return { ...data, counts };
}

/** As many observed words as the data have, drawn with replacement. Each draw is a word of its own. */
export function resampleWords(data: Dataset, random: Random): Dataset {
  const tableauxOf: number[][] = data.words.map(() => []);
  data.tableauWord.forEach((word, tableau) => {
    if (tableauTokens(data, tableau) > 0) tableauxOf[word].push(tableau);
  });
  const observed = tableauxOf.filter((tableaux) => tableaux.length > 0);
  const draws = observed.map(() => observed[randomIndex(random, observed.length)]);
  // Selection makes one word of the draws that have one name, so they are parted again.
  const merged = selectTableaux(data, draws.flat());
  const tableauWord = new Int32Array(draws.flatMap((tableaux, draw) => tableaux.map(() => draw)));
  const original = new Int32Array(draws.length);
  for (const [tableau, draw] of tableauWord.entries()) original[draw] = merged.tableauWord[tableau];
  const ownUrs = [...original].map((word) =>
    merged.urs.slice(merged.urStart[word], merged.urStart[word + 1]),
  );
  const urStart = new Int32Array(draws.length + 1);
  for (const [draw, urs] of ownUrs.entries()) urStart[draw + 1] = urStart[draw] + urs.length;
  const rowUr = owners(merged.tableauStart).map(
    (tableau, row) =>
      merged.rowUr[row] -
      merged.urStart[merged.tableauWord[tableau]] +
      urStart[tableauWord[tableau]],
  );
  return {
    ...merged,
    words: draws.map((_, draw) => String(draw)),
    tableauWord,
    urStart,
    urs: ownUrs.flat(),
    rowUr,
  };
}
