import type { Command } from "commander";

/** Replaces commander's guess by spelling wherever `hint` knows what an unknown flag was meant for. */
export function hintAtFlags(command: Command, hint: (flag: string) => string | undefined): void {
  const { outputError } = command.configureOutput();
  command.configureOutput({
    outputError(message: string, write: (text: string) => void): void {
      const flag = /^error: unknown option '([^'=]+)/.exec(message)?.[1];
      const help = flag && hint(flag);
      outputError?.(help ? `error: unknown option '${flag}'\n${help}\n` : message, write);
    },
  });
}
