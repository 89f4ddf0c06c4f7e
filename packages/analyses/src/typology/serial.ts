import { type SerialOptions, serialTypologyInChunks } from "@harmonia/serialism";
import type { TableauCandidate, Typology } from "@harmonia/typology";
import type { Host } from "../host.js";
import type { Serial } from "../shared/serial.js";

/** A serial typology in the shape of a parallel one. Each language keeps its derivations too. */
export async function serialTypologyOf(
  host: Host,
  { gen, listed }: Serial,
  options: SerialOptions,
): Promise<Typology> {
  const found = await host.watch("Typology", serialTypologyInChunks(gen, listed.words, options));
  // The t-order knows a mapping by its object.
  const shared = new Map<string, TableauCandidate>();
  const languages = found.map(({ winners, ...language }) => ({
    ...language,
    derivations: winners.map(({ steps }) => steps),
    winners: winners.map(({ tableau, input, output }) => {
      const key = `${tableau} ${output}`;
      if (!shared.has(key)) shared.set(key, { tableau, input, output });
      return shared.get(key) as TableauCandidate;
    }),
  }));
  return { model: options.model ?? "ot", languages, bounded: [] };
}
