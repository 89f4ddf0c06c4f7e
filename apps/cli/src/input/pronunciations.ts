import { pronunciationsFromTable, wordsFromTable } from "@harmonia/comparatives";
import { readTable, type Table } from "@harmonia/corpus";
import type { Context } from "../context.js";
import { loadFile } from "./table.js";

/** The entries of the file that `--pronunciations` names, if it names one. */
export async function loadPronunciations(
  context: Context,
  file?: string,
): Promise<[string, string][]> {
  return file ? pronunciationsFromTable(await loadList(context, file)) : [];
}

export async function loadWords(context: Context, file?: string): Promise<string[]> {
  return file ? wordsFromTable(await loadList(context, file)) : [];
}

async function loadList(context: Context, file: string): Promise<Table> {
  const { bytes, name } = await loadFile(context, file);
  return readTable(bytes, { name, header: false });
}
