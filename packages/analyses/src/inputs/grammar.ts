import { utf8fromString } from "@exodus/bytes/utf8.js";
import type { Grammar } from "@harmonia/core";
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
    return readGrammar(bytes, { name, asWritten, model });
  });
}
