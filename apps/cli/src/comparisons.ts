import {
  type Dataset,
  type Diagnostic,
  InputError,
  type Learner,
  type ResolvedSettings,
} from "@harmonia/core";
import {
  type Block,
  heldOutTable,
  modelComparisonBlocks,
  runMethods,
  setComparisonBlocks,
  sigmaBlocks,
} from "@harmonia/report";
import {
  type ConstraintSet,
  chooseSigmaInChunks,
  compareModelsInChunks,
  compareSetsInChunks,
  crossValidateInChunks,
  type Entrant,
  type FoldSettings,
  frameworks,
  identifyConstraints,
  inTurn,
  PROBABILITY_FLOOR,
  type SigmaSettings,
} from "@harmonia/stats";
import { withProgress } from "./output/progress.js";

/** One of the things that `compare` does, ready to print. */
export interface Comparison {
  json: Record<string, unknown>;
  blocks: Block[];
  diagnostics: Diagnostic[];
  methods: string;
}

export interface Folding {
  /** What is held out, in words. */
  unit: string;
  settings: FoldSettings;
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
    const boundary = settings.options.negative
      ? ""
      : ", corrected for a null at the edge of the weights' range (Self and Liang 1987)";
    const methods = `Each set of constraints was fitted as a MaxEnt grammar. Nested sets were compared by likelihood-ratio tests${boundary}.`;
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
    methods:
      "MaxEnt, classical Noisy HG and Stochastic OT were fitted by maximum likelihood. For the last two, with noise of standard deviation 2, the likelihood and its gradient were estimated by sampling.",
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
  const how = describe(folding, json.trials[0].heldOut.folds.length);
  const methods = `The width of the Gaussian prior was chosen by cross-validation, ${how}.`;
  return { json, blocks: sigmaBlocks(json, how, PROBABILITY_FLOOR), diagnostics, methods };
}

async function withHeldOut(
  fitted: Comparison,
  entrants: (Entrant & { data: Dataset })[],
  seed: number,
  folding?: Folding,
): Promise<Comparison> {
  if (!folding) return fitted;
  const chunks = inTurn(entrants, ({ learner, data, settings }) =>
    crossValidateInChunks(learner, data, { ...settings, seed, ...folding.settings }),
  );
  const results = await run("Cross-validating", chunks);
  const named = results.map(({ diagnostics: _, ...scores }, at) => ({
    name: entrants[at].name,
    ...scores,
  }));
  const notes = new Map(
    results
      .flatMap(({ diagnostics }) => diagnostics)
      .map((each) => [each.kind, { ...each, message: `In a fold: ${each.message}` }]),
  );
  const how = describe(folding, results[0].folds.length);
  return {
    json: { ...fitted.json, crossValidation: named },
    blocks: [...fitted.blocks, heldOutTable(named, how, PROBABILITY_FLOOR)],
    diagnostics: [...fitted.diagnostics, ...notes.values()],
    methods: `${fitted.methods} Each was cross-validated, ${how}.`,
  };
}

function describe({ unit }: Folding, folds: number): string {
  return `holding out ${unit} in ${folds} folds`;
}

function run<Result>(label: string, chunks: Generator<number, Result>): Promise<Result> {
  return withProgress(label, chunks, (share) => share);
}
