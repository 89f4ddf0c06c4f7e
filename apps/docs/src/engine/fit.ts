import { fitBlocks, fitMethods } from "@harmonia/analyses";
import { datasetSize, predict } from "@harmonia/core";
import { type PriorConvention, readPriors } from "@harmonia/corpus";
import { grammarBlocks } from "@harmonia/report";
import { type AnalysisSettings, analyseInChunks } from "@harmonia/stats";
import {
  bytesOfLines,
  finishWatched,
  type Outcome,
  type Tableaux,
  type Watcher,
} from "./outcome.js";

type FitOptions = AnalysisSettings & {
  /** The lines of a prior file. */
  prior?: readonly string[];
  priorConvention?: PriorConvention;
};

export async function fit(
  { data, notes }: Tableaux,
  { prior, priorConvention, ...options }: FitOptions,
  watch: Watcher,
): Promise<Outcome> {
  const source = { name: "The prior", encoding: "utf-8" };
  const priors = prior && (await readPriors(bytesOfLines(prior), priorConvention, source));
  const settings = { ...priors, ...options };
  const analysis = finishWatched(analyseInChunks(data, settings), watch, (share) => share);
  const { grammar } = analysis;
  const { predictions } = predict(data, grammar);
  const diagnostics = [...notes, ...analysis.diagnostics];
  const shown = { ...analysis, size: datasetSize(data), predictions, diagnostics };
  return {
    blocks: grammarBlocks(shown, fitBlocks(analysis)),
    methods: fitMethods(analysis, settings),
    grammar,
  };
}
