import type { Random } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import type { Strings } from "../automaton/strings.js";

/** Divides each count at random, in whole words where it can, with `share` of it held out on average. */
export function holdOut<Data extends Strings>(
  data: Data,
  share: number,
  random: Random,
): { training: Data; heldOut: Data } {
  const held = data.counts.map((count) =>
    count < 1
      ? count * +(uniform(random) < share)
      : Math.min(count, Math.floor(count * share + uniform(random))),
  );
  return {
    training: { ...data, counts: data.counts.map((count, at) => count - held[at]) },
    heldOut: { ...data, counts: held },
  };
}
