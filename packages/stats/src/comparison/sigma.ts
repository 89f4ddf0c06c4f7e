import {
  type Dataset,
  type Diagnostic,
  finish,
  InputError,
  type Learner,
  type OptionSpecs,
  type Settings,
} from "@harmonia/core";
import { inTurn } from "@harmonia/core/authoring";
import { batch } from "@harmonia/learner-batch";
import { type CrossValidation, type FoldSettings, runFolds } from "./cross-validation.js";
import { type Difference, differences } from "./held-out.js";

const SIGMAS = [0.03, 0.1, 0.3, 1, 3, 10, 30, 100];

export interface SigmaSettings extends Settings, FoldSettings {
  sigmas?: readonly number[];
  /** Any learner with an option called sigma. By default, batch MaxEnt. */
  learner?: Learner<OptionSpecs, Dataset, unknown>;
}

export interface SigmaChoice {
  /** The one under which the held-out data are likeliest. */
  sigma: number;
  trials: { sigma: number; heldOut: CrossValidation & Difference }[];
  diagnostics: Diagnostic[];
}

/**
 * Chooses the width of a Gaussian prior by cross-validation, on the same folds for all.
 *
 * @example
 * const { sigma } = chooseSigma(data, { sigmas: [0.5, 1, 2] });
 */
export function chooseSigma(data: Dataset, settings?: SigmaSettings): SigmaChoice {
  return finish(chooseSigmaInChunks(data, settings));
}

export function* chooseSigmaInChunks(
  data: Dataset,
  { sigmas: given = SIGMAS, learner = batch, ...settings }: SigmaSettings = {},
): Generator<number, SigmaChoice> {
  const sigmas = [...new Set(given)].sort((a, b) => a - b);
  if (sigmas.length < 2) throw new InputError("Give at least two values of sigma to choose from.");
  if (settings.options?.sigma !== undefined) {
    throw new InputError("Sigma cannot be both given and chosen. List the values to try instead.");
  }
  // With no floor, since a sigma that leaves the grammar overconfident must be seen to do so.
  const runs = yield* inTurn(sigmas, (sigma) =>
    runFolds(learner, data, { floor: false, ...settings, options: { ...settings.options, sigma } }),
  );
  const gaps = differences(runs.map(({ byUnit }) => byUnit));
  const results = runs.map(({ scores }, at) => ({ ...scores, ...gaps[at] }));
  const fits = results.map(({ logLikelihood }) => logLikelihood ?? -Infinity);
  const best = fits.reduce((top, fit, at) => (fit > fits[top] ? at : top), 0);

  const notes = new Map(
    results.flatMap(({ diagnostics }) => diagnostics).map((each) => [each.kind, each]),
  );
  const note = (kind: string, message: string): unknown =>
    notes.set(kind, { kind, constraints: [], message });
  if (best === 0 || best === sigmas.length - 1) {
    const [end, meaning] =
      best === 0
        ? ["smallest", "the constraints may carry over poorly to new data"]
        : ["largest", "these data may need no prior"];
    note("sigma-at-edge", `The best sigma is the ${end} that was tried: ${meaning}.`);
  }
  if (settings.options?.lexical && settings.holdOut !== "tokens" && !settings.groups) {
    note(
      "new-words",
      "A word that is held out has no UR constraints, so this sigma is the best for new words. Hold out tokens to find the best for known ones.",
    );
  }
  return {
    sigma: sigmas[best],
    trials: sigmas.map((sigma, at) => ({ sigma, heldOut: results[at] })),
    diagnostics: [...notes.values()],
  };
}
