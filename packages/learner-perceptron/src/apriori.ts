import { type Dataset, findConstraints, InputError, listNames } from "@harmonia/core";

/**
 * Reads rankings such as "A >> B >> C", and returns a function that makes them hold by raising each
 * dominating constraint to at least `gap` above those that it dominates.
 */
export function aprioriRankings(
  data: Dataset,
  weights: Float64Array,
  rankings: readonly string[],
  gap: number,
): () => void {
  const pairs = lowestFirst(
    data,
    rankings.flatMap((ranking) => readRanking(data, ranking)),
  );
  return (): void => {
    for (const { higher, lower } of pairs) {
      weights[higher] = Math.max(weights[higher], weights[lower] + gap);
    }
  };
}

interface Pair {
  higher: number;
  lower: number;
}

function readRanking(data: Dataset, ranking: string): Pair[] {
  const names = ranking.split(/>>|≫/).map((name) => name.trim());
  if (names.length < 2) {
    throw new InputError(`The a-priori ranking "${ranking}" should look like "NoCoda >> Max".`);
  }
  const columns = findConstraints(data, names, "An a-priori ranking");
  return columns.slice(1).map((lower, index) => ({ higher: columns[index], lower }));
}

/** Orders the pairs so that one pass settles a constraint before any that must dominate it. */
function lowestFirst(data: Dataset, pairs: Pair[]): Pair[] {
  const ordered: Pair[] = [];
  for (let left = pairs; left.length > 0; ) {
    const unsettled = new Set(left.map(({ higher }) => higher));
    const blocked = left.filter(({ lower }) => unsettled.has(lower));
    if (blocked.length === left.length) {
      const names = [...unsettled].map((column) => data.constraints[column]);
      throw new InputError(`The a-priori rankings of ${listNames(names)} go round in a circle.`);
    }
    ordered.push(...left.filter(({ lower }) => !unsettled.has(lower)));
    left = blocked;
  }
  return ordered;
}
