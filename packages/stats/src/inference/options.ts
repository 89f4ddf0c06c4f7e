import type { OptionValues } from "@harmonia/core";
import type { FitSettings } from "@harmonia/learner-batch";
import { type VariationSettings, variationOptions } from "../variation/options.js";
import { levelOption } from "./errors.js";

export const clusterOption = {
  kind: "choice",
  choices: ["words", "none"],
  default: "words",
  help: "allow for words and groups that differ more than the grammar predicts, or take all tokens as independent",
} as const;

/** What `analyse` takes besides the options of a batch fit. */
export const analysisOptions = {
  cluster: clusterOption,
  ...variationOptions,
  dropOne: {
    kind: "flag",
    default: false,
    help: "test each constraint and random effect by refitting without it",
  },
  bootstrap: {
    kind: "number",
    whole: true,
    min: 2,
    max: 100_000,
    help: "refit this many resamples of the data",
  },
  resample: {
    kind: "list",
    help: "what the bootstrap draws: tokens, words or a column (default: the words and groups if they differ)",
  },
  level: levelOption,
  longestSum: {
    kind: "number",
    whole: true,
    min: 0,
    default: 20,
    help: "the most weights in a sum that is listed, where the data fix only sums of weights",
  },
  seed: { kind: "number", whole: true, default: 1, help: "seed of the restarts and the bootstrap" },
} as const;

export type AnalysisSettings = FitSettings &
  VariationSettings &
  Partial<Omit<OptionValues<typeof analysisOptions>, "resample">> & {
    resample?: string | readonly string[];
    /** False leaves out the predictions that a fit with variation otherwise has. */
    predictions?: boolean;
  };
