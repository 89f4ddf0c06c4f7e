import { existsSync, statSync } from "node:fs";
import { InputError } from "@harmonia/core";
import type { Command } from "commander";
import { type Context, createContext } from "./context.js";
import { watchForInterrupt } from "./interrupt.js";
import type { CommandOutcome } from "./outcome.js";
import { checkFolder, outputPaths } from "./output/files.js";
import { forPeople, forPrograms, print } from "./output/print.js";
import { during } from "./output/progress.js";
import { addReportFlags, type ReportFlags } from "./output/report-flags.js";
import { endStatus } from "./watcher/watcher.js";
import { blocksWithFlags } from "./wording.js";

/** Milliseconds after which a command is long enough for someone to want to stop it. */
const PATIENCE = 1000;

/**
 * Gives a command the flags that all share, and sees to its printing, timing and files. Nothing is
 * printed or written until all of it exists.
 */
export function setAction(
  command: Command,
  action: (context: Context) => Promise<CommandOutcome>,
): void {
  command
    .optionsGroup("Output:")
    .option("--json", "print one JSON object and nothing else")
    .option("--timing", "add the seconds spent reading and computing")
    .option("--replace", "replace files that are in the way, other than inputs");
  addReportFlags(command);
  command.action(async () => {
    const flags = command.opts<
      ReportFlags & { json?: boolean; timing?: boolean; replace?: boolean }
    >();
    if (flags.figures !== undefined) checkFolder(flags.figures);
    else if (flags.figureFormat) throw new InputError("--figure-format needs --figures FOLDER.");
    if (flags.tables !== undefined) checkFolder(flags.tables);
    const reported = (flags.report ?? flags.tables ?? flags.figures) !== undefined;
    if (process.stderr.isTTY || reported || command.args.some(isLarge)) watchForInterrupt();
    else setTimeout(watchForInterrupt, PATIENCE).unref();
    // The status line would cover what is being typed.
    if (command.args.includes("-") && process.stdin.isTTY) endStatus();

    const context = createContext(outputPaths(command), flags.replace);
    const outcome = await action(context);
    const json = flags.json ? outcome.json() : undefined;
    const seconds = flags.timing ? context.seconds() : undefined;
    const blocks =
      reported || !(flags.json || outcome.summary)
        ? blocksWithFlags(outcome.blocks(!reported))
        : [];
    const printout = json
      ? forPrograms({ ...json, seconds })
      : await forPeople(outcome, blocks, seconds);
    const files = [...(outcome.files ?? [])];
    if (reported) {
      const { requestedFiles } = await import("./output/report.js");
      const made = during("Making reports", () =>
        requestedFiles(command, context, outcome, blocks),
      );
      files.push(...(await made));
    }
    if (files.length > 0) {
      const { writeFiles } = await import("./output/staging.js");
      await during("Writing", () => writeFiles(files, context));
    }
    outcome.afterWriting?.();
    await print(printout);
  });
}

/** Reading such a file takes long, without a pause in which to start watching for Ctrl-C. */
function isLarge(path: string): boolean {
  return existsSync(path) && statSync(path).size > 20_000_000;
}
