import type { Grammar, Model } from "@harmonia/core";
import { readGrammar } from "@harmonia/corpus";
import type { Context } from "../context.js";
import { loadFile } from "./table.js";

/** A saved grammar, a table of weights or another tool's grammar. `model` replaces its own. */
export function loadGrammar(context: Context, path: string, model?: Model): Promise<Grammar> {
  return context.reading(async () => {
    const { bytes, name } = await loadFile(context, path);
    return readGrammar(bytes, { name, model });
  });
}
