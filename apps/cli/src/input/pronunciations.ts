import { pronunciationsFromTable } from "@harmonia/comparatives";
import { readTable } from "@harmonia/corpus";
import type { Context } from "../context.js";
import { loadFile } from "./table.js";

/** The entries of the file that `--pronunciations` names, if it names one. */
export async function loadPronunciations(
  context: Context,
  file?: string,
): Promise<[string, string][]> {
  if (!file) return [];
  const { bytes, name } = await loadFile(context, file);
  return pronunciationsFromTable(await readTable(bytes, { name, header: false }));
}
