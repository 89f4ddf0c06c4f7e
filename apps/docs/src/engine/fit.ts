import { datasetSize, predict } from "@harmonia/core";
import { type PriorConvention, readPriors } from "@harmonia/corpus";
import { type FitSettings, GRAMMAR_TOOL_SIGMA } from "@harmonia/learner-batch";
import { fitBlocks, fitMethods, grammarBlocks } from "@harmonia/report";
import { type AnalysisSettings, analyseInChunks } from "@harmonia/stats";
import { finish, type Outcome, type Tableaux, type Watcher } from "./outcome.js";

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
  const settings = { ...(prior && (await priorsIn(prior, priorConvention))), ...options };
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

async function priorsIn(lines: readonly string[], tool?: PriorConvention): Promise<FitSettings> {
  const bytes = new TextEncoder().encode(lines.join("\n"));
  const rows = await readPriors(bytes, tool, { name: "The prior", encoding: "utf-8" });
  return {
    priors: rows.map(({ name, ...gaussian }) => ({ constraint: name, ...gaussian })),
    ...(tool === "grammar-tool" && { sigma: GRAMMAR_TOOL_SIGMA }),
  };
}
