#!/usr/bin/env node
import { Command } from "commander";
import { define } from "./command.js";
import { commands } from "./commands/index.js";
import { fail, watchForFaults } from "./faults.js";
import { version } from "./version.js";

watchForFaults();

const program = new Command("harmonia")
  .description("Weights, predictions and learning simulations for constraint grammars")
  .version(version)
  .exitOverride();

try {
  const words = process.argv.slice(2);
  const wanted = words[0] === "help" ? words[1] : words[0];
  for (const { id, summary, load } of commands) {
    const command = program.command(id).description(summary);
    if (id === wanted) await define(command, (await load()).definition, words);
  }
  await program.parseAsync();
} catch (error) {
  fail(error);
}
