import { type Dataset, datasetBuilder } from "@harmonia/core";
import { inParts, inTurn } from "@harmonia/core/authoring";
import { ANY_SCANSION } from "../search/counter.js";
import { type Alignment, scansionOf } from "../search/paths.js";
import { BREAK } from "../syllable.js";
import type { Verse } from "../text/verse.js";
import { alignmentsOf, chooseAll } from "./choose.js";
import { describe } from "./line.js";
import { type PreparedLine, prepare, type ScanOptions, scannerFor } from "./prepare.js";

const CANDIDATES = 20;

/**
 * A tableau for each line, with its 20 likeliest alignments. A surface is a scansion, so those
 * that give the same one are hidden structure. The fixed scansion, or else the best, is observed.
 * It yields the share of the work that is done.
 *
 * @example
 * const data = finish(scansionTableaux([readVerse(text)], { dictionary }));
 */
export function* scansionTableaux(
  verses: readonly Verse[],
  options: ScanOptions,
): Generator<number, Dataset> {
  const scanner = scannerFor(options);
  const { constraints } = scanner.scorer.grammar;
  const builder = datasetBuilder(constraints.map(({ name }) => name));
  const part = inParts(6);
  const prepared = yield* part(
    1,
    inTurn(verses, (verse) => prepare(verse, scanner)),
  );
  const poems = prepared.flat().map((lines) => lines.filter(({ fits }) => fits));
  const chosen = (yield* part(1, chooseAll(poems, scanner))).flat();
  yield* part(4, addAll(poems.flat()));
  return builder.finish();

  function* addAll(lines: readonly PreparedLine[]): Generator<number, void> {
    for (const [at, line] of lines.entries()) {
      const seen = chosen[at].alignment;
      const rivals = alignmentsOf({ ...line, counter: ANY_SCANSION }, scanner, CANDIDATES);
      builder.tableau(`${at + 1}. ${line.text}`);
      const labelled = new Map([seen, ...rivals].map((each) => [labelOf(each), each]));
      for (const [parse, alignment] of labelled) {
        builder.candidate({ surface: scansionOf(alignment), parse });
        const counts = constraints.map(() => 0);
        for (const { violated } of alignment) for (const column of violated) counts[column]++;
        counts.forEach((count, column) => void builder.violation(column, count));
      }
      builder.observe(scansionOf(seen), 1);
      yield at / lines.length;
    }
  }

  function labelOf(alignment: Alignment): string {
    const { foot, feet, syllables } = describe(alignment, scanner);
    const said = syllables.map(({ stress, break: after }) =>
      after > BREAK.none ? `${stress} ` : stress,
    );
    return `${foot} ${feet.join("|")}, stresses ${said.join("").trim()}`;
  }
}
