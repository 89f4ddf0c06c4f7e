import { loadDictionary } from "@harmonia/cmudict";
import { InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import { type Block, toCsv } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { transcriptionsTable } from "./blocks.js";

export const definition = analysis({
  subject: { name: "words", help: "English words", optional: true, many: true, literal: true },
  options: {
    file: { kind: "file", help: "a list of words, or a table with them in its first column" },
    pronunciations: {
      kind: "file",
      help: "your own entries: a word and its ARPAbet or IPA on each line",
    },
    variants: {
      kind: "flag",
      default: false,
      help: "show every pronunciation of a word, not just the first",
    },
    out: { kind: "output", extension: ".csv", group: "Output", help: "write the table as CSV" },
  },
  main: ["variants"],
  async run({ subjects, options }, host): Promise<Outcome> {
    const [listed, own] = await readFiles(host, options.file, options.pronunciations);
    const words = [...subjects, ...listed];
    if (words.length === 0) throw new InputError(`Name some words, or give ${mention("file")}.`);
    const { found, notFound } = (await loadDictionary(own)).transcribe(words);
    const rows = found.flatMap(({ word, pronunciations }) =>
      pronunciations.slice(0, options.variants ? undefined : 1).map((each) => ({ word, ...each })),
    );
    const table = transcriptionsTable(rows, notFound);
    const missing = `Not in the dictionary: ${listNames(notFound, 20)}. Supply them with ${mention("pronunciations")}.`;
    return {
      json: () => ({ rows, notFound }),
      blocks: (): Block[] => [
        { ...table, preview: options.out ? 10 : undefined },
        { kind: "notes", items: notFound.length > 0 ? [missing] : [] },
      ],
      methods:
        "Words were transcribed from the CMU Pronouncing Dictionary and syllabified by maximal onsets.",
      outputs: { out: () => toCsv(table) },
    };
  },
});

/** The readers of tables are loaded only if there is a file to read. */
async function readFiles(
  host: Host,
  words?: string,
  own?: string,
): Promise<[string[], [string, string][]]> {
  if (!words && !own) return [[], []];
  const { loadPronunciations, loadWords } = await import("../inputs/pronunciations.js");
  return [await loadWords(host, words), await loadPronunciations(host, own)];
}
