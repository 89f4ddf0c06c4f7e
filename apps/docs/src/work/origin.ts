import { dataVersion } from "./inputs.js";
import type { Work } from "./work.js";

/** Says where the work's grammar came from. It is stale if the data have changed since it was learned. */
export function describeGrammar(work: Work): { text: string; stale: boolean } {
  if (!work.grammar) {
    return {
      text: "Every weight starts at 1. Set them under Weights, or run Fit, Learn or Rank.",
      stale: false,
    };
  }
  const { from, data, options, byHand } = work.origin ?? { from: "saved work" };
  if (!from) return { text: "The weights were set by hand.", stale: false };
  const source = options ? `${from} (${options})` : from;
  const text = `The weights came from ${source}${byHand ? ", and were then changed by hand" : ""}.`;
  if (data === undefined || data === dataVersion(work)) return { text, stale: false };
  return {
    text: `${text} The data have changed since. Run ${from} again for weights that fit them.`,
    stale: true,
  };
}
