import {
  describeFolds,
  heldOutMethods,
  heldOutTable,
  MODEL_COMPARISON_METHODS,
  modelComparisonBlocks,
  setComparisonBlocks,
  setComparisonMethods,
  sigmaBlocks,
  sigmaMethods,
} from "@harmonia/analyses";
import {
  type Dataset,
  type Diagnostic,
  InputError,
  type Learner,
  type ResolvedSettings,
} from "@harmonia/core";
import { type Block, runMethods } from "@harmonia/report";
import {
  type ConstraintSet,
  chooseSigmaInChunks,
  compareHeldOutInChunks,
  compareModelsInChunks,
  compareSetsInChunks,
  type Entrant,
  frameworks,
  identifyConstraints,
  PROBABILITY_FLOOR,
  type SigmaSettings,
} from "@harmonia/stats";
import { withProgress } from "../output/progress.js";
import type { Folding } from "./folding.js";

/** One of the things that `compare` does, ready to print. */
export interface Comparison {
  json: Record<string, unknown>;
  blocks: Block[];
  diagnostics: Diagnostic[];
  methods: string;
}

export async function compareConstraintSets(
  sets: ConstraintSet[],
  learner: Learner,
  settings: ResolvedSettings,
  folding?: Folding,
): Promise<Comparison> {
  if (settings.options.fix || (settings.initial && sets.length > 1)) {
    throw new InputError(
      "--fix and --initial name constraints that some of the sets lack. Use them with fit or learn.",
    );
  }
  let fitted: Comparison = {
    json: {},
    blocks: [],
    diagnostics: [],
    methods: runMethods(learner, settings),
  };
  if (learner.id === "batch") {
    const chunks = compareSetsInChunks(sets, { ...settings.options, seed: settings.seed });
    const { diagnostics, ...json } = await run("Fitting", chunks);
    const methods = setComparisonMethods(Boolean(settings.options.negative));
    fitted = { json, blocks: setComparisonBlocks(json), diagnostics, methods };
  } else {
    identifyConstraints(sets);
  }
  return withHeldOut(
    fitted,
    sets.map((set) => ({ ...set, learner, settings })),
    settings.seed,
    folding,
  );
}

export async function compareFrameworks(
  data: Dataset,
  seed: number,
  folding?: Folding,
): Promise<Comparison> {
  const fits = await run("Fitting", compareModelsInChunks(data, { seed }));
  const fitted = {
    json: { models: fits.map(({ probabilities: _, diagnostics: __, ...fit }) => fit) },
    blocks: modelComparisonBlocks(fits, PROBABILITY_FLOOR),
    diagnostics: fits.flatMap(({ diagnostics }) => diagnostics),
    methods: MODEL_COMPARISON_METHODS,
  };
  return withHeldOut(
    fitted,
    frameworks.map((entrant) => ({ ...entrant, data })),
    seed,
    folding,
  );
}

export async function compareSigmas(
  data: Dataset,
  settings: SigmaSettings,
  folding: Folding,
): Promise<Comparison> {
  const chunks = chooseSigmaInChunks(data, { ...settings, ...folding.settings });
  const { diagnostics, ...json } = await run("Cross-validating", chunks);
  const how = describeFolds(folding.unit, json.trials[0].heldOut.folds.length);
  const methods = sigmaMethods(how);
  return { json, blocks: sigmaBlocks(json, how, PROBABILITY_FLOOR), diagnostics, methods };
}

async function withHeldOut(
  fitted: Comparison,
  entrants: (Entrant & { data: Dataset })[],
  seed: number,
  folding?: Folding,
): Promise<Comparison> {
  if (!folding) return fitted;
  const chunks = compareHeldOutInChunks(entrants, { seed, ...folding.settings });
  const { results, diagnostics } = await run("Cross-validating", chunks);
  const how = describeFolds(folding.unit, results[0].folds.length);
  return {
    json: { ...fitted.json, crossValidation: results },
    blocks: [...fitted.blocks, heldOutTable(results, how, PROBABILITY_FLOOR)],
    diagnostics: [...fitted.diagnostics, ...diagnostics],
    methods: `${fitted.methods} ${heldOutMethods(how)}`,
  };
}

function run<Result>(label: string, chunks: Generator<number, Result>): Promise<Result> {
  return withProgress(label, chunks, (share) => share);
}
