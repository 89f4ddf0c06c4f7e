import type { Dataset, Diagnostic } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { type Block, diagnosticNotes } from "@harmonia/report";
import {
  type Typology,
  type TypologyOptions,
  tOrder,
  typologyInChunks,
  typologyOptions,
} from "@harmonia/typology";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { aprioriFile, pickWithApriori } from "../inputs/apriori.js";
import {
  loadTableaux,
  type TableauxOptions,
  tableauxOptions,
  tableauxSubject,
} from "../inputs/tableaux.js";
import { loadSerial, SERIAL_METHODS, serialOption } from "../shared/serial.js";
import { typologyBlocks, typologyMethods } from "./blocks.js";
import { typologyJson } from "./json.js";

const TERMINAL_INPUTS = 12;

export const definition = analysis({
  subject: { ...tableauxSubject, help: "tableaux, whose winners need not be marked" },
  options: { ...tableauxOptions, ...typologyOptions, ...aprioriFile, ...serialOption },
  main: ["model", "apriori"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const given = await pickWithApriori(host, typologyOptions, options);
    const settings = resolveOptions(typologyOptions, given);
    const find = options.serial ? serial : parallel;
    const { data, notes, typology } = await find(host, file, options, settings);
    const order = tOrder(typology.languages);
    return {
      json: () => typologyJson(data, typology, order, notes),
      blocks: (): Block[] => [...typologyBlocks(typology, order), diagnosticNotes(notes)],
      summary: (): Block[] => [
        ...typologyBlocks(typology, order, TERMINAL_INPUTS),
        diagnosticNotes(notes),
      ],
      methods: typologyMethods(typology.model) + (options.serial ? ` ${SERIAL_METHODS}` : ""),
      settings,
    };
  },
});

interface Found {
  data: Dataset;
  notes: Diagnostic[];
  typology: Typology;
}

async function parallel(
  host: Host,
  file: string,
  options: TableauxOptions,
  settings: TypologyOptions,
): Promise<Found> {
  const { data, notes } = await loadTableaux(host, file, options, {
    candidates: settings.model ?? "ot",
  });
  const typology = await host.watch("Typology", typologyInChunks(data, settings), {
    share: ({ share }) => share,
  });
  return { data, notes, typology };
}

async function serial(
  host: Host,
  file: string,
  options: TableauxOptions,
  settings: TypologyOptions,
): Promise<Found> {
  const loaded = await loadSerial(host, file, options);
  const { serialTypologyOf } = await import("./serial.js");
  return {
    data: loaded.listed,
    notes: loaded.notes,
    typology: await serialTypologyOf(host, loaded, settings),
  };
}
