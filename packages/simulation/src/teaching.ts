import { type Dataset, type Grammar, InputError, type Random, sampleCorpus } from "@harmonia/core";
import { distribution, owners, randomIndex, tableauTokens } from "@harmonia/core/authoring";
import { wordTokens } from "./bands.js";

/** What the next generation hears: the same words as often, in the forms that its teacher gives them. */
export function taughtBy(
  teacher: Grammar,
  data: Dataset,
  bottleneck: number | undefined,
  random: Random,
): Dataset {
  if (bottleneck) return sampleCorpus(data, teacher, bottleneck, random);
  const { logSurface } = distribution(data, teacher, { seed: random.next() });
  const tokens = Float64Array.from(data.tableauWord, (_, tableau) => tableauTokens(data, tableau));
  const counts = Float64Array.from(
    owners(data.surfaceStart),
    (tableau, surface) => tokens[tableau] * Math.exp(logSurface[surface]),
  );
  return { ...data, counts };
}

/** Divides the counts by whole words. Both parts keep every tableau. */
export function holdOutWords(
  data: Dataset,
  share: number,
  random: Random,
): { training: Dataset; test: Dataset } {
  const pool = [...wordTokens(data).entries()].flatMap(([word, tokens]) =>
    tokens > 0 ? word : [],
  );
  if (pool.length < 2) throw new InputError("Holding out needs at least two observed words.");
  const wanted = Math.min(pool.length - 1, Math.max(1, Math.round(share * pool.length)));
  const held = new Set<number>();
  while (held.size < wanted) held.add(pool[randomIndex(random, pool.length)]);
  const surfaceTableau = owners(data.surfaceStart);
  const part = (isHeld: boolean): Dataset => ({
    ...data,
    counts: data.counts.map((count, s) =>
      held.has(data.tableauWord[surfaceTableau[s]]) === isHeld ? count : 0,
    ),
  });
  return { training: part(false), test: part(true) };
}
