import type { Grammar } from "@harmonia/core";
import type { Block } from "@harmonia/report";
import type { Scored } from "@harmonia/report/spreadsheet";
import type { Host } from "./host.js";
import type { LoadedTableaux } from "./inputs/loaded.js";
import type { Given, Parameters } from "./parameters.js";

/** One thing that a user can ask for. Every host runs the same definition. */
export interface Analysis<Specs extends Parameters = Parameters, Within = Host, Result = Outcome> {
  subject: Subject;
  options: Specs;
  /** The options that a form does not fold away. */
  main?: readonly string[];
  /** Options that depend on others, as a learner's do. `chosen` gives what was typed for one. */
  moreOptions?(chosen: Chosen, host: Pick<Host, "load">): Promise<Parameters>;
  /** What to tell someone who gives an option that it does not have. */
  hint?(label: string, chosen: Chosen): string | undefined;
  /** Ctrl-C ends its work early, as Stop does in the site, instead of abandoning it. */
  keepsWorkOnInterrupt?: true;
  run(request: Request<Specs>, host: Within): Promise<Result>;
}

export type Chosen = (option: string) => string | undefined;

/** What the analysis is of: the words after its command. */
export interface Subject {
  name: string;
  help: string;
  optional?: true;
  many?: true;
  /** The words themselves are analysed, not files that they name. */
  literal?: true;
}

export interface Request<Specs extends Parameters = Parameters> {
  subjects: readonly string[];
  options: Given<Specs> & Required<Given<Pick<Specs, RequiredNames<Specs>>>>;
}

type RequiredNames<Specs> = {
  [Name in keyof Specs]: Specs[Name] extends { required: true } ? Name : never;
}[keyof Specs];

/** What an analysis has to show. A host asks only for the parts that it needs. */
export interface Outcome {
  json(): Record<string, unknown>;
  /**
   * For people: in the terminal, the site and reports. With `previewOnly`, nothing will be read but
   * what a terminal shows, so figures and the rows past a table's preview may be left out.
   */
  blocks(previewOnly?: boolean): Block[];
  /** Shown in place of `blocks` where those are too long for a terminal. */
  summary?(): Block[];
  /** How the result was got, as a paper would say it. */
  methods?: string;
  /** A report's title. By default the command and its subject. */
  title?: string;
  /** The grammar that was found or used. */
  grammar?: Grammar;
  /** The tableaux as they were read, for a host that shows them. */
  tableaux?: LoadedTableaux;
  /** What a workbook lays out as live formulas. */
  scored?: Scored;
  /** The settings in force, for the record at the foot of a report. */
  settings?: unknown;
  /** If the user stopped the work: the further options that give this same result. */
  stoppedAs?: Given;
  /** The text of each file that it can write, by the name of its `output` option. */
  outputs?: Readonly<Record<string, () => string | Promise<string>>>;
}

/** Defines an analysis, so that `run` sees its options with their types. */
export function analysis<const Specs extends Parameters, Within = Host, Result = Outcome>(
  definition: Analysis<Specs, Within, Result>,
): Analysis<Parameters, Within, Result> {
  return definition as unknown as Analysis<Parameters, Within, Result>;
}
