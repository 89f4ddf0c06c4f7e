import { basename } from "node:path";
import type { Adjective, Form } from "@harmonia/comparatives";

import { InputError } from "@harmonia/core";
import {
  type Corpus,
  replicateInChunks,
  replicationBlocks,
  replicationMethods,
  replicationOptions,
  replicationSummary,
  replicationTitle,
  shippedCorpus,
  tableauxCorpus,
} from "@harmonia/replication";
import type { Block } from "@harmonia/report";
import type { Command } from "commander";
import { setAction } from "../action.js";
import type { Context } from "../context.js";
import { addLearnerFlags, settingsFromFlags } from "../input/learner-flags.js";
import { loadConstraints } from "../input/modules.js";
import { loadPronunciations } from "../input/pronunciations.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { addOptionFlags, givenOptions } from "../option-flags.js";
import { addPredictionsFlag, addSaveFlag, grammarOutcome } from "../output/grammar-result.js";
import { withProgress } from "../output/progress.js";

interface Flags extends TableauxFlags {
  report?: string[];
}

export async function define(command: Command, words: string[]): Promise<void> {
  command.argument(
    "[file]",
    "a table of adjective, er and more, or tableaux (default: the shipped counts)",
  );
  addOptionFlags(command, replicationOptions);
  const own = command.options.length;
  addTableauxFlags(command);
  const forFiles = command.options
    .slice(own)
    .filter((option) => !["constraints", "pronunciations"].includes(option.name()));
  const learner = await addLearnerFlags(command, words, "ur-induction");
  addSaveFlag(command.optionsGroup("Output:"));
  addPredictionsFlag(command);

  setAction<Flags>(command, async (context, [file], flags) => {
    const stray = forFiles.find(
      (option) => command.getOptionValueSource(option.attributeName()) === "cli",
    );
    if (stray && file === undefined) {
      throw new InputError(`${stray.long} is for reading a file, and none is named.`);
    }
    const settings = await settingsFromFlags(command, context, learner);
    const corpus = await context.reading(() => loadCorpus(context, file, flags));
    const plan = { learner, settings, ...givenOptions(command, replicationOptions) };
    const result = await withProgress(
      "Replicating",
      replicateInChunks(corpus, plan),
      (share) => share,
    );
    const { json, files, scored } = await grammarOutcome(command, context, {
      data: corpus.data,
      grammar: result.learning[0].grammar,
      diagnostics: result.diagnostics,
      settings,
    });
    const text = flags.report
      ? `The whole paper, with its figures, is in ${flags.report.join(" and ")}.`
      : "For the whole paper, with its tableaux and figures, add --report replication.html.";
    return {
      json: { ...result, ...json },
      summary: (): Block[] => [...replicationSummary(result), { kind: "paragraph", text }],
      blocks: (): Block[] => replicationBlocks(result),
      title: replicationTitle,
      methods: replicationMethods(result),
      settings,
      files,
      scored,
    };
  });
}

async function loadCorpus(
  context: Context,
  file: string | undefined,
  flags: Flags,
): Promise<Corpus> {
  if (file === undefined) {
    return shippedCorpus({
      constraints: flags.constraints
        ? await loadConstraints<Adjective, Form>(context, flags.constraints)
        : [],
      pronunciations: await loadPronunciations(context, flags.pronunciations),
    });
  }
  const name = file === "-" ? "standard input" : basename(file);
  const { data, notes, comparatives } = await loadTableaux(context, file, flags);
  const corpus = comparatives
    ? { data, rows: comparatives.rows, name, notes: [] }
    : await tableauxCorpus(name, data);
  return { ...corpus, notes: [...notes.map(({ message }) => message), ...corpus.notes] };
}
