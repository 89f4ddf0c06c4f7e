import { InputError, predict } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { priorConventions, readPriors } from "@harmonia/corpus";
import { batchOptions, type FitSettings } from "@harmonia/learner-batch";
import type { Block } from "@harmonia/report";
import {
  type Analysis,
  type AnalysisSettings,
  analyseInChunks,
  analysisOptions,
} from "@harmonia/stats";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { loadNewTrials, loadTrials, speakerOptions } from "../inputs/trials.js";
import { type Given, pick } from "../parameters.js";
import { withColumns } from "../shared/columns.js";
import { grammarOutcome, predictionsOption, saveOption } from "../shared/grammar-outcome.js";
import { rowsOptions } from "../shared/rows.js";
import { fitBlocks, fitMethods } from "./blocks.js";
import { candidateRows, rowTableaux } from "./predictions.js";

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
    ...speakerOptions,
    ...saveOption,
    ...predictionsOption,
    ...rowsOptions,
  },
  main: ["sigma", "weightBy", "negative", "dropOne"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const settings: AnalysisSettings = {
      ...(await loadPriors(host, options)),
      ...pick(fitOptions, options),
    };
    const own = await loadTrials(host, file, options, options.resample);
    const { data, groups, labels, notes, analysed } = own;
    if (options.fitted && !own.counted) {
      throw new InputError(
        `Tableaux have no rows but their predictions, so ${mention("fitted")} is for a table that is read with ${mention("input")}.`,
      );
    }
    const newData =
      options.newData === undefined
        ? undefined
        : await loadNewTrials(host, options.newData, options, own);
    const predicting = options.predictions !== false || options.fitted;
    const chunks = analyseInChunks(data, {
      ...settings,
      groups,
      labels,
      newData,
      predictions: predicting,
    });
    const fit = await host.watch("Fitting", chunks);
    const { grammar, predictions, newPredictions, ...inference } = fit;
    const diagnostics = [...notes, ...(analysed?.notesOn(grammar) ?? []), ...fit.diagnostics];
    const tables = (): Block[] => [
      ...(options.fitted
        ? [candidateRows("fitted", own, predictions ?? predict(data, grammar).predictions)]
        : []),
      ...(newData && newPredictions ? [candidateRows("new-data", newData, newPredictions)] : []),
    ];
    const outcome = await grammarOutcome(host, options, {
      data,
      groups,
      grammar,
      settings,
      diagnostics,
      predictions,
      mixed: Boolean(fit.randomEffects),
      logLikelihood: fit.logLikelihood,
      weightBlocks: (): Block[] => [...fitBlocks(fit), ...tables()],
    });
    return {
      ...outcome,
      // A workbook's formulas could not give these predictions.
      scored: isOneGrammar(fit) ? outcome.scored : undefined,
      json: () => ({
        ...outcome.json(),
        ...inference,
        diagnostics,
        rowTableaux: options.fitted ? rowTableaux(own) : undefined,
        newPredictions: newPredictions && withColumns(newPredictions, newData?.groups),
        newRowTableaux: newData && rowTableaux(newData),
      }),
      methods: fitMethods(fit, settings),
    };
  },
});

/** True if the grammar, with any effects of words on their forms, is the whole model. */
function isOneGrammar({ grammar, randomEffects = {}, scales, temperature }: Analysis): boolean {
  const [only, ...others] = Object.values(randomEffects);
  const inGrammar = !only || (grammar.lexical.length > 0 && Object.keys(only.slopes).length === 0);
  return inGrammar && others.length === 0 && !scales && !temperature;
}

async function loadPriors(
  host: Host,
  { prior, priorConvention }: Given<typeof priorOptions>,
): Promise<FitSettings> {
  if (prior === undefined) return {};
  const { bytes, name } = await host.read(prior);
  return readPriors(bytes, priorConvention, { name });
}
