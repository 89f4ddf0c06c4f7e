import type { Dataset, Diagnostic, Grammar } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { checkLists } from "./check/candidates.js";
import { isJson, tableauxFromJson } from "./json.js";
import { type BareOutputs, readForms } from "./layouts/forms.js";
import type { SheetLayout } from "./layouts/plan.js";
import { readSheet } from "./layouts/read-sheet.js";
import { recognise } from "./layouts/recognise.js";
import { isPraat, readPraat } from "./praat/read.js";
import { Log } from "./problems.js";
import type { ModelColumns, RawOptions } from "./raw/options.js";
import { type CountedRows, type Groups, tally } from "./raw/tally.js";
import { findHeader, isWide, tableOf } from "./sheets/read-table.js";
import { gridSheet, type Sheet, type SourceOptions } from "./sheets/sheet.js";
import { chooseSheet, openSource, type Source } from "./sheets/source.js";
import type { Table } from "./sheets/table.js";
import { whatItSeems } from "./side/identify.js";

export type Layout = SheetLayout | "praat" | "json" | "raw" | "inputs" | "forms";

export const layoutNames: Record<Layout, string> = {
  otsoft: "OTSoft",
  "data-frame": "maxent.ot data frame",
  "hg-in-r": "HG in R",
  prickett: "Prickett's outline",
  typed: "typed by hand",
  praat: "Praat",
  json: "Harmonia JSON",
  raw: "raw data",
  inputs: "a list of inputs",
  forms: "inputs with their outputs",
};

export interface ReadOptions extends SourceOptions {
  /** The PairDistribution that goes with a Praat OTGrammar. */
  pairs?: { bytes: Uint8Array; name?: string };
  /** Reads the file as a plain table, and counts its rows into tableaux. */
  raw?: RawOptions & ModelColumns;
  /** Also takes bare inputs, or inputs and outputs, and says what an output with no count is. */
  forms?: BareOutputs;
  /** Is offered a plain table that is not tableaux, and may make tableaux of it. */
  fromTable?(table: Table): Promise<Dataset | undefined>;
}

export interface Reading {
  data: Dataset;
  layout: Layout;
  /** The sheet that was read, in a workbook. */
  sheet?: string;
  /** Everything that was taken for granted, a sentence each. */
  assumptions: string[];
  /** Those assumptions that bear on any result, such as flipped signs. */
  warnings: Diagnostic[];
  /** A Praat file's ranking values and decision strategy. */
  grammar?: Grammar;
  /** For raw data, the grouping columns. */
  groups?: Groups;
  /** For raw data, the table's own rows. */
  counted?: CountedRows;
}

type Found = Omit<Reading, "assumptions" | "warnings">;

/**
 * Reads tableaux in any layout, from text or a workbook. Both are told from the content.
 * @example const { data, warnings } = await readTableaux(bytes, { name: "codas.csv" })
 */
export async function readTableaux(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const log = new Log(options.name, options.asWritten);
  return withLog(await fromSource(await openSource(bytes, options, log), options, log), log);
}

/** Reads tableaux from an editor's cells. A problem's row and column are its indices plus 1. */
export async function tableauxFromGrid(
  grid: readonly (readonly string[])[],
  options: ReadOptions & { separator?: string } = {},
): Promise<Reading> {
  const log = new Log(options.name ?? "The table", options.asWritten);
  const sheet = { ...gridSheet(grid), separator: options.separator };
  return withLog(await fromSource({ sheets: [sheet] }, options, log), log);
}

export function holdsTableaux(sheet: Sheet): boolean {
  return recognise(sheet) !== undefined;
}

async function fromSource(source: Source, options: ReadOptions, log: Log): Promise<Found> {
  const { text = "" } = source;
  const { pairs, raw } = options;
  if (isPraat(text)) {
    const other =
      pairs && (await openSource(pairs.bytes, { encoding: options.encoding }, new Log(pairs.name)));
    const { data, grammar } = readPraat(
      text,
      log,
      pairs && { name: pairs.name, text: other?.text ?? "" },
    );
    return { data, grammar, layout: "praat" };
  }
  if (pairs)
    log.refuse({ cause: "It is not a Praat OTGrammar.", cure: `Leave out ${mention("pairs")}.` });
  if (isJson(text)) return { data: tableauxFromJson(text, log), layout: "json" };

  const sheet = chooseSheet(source, options, log, raw ? [isWide] : [holdsTableaux, isWide]);
  const table = (): Table => tableOf(sheet, options, log);
  if (raw) return { ...tally(table(), raw, log), layout: "raw" };
  const forms = options.forms && readForms(sheet, options.forms, options, log);
  if (forms) return forms;
  const plan = recognise(sheet);
  if (plan) return { data: readSheet(sheet, plan, options, log).data, layout: plan.layout };
  const data = findHeader(sheet).cells.length > 2 ? await options.fromTable?.(table()) : undefined;
  return data ? { data, layout: "raw" } : log.refuse(whatItSeems(sheet));
}

function withLog(found: Found, log: Log): Reading {
  log.warnings.push(...checkLists(found.data));
  return { ...found, sheet: log.sheet, assumptions: [...log.assumptions], warnings: log.warnings };
}
