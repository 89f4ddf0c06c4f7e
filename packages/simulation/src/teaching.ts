import {
  type Dataset,
  fittedModel,
  type Grammar,
  InputError,
  type Learner,
  type Observations,
  type OptionSpecs,
  type Random,
  sampleCorpus,
} from "@harmonia/core";
import {
  aliasTable,
  drawIndex,
  isDataset,
  owners,
  randomIndex,
  tableauTokens,
} from "@harmonia/core/authoring";

/** What the next generation hears: the same words as often, in the forms that its teacher gives them. */
export function taughtBy<Data extends Observations, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  teacher: Learned,
  data: Data,
  bottleneck: number | undefined,
  random: Random,
): Data {
  const tableaux = data as Data & Dataset;
  // A grammar can speak for itself, which under a noisy model is exact where its probabilities are not.
  if (bottleneck && !learner.learns) {
    return {
      ...data,
      counts: sampleCorpus(tableaux, teacher as Grammar, bottleneck, random).counts,
    };
  }
  const logSurface = fittedModel(learner, teacher, { seed: random.next() }).logProbabilities(data);
  const tokens = Float64Array.from(tableaux.tableauWord, (_, at) => tableauTokens(tableaux, at));
  const expected = Float64Array.from(
    owners(tableaux.surfaceStart),
    (tableau, surface) => tokens[tableau] * Math.exp(logSurface[surface]),
  );
  return { ...data, counts: bottleneck ? drawCounts(expected, bottleneck, random) : expected };
}

function drawCounts(expected: Float64Array, tokens: number, random: Random): Float64Array {
  const table = aliasTable(expected);
  const counts = new Float64Array(expected.length);
  for (let token = 0; token < tokens; token++) counts[drawIndex(table, random)]++;
  return counts;
}

/** Divides the counts by whole words or, in other data, by items. Both parts keep every item. */
export function holdOut<Data extends Observations>(
  data: Data,
  share: number,
  random: Random,
): { training: Data; test: Data } {
  const wordOf = isDataset(data)
    ? owners(data.surfaceStart).map((tableau) => data.tableauWord[tableau])
    : Int32Array.from(data.counts.keys());
  const pool = [...new Set(wordOf.filter((_, item) => data.counts[item] > 0).sort())];
  if (pool.length < 2) throw new InputError("Holding out needs at least two observed words.");
  const wanted = Math.min(pool.length - 1, Math.max(1, Math.round(share * pool.length)));
  const held = new Set<number>();
  while (held.size < wanted) held.add(pool[randomIndex(random, pool.length)]);
  const part = (isHeld: boolean): Data => ({
    ...data,
    counts: data.counts.map((count, item) => (held.has(wordOf[item]) === isHeld ? count : 0)),
  });
  return { training: part(false), test: part(true) };
}
