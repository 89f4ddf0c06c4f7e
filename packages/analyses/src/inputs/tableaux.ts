import type { Adjective, Comparatives, Form } from "@harmonia/comparatives";
import { type Constraint, type Dataset, InputError, pattern } from "@harmonia/core";
import { addConstraints, mention, messageOf } from "@harmonia/core/authoring";
import { type Reading, type ReadOptions, readTableaux, type Table } from "@harmonia/corpus";
import type { Subject } from "../analysis.js";
import type { Host } from "../host.js";
import { type Given, pick, withFields } from "../parameters.js";
import type { LoadedTableaux } from "./loaded.js";
import { loadConstraints } from "./modules.js";
import { rawOptions, rawSettings } from "./raw.js";
import { READING, tableOptions } from "./table.js";

export type { LoadedTableaux };

export const tableauxSubject: Subject = { name: "file", help: "tableaux" };

export const tableauxOptions = {
  ...tableOptions,
  ...withFields(
    {
      pairs: { kind: "file", help: "the PairDistribution that goes with a Praat OTGrammar" },
      constraints: {
        kind: "file",
        placeholder: "module",
        help: "add the constraints that a module exports",
      },
      pattern: {
        kind: "list",
        placeholder: "name=regex",
        help: "add a constraint against a pattern in outputs",
      },
      pronunciations: { kind: "file", help: "your own, for a table of adjective, er and more" },
    } as const,
    { group: READING },
  ),
  ...rawOptions,
};

export type TableauxOptions = Given<typeof tableauxOptions>;

/** The one way in which analyses get tableaux from a file. */
export async function loadTableaux(
  host: Host,
  file: string,
  options: TableauxOptions = {},
): Promise<LoadedTableaux> {
  return (
    host.opened?.get(file) ??
    host.reading(async () => {
      const { bytes, name } = await host.read(file);
      return tableauxFrom(host, name, options, (settings) => readTableaux(bytes, settings));
    })
  );
}

/** Tableaux from any reader, such as that of an editor's cells, with all that the options add. */
export async function tableauxFrom(
  host: Host,
  name: string,
  options: TableauxOptions,
  read: (settings: ReadOptions) => Promise<Reading>,
): Promise<LoadedTableaux> {
  const patterns = (options.pattern ?? []).map(patternConstraint);
  const raw = rawSettings(options);
  const pairs = options.pairs === undefined ? undefined : await host.read(options.pairs);
  let comparatives: Comparatives | undefined;
  const fromTable = async (table: Table): Promise<Dataset | undefined> => {
    comparatives = await loadComparatives(host, table, options);
    return comparatives?.data;
  };
  const settings = { ...pick(tableOptions, options), name, pairs, raw, fromTable };
  const { warnings, ...reading } = await read(settings);
  if (options.pronunciations && !comparatives) {
    throw new InputError(
      `${name} is not a table of adjectives, so leave out ${mention("pronunciations")}.`,
    );
  }
  const own = comparatives ? [] : await loadConstraints(host, options.constraints);
  const added = [...own, ...patterns];
  const data = added.length > 0 ? addConstraints(reading.data, added) : reading.data;
  if (data.constraints.length === 0) {
    const ways = [...(raw ? ["columns", "differences"] : []), "pattern"].map((way) => mention(way));
    throw new InputError(
      `${name} has no constraints. Add some with ${ways.join(", ")} or ${mention("constraints")}.`,
    );
  }
  const lacking = (comparatives?.notes ?? []).map((message) => ({
    kind: "not-found",
    constraints: [],
    message,
  }));
  return { ...reading, data, notes: [...warnings, ...lacking], comparatives };
}

/** A module's constraints see each adjective's transcription, so they are compiled with the rest. */
async function loadComparatives(
  host: Host,
  table: Table,
  options: TableauxOptions,
): Promise<Comparatives | undefined> {
  const { comparativesDataset, countsFromTable, isCountsTable } = await import(
    "@harmonia/comparatives"
  );
  if (!isCountsTable(table)) return undefined;
  const { loadPronunciations } = await import("./pronunciations.js");
  return comparativesDataset(countsFromTable(table), {
    constraints: await loadConstraints<Adjective, Form>(host, options.constraints),
    pronunciations: await loadPronunciations(host, options.pronunciations),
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
