// @ts-check
import { defineModel } from "@harmonia/core";

/** Luce's (1959) choice rule on a power of the penalty, where MaxEnt has its exponential. */
export default defineModel({
  id: "power",
  summary: "Power law: probability falls as a power of one plus the penalty",
  options: {
    exponent: {
      kind: "number",
      default: 4,
      above: 0,
      max: 50,
      help: "how sharply a penalty counts",
    },
  },
  odds: ({ harmonies }, { exponent }) =>
    harmonies.map((harmony) => (1 + Math.max(0, -harmony)) ** -exponent),
});
