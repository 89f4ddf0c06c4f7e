import { type Dataset, datasetBuilder, type Random } from "@harmonia/core";
import { addViolations } from "@harmonia/learner-phonotactic";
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
 * (McFadden 1978). Constraints on the language come last, if they tell any rivals apart. It yields the
 * share of the lines that are done.
 *
 * @example
 * const corpus = corpusFromCoded("Milton", readCodedVerse(text));
 * const data = finish(poetTableaux([corpus], createRandom(1)));
 */
export function* poetTableaux(
  corpora: readonly PoetCorpus[],
  random: Random,
  constraints: readonly MetricalConstraint[] = poetConstraints(),
): Generator<number, Dataset> {
  const all = [...constraints, ...controlsFor(constraints)];
  const size = corpora.reduce((sum, { lines }) => sum + lines.length, 0);
  const tableaux: { input: string; rows: { surface: string; counts: Float64Array }[] }[] = [];
  for (const { name, metre, lines } of corpora) {
    const machine = lineMachine(metre, all);
    for (const [at, line] of lines.entries()) {
      const orders = [line, ...Array.from({ length: SHUFFLES }, () => shuffledLine(line, random))];
      const rows = Array.from(
        new Map(orders.map((each) => [labelOf(each), each])),
        ([surface, each]) => ({
          surface,
          counts: addViolations(machine, each.map(symbolOf), new Float64Array(all.length)),
        }),
      );
      yield tableaux.push({ input: `${name} ${at + 1}`, rows }) / size;
    }
  }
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
      for (let at = 0; at < columns.length; at++) builder.violation(at, counts[columns[at]]);
    }
    builder.observe(rows[0].surface, 1);
  }
  return builder.finish();
}

function labelOf(line: readonly Syllable[]): string {
  return line.map((syllable) => `${syllable.stress}/${syllable.break}`).join(" ");
}
