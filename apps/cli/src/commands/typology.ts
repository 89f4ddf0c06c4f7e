import { typologyBlocks, typologyMethods } from "@harmonia/analyses";
import { datasetSize, InputError } from "@harmonia/core";
import { formatCount, resolveOptions } from "@harmonia/core/authoring";
import { type Block, diagnosticNotes } from "@harmonia/report";
import {
  type Implication,
  implications,
  type Mapping,
  tOrder,
  typologyInChunks,
  typologyOptions,
} from "@harmonia/typology";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { addAprioriFileFlag, optionsWithApriori } from "../input/apriori.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { addOptionFlags } from "../option-flags.js";
import { withProgress } from "../output/progress.js";

/** Beyond these, the JSON would outgrow the longest string that JavaScript can hold. */
const MOST_IMPLICATIONS = 100_000;
const MOST_WINNERS = 5_000_000;

export function define(command: Command): void {
  command.argument("<file>", "tableaux, or - for standard input; winners need not be marked");
  addTableauxFlags(command);
  addOptionFlags(command, typologyOptions);
  addAprioriFileFlag(command);

  setAction<TableauxFlags & { json?: boolean }>(command, async (context, [file], flags) => {
    const given = await optionsWithApriori(command, context, typologyOptions);
    const options = resolveOptions(typologyOptions, given);
    const { data, notes } = await loadTableaux(context, file, flags);
    const chunks = typologyInChunks(data, options);
    const typology = await withProgress("Typology", chunks, ({ share }) => share);
    const { model, languages, bounded } = typology;
    if (flags.json && languages.length * languages[0].winners.length > MOST_WINNERS) {
      throw new InputError(
        `The JSON would list more than ${formatCount(MOST_WINNERS)} winners. Use fewer inputs, or leave out --json.`,
      );
    }
    const order = tOrder(languages);
    const listed = flags.json ? atMost(MOST_IMPLICATIONS, implications(order)) : [];
    const message = `There are more than ${formatCount(MOST_IMPLICATIONS)} implications, so they are not listed one by one. They all follow from tOrder.`;
    const cut = listed ? [] : [{ kind: "too-many-implications", constraints: [], message }];
    return {
      json: {
        data: datasetSize(data),
        model,
        languages:
          flags.json && languages.map((each) => ({ ...each, winners: each.winners.map(bare) })),
        bounded,
        implications: listed,
        tOrder: { groups: order.groups, edges: order.edges },
        diagnostics: [...notes, ...cut],
      },
      blocks: (): Block[] => [...typologyBlocks(typology, order), diagnosticNotes(notes)],
      methods: typologyMethods(model),
      settings: options,
    };
  });
}

function bare({ input, output, parse }: Mapping): Omit<Mapping, "tableau"> {
  return { input, output, parse };
}

function atMost(most: number, all: Iterable<Implication>): Implication[] | null {
  const listed: Implication[] = [];
  for (const implication of all) if (listed.push(implication) > most) return null;
  return listed;
}
