import { Command } from "commander";
import { define } from "./command.js";
import { commands } from "./commands/index.js";
import { fail, watchOutput } from "./faults.js";
import { version } from "./version.js";

/** Runs a command line. */
export async function runCommand(words: string[]): Promise<void> {
  watchOutput();
  const program = new Command("harmonia")
    .description("Weights, predictions and learning simulations for constraint grammars")
    .version(version)
    .exitOverride();
  try {
    const wanted = words[0] === "help" ? words[1] : words[0];
    for (const { id, summary, load } of commands) {
      const command = program.command(id).description(summary);
      if (id === wanted) await define(command, (await load()).definition, words);
    }
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    fail(error);
  }
}

/** Runs jobs, in a worker thread. */
export async function runWorker(): Promise<void> {
  await (await import("./threads/worker.js")).serveJobs();
}
