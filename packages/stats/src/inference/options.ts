import type { OptionValues } from "@harmonia/core";
import type { FitSettings } from "@harmonia/learner-batch";
import { levelOption } from "./errors.js";

export const clusterOption = {
  kind: "choice",
  choices: ["words", "none"],
  default: "words",
  help: "allow for words that differ more than the grammar predicts, or take all tokens as independent",
} as const;

/** What `analyse` takes besides the options of a batch fit. */
export const analysisOptions = {
  cluster: clusterOption,
  mixed: {
    kind: "flag",
    default: false,
    help: "give each word random effects, and estimate their variance",
  },
  dropOne: { kind: "flag", default: false, help: "test each constraint by refitting without it" },
  bootstrap: {
    kind: "number",
    whole: true,
    min: 2,
    max: 100_000,
    help: "refit this many resamples of the data",
  },
  resample: {
    kind: "choice",
    choices: ["tokens", "words"],
    unset: "words if they differ, have effects of their own or count equally, else tokens",
    help: "what the bootstrap draws",
  },
  level: levelOption,
  seed: { kind: "number", whole: true, default: 1, help: "seed of the restarts and the bootstrap" },
} as const;

export type AnalysisSettings = FitSettings & Partial<OptionValues<typeof analysisOptions>>;
