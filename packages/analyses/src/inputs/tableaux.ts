import type { Adjective, Comparatives, Form } from "@harmonia/comparatives";
import { type Dataset, type Grammar, InputError, type ModelSpec } from "@harmonia/core";
import { addConstraints, mention } from "@harmonia/core/authoring";
import { type ModelColumns, readTableaux, type Table } from "@harmonia/corpus";
import type { Subject } from "../analysis.js";
import type { Host } from "../host.js";
import { type Given, pick, withFields } from "../parameters.js";
import { loadAnalysisSource } from "./analysis-file.js";
import type { Candidates } from "./apply-analysis.js";
import type { LoadedTableaux } from "./loaded.js";
import { loadConstraints } from "./modules.js";
import { patternConstraint } from "./patterns.js";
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
        help: "an analysis file of constraints and GEN, or a module that exports constraints",
      },
      features: { kind: "file", help: "your own feature chart, for an analysis file" },
      pattern: {
        kind: "list",
        placeholder: "name=regex",
        help: "add a constraint against a pattern in outputs, such as 'NoCoda=[ptk]$'",
      },
      pronunciations: {
        kind: "file",
        help: "words with their pronunciations, when the data are adjectives with counts of -er and more",
      },
    } as const,
    { group: READING },
  ),
  ...rawOptions,
};

export type TableauxOptions = Given<typeof tableauxOptions> & { needed?: ModelColumns };

/** What a command will do with the tableaux, which matters only where an analysis file makes them. */
export interface Use {
  /** By default, all. */
  candidates?: Candidates;
  /** If it was saved with an analysis, that supplies what the file lacks. */
  grammar?: Grammar;
}

/** Under these models a harmonically bounded candidate never surfaces, so a large GEN need not list it. */
export function candidatesFor({ id }: ModelSpec, weights: Iterable<number> = []): Candidates {
  if (id === "ot" || id === "stochastic-ot") return "either-ot";
  return id === "hg" && [...weights].every((weight) => weight > 0) ? "either" : "all";
}

/** The one way in which analyses get tableaux from a file. */
export function loadTableaux(
  host: Host,
  file: string,
  options: TableauxOptions = {},
  use: Use = {},
): Promise<LoadedTableaux> {
  return host.reading(() => readWithOptions(host, file, options, use));
}

async function readWithOptions(
  host: Host,
  file: string,
  options: TableauxOptions,
  use: Use,
): Promise<LoadedTableaux> {
  const { bytes, name } = await host.read(file);
  const patterns = await Promise.all((options.pattern ?? []).map(patternConstraint));
  const source = await loadAnalysisSource(host, options, use.grammar);
  const raw = rawSettings(options);
  const pairs = options.pairs === undefined ? undefined : await host.read(options.pairs);
  let comparatives: Comparatives | undefined;
  const fromTable = async (table: Table): Promise<Dataset | undefined> => {
    comparatives = await loadComparatives(host, table, options);
    return comparatives?.data;
  };
  const forms = source && (source.hasGen ? "observed" : "candidate");
  const reading = await readTableaux(bytes, {
    ...pick(tableOptions, options),
    name,
    pairs,
    raw,
    fromTable,
    forms,
  });
  if (options.pronunciations && !comparatives) {
    throw new InputError(
      `${name} is not a table of adjectives, so leave out ${mention("pronunciations")}.`,
    );
  }
  const isModule = !comparatives && (!source || source.isSaved);
  const added = [
    ...(isModule ? await loadConstraints(host, options.constraints) : []),
    ...patterns,
  ];
  const { warnings, ...rest } = reading;
  let loaded: LoadedTableaux = { ...rest, notes: warnings, comparatives };
  const isComplete =
    source?.isSaved &&
    use.candidates !== "none" &&
    source.names.every((each) => reading.data.constraints.includes(each));
  if (source && !isComplete) {
    const { applyAnalysis } = await import("./apply-analysis.js");
    // A constraint from elsewhere might favour a candidate that the analysis's own would bound.
    const hasOthers =
      added.length > 0 || use.grammar?.definitions?.some(({ language }) => language !== "analysis");
    const candidates = hasOthers && use.candidates !== "none" ? "all" : (use.candidates ?? "all");
    loaded = await applyAnalysis(host, name, source, loaded, candidates);
  }
  const data = added.length > 0 ? addConstraints(loaded.data, added) : loaded.data;
  if (data.constraints.length === 0 && !loaded.analysed) {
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
  const generated = loaded.analysed?.generated;
  if (generated) generated.data = data;
  return { ...loaded, data, notes: [...loaded.notes, ...lacking] };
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
