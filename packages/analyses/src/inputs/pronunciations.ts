import { pronunciationsFromTable, wordsFromTable } from "@harmonia/comparatives";
import type { Host } from "../host.js";
import { loadList } from "./table.js";

/** The user's own entries for the dictionary, if a file of them is named. */
export async function loadPronunciations(host: Host, file?: string): Promise<[string, string][]> {
  return file ? pronunciationsFromTable(await loadList(host, file)) : [];
}

export async function loadWords(host: Host, file?: string): Promise<string[]> {
  return file ? wordsFromTable(await loadList(host, file)) : [];
}
