import { availableParallelism } from "node:os";
import { analysis, withFields } from "@harmonia/analyses";
import {
  defaultLearner,
  definition as inOneThread,
  type Plan,
  planOptions,
  studyOutcome,
} from "@harmonia/analyses/simulate";
import { InputError } from "@harmonia/core";
import { listNames, optionLabel } from "@harmonia/core/authoring";
import type { CommandHost } from "../host.js";
import type { CommandOutcome } from "../outcome.js";
import { fromFile, fromPlan } from "../study/prepare.js";
import { type Finished, joinShards, runStudy } from "../study/run.js";
import { parseShard, WHOLE } from "../study/shard.js";

const machineOptions = withFields(
  {
    study: { kind: "file", help: "run a saved study again" },
    shard: {
      kind: "text",
      placeholder: "i/n",
      help: "do only part i of n of the study, to share it among computers",
    },
    join: { kind: "files", help: "join the results of all the shards of a study" },
    workers: {
      kind: "number",
      whole: true,
      min: 1,
      max: 512,
      unset: "as many as the computer has cores",
      help: "how many runs to do at once",
    },
  } as const,
  { group: "Study" },
);

export const definition = analysis({
  ...inOneThread,
  subject: { ...inOneThread.subject, optional: true },
  options: {
    ...planOptions,
    ...machineOptions,
    out: {
      kind: "output",
      extension: ".csv",
      group: "Output",
      help: "write every row as CSV, with the study beside it; lets a run resume",
    },
  },
  async run(request, host: CommandHost): Promise<CommandOutcome> {
    const { study, join, workers = availableParallelism(), out } = request.options;
    const shard = request.options.shard ? parseShard(request.options.shard) : WHOLE;
    if (join) {
      await refuseOtherFlags(host, ["join"]);
      return outcome(await joinShards(host.context, join, out));
    }
    if (study) await refuseOtherFlags(host, ["study", "shard"]);
    else if (request.subjects.length === 0) {
      throw new InputError("Name a file of tableaux, or give --study or --join.");
    }
    if (shard.of > 1 && !out) {
      throw new InputError("A shard needs --out, to keep its rows for --join.");
    }
    const prepared = await (study ? fromFile(host, study) : fromPlan(host, request));
    return outcome(await runStudy(host.context, prepared, { shard, workers, out }), prepared.plan);
  },
});

async function refuseOtherFlags(host: CommandHost, allowed: string[]): Promise<void> {
  const record = await host.record();
  const others = Object.keys(record.flags).filter((name) => !allowed.includes(name));
  const extra = [...record.arguments, ...others.map((name) => `--${optionLabel(name)}`)];
  if (extra.length > 0) {
    throw new InputError(
      `With --${allowed[0]} the study is settled, so leave out ${listNames(extra)}.`,
    );
  }
}

function outcome({ study, summary, ...writing }: Finished, plan?: Plan): CommandOutcome {
  const learner = String(study.flags.learner ?? defaultLearner.id);
  const shown = studyOutcome(learner, study.settings, summary, plan);
  return { ...shown, json: () => ({ ...shown.json(), study }), ...writing };
}
