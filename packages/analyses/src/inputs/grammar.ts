import { utf8fromString } from "@exodus/bytes/utf8.js";
import type { Grammar } from "@harmonia/core";
import { evaluators } from "@harmonia/core/authoring";
import { readGrammar } from "@harmonia/corpus";
import type { Host } from "../host.js";

/** A saved grammar, a table of weights, another tool's grammar, or a ranking such as `A >> B, C`. */
export function loadGrammar(
  host: Host,
  fileOrRanking: string,
  { asWritten, model }: { asWritten?: boolean; model?: string } = {},
): Promise<Grammar> {
  return host.reading(async () => {
    const { bytes, name } = />>|≫/.test(fileOrRanking)
      ? { bytes: utf8fromString(fileOrRanking), name: "The ranking" }
      : await host.read(fileOrRanking);
    // Only a built-in model bears on how a file is read. A user's is applied afterwards.
    const builtIn = evaluators.find(({ id }) => id === model);
    return readGrammar(bytes, { name, asWritten, model: builtIn?.id });
  });
}
