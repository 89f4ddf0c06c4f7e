import {
  type Dataset,
  type Diagnostic,
  InputError,
  type Learner,
  type ResolvedSettings,
} from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { fitsMaxEnt } from "@harmonia/learner-batch";
import { type Block, runMethods } from "@harmonia/report";
import {
  type ConstraintSet,
  chooseSigmaInChunks,
  compareHeldOutInChunks,
  compareModelsInChunks,
  compareSetsInChunks,
  type Entrant,
  frameworks,
  isPlain,
  PROBABILITY_FLOOR,
  type SetSettings,
  type SigmaSettings,
  variedLearner,
} from "@harmonia/stats";
import type { Host } from "../host.js";
import { overdispersionMethods } from "../shared/tests.js";
import { heldOutTable, modelComparisonBlocks, setComparisonBlocks, sigmaBlocks } from "./blocks.js";
import { heldOutFigures } from "./figures.js";
import type { Folding } from "./folding.js";
import {
  describeFolds,
  heldOutMethods,
  MODEL_COMPARISON_METHODS,
  setComparisonMethods,
  sigmaMethods,
} from "./methods.js";

/** One of the things that `compare` does, ready to print. */
export interface Comparison {
  json: Record<string, unknown>;
  blocks: Block[];
  diagnostics: Diagnostic[];
  methods: string;
}

export async function compareConstraintSets(
  host: Host,
  sets: ConstraintSet[],
  learner: Learner,
  settings: ResolvedSettings,
  cluster: SetSettings["cluster"],
  folding?: Folding,
): Promise<Comparison> {
  if (settings.options.fix || (settings.initial && sets.length > 1)) {
    throw new InputError(
      `Some of the sets lack the constraints that ${mention("fix")} or ${mention("initial")} names. Use those with fit or learn.`,
    );
  }
  let fitted: Comparison = {
    json: {},
    blocks: [],
    diagnostics: [],
    methods: runMethods(learner, settings),
  };
  if (fitsMaxEnt(learner)) {
    const chunks = compareSetsInChunks(sets, { ...learner.fitSettings(settings), cluster });
    const { diagnostics, ...json } = await host.watch("Fitting", chunks);
    const methods =
      setComparisonMethods(Boolean(settings.options.negative)) +
      overdispersionMethods(json.overdispersion);
    fitted = { json, blocks: setComparisonBlocks(json), diagnostics, methods };
  }
  // A subset makes its data on demand.
  if (!folding) return fitted;
  return withHeldOut(
    host,
    fitted,
    sets.map((set) => {
      const { name, within, variation } = set;
      if (!variation || isPlain(variation)) return { name, data: set.data, learner, settings };
      return {
        name,
        data: within?.data ?? set.data,
        learner: variedLearner(variation, within?.columns),
        settings,
      };
    }),
    settings.seed,
    folding,
  );
}

export async function compareFrameworks(
  host: Host,
  data: Dataset,
  seed: number,
  folding?: Folding,
): Promise<Comparison> {
  const fits = await host.watch("Fitting", compareModelsInChunks(data, { seed }));
  const fitted = {
    json: { models: fits.map(({ probabilities: _, diagnostics: __, ...fit }) => fit) },
    blocks: modelComparisonBlocks(fits, PROBABILITY_FLOOR),
    diagnostics: fits.flatMap(({ diagnostics }) => diagnostics),
    methods: MODEL_COMPARISON_METHODS,
  };
  if (!folding) return fitted;
  return withHeldOut(
    host,
    fitted,
    frameworks.map((entrant) => ({ ...entrant, data })),
    seed,
    folding,
  );
}

export async function compareSigmas(
  host: Host,
  data: Dataset,
  settings: SigmaSettings,
  folding: Folding,
): Promise<Comparison> {
  const chunks = chooseSigmaInChunks(data, { ...settings, ...folding.settings });
  const { diagnostics, ...json } = await host.watch("Cross-validating", chunks);
  const how = describeFolds(folding.unit, json.trials[0].heldOut.folds.length);
  const methods = sigmaMethods(how);
  return { json, blocks: sigmaBlocks(json, how), diagnostics, methods };
}

async function withHeldOut(
  host: Host,
  fitted: Comparison,
  entrants: (Entrant<Dataset, unknown> & { data: Dataset })[],
  seed: number,
  folding: Folding,
): Promise<Comparison> {
  const chunks = compareHeldOutInChunks(entrants, { seed, ...folding.settings });
  const { results, diagnostics } = await host.watch("Cross-validating", chunks);
  const how = describeFolds(folding.unit, results[0].folds.length);
  return {
    json: { ...fitted.json, crossValidation: results },
    blocks: [...fitted.blocks, heldOutTable(results, how), ...heldOutFigures(results)],
    diagnostics: [...fitted.diagnostics, ...diagnostics],
    methods: `${fitted.methods} ${heldOutMethods(how)}`,
  };
}
