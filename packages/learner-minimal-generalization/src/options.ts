import type { OptionValues } from "@harmonia/core";

const ruleOptions = {
  lowerLimit: {
    kind: "number",
    default: 0.75,
    min: 0.5,
    max: 0.999,
    help: "the level of a rule's confidence; the higher it is, the more a rule of few words loses",
  },
  upperLimit: {
    kind: "number",
    default: 0.75,
    min: 0.5,
    max: 0.999,
    help: "the level for impugnment; the higher it is, the less a rule loses to narrower ones",
  },
  impugn: {
    kind: "flag",
    default: true,
    help: "mark a rule down where a narrower one does most of its work",
  },
  share: {
    kind: "flag",
    default: false,
    help: "try each context with every change that has the same target",
  },
  split: {
    kind: "flag",
    default: true,
    help: "also read a pair that changes in several places as a small change with affixes",
  },
} as const;

export const inflectionOptions = {
  ...ruleOptions,
  score: {
    kind: "choice",
    choices: ["maxent", "rules", "analogy"],
    default: "maxent",
    help: "the model that scores forms",
  },
  sensitivity: {
    kind: "number",
    default: 0.4,
    min: 0.1,
    max: 10,
    help: "for analogy: the distance over which similarity falls by a factor of e",
  },
} as const;

export type RuleOptions = OptionValues<typeof ruleOptions>;
export type InflectionOptions = OptionValues<typeof inflectionOptions>;
