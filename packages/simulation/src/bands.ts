import { type Dataset, type Grammar, predict } from "@harmonia/core";
import {
  type FrequencyBand,
  frequencyBands,
  profileWords,
  tableauTokens,
} from "@harmonia/core/authoring";
import type { Measures } from "./measure.js";

/**
 * Measures a grammar on the words that it heard, in each frequency band of all the data: so every
 * run has the same columns, whichever words it held out.
 */
export function byFrequency(all: Dataset, heard: Dataset): (grammar: Grammar) => Measures {
  const labels = regularBands(all).map(({ label }) => label);
  const regular = regularBands(heard);
  return (grammar: Grammar): Measures => {
    const bands =
      grammar.lexical.length > 0
        ? frequencyBands(profileWords(predict(heard, grammar).predictions, grammar.lexical))
        : regular;
    return Object.fromEntries(
      (["urShare", "idiosyncrasy"] as const).flatMap((measure) =>
        labels.map((label) => [
          `${measure}:${label}`,
          bands.find((band) => band.label === label)?.[measure] ?? null,
        ]),
      ),
    );
  };
}

/** The bands when nothing is memorised. */
function regularBands(data: Dataset): FrequencyBand[] {
  const observed = wordTokens(data).filter((tokens) => tokens > 0);
  return frequencyBands(
    Array.from(observed, (tokens) => ({ tokens, urWeight: null, idiosyncrasy: 0 })),
  );
}

function wordTokens(data: Dataset): Float64Array {
  const tokens = new Float64Array(data.words.length);
  data.tableauWord.forEach((word, tableau) => {
    tokens[word] += tableauTokens(data, tableau);
  });
  return tokens;
}
