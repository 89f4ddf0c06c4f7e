import { loadDictionary } from "@harmonia/cmudict";
import { InputError } from "@harmonia/core";
import { type Block, toCsv, transcriptionsTable } from "@harmonia/report";
import type { Command } from "commander";
import { setAction } from "../action.js";
import type { Context } from "../context.js";
import { OutputOption } from "../output/files.js";

interface Flags {
  file?: string;
  pronunciations?: string;
  variants?: boolean;
  out?: string;
}

export function define(command: Command): void {
  command
    .argument("[words...]", "English words")
    .option(
      "--file <file>",
      "a list of words, or a table with them in its first column; - for standard input",
    )
    .option(
      "--pronunciations <file>",
      "your own entries: a word and its ARPAbet or IPA on each line",
    )
    .option("--variants", "show every pronunciation of a word, not just the first")
    .optionsGroup("Output:")
    .addOption(new OutputOption("-o, --out <file>", "write the table as CSV"));

  setAction<Flags>(command, async (context, given, flags) => {
    const [words, own] = await context.reading(() => readFiles(context, flags));
    if (given.length + words.length === 0) throw new InputError("Name some words, or give --file.");
    const { found, notFound } = (await loadDictionary(own)).transcribe([...given, ...words]);
    const rows = found.flatMap(({ word, pronunciations }) =>
      pronunciations.slice(0, flags.variants ? undefined : 1).map((each) => ({ word, ...each })),
    );
    const table = transcriptionsTable(rows, notFound);
    const missing = `Not in the dictionary: ${notFound.join(", ")}. Supply them with --pronunciations.`;
    return {
      json: { rows, notFound },
      blocks: (): Block[] => [
        { ...table, preview: flags.out ? 10 : undefined },
        { kind: "notes", items: notFound.length > 0 ? [missing] : [] },
      ],
      methods:
        "Words were transcribed from the CMU Pronouncing Dictionary and syllabified by maximal onsets.",
      files: flags.out ? [{ path: flags.out, content: toCsv(table) }] : [],
    };
  });
}

/** The readers of tables are loaded only if there is a file to read. */
async function readFiles(context: Context, flags: Flags): Promise<[string[], [string, string][]]> {
  if (!flags.file && !flags.pronunciations) return [[], []];
  const { loadPronunciations, loadWords } = await import("../input/pronunciations.js");
  return [
    await loadWords(context, flags.file),
    await loadPronunciations(context, flags.pronunciations),
  ];
}
