import type { Changes, Setting } from "./family.js";
import { sidesAt } from "./sites.js";

/** The classes on the left of a change times those on its right. Impugnment takes the square of it. */
const MOST_CONTEXTS = 20_000;
const MOST_SOURCES = 400;
const SHRINKING = 0.85;

/**
 * A change inside the stem that happens in all sorts of places has too many contexts to list. It then
 * keeps only some of its sources, evenly spaced. Any other change is returned as it is.
 */
export function thin(group: Changes, { entries, tails }: Setting): Changes {
  const { changes, sources } = group;
  if (changes[0].place !== "inside") return group;
  const all = Array.from(sources, ([entry, at]) => {
    const { left, right } = sidesAt(changes[0], entries[entry].stem, at);
    return { entry, at, left: tails.after(left, 0), right: tails.after(right, 0) };
  });
  for (let size = Math.min(all.length, MOST_SOURCES); ; size = Math.floor(size * SHRINKING)) {
    const kept = Array.from({ length: size }, (_, at) => all[Math.floor((at * all.length) / size)]);
    const classes = (side: "left" | "right"): number =>
      tails.closure(kept.map((each) => each[side])).length;
    if (classes("left") * classes("right") > MOST_CONTEXTS) continue;
    if (size === all.length) return group;
    return { changes, sources: new Map(kept.map(({ entry, at }) => [entry, at])) };
  }
}
