import {
  type Dictionary,
  derivePronunciation,
  type Entry,
  loadDictionary,
} from "@harmonia/cmudict";
import { InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import { type Block, toCsv } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { inBatches } from "../shared/batches.js";
import { transcriptionNotes, transcriptionsTable } from "./blocks.js";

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
    const dictionary = await loadDictionary(own);
    const entries = await host.watch(
      "Transcribing",
      inBatches([...new Set(words)], (batch) => batch.map((word) => entryOf(word, dictionary))),
    );
    const rows = entries.flatMap(({ word, pronunciations }) =>
      pronunciations.slice(0, options.variants ? undefined : 1).map((each) => ({ word, ...each })),
    );
    const derived = entries.filter(({ isDerived }) => isDerived).map(({ word }) => word);
    const notFound = entries
      .filter(({ pronunciations }) => !pronunciations[0])
      .map(({ word }) => word);
    const table = transcriptionsTable(rows, notFound);
    return {
      json: () => ({ rows, derived, notFound }),
      blocks: (): Block[] => [
        { ...table, preview: options.out ? 10 : undefined },
        transcriptionNotes(derived, notFound),
      ],
      methods:
        "Words were transcribed from the CMU Pronouncing Dictionary and syllabified by maximal onsets. Regular words that it lacks were derived from those that it has.",
      outputs: { out: () => toCsv(table) },
    };
  },
});

function entryOf(word: string, dictionary: Dictionary): Entry & { isDerived: boolean } {
  const listed = dictionary.lookUp(word);
  const derived = listed.length > 0 ? undefined : derivePronunciation(word, dictionary);
  return { word, pronunciations: derived ? [derived] : listed, isDerived: !!derived };
}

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
