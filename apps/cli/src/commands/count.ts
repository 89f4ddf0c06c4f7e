import {
  type AdjectiveCounts,
  type CorpusFormat,
  corpusFormats,
  createCounter,
  loadShippedCounts,
  totalCounts,
} from "@harmonia/comparatives";
import { InputError } from "@harmonia/core";
import { type Block, countsBlocks, countsTable, sourcesTable, toCsv } from "@harmonia/report";
import { type Command, Option } from "commander";
import { setAction } from "../action.js";
import type { Context } from "../context.js";
import { listTexts, streamText } from "../input/texts.js";
import { OutputOption } from "../output/files.js";
import { progressBar } from "../output/progress.js";

interface Flags {
  format?: CorpusFormat;
  encoding?: string;
  shipped?: boolean;
  out?: string;
}

interface Counted {
  rows: AdjectiveCounts[];
  words: number;
  /** Where the counts came from, for `--json` and for people. */
  origin: Record<string, unknown>;
  block: Block;
}

export function define(command: Command): void {
  command
    .argument("[texts...]", "files or folders of English text, or - for standard input")
    .addOption(
      new Option("--format <name>", "tagged is word_TAG or word/TAG (default: recognised)").choices(
        corpusFormats,
      ),
    )
    .option("--encoding <name>", "the text's encoding, if not UTF-8, UTF-16 or Windows-1252")
    .option("--shipped", "show the counts that come with Harmonia, and their sources")
    .optionsGroup("Output:")
    .addOption(
      new OutputOption("-o, --out <file>", "write the table as CSV, for learn or replicate"),
    );

  setAction<Flags>(command, async (context, paths, flags) => {
    if (paths.length > 0 === Boolean(flags.shipped)) {
      throw new InputError("Either name the texts to count, or give --shipped.");
    }
    const { rows, words, origin, block } = await (flags.shipped
      ? shipped()
      : count(context, paths, flags));
    const totals = { words, ...totalCounts(rows) };
    const text = flags.out
      ? `The table is in ${flags.out}.`
      : "To save the whole table for learn or replicate, add --out counts.csv.";
    return {
      json: { totals, ...origin, rows },
      blocks: (): Block[] => [block, ...countsBlocks(totals, rows), { kind: "paragraph", text }],
      methods:
        "A comparative was an adjective with -er, or one directly after adverbial more. Suppletive and double comparatives and proper names were left out.",
      files: flags.out ? [{ path: flags.out, content: toCsv(countsTable(rows)) }] : [],
    };
  });
}

async function shipped(): Promise<Counted> {
  const { rows, sources } = await loadShippedCounts();
  const words = sources.reduce((sum, source) => sum + source.words, 0);
  return { rows, words, origin: { sources }, block: sourcesTable(sources) };
}

async function count(context: Context, paths: string[], flags: Flags): Promise<Counted> {
  const files = await listTexts(paths);
  for (const { path } of files) if (path !== "-") context.claim(path);
  const [counter, bar] = [await createCounter(), await progressBar("Counting")];
  const size = files.reduce((sum, file) => sum + file.size, 1);
  const formats: Partial<Record<CorpusFormat, number>> = {};
  let done = 0;

  async function* watched(path: string): AsyncGenerator<string> {
    for await (const chunk of streamText(path, flags.encoding)) {
      done += chunk.length;
      bar.update(Math.min(1, done / size));
      yield chunk;
    }
  }

  try {
    for (const { path } of files) {
      const format = await counter.add(watched(path), { format: flags.format, name: path });
      formats[format] = (formats[format] ?? 0) + 1;
    }
  } finally {
    bar.stop();
  }
  const read = Object.entries(formats).map(([format, texts]) => `${texts} ${format}`);
  return {
    rows: counter.rows().filter(({ er, more }) => er + more > 0),
    words: counter.words(),
    origin: { formats },
    block: { kind: "paragraph", text: `Texts read: ${read.join(", ") || "none"}.` },
  };
}
