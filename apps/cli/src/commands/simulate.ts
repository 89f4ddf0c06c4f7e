import { availableParallelism } from "node:os";
import { studyBlocks, studyMethods } from "@harmonia/analyses";
import { datasetSize, InputError } from "@harmonia/core";
import { listNames, optionLabel } from "@harmonia/core/authoring";
import { type Block, diagnosticNotes } from "@harmonia/report";
import { studyOptions } from "@harmonia/simulation";
import type { Command } from "commander";
import { type Outcome, setAction } from "../action.js";
import type { Context } from "../context.js";
import { addLearnerFlags } from "../input/learner-flags.js";
import { addTableauxFlags } from "../input/tableaux.js";
import { addOptionFlags, numberFlag } from "../option-flags.js";
import { OutputOption } from "../output/files.js";
import { provenance } from "../output/record.js";
import { DEFAULT_LEARNER, fromFile, fromFlags, type Prepared } from "../study/prepare.js";
import { type Finished, joinShards, runStudy } from "../study/run.js";
import { parseShard, type Shard, WHOLE } from "../study/shard.js";

interface Flags {
  study?: string;
  join?: string[];
  shard?: Shard;
  workers?: number;
  out?: string;
}

export async function define(command: Command, words: string[]): Promise<void> {
  command.argument("[file]", "tableaux, or - for standard input");
  addTableauxFlags(command);
  const learner = await addLearnerFlags(command, words, DEFAULT_LEARNER);
  command.optionsGroup("Study:");
  addOptionFlags(command, {
    ...studyOptions,
    sweep: {
      kind: "list",
      help: "an option and the values to try, such as decay-rate=0.001,0.0001",
    },
  });
  command
    .option("--test <file>", "other tableaux with counts, such as wug data, to score each run on")
    .option("--study <file>", "run a saved study again")
    .option("--shard <i/n>", "run only every nth job, from the ith", parseShard)
    .option("--join <files...>", "join the results of all the shards of a study")
    .option(
      "--workers <n>",
      "threads (default: one a core)",
      numberFlag("workers", { whole: true, min: 1, max: 512 }),
    )
    .optionsGroup("Output:")
    .addOption(
      new OutputOption(
        "--out <file>",
        "write every row as CSV, with the study beside it; lets a run resume",
      ),
    );

  setAction<Flags>(command, async (context, _, flags) => {
    const { study, join, shard = WHOLE, workers = availableParallelism(), out } = flags;
    if (join) {
      await refuseOtherFlags(command, context, ["join"]);
      return outcome(await joinShards(context, join, out));
    }
    if (study) await refuseOtherFlags(command, context, ["study", "shard"]);
    if (shard.of > 1 && !out)
      throw new InputError("A shard needs --out, to keep its rows for --join.");
    const prepared = await (study
      ? fromFile(context, study)
      : fromFlags(command, context, learner));
    return outcome(await runStudy(context, prepared, { shard, workers, out }), prepared);
  });
}

async function refuseOtherFlags(
  command: Command,
  context: Context,
  allowed: string[],
): Promise<void> {
  const { flags } = await provenance(command, context);
  const others = Object.keys(flags).filter((name) => !allowed.includes(name));
  const extra = [...command.args, ...others.map((name) => `--${optionLabel(name)}`)];
  if (extra.length > 0) {
    throw new InputError(
      `With --${allowed[0]} the study is settled, so leave out ${listNames(extra)}.`,
    );
  }
}

function outcome({ study: file, summary, ...writing }: Finished, prepared?: Prepared): Outcome {
  const learner = String(file.flags.learner ?? DEFAULT_LEARNER);
  const notes = prepared?.notes ?? [];
  return {
    json: {
      data: prepared && datasetSize(prepared.assignment.data),
      study: file,
      summary,
      diagnostics: notes,
    },
    blocks: (): Block[] => [...studyBlocks(summary), diagnosticNotes(notes)],
    methods: studyMethods(learner, file.settings),
    settings: file.settings,
    ...writing,
  };
}
