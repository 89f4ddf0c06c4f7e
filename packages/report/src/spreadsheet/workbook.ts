import type { Dataset, Grammar } from "@harmonia/core";
import { toXlsx } from "@harmonia/office";
import type { Block, Document } from "../document.js";
import { liveNote, liveSheets, type Scored } from "./live.js";
import { notesSheet, tableSheet, visibleRows, withLegalNames } from "./tables.js";

/** An .xlsx file: the live tableaux if given, a sheet for each table, and one for the prose. */
export function toWorkbook({ title = "Notes", blocks }: Document, scored?: Scored): Uint8Array {
  const note: Block[] = scored ? [{ kind: "paragraph", text: liveNote(scored.grammar) }] : [];
  const sheets = [
    ...(scored ? liveSheets(scored) : []),
    ...blocks.filter((block) => block.kind === "table").map(tableSheet),
    notesSheet(title, [...note, ...blocks]),
  ];
  return toXlsx(withLegalNames(sheets).map((sheet) => ({ ...sheet, rows: visibleRows(sheet) })));
}

/** Tableaux whose harmony, probability and likelihood cells are formulas over the weights. */
export function liveWorkbook(data: Dataset, grammar: Grammar): Uint8Array {
  return toWorkbook({ title: "Tableaux", blocks: [] }, { data, grammar });
}
