import type { Adjective, Comparatives, Form } from "@harmonia/comparatives";
import {
  type Constraint,
  type Dataset,
  type Diagnostic,
  InputError,
  pattern,
} from "@harmonia/core";
import { addConstraints, messageOf } from "@harmonia/core/authoring";
import { type Reading, readTableaux, type Table } from "@harmonia/corpus";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { loadConstraints } from "./modules.js";
import { addRawFlags, type RawFlags, rawOptions, repeatable } from "./raw-flags.js";
import { addTableFlags, loadFile, type TableFlags } from "./table.js";

export interface TableauxFlags extends TableFlags, RawFlags {
  pairs?: string;
  constraints?: string;
  pattern?: string[];
  pronunciations?: string;
}

export interface LoadedTableaux extends Omit<Reading, "warnings"> {
  /** What the user of any command must be told about the reading. */
  notes: Diagnostic[];
  bytes: Uint8Array;
  /** Only if the file is a table of adjectives with their counts of -er and more. */
  comparatives?: Comparatives;
}

export function addTableauxFlags(command: Command): Command {
  addTableFlags(command)
    .optionsGroup("Reading the file:")
    .option("--pairs <file>", "the PairDistribution that goes with a Praat OTGrammar")
    .option("--constraints <module>", "add the constraints that a module exports")
    .option("--pattern <name=regex>", "add a constraint against a pattern in outputs", repeatable)
    .option("--pronunciations <file>", "your own, for a table of adjective, er and more");
  addRawFlags(command);
  return command.optionsGroup("Options:");
}

/** The one way in which commands get tableaux, from a path or from standard input for `-`. */
export function loadTableaux(
  context: Context,
  file: string,
  flags: TableauxFlags = {},
): Promise<LoadedTableaux> {
  return context.reading(async () => {
    const patterns = (flags.pattern ?? []).map(patternConstraint);
    const raw = rawOptions(flags);
    const { bytes, name } = await loadFile(context, file);
    const pairs = flags.pairs === undefined ? undefined : await loadFile(context, flags.pairs);
    let comparatives: Comparatives | undefined;
    const fromTable = async (table: Table): Promise<Dataset | undefined> => {
      comparatives = await loadComparatives(context, table, flags);
      return comparatives?.data;
    };
    const { sheet, encoding, decimal } = flags;
    const options = { name, sheet, encoding, decimal, pairs, raw, fromTable };
    const { warnings, ...reading } = await readTableaux(bytes, options);
    if (flags.pronunciations && !comparatives) {
      throw new InputError(`--pronunciations is for a table of adjectives, which ${name} is not.`);
    }
    const own =
      flags.constraints && !comparatives ? await loadConstraints(context, flags.constraints) : [];
    const added = [...own, ...patterns];
    const data = added.length > 0 ? addConstraints(reading.data, added) : reading.data;
    if (data.constraints.length === 0) {
      const more = raw ? "--columns, --differences, " : "";
      throw new InputError(
        `${name} has no constraints. Add some with ${more}--pattern or --constraints.`,
      );
    }
    const lacking = (comparatives?.notes ?? []).map((message) => ({
      kind: "not-found",
      constraints: [],
      message,
    }));
    return { ...reading, data, notes: [...warnings, ...lacking], bytes, comparatives };
  });
}

/** A module's constraints see each adjective's transcription, so they are compiled with the rest. */
async function loadComparatives(
  context: Context,
  table: Table,
  flags: TableauxFlags,
): Promise<Comparatives | undefined> {
  const { comparativesDataset, countsFromTable, isCountsTable } = await import(
    "@harmonia/comparatives"
  );
  if (!isCountsTable(table)) return undefined;
  const { loadPronunciations } = await import("./pronunciations.js");
  return comparativesDataset(countsFromTable(table), {
    constraints: flags.constraints
      ? await loadConstraints<Adjective, Form>(context, flags.constraints)
      : [],
    pronunciations: await loadPronunciations(context, flags.pronunciations),
  });
}

function patternConstraint(spec: string): Constraint<unknown, unknown> {
  const [, name, source] = /^([^=]+)=(.+)$/.exec(spec) ?? [];
  if (!name) throw new InputError(`The pattern "${spec}" should look like "NoCoda=[ptk]$".`);
  try {
    return pattern(name.trim(), new RegExp(source, "u"));
  } catch (error) {
    throw new InputError(`The pattern of "${name}" cannot be read. ${messageOf(error)}.`);
  }
}
