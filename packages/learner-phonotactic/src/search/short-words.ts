import { countByLength, type Strings } from "../automaton/strings.js";

/** Words count in full up to this length, and further until there are this many of them. */
const SHORT = 4;
const ENOUGH_WORDS = 3000;

/**
 * In a large list, discounts long words by the square of their length. They have most of the
 * segments, so the grammar would be spent on their affixes, while the forms that speakers are asked
 * about are short. A word competes only with strings of its own length, so this skews no weight.
 */
export function favourShortWords(data: Strings): Strings {
  const byLength = countByLength(data);
  let full = 0;
  for (
    let words = byLength[0];
    full < SHORT || (words < ENOUGH_WORDS && full < byLength.length);
  ) {
    words += byLength[++full] ?? 0;
  }
  const counts = data.counts.map((count, at) => {
    const length = data.start[at + 1] - data.start[at];
    return length > full ? (count * full * full) / (length * length) : count;
  });
  return { ...data, counts };
}
