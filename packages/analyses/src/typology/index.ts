import { resolveOptions } from "@harmonia/core/authoring";
import { type Block, diagnosticNotes } from "@harmonia/report";
import { tOrder, typologyInChunks, typologyOptions } from "@harmonia/typology";
import { analysis, type Outcome } from "../analysis.js";
import { aprioriFile, pickWithApriori } from "../inputs/apriori.js";
import { loadTableaux, tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { typologyBlocks, typologyMethods } from "./blocks.js";
import { typologyJson } from "./json.js";

export const definition = analysis({
  subject: { ...tableauxSubject, help: "tableaux, whose winners need not be marked" },
  options: { ...tableauxOptions, ...typologyOptions, ...aprioriFile },
  main: ["model", "apriori"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const given = await pickWithApriori(host, typologyOptions, options);
    const settings = resolveOptions(typologyOptions, given);
    const { data, notes } = await loadTableaux(host, file, options);
    const typology = await host.watch("Typology", typologyInChunks(data, settings), {
      share: ({ share }) => share,
    });
    const order = tOrder(typology.languages);
    return {
      json: () => typologyJson(data, typology, order, notes),
      blocks: (): Block[] => [...typologyBlocks(typology, order), diagnosticNotes(notes)],
      methods: typologyMethods(typology.model),
      settings,
    };
  },
});
