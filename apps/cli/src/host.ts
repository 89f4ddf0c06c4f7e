import type { Host, Provenance, TextStream, Watching } from "@harmonia/analyses";
import type { Training } from "@harmonia/core";
import type { Command } from "commander";
import type { Context } from "./context.js";
import { claimModule, importModule } from "./input/modules.js";
import { during, withProgress } from "./output/progress.js";
import { provenance } from "./output/record.js";
import type { ReportFlags } from "./output/report-flags.js";

/** Runs analyses on files, in a terminal. */
export interface CommandHost extends Host {
  context: Context;
  /** The flags that every command has. */
  shared: ReportFlags;
  record<Settings>(settings?: Settings): Promise<Provenance<Settings>>;
}

export function createHost(command: Command, context: Context, keepsWork = false): CommandHost {
  const shared = command.opts<CommandHost["shared"]>();
  return {
    context,
    shared,
    async read(file): ReturnType<Host["read"]> {
      const { checkFileSize } = await import("@harmonia/corpus");
      const name = file === "-" ? "standard input" : file;
      return { name, bytes: await context.read(file, (size) => checkFileSize(size, name)) };
    },
    async *stream(label, files, encoding): AsyncGenerator<TextStream> {
      const { streamTexts } = await import("./input/streams.js");
      yield* streamTexts(context, label, files, encoding);
    },
    async load(specifier): ReturnType<Host["load"]> {
      const module = await importModule(specifier);
      if (module) await claimModule(context, specifier);
      return module;
    },
    reading: <Result>(work: () => Promise<Result>): Promise<Result> =>
      during("Reading", () => context.reading(work)),
    watch: <Step, Result>(
      label: string,
      chunks: Generator<Step, Result>,
      { share, soFar }: Watching<Step, Result> = { share: Number },
    ): Promise<Result> => withProgress(label, chunks, share, keepsWork ? soFar : undefined),
    trainAll: async (label, runs): Promise<Training[] | undefined> =>
      (await import("./threads/train-all.js")).trainAll(label, runs),
    record: <Settings>(settings?: Settings): Promise<Provenance<Settings>> =>
      provenance(command, context, settings),
    showsFigures: (shared.report ?? shared.figures) !== undefined,
  };
}
