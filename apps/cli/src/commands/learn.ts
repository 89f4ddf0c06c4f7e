import { trainInChunks } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import { type Block, runMethods, toCsv, traceFigures, traceTable } from "@harmonia/report";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { addLearnerFlags, settingsFromFlags } from "../input/learner-flags.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { numberFlag } from "../option-flags.js";
import { OutputOption } from "../output/files.js";
import {
  addPredictionsFlag,
  addSamplesFlag,
  addSaveFlag,
  grammarOutcome,
} from "../output/grammar-result.js";
import { withProgress } from "../output/progress.js";

interface Flags extends TableauxFlags {
  trace?: string;
  traceEvery?: number;
  report?: unknown;
  figures?: unknown;
}

/** These learners have commands of their own, which say what a bare grammar does not. */
const FULLER_COMMANDS = new Map([
  ["batch", "Some weights may be arbitrary: harmonia fit says which, and gives standard errors."],
  ["demotion", "harmonia rank says which of these rankings the data require."],
]);

export async function define(command: Command, words: string[]): Promise<void> {
  command.argument("<file>", "tableaux, or - for standard input");
  addTableauxFlags(command);
  const learner = await addLearnerFlags(command, words);
  command
    .optionsGroup("Output:")
    .addOption(new OutputOption("--trace <file>", "write weights and error over time as CSV"))
    .option(
      "--trace-every <steps>",
      "steps between points of the trace, which --json then includes (default: 100 points)",
      numberFlag("trace-every", { whole: true, min: 1 }),
    );
  addSaveFlag(command);
  addPredictionsFlag(command);
  addSamplesFlag(command);

  setAction<Flags>(command, async (context, [file], flags) => {
    const settings = await settingsFromFlags(command, context, learner);
    const { data, notes } = await loadTableaux(context, file, flags);
    const traced = flags.trace || flags.report || flags.figures;
    const traceEvery =
      flags.traceEvery ?? (traced ? Math.ceil(settings.steps / 100) || 1 : undefined);
    const { grammar, status, trace, diagnostics } = await withProgress(
      "Learning",
      trainInChunks(learner, data, { ...settings, traceEvery }),
      ({ step, steps }) => step / steps,
    );
    const { json, blocks, files, scored } = await grammarOutcome(command, context, {
      data,
      grammar,
      settings,
      diagnostics: [...notes, ...diagnostics],
    });
    if (flags.trace) files.push({ path: flags.trace, content: toCsv(traceTable(trace)) });
    const run = `${learner.id} under ${settings.model.id}: ${counted(status.step, "step")} from seed ${settings.seed}.`;
    const text = [run, FULLER_COMMANDS.get(learner.id) ?? []].flat().join(" ");
    const { initial: _initial, ...shown } = settings;
    return {
      json: { learner: learner.id, settings: shown, ...json, trace: traceEvery && trace },
      blocks: (): Block[] => [{ kind: "paragraph", text }, ...blocks(), ...traceFigures(trace)],
      methods: runMethods(learner, settings),
      files,
      scored,
      settings,
    };
  });
}
