import { reversed } from "../words/alphabet.js";
import type { Changes, Setting } from "./family.js";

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
  const { place, prefix, from, suffix } = changes[0];
  if (place !== "inside") return group;
  const all = Array.from(sources, ([entry, at]) => {
    const { stem } = entries[entry];
    const left = tails.after(reversed(stem.slice(prefix.from.length, at)), 0);
    const right = tails.after(stem.slice(at + from.length, stem.length - suffix.from.length), 0);
    return { entry, at, left, right };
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
