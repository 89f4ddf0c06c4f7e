import { priorConventions, readPriors } from "@harmonia/corpus";
import { batchOptions, type FitSettings } from "@harmonia/learner-batch";
import type { Block } from "@harmonia/report";
import { type AnalysisSettings, analyseInChunks, analysisOptions } from "@harmonia/stats";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { loadTableaux, tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { type Given, pick } from "../parameters.js";
import { grammarOutcome, predictionsOption, saveOption } from "../shared/grammar-outcome.js";
import { fitBlocks, fitMethods } from "./blocks.js";

const priorOptions = {
  prior: { kind: "file", help: "Gaussian priors by constraint: rows of name, mu and sigma" },
  priorConvention: {
    kind: "choice",
    choices: priorConventions,
    placeholder: "tool",
    needs: "prior",
    help: "the program that a prior file without a header is for",
  },
} as const;

const fitOptions = { ...batchOptions, ...analysisOptions };

export const definition = analysis({
  subject: tableauxSubject,
  options: {
    ...tableauxOptions,
    ...priorOptions,
    ...fitOptions,
    ...saveOption,
    ...predictionsOption,
  },
  main: ["sigma", "weightBy", "negative", "dropOne"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const settings: AnalysisSettings = {
      ...(await loadPriors(host, options)),
      ...pick(fitOptions, options),
    };
    const { data, notes, analysed } = await loadTableaux(host, file, options);
    const fit = await host.watch("Fitting", analyseInChunks(data, settings));
    const { grammar, ...inference } = fit;
    const diagnostics = [...notes, ...(analysed?.notesOn(grammar) ?? []), ...fit.diagnostics];
    const outcome = grammarOutcome(host, options, {
      data,
      grammar,
      settings,
      diagnostics,
      logLikelihood: fit.logLikelihood,
      weightBlocks: (): Block[] => fitBlocks(fit),
    });
    return {
      ...outcome,
      json: () => ({ ...outcome.json(), ...inference, diagnostics }),
      methods: fitMethods(fit, settings),
    };
  },
});

async function loadPriors(
  host: Host,
  { prior, priorConvention }: Given<typeof priorOptions>,
): Promise<FitSettings> {
  if (prior === undefined) return {};
  const { bytes, name } = await host.read(prior);
  return readPriors(bytes, priorConvention, { name });
}
