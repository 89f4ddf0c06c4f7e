import { datasetSize, InputError, type Learner } from "@harmonia/core";
import { mention, readOption } from "@harmonia/core/authoring";
import { batch, fitsMaxEnt } from "@harmonia/learner-batch";
import { type Block, diagnosticNotes } from "@harmonia/report";
import {
  analysisOptions,
  type ConstraintSet,
  constraintSubsets,
  isPlain,
  variedLearner,
  vary,
} from "@harmonia/stats";
import { analysis, type Outcome } from "../analysis.js";
import { choiceOfLearner, chosenLearner } from "../inputs/learning.js";
import { tableauxOptions } from "../inputs/tableaux.js";
import { type LoadedTrials, loadTrials, speakerOptions } from "../inputs/trials.js";
import { type Given, pick, withFields } from "../parameters.js";
import { distinct } from "../shared/diagnostics.js";
import { compareConstraintSets, compareFrameworks, compareSigmas } from "./comparisons.js";
import { foldingOf, heldOutOptions, partsOf } from "./folding.js";

const whatOptions = withFields(
  {
    without: {
      kind: "list",
      placeholder: "names",
      help: "constraints to leave out together, with commas between them",
    },
    only: { kind: "list", placeholder: "names", help: "constraints to keep, leaving out the rest" },
    models: { kind: "flag", default: false, help: "compare MaxEnt, Noisy HG and Stochastic OT" },
    chooseSigma: {
      kind: "flag",
      default: false,
      help: "compare widths of the Gaussian prior, by cross-validation",
    },
    sigmas: { kind: "text", placeholder: "list", unset: "0.03 to 100", help: "the widths to try" },
  } as const,
  { group: "What to compare (default: the constraints with each left out in turn)" },
);

export const definition = analysis({
  subject: {
    name: "files",
    many: true,
    help: "tableaux; several files are sets of constraints on the same data",
  },
  options: {
    ...tableauxOptions,
    cluster: analysisOptions.cluster,
    ...speakerOptions,
    ...whatOptions,
    ...heldOutOptions,
  },
  ...choiceOfLearner(batch),
  main: ["without", "models", "chooseSigma", "crossValidate"],
  async run({ subjects: files, options }, host): Promise<Outcome> {
    const { learner, settings } = await chosenLearner(host, options, batch);
    const what = whatIsCompared(files, options, learner);
    const sigmas = options.sigmas?.split(",").map(readSigma);

    const parts = partsOf(options);
    const loaded: LoadedTrials[] = [];
    for (const file of files) loaded.push(await loadTrials(host, file, options, [parts.unit]));
    const varied = loaded.map(({ data, groups, labels }) =>
      vary(data, { ...pick(speakerOptions, options), groups, labels }),
    );
    const [{ data, variation }] = varied;
    if (!isPlain(variation) && (what === "models" || !fitsMaxEnt(learner))) {
      throw new InputError(
        `Random effects, scales and a temperature are fitted only by batch MaxEnt, so they do not go with ${mention(what === "models" ? "models" : "learner")}.`,
      );
    }
    const folding = foldingOf(parts, loaded);
    // Another learner has no AIC, so it is always cross-validated.
    const wanted = options.crossValidate || options.folds || options.holdOut || options.holdOutBy;
    const folded = wanted || !fitsMaxEnt(learner) ? folding : undefined;
    const sets = (): ConstraintSet[] =>
      files.length === 1 && (what === "subsets" || fitsMaxEnt(learner))
        ? constraintSubsets(data, options, variation)
        : varied.map((each, at) => ({ name: files[at], ...each }));
    const result =
      what === "models"
        ? await compareFrameworks(host, data, settings.seed, folded)
        : what === "sigmas"
          ? await compareSigmas(
              host,
              data,
              {
                ...settings,
                learner: isPlain(variation) ? learner : variedLearner(variation),
                sigmas,
              },
              folding,
            )
          : await compareConstraintSets(host, sets(), learner, settings, options.cluster, folded);

    const diagnostics = distinct([...loaded.flatMap(({ notes }) => notes), ...result.diagnostics]);
    return {
      json: () => ({ data: datasetSize(data), ...result.json, diagnostics }),
      blocks: (): Block[] => [...result.blocks, diagnosticNotes(diagnostics)],
      methods: result.methods,
      settings,
    };
  },
});

type Compared = "files" | "subsets" | "models" | "sigmas";

function whatIsCompared(
  files: readonly string[],
  options: Given<typeof whatOptions>,
  learner: Learner,
): Compared | undefined {
  const kinds: [Compared, string, unknown][] = [
    ["files", "several files", files.length > 1],
    ["subsets", `${mention("only")} or ${mention("without")}`, options.only ?? options.without],
    ["models", mention("models"), options.models],
    ["sigmas", mention("chooseSigma"), options.chooseSigma || options.sigmas],
  ];
  const asked = kinds.filter(([, , given]) => given);
  const names = asked.map(([, name]) => name).join(" and ");
  if (asked.length > 1) throw new InputError(`Compare one thing at a time, not ${names}.`);
  const what = asked[0]?.[0];
  if ((what === "models" || what === "sigmas") && !fitsMaxEnt(learner)) {
    throw new InputError(
      `With ${names} the learners are settled, so leave out ${mention("learner")}.`,
    );
  }
  if (what === "models" && Object.keys(pick(learner.options, options)).length > 0) {
    throw new InputError(
      `With ${names} all three are fitted by plain maximum likelihood, so leave out the options of the learner.`,
    );
  }
  return what;
}

function readSigma(text: string): number {
  return readOption("sigmas", { kind: "number", above: 0, help: "" }, text) as number;
}
