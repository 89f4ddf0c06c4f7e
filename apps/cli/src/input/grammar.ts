import type { Grammar } from "@harmonia/core";
import { readGrammar } from "@harmonia/corpus";
import type { Context } from "../context.js";
import { loadFile } from "./table.js";

/** A saved grammar, a table of weights or another tool's grammar. */
export function loadGrammar(context: Context, path: string): Promise<Grammar> {
  return context.reading(async () => {
    const { bytes, name } = await loadFile(context, path);
    return readGrammar(bytes, { name });
  });
}
