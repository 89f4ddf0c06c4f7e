import { type Dataset, datasetBuilder, finish } from "@harmonia/core";
import { ANY_SCANSION } from "../search/counter.js";
import type { Alignment } from "../search/paths.js";
import type { Verse } from "../text/verse.js";
import { alignmentsOf, chooseAll } from "./choose.js";
import { describe } from "./line.js";
import { prepare, type ScanOptions, scannerFor } from "./prepare.js";

const CANDIDATES = 20;

/**
 * A tableau for each line, with its 20 likeliest alignments. A surface is a scansion, so those
 * that give the same one are hidden structure. The fixed scansion, or else the best, is observed.
 *
 * @example
 * const data = scansionTableaux([readVerse(text)], { dictionary });
 */
export function scansionTableaux(verses: readonly Verse[], options: ScanOptions): Dataset {
  const scanner = scannerFor(options);
  const { constraints } = scanner.scorer.grammar;
  const builder = datasetBuilder(constraints.map(({ name }) => name));
  const poems = verses
    .flatMap((verse) => finish(prepare(verse, scanner)))
    .map((lines) => lines.filter(({ fits }) => fits));
  const chosen = finish(chooseAll(poems, scanner)).flat();
  poems.flat().forEach((line, at) => {
    const seen = chosen[at].alignment;
    const rivals = alignmentsOf({ ...line, counter: ANY_SCANSION }, scanner, CANDIDATES);
    builder.tableau(`${at + 1}. ${line.text}`);
    const labelled = new Map([seen, ...rivals].map((each) => [labelOf(each), each]));
    for (const [parse, alignment] of labelled) {
      builder.candidate({ surface: describe(alignment, scanner).scansion, parse });
      const counts = constraints.map(() => 0);
      for (const { violated } of alignment) for (const column of violated) counts[column]++;
      for (const [column, count] of counts.entries()) builder.violation(column, count);
    }
    builder.observe(describe(seen, scanner).scansion, 1);
  });
  return builder.finish();

  function labelOf(alignment: Alignment): string {
    const { foot, feet, syllables } = describe(alignment, scanner);
    const said = syllables.map(({ stress, break: after }) => (after > 1 ? `${stress} ` : stress));
    return `${foot} ${feet.join("|")}, stresses ${said.join("").trim()}`;
  }
}
