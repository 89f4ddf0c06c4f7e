import {
  type AdjectiveCounts,
  type CorpusFormat,
  corpusFormats,
  createCounter,
  loadShippedCounts,
  totalCounts,
} from "@harmonia/comparatives";
import { InputError } from "@harmonia/core";
import { counted, mention } from "@harmonia/core/authoring";
import { type Block, toCsv } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { TextStream } from "../host.js";
import { countsBlocks, countsTable } from "./blocks.js";

const FORMAT_NAMES = { plain: "plain text", tagged: "tagged text", conllu: "CoNLL-U text" };

interface Counted {
  rows: AdjectiveCounts[];
  words: number;
  /** Where the counts came from, for the JSON and for people. */
  origin: Record<string, unknown>;
  block: Block;
}

export const definition = analysis({
  subject: { name: "texts", help: "files or folders of English text", optional: true, many: true },
  options: {
    format: {
      kind: "choice",
      choices: corpusFormats,
      unset: "told from the text",
      help: "how the text is marked up, where tagged means word_TAG or word/TAG",
    },
    encoding: {
      kind: "text",
      placeholder: "name",
      help: "the text's encoding, if not UTF-8, UTF-16 or Windows-1252",
    },
    shipped: {
      kind: "flag",
      default: false,
      help: "show the counts that come with Harmonia, and their sources",
    },
    out: {
      kind: "output",
      extension: ".csv",
      group: "Output",
      help: "write the table as CSV, for learn or replicate",
    },
  },
  main: ["format"],
  async run({ subjects, options }, host): Promise<Outcome> {
    if (subjects.length > 0 === Boolean(options.shipped)) {
      throw new InputError(`Either name the texts to count, or give ${mention("shipped")}.`);
    }
    const { rows, words, origin, block } = options.shipped
      ? await shipped()
      : await count(host.stream("Counting", subjects, options.encoding), options.format);
    const totals = { words, ...totalCounts(rows) };
    const blocks = (): Block[] => [block, ...countsBlocks(totals, rows)];
    const text = options.out
      ? `The table is in ${options.out}.`
      : `To save the whole table for learn or replicate, add ${mention("out", "counts.csv")}.`;
    return {
      json: () => ({ totals, ...origin, rows }),
      blocks,
      summary: (): Block[] => [...blocks(), { kind: "paragraph", text }],
      methods:
        "A comparative was an adjective with -er, or one directly after adverbial more. Suppletive and double comparatives and proper names were left out.",
      outputs: { out: () => toCsv(countsTable(rows)) },
    };
  },
});

async function shipped(): Promise<Counted> {
  const { sourcesTable } = await import("@harmonia/replication");
  const { rows, sources } = await loadShippedCounts();
  const words = sources.reduce((sum, source) => sum + source.words, 0);
  return { rows, words, origin: { sources }, block: sourcesTable(sources) };
}

async function count(texts: AsyncIterable<TextStream>, given?: CorpusFormat): Promise<Counted> {
  const counter = await createCounter();
  const formats: Partial<Record<CorpusFormat, number>> = {};
  for await (const { name, text } of texts) {
    const format = await counter.add(text, { format: given, name });
    formats[format] = (formats[format] ?? 0) + 1;
  }
  const read = Object.entries(formats).map(([format, number]) =>
    counted(number, FORMAT_NAMES[format as CorpusFormat]),
  );
  return {
    rows: counter.rows().filter(({ er, more }) => er + more > 0),
    words: counter.words(),
    origin: { formats },
    block: { kind: "paragraph", text: `Read ${read.join(", ") || "no texts"}.` },
  };
}
