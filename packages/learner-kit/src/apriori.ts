import { type Dataset, InputError } from "@harmonia/core";
import { findConstraints, listNames } from "@harmonia/core/authoring";

/** Two columns, of which one must dominate the other. */
export interface Domination {
  higher: number;
  lower: number;
}

/**
 * Reads rankings such as "A >> B >> C". They come lowest first, so that one pass settles a
 * constraint before any that must dominate it.
 *
 * @example
 * parseRankings(data, ["NoCoda >> Max"]); // [{ higher: 0, lower: 1 }]
 */
export function parseRankings(data: Dataset, rankings: readonly string[]): Domination[] {
  const ordered: Domination[] = [];
  for (let left = rankings.flatMap((ranking) => parseRanking(data, ranking)); left.length > 0; ) {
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

function parseRanking(data: Dataset, ranking: string): Domination[] {
  const names = ranking.split(/>>|≫/).map((name) => name.trim());
  if (names.length < 2) {
    throw new InputError(`The a-priori ranking "${ranking}" should look like "NoCoda >> Max".`);
  }
  const columns = findConstraints(data, names, "An a-priori ranking");
  return columns.slice(1).map((lower, index) => ({ higher: columns[index], lower }));
}
