import type { Random } from "@harmonia/core";
import { randomIndex } from "@harmonia/core/authoring";

/** A copy in random order. The last item stays last, since it carries the line's final pause. */
export function shuffledLine<Item>(items: readonly Item[], random: Random): Item[] {
  const copy = [...items];
  for (let at = copy.length - 2; at > 0; at--) {
    const other = randomIndex(random, at + 1);
    [copy[at], copy[other]] = [copy[other], copy[at]];
  }
  return copy;
}
