import { type Learner, type Progress, type Training, trainInChunks } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { fitsMaxEnt } from "@harmonia/learner-batch";
import { perceptron } from "@harmonia/learner-perceptron";
import { constraintDemotion } from "@harmonia/learner-ranking";
import { type Block, runMethods, toCsv, traceFigures, traceTable } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import { choiceOfLearner, chosenLearner } from "../inputs/learning.js";
import {
  candidatesFor,
  loadTableaux,
  tableauxOptions,
  tableauxSubject,
} from "../inputs/tableaux.js";
import {
  grammarOutcome,
  OUTPUT,
  predictionsOption,
  samplesOption,
  saveOption,
} from "../shared/grammar-outcome.js";
import { learnedOutcome } from "./learned.js";
import { stoppingAt } from "./stopping.js";

const TRACE_POINTS = 100;

export const definition = analysis({
  subject: tableauxSubject,
  options: {
    ...tableauxOptions,
    stopAt: {
      kind: "number",
      whole: true,
      min: 1,
      placeholder: "steps",
      group: "Run",
      help: "end early, with the rates that the whole run would have had",
    },
    trace: {
      kind: "output",
      extension: ".trace.csv",
      group: OUTPUT,
      help: "write weights and error over time as CSV",
    },
    traceEvery: {
      kind: "number",
      whole: true,
      min: 1,
      placeholder: "steps",
      unset: `${TRACE_POINTS} points`,
      group: OUTPUT,
      help: "steps between points of the trace, which the JSON then includes",
    },
    ...saveOption,
    ...predictionsOption,
    ...samplesOption,
  },
  ...choiceOfLearner(perceptron),
  main: ["learner", "model", "steps", "rate", "seed", "decayRule", "decayRate"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { learner, settings } = await chosenLearner(host, options, perceptron);
    const use = { candidates: candidatesFor(settings.model), grammar: settings.initial };
    const { data, notes, analysed } = await loadTableaux(host, file, options, use);
    const traced = options.trace || host.showsFigures;
    const traceEvery =
      options.traceEvery ?? (traced ? Math.ceil(settings.steps / TRACE_POINTS) || 1 : undefined);
    const { grammar, status, trace, diagnostics } = await host.watch(
      "Learning",
      trainInChunks(stoppingAt(learner, options.stopAt), data, { ...settings, traceEvery }),
      {
        share: ({ step, steps }) => step / steps,
        preview: curvesSoFar,
        soFar: ({ grammar: snapshot, trace: points, ...reached }): Training => ({
          grammar: snapshot(),
          settings,
          status: reached,
          trace: [...points],
          diagnostics: [],
        }),
      },
    );
    const onLimit = learner.learns ? [] : (analysed?.notesOn(grammar) ?? []);
    const result = { data, grammar, settings, diagnostics: [...notes, ...onLimit, ...diagnostics] };
    const outcome = learner.learns
      ? learnedOutcome(learner, result)
      : await grammarOutcome(host, options, result);
    const stopped =
      (!status.done || status.step === options.stopAt) && status.step < settings.steps;
    const steps = counted(status.step, "step");
    const run = `${learner.id} under ${settings.model.id}: ${stopped ? "stopped after " : ""}${steps} from seed ${settings.seed}.`;
    const { initial: _initial, ...shown } = settings;
    return {
      ...outcome,
      json: () => ({
        learner: learner.id,
        settings: shown,
        ...outcome.json(),
        trace: traceEvery && trace,
      }),
      blocks: (previewOnly?: boolean): Block[] => [
        { kind: "paragraph", text: run + advice(learner) },
        ...outcome.blocks(previewOnly),
        ...traceFigures(trace),
      ],
      methods: runMethods(learner, settings) + (stopped ? ` It was stopped after ${steps}.` : ""),
      stoppedAs: stopped ? { stopAt: status.step } : undefined,
      outputs: { ...outcome.outputs, trace: () => toCsv(traceTable(trace)) },
    };
  },
});

function curvesSoFar({ trace, steps }: Progress): Block[] {
  const blocks = traceFigures(trace);
  for (const { figure } of blocks) if (figure.type === "chart") figure.x.domain = [0, steps];
  return blocks;
}

/** These learners have analyses of their own, which say what a bare grammar does not. */
function advice(learner: Learner): string {
  if (fitsMaxEnt(learner)) {
    return " Some weights may be arbitrary: use fit to see which, and for standard errors.";
  }
  return learner === constraintDemotion
    ? " Use rank to see which of these rankings the data require."
    : "";
}
