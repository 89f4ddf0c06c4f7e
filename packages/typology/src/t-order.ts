import { coveringEdges } from "@harmonia/learner-ranking/theory";
import type { Language, TableauCandidate } from "./typology.js";

/**
 * The implications between mappings (Anttila and Andrus 2006). A mapping that every language has,
 * or that none has, takes part in no implication worth stating and is left out.
 */
export interface TOrder {
  /** Mappings that are found in just the same languages, and so imply each other. */
  groups: TableauCandidate[][];
  /** For each group, all the other groups that every language with it has too. */
  implies: number[][];
  /** Those implications between groups that do not follow from others. */
  edges: { given: number; implied: number }[];
}

export interface Implication {
  given: TableauCandidate;
  implied: TableauCandidate;
}

/**
 * Which winners imply which others, in every one of the languages.
 *
 * @example
 * const order = tOrder(factorialTypology(data).languages);
 * for (const { given, implied } of implications(order)) console.log(given, implied);
 */
export function tOrder(languages: readonly Language[]): TOrder {
  const found = new Map<TableauCandidate, { bits: Int32Array; count: number }>();
  languages.forEach(({ winners }, language) => {
    for (const mapping of winners) {
      let where = found.get(mapping);
      if (!where) {
        where = { bits: new Int32Array(Math.ceil(languages.length / 32)), count: 0 };
        found.set(mapping, where);
      }
      where.bits[language >> 5] |= 1 << (language & 31);
      where.count++;
    }
  });

  const alike = new Map<
    string,
    { bits: Int32Array; count: number; mappings: TableauCandidate[] }
  >();
  for (const [mapping, where] of [...found].sort(([a], [b]) => a.tableau - b.tableau)) {
    if (where.count === languages.length) continue;
    const key = where.bits.join();
    const group = alike.get(key) ?? { ...where, mappings: [] };
    group.mappings.push(mapping);
    alike.set(key, group);
  }
  const groups = [...alike.values()];
  const implies = groups.map(({ bits, count }) =>
    [...groups.keys()].filter(
      (at) =>
        groups[at].count > count && bits.every((word, i) => (word & ~groups[at].bits[i]) === 0),
    ),
  );
  return {
    groups: groups.map(({ mappings }) => mappings),
    implies,
    edges: coveringEdges(implies).map(({ higher, lower }) => ({ given: higher, implied: lower })),
  };
}

/** Every implication, one at a time: there may be as many as the square of the mappings. */
export function* implications({ groups, implies }: TOrder): Generator<Implication> {
  for (const [index, group] of groups.entries()) {
    const consequences = [index, ...implies[index]].flatMap((at) => groups[at]);
    for (const given of group) {
      for (const implied of consequences) {
        if (implied.tableau !== given.tableau) yield { given, implied };
      }
    }
  }
}
