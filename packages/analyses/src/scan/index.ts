import { createRandom, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  englishGrammar,
  learnMetricalWeights,
  type MetricalGrammar,
  readMetricalGrammar,
  readVerse,
  type Scan,
  scansionTableaux,
  scanVerse,
  type Verse,
  writeMetricalGrammar,
} from "@harmonia/metre";
import type { Block } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import { loadText } from "../inputs/text.js";
import { loadScanOptions, loadVerse, verseOptions } from "../inputs/verse.js";
import { tableauxOutput, tableauxText } from "../shared/tableaux-output.js";
import { learnedBlocks, scanBlocks, scanMethods } from "./blocks.js";

const GRAMMAR = "The grammar";

export const definition = analysis({
  subject: { name: "poem", help: "English verse as plain text", optional: true, many: true },
  options: {
    line: { kind: "text", placeholder: "words", help: "one line to scan, in place of a file" },
    ...verseOptions,
    grammar: {
      kind: "file",
      group: GRAMMAR,
      help: "metres and constraints, which add to the default ones or replace them by name",
    },
    alone: {
      kind: "flag",
      default: false,
      group: GRAMMAR,
      needs: "grammar",
      help: "use that grammar alone, without the default one",
    },
    learn: {
      kind: "flag",
      default: false,
      group: GRAMMAR,
      help: "first fit the weights to this verse, and to any scansions in it",
    },
    sigma: {
      kind: "number",
      default: 1,
      above: 0,
      group: GRAMMAR,
      needs: "learn",
      help: "how far learning may move a weight: the standard deviation of its prior",
    },
    seed: {
      kind: "number",
      default: 1,
      min: 0,
      whole: true,
      group: GRAMMAR,
      needs: "learn",
      help: "for the shuffled lines that unscanned ones are learned against",
    },
    save: { kind: "output", extension: ".txt", group: "Output", help: "write the grammar" },
    tableaux: { ...tableauxOutput, help: "write each line's likeliest scansions as tableaux" },
  },
  main: ["metre"],
  async run({ subjects, options }, host): Promise<Outcome> {
    const verses: Verse[] = [];
    for (const file of subjects) verses.push(await loadVerse(host, file, options));
    if (options.line !== undefined) verses.push(readVerse(options.line));
    if (verses.length === 0) throw new InputError(`Name a poem, or give ${mention("line")}.`);
    const given = {
      ...(await loadScanOptions(host, options)),
      grammar: await loadGrammar(host, options.grammar, options.alone),
    };
    const learning = { ...given, sigma: options.sigma, random: createRandom(options.seed ?? 1) };
    const learned = options.learn
      ? await host.watch("Learning", learnMetricalWeights(verses, learning))
      : undefined;
    const settings = { ...given, grammar: learned?.grammar ?? given.grammar };
    const scans: Scan[] = [];
    for (const verse of verses)
      scans.push(await host.watch("Scanning", scanVerse(verse, settings)));

    return {
      json: () => ({ ...jsonOf(verses, scans), learned }),
      blocks: (): Block[] => [
        ...scanBlocks(verses, scans),
        ...(learned ? learnedBlocks(learned, given.grammar) : []),
      ],
      methods: scanMethods(learned),
      outputs: {
        save: () => writeMetricalGrammar(settings.grammar),
        tableaux: async () =>
          tableauxText(await host.watch("Making tableaux", scansionTableaux(verses, settings))),
      },
    };
  },
});

async function loadGrammar(host: Host, file?: string, alone?: boolean): Promise<MetricalGrammar> {
  if (file === undefined) return englishGrammar();
  const base = alone ? undefined : englishGrammar();
  return loadText(host, file, {}, (text) => readMetricalGrammar(text, base));
}

/** The files' results as one, with each line's `poem` an index into all their poems. */
function jsonOf(verses: readonly Verse[], scans: readonly Scan[]): Record<string, unknown> {
  let before = 0;
  const lines = scans.flatMap((scan) => {
    const own = scan.lines.map((line) => ({ ...line, poem: before + line.poem }));
    before += scan.poems.length;
    return own;
  });
  return {
    lines,
    poems: scans.flatMap(({ poems }, at) =>
      poems.map((poem) => ({ file: verses[at].name, ...poem })),
    ),
    skipped: verses.flatMap(({ name, skipped }) =>
      skipped.map((line) => ({ file: name, ...line })),
    ),
    guessed: [...new Set(scans.flatMap(({ guessed }) => guessed))],
    diagnostics: scans.flatMap(({ diagnostics }) => diagnostics),
  };
}
