import { onlineOptions } from "@harmonia/learner-kit";

export const weightingOptions = {
  apriori: { kind: "list", help: 'a ranking that must hold, such as "NoCoda >> Max"' },
  searchLimit: {
    kind: "number",
    whole: true,
    min: 1,
    default: 20_000,
    help: "with hidden structure, the most choices of parses to try",
  },
} as const;

export const demotionOptions = {
  algorithm: {
    kind: "choice",
    choices: ["rcd", "bcd", "lfcd"],
    default: "rcd",
    help: "with rcd every constraint is ranked as high as it can go; bcd and lfcd keep faithfulness low",
  },
  faithfulness: onlineOptions.faithfulness,
  ...weightingOptions,
} as const;

export const rankingOptions = {
  ...demotionOptions,
  argumentLimit: {
    kind: "number",
    whole: true,
    min: 0,
    default: 2000,
    help: "the most pairs from which to work out the ranking arguments",
  },
} as const;
