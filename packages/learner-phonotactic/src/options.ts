import type { OptionSpecs } from "@harmonia/core";

/** For weighing constraints, whether given or found. */
export const weightOptions = {
  normalisation: {
    kind: "choice",
    choices: ["length", "overall"],
    default: "length",
    help: "set each word against the strings of its own length, or against all strings",
  },
  sigma: {
    kind: "number",
    above: 0,
    max: 1e6,
    unset: "1, but in a search by gain 1.5, and 20 on a tier",
    help: "standard deviation of the Gaussian prior on weights",
  },
} as const satisfies OptionSpecs;

export const searchOptions = {
  search: {
    kind: "choice",
    choices: ["gain", "oe"],
    default: "gain",
    help: "choose constraints by their gain in likelihood, or by observed over expected",
  },
  maxConstraints: {
    kind: "number",
    whole: true,
    min: 1,
    max: 2000,
    default: 300,
    help: "most constraints to learn",
  },
  longest: {
    kind: "number",
    whole: true,
    min: 1,
    max: 6,
    unset: "3",
    help: "most classes in a constraint",
  },
  tier: { kind: "list", help: "a tier to use, such as [+syllabic]" },
  maxTiers: {
    kind: "number",
    whole: true,
    min: 0,
    unset: "3, or none if any are given",
    help: "most tiers to find in a search by gain",
  },
  complements: {
    kind: "flag",
    default: true,
    help: "let a constraint have one class such as [^+nasal]",
  },
  trigramLimit: {
    kind: "list",
    help: "a feature value, such as +consonantal; a constraint of three classes must have one of these as a class",
  },
} as const satisfies OptionSpecs;

export const phonotacticOptions = { ...searchOptions, ...weightOptions } as const;
