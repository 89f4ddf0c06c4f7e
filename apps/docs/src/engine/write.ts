import type { Grammar } from "@harmonia/core";
import { type Written, type WrittenFormat, writeTableaux } from "@harmonia/corpus";
import { type Block, type Document, tableauBlocks } from "@harmonia/report";
import { toWorkbook } from "@harmonia/report/spreadsheet";
import { grammarFor } from "../explore/grammar.js";
import type { Inputs } from "./inputs.js";
import type { Outcome } from "./outcome.js";
import { tableauxOf } from "./read.js";

/** Reads the cells afresh, so that an export made just after an edit has it. */
export async function writeData(
  inputs: Inputs,
  format: WrittenFormat,
  grammar?: Grammar,
): Promise<Written> {
  const { data } = await tableauxOf(inputs);
  return writeTableaux(data, format, { grammar: grammar && grammarFor(data, grammar) });
}

/** Every tableau under a grammar. */
export async function typesetData(inputs: Inputs, grammar: Grammar): Promise<Block[]> {
  const { data } = await tableauxOf(inputs);
  return tableauBlocks(data, { grammar });
}

/** With the inputs that a grammar was scored on, the workbook has live formulas. */
export async function writeWorkbook(
  document: Document,
  { grammar, sampling }: Pick<Outcome, "grammar" | "sampling">,
  inputs?: Inputs,
): Promise<Uint8Array> {
  const isLive = grammar && sampling && inputs?.subjects.length;
  return toWorkbook(
    document,
    isLive ? { data: (await tableauxOf(inputs)).data, grammar, sampling } : undefined,
  );
}
