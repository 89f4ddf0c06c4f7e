import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@harmonia/core";
import { type Command, Option } from "commander";
import { fileError } from "../file-error.js";

export interface OutputFile {
  path: string;
  /** Pieces are written as they come, so a large file need not be held whole. */
  content: string | Uint8Array | Iterable<string> | AsyncIterable<string>;
  /** Makes the file's folder if there is none. */
  makeFolder?: boolean;
  /**
   * What the file is made from, where naming it is not reason enough to replace it. It then
   * replaces only what was made from the same source.
   */
  source?: string;
}

/** What decides whether a file that exists may be replaced. */
export interface Permissions {
  /** Never replaced. */
  readonly inputs: readonly string[];
  /** The paths that the user gave after flags for outputs. */
  readonly named: readonly string[];
  /** The user gave `--replace`. */
  readonly replace: boolean;
}

/** A flag that names a file to write. Its path is checked before any work is done. */
export class OutputOption extends Option {}

/** The paths of a command's output flags, and those of them that are not defaults. */
export function outputPaths(command: Command): { paths: string[]; named: string[] } {
  const names = command.options
    .filter((option) => option instanceof OutputOption)
    .map((option) => option.attributeName());
  const pathsOf = (name: string): string[] => command.getOptionValue(name) ?? [];
  const paths = names.flatMap(pathsOf);
  checkDistinct(
    paths,
    paths.map((path) => resolve(path)),
  );
  const given = names.filter((name) => command.getOptionValueSource(name) === "cli");
  return { paths, named: given.flatMap(pathsOf) };
}

/** `places` are where the paths lead. */
export function checkDistinct(paths: string[], places: string[]): void {
  const twice = paths.find((_, at) => places.indexOf(places[at]) < at);
  if (twice) throw new InputError(`Two outputs are both ${twice}. Give each a name of its own.`);
}

/** A folder that can be written in, or made. */
export function checkFolder(path: string): void {
  if (!existsSync(path) && dirname(path) !== path) {
    checkFolder(dirname(path));
    return;
  }
  if (!statSync(path).isDirectory()) {
    throw new InputError(`Cannot write in ${path}: it is not a folder.`);
  }
  try {
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export function checkDestination(path: string, inputs: readonly string[]): void {
  let existing: ReturnType<typeof statSync>;
  try {
    existing = statSync(path, { throwIfNoEntry: false });
    accessSync(dirname(path), constants.W_OK);
    if (existing) accessSync(path, constants.W_OK);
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
