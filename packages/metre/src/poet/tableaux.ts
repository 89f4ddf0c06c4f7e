import { type Dataset, datasetBuilder, type Random } from "@harmonia/core";
import { countViolations, packStrings } from "@harmonia/learner-phonotactic";
import type { MetricalConstraint } from "../grammar/grammar.js";
import { shuffledLine } from "../shuffle.js";
import { type Syllable, symbolOf } from "../syllable.js";
import { controlsFor, poetConstraints } from "./constraints.js";
import type { PoetCorpus } from "./corpus.js";
import { lineMachine } from "./machine.js";

const SHUFFLES = 9;

/**
 * All possible lines are too many to list, so each line gets a tableau in which it competes with
 * its own syllables in nine random orders. That estimates the same weights, with wider errors
 * (McFadden 1978). Constraints on the language come last, if they tell any rivals apart.
 *
 * @example
 * const data = poetTableaux([corpusFromCoded("Milton", readCodedVerse(text))], createRandom(1));
 */
export function poetTableaux(
  corpora: readonly PoetCorpus[],
  random: Random,
  constraints: readonly MetricalConstraint[] = poetConstraints(),
): Dataset {
  const all = [...constraints, ...controlsFor(constraints)];
  const tableaux = corpora.flatMap(({ name, metre, lines }) => {
    const machine = lineMachine(metre, all);
    return lines.map((line, at) => {
      const orders = [line, ...Array.from({ length: SHUFFLES }, () => shuffledLine(line, random))];
      const rows = Array.from(
        new Map(orders.map((each) => [labelOf(each), each])),
        ([surface, each]) => ({
          surface,
          counts: countViolations([machine], all.length, packStrings([each.map(symbolOf)])),
        }),
      );
      return { input: `${name} ${at + 1}`, rows };
    });
  });
  const varies = (column: number): boolean =>
    tableaux.some(({ rows }) =>
      rows.some(({ counts }) => counts[column] !== rows[0].counts[column]),
    );
  const columns = [...all.keys()].filter((column) => column < constraints.length || varies(column));

  const builder = datasetBuilder(columns.map((column) => all[column].name));
  for (const { input, rows } of tableaux) {
    builder.tableau(input);
    for (const { surface, counts } of rows) {
      builder.candidate({ surface });
      for (const [at, column] of columns.entries()) builder.violation(at, counts[column]);
    }
    builder.observe(rows[0].surface, 1);
  }
  return builder.finish();
}

function labelOf(line: readonly Syllable[]): string {
  return line.map((syllable) => `${syllable.stress}/${syllable.break}`).join(" ");
}
