import { addConstraints, type Dataset, type Diagnostic } from "@harmonia/core";
import { readTableaux } from "@harmonia/corpus";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { loadConstraints } from "./modules.js";
import { addTableFlags, loadFile, type TableFlags } from "./table.js";

export interface TableauxFlags extends TableFlags {
  constraints?: string;
}

export interface LoadedTableaux {
  data: Dataset;
  /** What the user of any command must be told about the reading. */
  notes: Diagnostic[];
  bytes: Uint8Array;
}

export function addTableauxFlags(command: Command): Command {
  return addTableFlags(command)
    .optionsGroup("Reading the file:")
    .option("--constraints <module>", "add the constraints that a module exports")
    .optionsGroup("Options:");
}

export function loadTableaux(
  context: Context,
  file: string,
  flags: TableauxFlags = {},
): Promise<LoadedTableaux> {
  return context.reading(async () => {
    const { bytes, name } = await loadFile(context, file);
    const { sheet, encoding, decimal } = flags;
    const { data, warnings } = await readTableaux(bytes, { name, sheet, encoding, decimal });
    const added = flags.constraints ? await loadConstraints(flags.constraints) : [];
    return { data: added.length > 0 ? addConstraints(data, added) : data, notes: warnings, bytes };
  });
}
