import { datasetSize, predict } from "@harmonia/core";
import { fitBlocks, fitMethods, grammarBlocks } from "@harmonia/report";
import { type AnalysisSettings, analyseInChunks } from "@harmonia/stats";
import { finish, type Outcome, type Tableaux, type Watcher } from "./outcome.js";

export function fit(
  { data, notes }: Tableaux,
  settings: AnalysisSettings,
  watch: Watcher,
): Outcome {
  const analysis = finish(analyseInChunks(data, settings), watch, (share) => share);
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
