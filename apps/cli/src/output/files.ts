import { accessSync, constants, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@harmonia/core";
import { type Command, Option } from "commander";
import { fileError } from "../file-error.js";

export interface OutputFile {
  path: string;
  content: string | Uint8Array;
}

/** A flag that names a file to write. Its path is checked before any work is done. */
export class OutputOption extends Option {}

export function outputPaths(command: Command): string[] {
  const paths = command.options
    .filter((option) => option instanceof OutputOption)
    .flatMap((option): string[] => command.getOptionValue(option.attributeName()) ?? []);
  const twice = paths.find((path, at) => paths.findIndex((p) => resolve(p) === resolve(path)) < at);
  if (twice) throw new InputError(`Two outputs are both ${twice}. Give each a name of its own.`);
  return paths;
}

export function checkDestination(path: string, inputs: readonly string[]): void {
  let existing: ReturnType<typeof statSync>;
  try {
    existing = statSync(path, { throwIfNoEntry: false });
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (!existing) return;
  if (!existing.isFile()) throw new InputError(`Cannot write ${path}: it is not a plain file.`);
  for (const input of inputs) {
    const read = statSync(input, { throwIfNoEntry: false });
    if (read?.ino === existing.ino && read.dev === existing.dev) {
      throw new InputError(
        `${path} is an input, and inputs are never overwritten. Pick another name.`,
      );
    }
  }
}

/** Each file appears whole or not at all. */
export async function writeFiles(files: OutputFile[], inputs: readonly string[]): Promise<void> {
  if (files.length === 0) return;
  for (const { path } of files) checkDestination(path, inputs);
  const { default: writeAtomically } = await import("write-file-atomic");
  for (const { path, content } of files) {
    await writeAtomically(path, Buffer.from(content)).catch((error) =>
      Promise.reject(fileError("write", path, error)),
    );
  }
}
