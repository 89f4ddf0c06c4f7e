import { datasetSize, type Grammar } from "@harmonia/core";
import { weightsByName } from "@harmonia/core/authoring";
import { type Block, diagnosticNotes } from "@harmonia/report";
import { deriveInChunks } from "@harmonia/serialism";
import type { Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { derivationsTable, SERIAL_METHODS, type Serial } from "../shared/serial.js";

export async function predictSerially(
  host: Host,
  { gen, listed, notes }: Serial,
  grammar: Grammar,
): Promise<Outcome> {
  const derivations = await host.watch("Deriving", deriveInChunks(gen, grammar, listed.words));
  return {
    json: () => ({
      data: datasetSize(listed),
      model: grammar.model,
      weights: Object.fromEntries(weightsByName(grammar)),
      derivations,
      predictions: derivations.map(({ input, output, probability }) => ({
        input,
        output,
        predicted: probability,
      })),
      diagnostics: notes,
    }),
    blocks: (): Block[] => [derivationsTable(derivations), diagnosticNotes(notes)],
    methods: SERIAL_METHODS,
    grammar,
  };
}
