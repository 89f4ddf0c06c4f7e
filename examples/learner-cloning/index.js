// @ts-check
import { forEachDifference, InputError, rankedGrammar } from "@harmonia/core";

/**
 * A word's winner against one loser, with the constraints that prefer each.
 * @typedef {{ word: string, forWinner: string[], forLoser: string[] }} Pair
 */

/**
 * Constraint demotion that resolves inconsistency by cloning (Pater 2010).
 * @type {import("@harmonia/core").Learner}
 */
export default {
  id: "cloning",
  summary: "ranks constraints, and clones one for the exceptional words when no ranking will do",
  options: {},
  models: ["ot"],
  steps: 1,
  start(data, { steps }) {
    let step = 0;
    return {
      advance(more) {
        step = Math.min(1, steps, step + more);
        return { step, done: step >= Math.min(1, steps) };
      },
      grammar: () => rank(data.constraints, step > 0 ? pairsOf(data) : []),
    };
  },
};

/**
 * @param {readonly string[]} constraints
 * @param {Pair[]} pairs
 */
function rank(constraints, pairs) {
  const strata = [];
  const definitions = [];
  let [unranked, left] = [[...constraints], pairs];
  while (unranked.length > 0) {
    const blocked = new Set(left.flatMap(({ forLoser }) => forLoser));
    const stratum = unranked.filter((name) => !blocked.has(name));
    if (stratum.length > 0) {
      strata.push(stratum);
      unranked = unranked.filter((name) => blocked.has(name));
      left = left.filter(({ forWinner }) => !forWinner.some((name) => stratum.includes(name)));
    } else {
      const { base, words } = smallestClone(unranked, left);
      const name = `${base}-L${definitions.length + 1}`;
      strata.push([name]);
      // With this definition the grammar applies to tableaux that have no column for the clone.
      definitions.push({ language: "indexed", base, words: [...words], constraints: [name] });
      left = left.filter(({ word, forWinner }) => !(words.has(word) && forWinner.includes(base)));
    }
  }
  return { ...rankedGrammar(strata), definitions };
}

/**
 * A constraint can be cloned for the words in which it prefers only winners. Taking the fewest
 * words makes the minority the exceptions, so new words follow the majority.
 * @param {string[]} unranked
 * @param {Pair[]} pairs
 */
function smallestClone(unranked, pairs) {
  const clones = unranked.map((base) => {
    const words = new Set(
      pairs.flatMap((pair) => (pair.forWinner.includes(base) ? pair.word : [])),
    );
    for (const { word, forLoser } of pairs) if (forLoser.includes(base)) words.delete(word);
    return { base, words };
  });
  const [smallest] = clones
    .filter(({ words }) => words.size > 0)
    .sort((a, b) => a.words.size - b.words.size);
  if (smallest) return smallest;
  const stuck = pairs.find(({ forLoser }) => forLoser.length > 0);
  throw new InputError(`No ranking gives the winner of "${stuck?.word}", even with clones.`);
}

/**
 * Each observed tableau's most frequent form against each of its rivals.
 * @param {import("@harmonia/core").Dataset} data
 */
function pairsOf(data) {
  if (data.surfaces.length < data.rowSurface.length) {
    throw new InputError("Cloning needs one candidate for each form, with no hidden structure.");
  }
  /** @type {Pair[]} */
  const pairs = [];
  data.tableauWord.forEach((word, tableau) => {
    const [first, end] = [data.tableauStart[tableau], data.tableauStart[tableau + 1]];
    const counts = data.counts.subarray(first, end);
    const winner = first + counts.indexOf(counts.reduce((a, b) => Math.max(a, b)));
    if (data.counts[winner] === 0) return;
    for (let loser = first; loser < end; loser++) {
      /** @type {Pair} */
      const pair = { word: data.words[word], forWinner: [], forLoser: [] };
      forEachDifference(data, loser, winner, (column, difference) => {
        (difference > 0 ? pair.forWinner : pair.forLoser).push(data.constraints[column]);
      });
      pairs.push(pair);
    }
  });
  return pairs;
}
