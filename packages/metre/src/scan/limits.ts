import { InputError } from "@harmonia/core";
import { counted, formatCount } from "@harmonia/core/authoring";
import type { Verse } from "../text/verse.js";

/** Every line's pronunciations are held until its poem's metre is known, at about 3 kB a word. */
const MOST_WORDS = 500_000;
/** A line is searched without a pause, and this many words take about a second. */
const MOST_WORDS_A_LINE = 5000;

export function checkSize({ name = "The text", poems }: Verse): void {
  let words = 0;
  for (const { text, number } of poems.flatMap(({ lines }) => lines)) {
    const own = text.match(/[\p{L}\p{M}'’]+|\d/gu)?.length ?? 0;
    words += own;
    if (own <= MOST_WORDS_A_LINE) continue;
    throw new InputError(
      `${name}, line ${number}, has ${counted(own, "word")}, and the limit is ${formatCount(MOST_WORDS_A_LINE)}. Put each line of verse on a line of its own.`,
    );
  }
  if (words <= MOST_WORDS) return;
  throw new InputError(
    `${name} has ${counted(words, "word")}, and the limit is ${formatCount(MOST_WORDS)}. Scan it in parts.`,
  );
}
