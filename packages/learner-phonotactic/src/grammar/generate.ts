import { InputError, type Random } from "@harmonia/core";
import { counted, uniform } from "@harmonia/core/authoring";
import { sampleStrings } from "../automaton/sample.js";
import { stringAt } from "../automaton/strings.js";
import { StringSums } from "../automaton/sums.js";
import { expectedLengths } from "../fit/likelihood.js";
import { spell } from "../words/lexicon.js";
import type { PhonotacticGrammar } from "./grammar.js";
import { formReader } from "./reader.js";
import { automatonOf } from "./resolve.js";

/** How many strings are drawn at first, and how that grows while too few of them are new. */
const DRAWS = { aWord: 4, fewest: 1000, growth: 8, most: 2_000_000 };

/**
 * Different words that are not in the grammar's word list, drawn by their probability. They have
 * the given number of segments, or else lengths like those of the list.
 *
 * @example
 * generateWords(await englishGrammar(), 10, createRandom(1), 4); // ["S L IH K", …]
 */
export function generateWords(
  grammar: PhonotacticGrammar,
  count: number,
  random: Random,
  length?: number,
): string[] {
  const { learned, constraints, inventory, normalisation } = grammar;
  const lengths = length === undefined ? learned?.lengths : [...new Array(length).fill(0), 1];
  if (!lengths) {
    throw new InputError(
      "This grammar does not say how long words are. Give a word list, or a length.",
    );
  }
  const sums = new StringSums(automatonOf(grammar, formReader(grammar)), lengths.length - 1);
  sums.weigh(constraints.map(({ weight }) => weight));
  const byLength = expectedLengths(
    Float64Array.from(lengths),
    sums.logZ,
    length ? "length" : normalisation,
  );
  const known = new Set(learned?.words);
  for (
    let draws = DRAWS.aWord * count + DRAWS.fewest;
    ;
    draws = Math.min(DRAWS.most, DRAWS.growth * draws)
  ) {
    const sample = sampleStrings(sums, byLength, draws, random);
    // The order of exponential clocks is that of draws without replacement.
    const fresh = Array.from(sample.counts, (share, at) => ({
      word: spell(inventory, stringAt(sample, at)),
      time: -Math.log(uniform(random)) / share,
    })).filter(({ word }) => word !== "" && !known.has(word));
    if (fresh.length >= count)
      return fresh
        .sort((a, b) => a.time - b.time)
        .slice(0, count)
        .map(({ word }) => word);
    if (draws >= DRAWS.most) {
      throw new InputError(
        `The grammar gave only ${counted(fresh.length, "new word")} in ${counted(draws, "draw")}. Ask for fewer, or for longer ones.`,
      );
    }
  }
}
