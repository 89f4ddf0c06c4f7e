import type { Dataset, Grammar } from "@harmonia/core";
import type { Block } from "@harmonia/report";
import type { Command } from "commander";
import { type Context, createContext } from "./context.js";
import { type OutputFile, outputPaths, writeFiles } from "./output/files.js";

/** What a command has to show. Nothing is printed or written until all of it exists. */
export interface Outcome {
  json: Record<string, unknown>;
  /** For people, in the terminal and in reports. Not called under `--json` alone. */
  blocks(): Block[];
  /** How the result was got, as a paper would say it. */
  methods?: string;
  /** The report's title. By default the command and its input. */
  title?: string;
  /** What `--report FILE.xlsx` lays out as live formulas. */
  scored?: { data: Dataset; grammar: Grammar };
  files?: OutputFile[];
}

/** Gives a command the flags that all share, and sees to its printing, timing and files. */
export function setAction<Flags>(
  command: Command,
  action: (context: Context, args: string[], flags: Flags) => Promise<Outcome>,
): void {
  command
    .optionsGroup("Output:")
    .option("--json", "print one JSON object and nothing else")
    .option("--timing", "add the seconds spent reading and computing")
    .action(async () => {
      const flags = command.opts<{ json?: boolean; timing?: boolean }>();
      const context = createContext(outputPaths(command));
      const outcome = await action(context, command.args, flags as Flags);
      const seconds = flags.timing ? context.seconds() : undefined;
      const text = flags.json
        ? `${JSON.stringify({ ...outcome.json, seconds })}\n`
        : await forPeople(outcome.blocks(), seconds);
      await writeFiles(outcome.files ?? [], context.inputs);
      process.stdout.write(text);
    });
}

async function forPeople(
  blocks: Block[],
  seconds?: { read: number; compute: number },
): Promise<string> {
  const { toTerminal } = await import("@harmonia/report");
  if (!seconds) return toTerminal(blocks);
  const text = `Read in ${seconds.read.toFixed(3)} s, computed in ${seconds.compute.toFixed(3)} s.`;
  return toTerminal([...blocks, { kind: "paragraph", text }]);
}
