import { loadDictionary } from "@harmonia/cmudict";
import { InputError } from "@harmonia/core";
import type { Table } from "@harmonia/corpus";
import { type Poem, readScansion, readVerse, type ScanOptions, type Verse } from "@harmonia/metre";
import type { Host } from "../host.js";
import type { Given } from "../parameters.js";
import { loadTable, tableOptions } from "./table.js";
import { loadText } from "./text.js";

export const verseOptions = {
  metre: {
    kind: "text",
    placeholder: "name",
    unset: "inferred for each poem",
    suggestions: ["iambic", "iambic pentameter", "trochaic", "anapestic", "dactylic"],
    help: 'the metre, such as "trochaic" or "iambic pentameter"',
  },
  say: {
    kind: "list",
    placeholder: "word",
    help: "a word in syllables, the stressed one in capitals, such as AN-tique",
  },
  pronunciations: {
    kind: "file",
    help: "your own entries: a word and its ARPAbet or IPA on each line",
  },
  sheet: tableOptions.sheet,
  encoding: tableOptions.encoding,
} as const;

type VerseOptions = Given<typeof verseOptions>;

export const isTable = (file: string): boolean => /\.(?:csv|tsv|xlsx?|ods)$/i.test(file);

/** Plain text, or a table with a row for each line. */
export async function loadVerse(host: Host, file: string, options: VerseOptions): Promise<Verse> {
  if (isTable(file)) return verseFromTable(await loadTable(host, file, options), file);
  return loadText(host, file, options, readVerse);
}

function verseFromTable(table: Table, name: string): Verse {
  const [texts, scansions, titles] = [
    ["text", "line"],
    ["scansion", "parse"],
    ["poem", "poem id", "title"],
  ].map((headers) => {
    const column = table.find(...headers);
    return column === undefined ? undefined : table.text(column);
  });
  if (!texts) throw new InputError(`${name} needs a column of verse, headed "text" or "line".`);
  const poems: Poem[] = [];
  texts.forEach((text, row) => {
    if (!/\p{L}/u.test(text)) return;
    const scansion = readScansion(scansions?.[row] ?? "") || undefined;
    if (scansion && /[^sw]/.test(scansion)) {
      table.refuse([{ row, cause: `The scansion "${scansions?.[row]}" must have only s and w.` }]);
    }
    const title = titles?.[row] || poems.at(-1)?.title;
    if (poems.length === 0 || title !== poems.at(-1)?.title) poems.push({ title, lines: [] });
    poems.at(-1)?.lines.push({ text, scansion, number: row + 1, stanza: 0 });
  });
  return { name, poems, skipped: [] };
}

export async function loadScanOptions(host: Host, options: VerseOptions): Promise<ScanOptions> {
  const respellings = options.say?.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean);
  const own = options.pronunciations
    ? await (await import("./pronunciations.js")).loadPronunciations(host, options.pronunciations)
    : [];
  const dictionary = await host.reading(() => loadDictionary());
  return { dictionary, metre: options.metre, pronunciations: own, respellings };
}
