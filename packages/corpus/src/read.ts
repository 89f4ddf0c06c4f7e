import type { Dataset, Diagnostic, Grammar } from "@harmonia/core";
import type { SheetLayout } from "./layouts/plan.js";
import { readSheet } from "./layouts/read-sheet.js";
import { recognise } from "./layouts/recognise.js";
import { Log } from "./problems.js";
import type { SourceOptions } from "./sheets/sheet.js";
import { chooseSheet, openSource } from "./sheets/source.js";

export type Layout = SheetLayout | "praat" | "json" | "raw";
export type ReadOptions = SourceOptions;

export interface Reading {
  data: Dataset;
  layout: Layout;
  sheet?: string;
  /** Everything that was taken for granted, a sentence each. */
  assumptions: string[];
  /** Those assumptions that bear on any result, such as flipped signs. */
  warnings: Diagnostic[];
  grammar?: Grammar;
}

export async function readTableaux(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const log = new Log(options.name);
  const sheet = chooseSheet(
    await openSource(bytes, options, log),
    options,
    log,
    (s) => !!recognise(s),
  );
  const plan = recognise(sheet) ?? log.refuse({ cause: "No tableaux were found in it." });
  const data = readSheet(sheet, plan, options, log);
  return {
    data,
    layout: plan.layout,
    sheet: sheet.name,
    assumptions: [...log.assumptions],
    warnings: log.warnings,
  };
}
