import { type Dataset, type Grammar, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import type { Block } from "@harmonia/report";
import type { SerialGen } from "@harmonia/serialism";
import type { Host } from "../host.js";
import { type LoadedTableaux, loadTableaux, type TableauxOptions } from "../inputs/tableaux.js";

export const serialOption = {
  serial: {
    kind: "flag",
    default: false,
    help: "use Harmonic Serialism: GEN makes one change at a step",
  },
} as const;

export interface Serial extends Pick<LoadedTableaux, "notes"> {
  gen: SerialGen;
  /** The file's inputs and outputs. */
  listed: Dataset;
}

export async function loadSerial(
  host: Host,
  file: string,
  options: TableauxOptions,
  grammar?: Grammar,
): Promise<Serial> {
  const { analysed, notes } = await loadTableaux(host, file, options, {
    candidates: "none",
    grammar,
  });
  if (!analysed || options.pattern) {
    throw new InputError(
      `With ${mention("serial")}, all constraints must come from an analysis file that has a GEN. Name it with ${mention("constraints")}.`,
    );
  }
  const { serialSteps } = await import("@harmonia/constraints");
  return {
    gen: serialSteps(analysed.analysis, analysed.listed.words),
    listed: analysed.listed,
    notes,
  };
}

/** A grammar that was found serially gives other outputs in parallel, so it says how it is to be run. */
export function markedSerial(grammar: Grammar): Grammar {
  return {
    ...grammar,
    definitions: grammar.definitions?.map((definition) => ({ ...definition, serial: true })),
  };
}

export function isSerial({ definitions = [] }: Grammar): boolean {
  return definitions.some(({ serial }) => serial === true);
}

export function derivationsTable(
  derivations: readonly { input: string; output: string; steps: string[]; probability?: number }[],
): Block {
  const varies = derivations.some(({ probability = 1 }) => probability < 1);
  return {
    kind: "table",
    name: "derivations",
    caption: "Derivations",
    columns: [
      { header: "Input" },
      { header: "Steps" },
      { header: "Output" },
      ...(varies ? [{ header: "Probability", format: 3 }] : []),
    ],
    rows: derivations.map(({ input, output, steps, probability = 1 }) => [
      input,
      steps.join(" → "),
      output,
      ...(varies ? [probability] : []),
    ]),
    preview: 60,
  };
}

export const SERIAL_METHODS =
  "Outputs were derived by Harmonic Serialism (McCarthy 2010), with one change at each step.";
